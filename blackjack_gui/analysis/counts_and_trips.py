"""Simulate a counter's results and a trip's risks. Importing this loads numba."""

import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from math import hypot
from typing import TypeAlias

from ..counting.by_count import ByCount, ByDepth, CardCounter, CountRow
from ..counting.defaults import USUAL_SPREAD
from ..counting.faults import Faults
from ..counting.ramp import FLAT, Ramp, check_spots
from ..counting.risk import Winnings
from ..counting.trips import Trip, TripResult
from ..engine.rules import Rules
from ..simulator.counters import counted_pages, paged, with_faults, with_spots_and_leaving
from ..simulator.counts import LAP_ROUNDS, Stop, count_range, simulate_counts
from ..simulator.devices import Device, check_logs
from ..simulator.moves import Moves
from ..simulator.simulation import Simulation
from ..simulator.tables import Tables
from ..simulator.trips import Bettor, simulate_trips, with_replays
from ..solver.solve import Problem, Solver
from ..strategy.chart import Chart
from ..strategy.estimates import Estimate
from ..strategy.plan import Plan
from . import questions
from .checks import FINEST_PRECISION, Run

PRECISION = 0.02  # of the win per 100 rounds
RUIN_PRECISION = 0.5
_COUNTED_RATE = 0.012  # the margin per 100 rounds for a trip's win rate, in deviations of a round
_INHERITED_SHARE = 0.8  # of the margin of ruin, the most that the win rate's may take
_PATIENCE = 0.3  # seconds spent on the win rate before a rough trip is given to go on with
_RATE_SHARE = 0.9  # of the progress, when it is that long
_FEW_CARDS_A_HAND, _MANY_CARDS_A_HAND = 2.5, 4.5  # on average over several rounds
_SHARES_DEALT = range(50, 91, 5)
_DEPTH_ROUNDS = 8 * LAP_ROUNDS
_Rates: TypeAlias = Generator[tuple[Ramp, Winnings], None, None]  # ever more precise


@dataclass(frozen=True, kw_only=True)
class CountReport(Winnings):
    ramp: Ramp
    table: ByCount

    @property
    def by_count(self) -> list[CountRow]:
        return self.table.rows(self.ramp)

    @property
    def rounds(self) -> int:
        return self.table.rounds

    @property
    def seconds(self) -> float:
        return self.table.seconds


def count(
    rules: Rules, counter: CardCounter, bets: Ramp | int | None, run: Run
) -> Generator[CountReport, None, None]:
    """Yield ever better results for a ramp, or for the best ramp within a spread. With neither,
    the counter keeps their own spots, and bets the usual spread on them."""
    precision, stop = run.precision or PRECISION, Stop(rules.cut_card, counter.leaving)
    counter = counter.with_spots_of(bets) if bets else counter
    with closing(tables(rules, counter, [stop], run)) as each:
        for (table,) in each:
            ramp = bets if isinstance(bets, Ramp) else table.best_ramp(bets or USUAL_SPREAD)
            won, progress = table.price(ramp), table.rounds / (run.rounds or LAP_ROUNDS)
            if not run.rounds:
                progress = min(progress, (precision / max(won.margin_per_100, precision)) ** 2)
            table = replace(table, progress=min(1.0, progress))
            yield CountReport(**asdict(won), ramp=ramp, table=table)
            if progress >= 1:
                return


def by_depth(rules: Rules, counter: CardCounter, run: Run) -> Generator[ByDepth, None, None]:
    cuts = sorted({rules.cut_card, *(round(rules.shoe_size * n / 100) for n in _SHARES_DEALT)})
    stops = [Stop(cut, counter.leaving) for cut in cuts]
    with closing(tables(rules, counter, stops, replace(run, rounds=_DEPTH_ROUNDS))) as each:
        for found in each:
            yield ByDepth(tuple(cuts), tuple(found), found[-1].progress)


