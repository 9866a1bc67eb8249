"""This checkout's speed beside another's: python benchmarks/side_by_side.py OTHER_CHECKOUT [WORD]

Each task runs in both by turns, compiled and on two threads, and the best of its tries is shown.
A WORD picks the tasks whose names hold it. Processor seconds are steadier on a busy machine.
"""

import json
import subprocess
import sys
from pathlib import Path

SERVER = """
import inspect, json, sys, time
from blackjack_gui import api
from blackjack_gui.api import Rules

PLAIN = {"plain": True} if "plain" in inspect.signature(api.edge).parameters else {}

def edge(decks, **options):
    return api.edge(Rules(decks=decks), seed=21, threads=2, **options).simulated

def variance(decks):
    found = edge(decks, rounds=10_000_000)
    return f"÷{(found.plain_margin_percent / found.margin_percent) ** 2:,.0f}"

def curve(decks, precision=0.005):
    api.cut_card(Rules(decks=decks), precision=precision, seed=21, threads=2)

edge(6, rounds=1), edge(6, rounds=1, **PLAIN), curve(1, 1)
for task in sys.stdin:
    wall, processor = time.perf_counter(), time.process_time()
    said = eval(task)
    spent = time.perf_counter() - wall, time.process_time() - processor
    print(json.dumps([*spent, said if isinstance(said, str) else ""]), flush=True)
"""
TASKS = {
    "solve": ("api.edge(Rules(), exact=True)", 15),
    "effects": ("f'{len(api.effects(Rules()))} rows'", 3),
    "plain, 60 million rounds": ("str(edge(6, rounds=60_000_000, **PLAIN).signature)", 7),
    **{f"variance, {decks} decks": (f"variance({decks})", 1) for decks in (6, 2, 1)},
    "to ±0.001, 6 decks": ("edge(6, precision=0.001)", 3),
    "to ±0.001, 2 decks": ("edge(2, precision=0.001)", 1),
    "cut-card, 6 decks": ("curve(6)", 1),
    "cut-card, 1 deck": ("curve(1)", 1),
}


def serve(checkout):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", SERVER], cwd=checkout, **pipes)


def ask(server, task):
    print(task, file=server.stdin, flush=True)
    return json.loads(server.stdout.readline())


if __name__ == "__main__":
    other, *word = sys.argv[1:]
    with serve(other) as theirs, serve(Path(__file__).parent.parent) as ours:
        ask(theirs, "None"), ask(ours, "None")
        for name, (task, tries) in TASKS.items():
            if "".join(word) in name:
                by_turns = [(ask(theirs, task), ask(ours, task)) for _ in range(tries)]
                before, now = (
                    [*map(min, zip(*runs, strict=True))] for runs in zip(*by_turns, strict=True)
                )
                print(
                    f"{name}: {before[0]:.3f} s → {now[0]:.3f} s, {before[0] / now[0]:.2f} times "
                    f"as fast ({before[1] / now[1]:.2f} by processor time) {before[2]} {now[2]}",
                    flush=True,
                )
