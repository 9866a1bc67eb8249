"""Times whole commands, warm, against a process that loads one empty numba kernel.

Each is run in turn with that process, and the best of each is taken, so the ratios hold on a
machine whose speed drifts. Give parts of commands to time only those.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EMPTY = "import numba\n\n@numba.njit(cache=True)\ndef nothing():\n    pass\n\nnothing()\n"
COMMANDS = (
    "hand A7 --up 9",
    "chart",
    "side-bets",
    "edge",
    "trip --bankroll 300 --bet 15 --hours 4",
    "effects",
    "count",
    "count --decks 2 --players 4",
    "bets --bankroll 10000",
    "bets --bankroll 10000 --spots 3 --leave-at best",
    "trip --bankroll 2000 --bet 10 --hours 20 --decks 1 --cut-card 39 --players 7 --spread 8"
    " --precision 3",
)
TRIES = 5


def run(arguments):
    """Return the seconds that a process takes, and its peak memory in megabytes."""
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - started, used.ru_maxrss / 1024


def main(folder):
    (empty := folder / "empty.py").write_text(EMPTY)
    run([empty])
    for command in COMMANDS:
        if sys.argv[1:] and not any(part in command for part in sys.argv[1:]):
            continue
        arguments = ["-m", "blackjack_gui", *command.split()]
        run(arguments)
        pairs = [(run([empty]), run(arguments)) for _ in range(TRIES)]
        base, (seconds, memory) = min(pairs)[0][0], min(own for _, own in pairs)
        print(
            f"{seconds / base:5.2f} × {base:.2f} s = {seconds:5.2f} s, {memory:3.0f} MB: {command}",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
