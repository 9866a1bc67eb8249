"""How soon `count`, `bets` and `trip` reach their margins, and how often those margins hold.

python benchmarks/counting.py              the times, with compiled kernels, on two threads
python benchmarks/counting.py margins N    the share of N seeds whose margin covers the truth
"""

import resource
import sys
import time
from statistics import median

from blackjack_gui import api
from blackjack_gui.analysis import counts_and_trips
from blackjack_gui.analysis.checks import Run
from blackjack_gui.analysis.faults import faulty_winnings
from blackjack_gui.counting.faults import Faults, WrongBet
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.queries.typed_counter import TypedCounter
from blackjack_gui.strategy.estimates import Z_95

FREEBJ_ROUNDS_A_SECOND = 4.1e6  # on one core, with a plain average: see docs/performance.md
RAMP = "0=1,1=2,2=4,3=8,4=12"
SPOTS = "0=1,1=2,2=2x3,3=2x6,4=2x9"
FAULTS = Faults(0.3, 1.5, 0.2, 0.3, (WrongBet(8, 4, 0.2), WrongBet(1, 2, 0.05)), 0, 0.3, 0.1)
SIX = api.Rules()
COUNTS = {
    "the best ramp for 1-12": (SIX, {"spread": 12}),
    f"S17, {RAMP}": (api.Rules(hit_soft_17=False, surrender="none"), {"ramp": RAMP}),
    "two spots from +2": (SIX, {"ramp": SPOTS}),
    "leaving at -2": (SIX, {"ramp": RAMP, "leave_at": -2}),
    "two spots and leaving": (SIX, {"ramp": SPOTS, "leave_at": -2}),
}
BETS = {"one spot": {}, "three spots and leaving to choose": {"spots": 3, "leave_at": "best"}}
TRIPS = {
    "$300 at $15 for 4 hours": {"bankroll": 300, "bet": 15, "hours": 4},
    "1,000 bets for a million rounds": {"bankroll": 1000, "bet": 1, "rounds": 10**6},
    "a counter, 200 units for 20 hours": {"bankroll": 200, "bet": 1, "hours": 20, "ramp": RAMP},
}


def timed(work, rules, seeds=range(3), **options):
    """The last of three runs, and their median seconds: by the clock, and of processor time."""
    runs = []
    for seed in seeds:
        counts_and_trips._solved.cache_clear()
        counts_and_trips._one_spot_pages.cache_clear()
        started, used = time.perf_counter(), time.process_time()
        found = work(rules, seed=seed, threads=2, **options)
        runs.append((time.perf_counter() - started, time.process_time() - used))
    return found, *map(median, zip(*runs, strict=True))


def speed():
    api.trip(SIX, bankroll=9, bet=1, rounds=9, precision=5, indices="none")
    api.trip(SIX, bankroll=9, bet=1, rounds=9, precision=5)
    for name, (rules, options) in COUNTS.items():
        started = time.perf_counter()
        api.indices(rules)
        print(
            f"the indices, which the times below leave out: {time.perf_counter() - started:.2f} s"
        )
        found, seconds, used = timed(api.count, rules, **options)
        plain = (100 * Z_95 * found.standard_deviation / found.margin_per_100) ** 2
        plain *= found.table.frequencies.sum()  # the rounds that leaving costs are not dealt
        theirs = plain / FREEBJ_ROUNDS_A_SECOND
        print(
            f"count, {name}: ± {found.margin_per_100:.3f} in {seconds:.2f} s ({used:.2f} s of"
            f" processor), variance ÷ {plain / found.rounds:.0f}; {theirs / seconds:.0f} times"
            f" sooner than FreeBJ ({theirs / used:.0f} by processor time)"
        )
    api.indices(SIX)
    for name, options in BETS.items():
        found, seconds, used = timed(api.bets, SIX, seeds=[None] * 3, bankroll=20_000, **options)
        won = f"${found['win_per_100']:.2f} ± {found['margin_per_100']:.2f}"
        print(f"bets, {name}: {won} in {seconds:.2f} s ({used:.2f} s of processor)")
    for name, options in TRIPS.items():
        found, seconds, used = timed(api.trip, SIX, **options)
        ruin = f"{found.ruin_percent:.1f}% ± {found.ruin_margin_percent:.2f}"
        print(f"trip, {name}: ruin {ruin} in {seconds:.2f} s ({used:.2f} s of processor)")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


def covered(name, found):
    """The truth is taken as the mean of all the runs, whose error is small beside each one's."""
    truth = sum(value for value, _ in found) / len(found)
    share = sum(abs(value - truth) <= margin for value, margin in found) / len(found)
    print(f"{name}: {share:.1%} of {len(found)} margins cover {truth:.4f}", flush=True)


def margins(seeds):
    for name, rules, options in [
        ("six decks", SIX, {}),
        ("one deck cut deep, Red 7", api.Rules(decks=1, cut_card=45), {"system": "red-7"}),
        (
            "Free Bet, three players",
            api.Rules(free_bets=True, dealer_22_pushes=True),
            {"players": 3},
        ),
        ("two spots from +2", SIX, {"ramp": SPOTS}),
        ("two spots and leaving", SIX, {"ramp": SPOTS, "leave_at": -2}),
        (
            "two decks, Hi-Opt II with aces, leaving",
            api.Rules(decks=2),
            {"system": "hi-opt-2", "ace_side_count": 2, "resolution": "quarter", "leave_at": -4},
        ),
    ]:
        runs = [
            api.count(rules, rounds=100_000, seed=seed, **{"ramp": RAMP} | options)
            for seed in range(seeds)
        ]
        covered(f"win rate, {name}", [(run.win_per_100, run.margin_per_100) for run in runs])
        rows = [row for run in runs for row in run.by_count if row.count == 2]
        covered("  advantage at +2", [(row.advantage_percent, row.margin_percent) for row in rows])
    for name, rules, options in [
        ("six decks", SIX, {}),
        ("two decks, four players", api.Rules(decks=2), {"players": 4}),
    ]:
        runs = [api.count(rules, ramp=RAMP, precision=1, seed=n, **options) for n in range(seeds)]
        covered(f"to a precision, {name}", [(run.win_per_100, run.margin_per_100) for run in runs])
    counter, ramp = TypedCounter().at(SIX), parse_ramp(RAMP)
    runs = [
        [*faulty_winnings(SIX, counter, ramp, FAULTS, Run(rounds=100_000, seed=seed))][-1]
        for seed in range(seeds // 2)
    ]
    covered("with faults", [(run.own.win_per_100, run.own.margin_per_100) for run in runs])
    covered("  their cost", [run.total for run in runs])
    for name in list(TRIPS)[::2]:
        runs = [api.trip(SIX, seed=seed, **TRIPS[name]) for seed in range(seeds // 4)]
        covered(f"ruin, {name}", [(run.ruin_percent, run.ruin_margin_percent) for run in runs])
        covered("  ahead", [(run.ahead_percent, run.ahead_margin_percent) for run in runs])
        covered("  expected", [(run.expected_net, run.expected_margin) for run in runs])


if __name__ == "__main__":
    margins(int(sys.argv[2])) if sys.argv[1:2] == ["margins"] else speed()
