"""Check each simulation on a graphics card against the processor, and print the speed of both.

It needs the `cuda` extra and an NVIDIA card, and exits with status 1 if any figure disagrees.
"""

import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from blackjack_gui import api, jit
from blackjack_gui.engine.rules import Rules
from blackjack_gui.simulator.chunks import cores
from blackjack_gui.simulator.devices import check_for_card

SEED = 21
SIX_DECKS, ONE_DECK = Rules(), Rules(decks=1)
# These take other paths through the kernels: a shoe that runs out; a blackjack that is found late;
# pay that goes by suits; and an endless shoe, whose table is too large for shared memory.
UNUSUAL = [
    Rules(decks=1, cut_card=52),
    Rules(decks=2, dealer_peeks=False, blackjack_takes="busted_plus_one", free_bets=True),
    Rules(decks=20, spanish_deck=True, spanish_bonuses=True, double_rescue=True),
    Rules(decks="infinite", dealer_22_pushes=True, charlie=6),
]
# With the same shoes, only the rounding of each card's luck differs. With shoes of its own, a
# figure is this far off once in a thousand runs or less.
SAME_SHOES, OWN_SHOES = 0.01, 1.7  # in margins


class Result(NamedTuple):
    figures: list[tuple[float, float]]  # each with its margin
    rounds: int | None = None


def edge(rules=SIX_DECKS, **options):
    found = api.edge(rules, seed=SEED, **options).simulated
    return Result([(found.edge_percent, found.margin_percent)], found.rounds)


def cut_card(**options):
    positions = api.cut_card(SIX_DECKS, seed=SEED, **options)[1:]
    return Result([(each.edge_percent, each.margin_percent) for each in positions])


def count(**options):
    found = api.count(SIX_DECKS, seed=SEED, **options)
    return Result([(found.win_per_100, found.margin_per_100)], found.rounds)


def trip(**options):
    found = api.trip(SIX_DECKS, seed=SEED, **options)
    return Result(
        [
            (found.ruin_percent, found.ruin_margin_percent),
            (found.expected_net, found.expected_margin),
        ]
    )


CASES = [
    ("edge ±0.005", edge, {}),
    ("edge ±0.0005", edge, {"precision": 0.0005}),
    ("edge --plain, seven players", edge, {"plain": True, "players": 7, "rounds": 2 * 10**7}),
    ("edge, seven players ±0.001", edge, {"precision": 0.001, "players": 7}),
    ("cut-card ±0.002", cut_card, {"precision": 0.002}),
    ("count ±0.02", count, {}),
    ("count ±0.005", count, {"precision": 0.005}),
    (
        "count, spots, leaving, aces ±0.01",
        count,
        {"ramp": "0=1,2=2x3,4=3x4", "leave_at": -2, "ace_side_count": 1, "precision": 0.01},
    ),
    ("flat trip ±0.1", trip, {"bankroll": 300, "bet": 15, "hours": 4, "precision": 0.1}),
    (
        "counter's trip ±0.2",
        trip,
        {"bankroll": 2000, "bet": 10, "hours": 20, "system": "hi-lo", "precision": 0.2},
    ),
]


def timed(simulate: Callable[..., Result], **options):
    started = time.perf_counter()
    return simulate(**options), time.perf_counter() - started


def speed(result, seconds):
    rate = f"{result.rounds / seconds / 1e6:,.0f} M/s" if result.rounds else ""
    return f"{seconds:6.2f} s {rate:>11}"


def report(name, card, processor, tolerance):
    pairs = zip(card[0].figures, processor[0].figures, strict=True)
    apart = max(abs(a - b) / (one**2 + other**2) ** 0.5 for (a, one), (b, other) in pairs)
    verdict = "agrees" if apart <= tolerance else "DISAGREES"
    print(f"{name:40} {speed(*card)} {speed(*processor)} {apart:7.4f}  {verdict}", flush=True)
    return apart <= tolerance


def compile_kernels():
    for name, simulate, options in (
        ("main", edge, {"rounds": 1}),
        ("counter's", count, {"rounds": 1}),
        ("plain", edge, {"rounds": 1, "plain": True}),
    ):
        simulate(**options)
        print(f"The {name} kernel is ready in {timed(simulate, device='cuda', **options)[1]:.1f} s")
    trip(bankroll=300, bet=15, hours=1)


def checks():
    for name, simulate, options in CASES:
        both = (timed(simulate, device=device, **options) for device in ("cuda", "cpu"))
        yield report(name, *both, SAME_SHOES)
    for rules in (SIX_DECKS, ONE_DECK):
        card = timed(edge, rules=rules, plain=True, rounds=10**11, device="cuda")
        processor = timed(edge, rules=rules, plain=True, rounds=10**9)
        yield report(f"edge --plain --decks {rules.decks}", card, processor, OWN_SHOES)
    for rules in (SIX_DECKS, *UNUSUAL):
        print(f"{rules.summary()}:")
        card, processor = (
            timed(edge, rules=rules, precision=0.002, device=each) for each in ("cuda", "cpu")
        )
        yield report("  edge ±0.002", card, processor, SAME_SHOES)
        card = timed(edge, rules=rules, plain=True, rounds=2 * 10**10, device="cuda")
        yield report("  edge --plain, against that", card, processor, OWN_SHOES)


if __name__ == "__main__":
    check_for_card()
    print(f"{jit.cuda().get_current_device().name}, against {cores()} processor threads")
    compile_kernels()
    print(f"{'M/s is millions of rounds a second':40} {'card':20} {'processor':20} margins apart")
    sys.exit(not all([*checks()]))