def trip(
    rules: Rules,
    asked: Trip,
    run: Run,
    counter: CardCounter | None = None,
    bets: Ramp | int = USUAL_SPREAD,
) -> Generator[TripResult, None, None]:
    """Yield ever better results. The run's precision applies to the risk of ruin.

    The win rate comes first, from a simulation made for it, and the trips are held to that.
    """
    started, precision = time.perf_counter(), run.precision or RUIN_PRECISION
    if counter:
        _check_spots(counter.with_spots_of(bets), run)
        pages, counts = _pages(rules, counter, run.players), count_range(counter.at(rules))
        costs = counter.leaving.costs if counter.leaving else 0
        pages = with_spots_and_leaving(pages, counter.with_spots_of(bets), costs)
        rates = _counted_rates(rules, counter, bets, run)
    else:
        plan = _solved(rules)[0]
        own = Moves(plan, with_cash=True)
        flat = Simulation(plan, run.seed, questions.device_for(run), run.players, own=own)
        pages, counts, rates = paged(flat.tables), range(1), _flat_rates(rules, flat)
    pages = with_replays(pages)
    device = _device(pages, rules, run)

    def results(ramp: Ramp, won: Winnings) -> Generator[TripResult, None, None]:
        bettor = Bettor(pages, max(1, rules.cut_card), counts, ramp, won)
        with closing(simulate_trips(bettor, asked, precision, run.seed, device)) as each:
            for result in each:
                timed = replace(result, seconds=time.perf_counter() - started)
                yield timed if counter else _from_a_fresh_shoe(rules, timed, run.players)

    so_far, patience = None, time.perf_counter() + _PATIENCE
    with closing(rates):
        for ramp, won in rates:
            usual = _COUNTED_RATE * won.standard_deviation if counter else questions.PRECISION
            usual *= max(1, precision / RUIN_PRECISION)  # a rough trip needs only a rough rate
            inherited = asked.inherited_margins(won)[0] / (_INHERITED_SHARE * precision)
            if (excess := max(won.margin_per_100 / (usual or 1), inherited)) <= 1:
                break
            if time.perf_counter() > patience:
                so_far = so_far or next(results(ramp, won))
                yield replace(so_far, progress=_RATE_SHARE / excess**2)
    yield from results(ramp, won)


def flat_winnings(estimate: Estimate) -> Winnings:
    return Winnings(-estimate.edge_percent, estimate.margin_percent, estimate.standard_deviation, 1)


def _counted_rates(rules: Rules, counter: CardCounter, bets: Ramp | int, run: Run) -> _Rates:
    with closing(count(rules, counter, bets, replace(run, precision=FINEST_PRECISION))) as reports:
        for report in reports:
            if report.rounds >= LAP_ROUNDS:
                yield report.ramp, report.table.price(report.ramp)


def _flat_rates(rules: Rules, simulation: Simulation) -> _Rates:
    """Yield a flat bettor's win rate, ever more precise. With no cut card it is exact."""
    with closing(simulation.edge(FINEST_PRECISION)) as each:
        for won in map(flat_winnings, each):
            yield FLAT, won if rules.cut_card else _exactly(rules, won)


def _from_a_fresh_shoe(rules: Rules, result: TripResult, players: int) -> TripResult:
    """Rounds before the cut card can come have the exact mean, and a shoe's last ones make up the
    difference. So a flat trip is off the long run by at most one shoe's worth of that."""
    exact, hands = _exactly(rules, result.winnings), players + 1
    if (result.rounds - 1) * hands * _MANY_CARDS_A_HAND < rules.cut_card:
        return replace(result, winnings=exact)
    a_shoe = min(result.rounds, 1 + rules.cut_card / (hands * _FEW_CARDS_A_HAND))
    off = a_shoe * abs(exact.mean - result.winnings.mean)
    return replace(result, sampling_margin=hypot(result.sampling_margin, off))


def _exactly(rules: Rules, won: Winnings) -> Winnings:
    return replace(won, win_per_100=100 * _solved(rules)[0].mean, margin_per_100=0)


def tables(
    rules: Rules,
    counter: CardCounter,
    stops: Sequence[Stop],
    run: Run,
    faults: Faults | None = None,
) -> Generator[list[ByCount], None, None]:
    """Yield ever better results by count, one for each of these ever later stops."""
    _check_spots(counter, run)
    pages = _pages(rules, counter, run.players)
    pages = with_faults(pages, faults) if faults else pages
    device = _device(with_spots_and_leaving(pages, counter), rules, run)
    return simulate_counts(pages, rules, counter, stops, run.seed, device, run.rounds)


@lru_cache(maxsize=2)
def _solved(rules: Rules) -> tuple[Plan, Chart]:
    solver = Solver(Problem(rules))
    return solver.plan(), solver.chart


def _check_spots(counter: CardCounter, run: Run) -> None:
    check_spots(max((spots for _, spots in counter.spots), default=1), run.players)


def _pages(rules: Rules, counter: CardCounter, players: int) -> Tables:
    return _one_spot_pages(rules, replace(counter, leaving=None, spots=()), players)


@lru_cache(maxsize=2)
def _one_spot_pages(rules: Rules, counter: CardCounter, players: int) -> Tables:
    """Return a counter's tables, cached since the window asks anew at each change of a bet."""
    counter.at(rules).check()
    return counted_pages(*_solved(rules), counter, players)


def _device(pages: Tables, rules: Rules, run: Run) -> Device:
    device = questions.device_for(run)
    check_logs(device, pages, max(1, rules.cut_card))
    return device
