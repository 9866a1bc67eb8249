"""A counter's results and a trip's risks. Importing this loads numba."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import lru_cache

from ..counting.by_count import USUAL_SPREAD, ByCount, ByDepth, Counter, CountRow
from ..counting.ramp import FLAT, Ramp
from ..counting.risk import Winnings
from ..counting.trips import Trip, TripResult
from ..engine.rules import Rules
from ..simulator.counters import counted_pages, paged
from ..simulator.counts import LAP_ROUNDS, count_range, simulate_counts
from ..simulator.devices import Device, check_logs
from ..simulator.simulation import Simulation
from ..simulator.tables import Tables
from ..simulator.trips import Bettor, simulate_trips
from ..solver.solve import Problem, Solver
from ..strategy.chart import Chart
from ..strategy.estimates import Estimate
from ..strategy.plan import Plan
from . import questions
from .checks import FINEST_PRECISION, Run

PRECISION = 0.02  # of the win per 100 rounds
RUIN_PRECISION = 0.5
_COUNTED_RATE = 0.05  # the margin of a counter's win rate, unless a long trip needs a finer one
_DOUBT_SHARE = 0.8  # of the margin of ruin, the most that the win rate's may take
_AIM = 0.95  # a little inside the margin that seems to be needed
_SHARES_DEALT = range(50, 91, 5)
_DEPTH_ROUNDS = 8 * LAP_ROUNDS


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
    rules: Rules, counter: Counter, bets: Ramp | int, run: Run
) -> Generator[CountReport, None, None]:
    """Better and better results of a ramp, or of the best one for a spread."""
    precision = run.precision or PRECISION
    with closing(_tables(rules, counter, [rules.cut_card], run)) as each:
        for (table,) in each:
            ramp = bets if isinstance(bets, Ramp) else table.best_ramp(bets)
            won, progress = table.price(ramp), table.rounds / (run.rounds or LAP_ROUNDS)
            if not run.rounds:
                progress = min(progress, (precision / max(won.margin_per_100, precision)) ** 2)
            table = replace(table, progress=min(1.0, progress))
            yield CountReport(**asdict(won), ramp=ramp, table=table)
            if progress >= 1:
                return


def by_depth(rules: Rules, counter: Counter, run: Run) -> Generator[ByDepth, None, None]:
    cuts = sorted({rules.cut_card, *(round(rules.shoe_size * n / 100) for n in _SHARES_DEALT)})
    with closing(_tables(rules, counter, cuts, replace(run, rounds=_DEPTH_ROUNDS))) as each:
        for tables in each:
            yield ByDepth(tuple(cuts), tuple(tables), min(1.0, tables[-1].rounds / _DEPTH_ROUNDS))


def trip(
    rules: Rules,
    asked: Trip,
    run: Run,
    counter: Counter | None = None,
    bets: Ramp | int = USUAL_SPREAD,
) -> Generator[TripResult, None, None]:
    """Better and better results. The run's precision is that of ruin.

    The win rate comes first, from a simulation made for it, and the trips are held to that.
    """
    started, precision = time.perf_counter(), run.precision or RUIN_PRECISION
    if counter:
        pages, counts = _pages(rules, counter, run.players), count_range(counter.at(rules))
    else:
        plan = _solved(rules)[0]
        flat = Simulation(plan, run.seed, questions.device_for(run), run.players)
        pages, counts = paged(flat.tables), range(1)
    device = _device(pages, rules, run)

    def rates(bets: Ramp | int, margin: float) -> Iterator[tuple[Ramp, Winnings]]:
        if not counter:
            return ((FLAT, won) for won in _flat_rates(plan, flat, margin))
        reports = count(rules, counter, bets, replace(run, precision=margin))
        return ((report.ramp, report.table.price(report.ramp)) for report in reports)

    def results(bettor: Bettor) -> Generator[TripResult, None, None]:
        with closing(simulate_trips(bettor, asked, precision, run.seed, device)) as each:
            for result in each:
                yield replace(result, seconds=time.perf_counter() - started)

    *_, (ramp, won) = rates(bets, _COUNTED_RATE if counter else questions.PRECISION)
    bettor = Bettor(pages, max(1, rules.cut_card), counts, ramp, won)
    while (excess := asked.doubts(won)[0] / (_DOUBT_SHARE * precision)) > 1:
        so_far = next(results(bettor._replace(winnings=won)))
        needed = max(_AIM * won.margin_per_100 / excess, FINEST_PRECISION)
        for _, won in rates(ramp, needed):
            yield replace(so_far, progress=_AIM * min(1, (needed / won.margin_per_100) ** 2))
        if needed == FINEST_PRECISION:
            break
    yield from results(bettor._replace(winnings=won))


def flat_winnings(estimate: Estimate) -> Winnings:
    return Winnings(-estimate.edge_percent, estimate.margin_percent, estimate.standard_deviation, 1)


def _flat_rates(plan: Plan, simulation: Simulation, margin: float) -> Iterator[Winnings]:
    """With no cut card the exact figure is the answer."""
    with closing(simulation.edge(margin)) as each:
        for estimate in each:
            won = flat_winnings(estimate)
            if not plan.rules.cut_card:
                won = replace(won, win_per_100=100 * plan.mean, margin_per_100=0)
            yield won
            if won.margin_per_100 <= margin:
                return


def _tables(
    rules: Rules, counter: Counter, cuts: Sequence[int], run: Run
) -> Generator[list[ByCount], None, None]:
    pages = _pages(rules, counter, run.players)
    device = _device(pages, rules, run)
    return simulate_counts(pages, counter.at(rules), cuts, run.seed, device, run.rounds)


@lru_cache(maxsize=2)
def _solved(rules: Rules) -> tuple[Plan, Chart]:
    solver = Solver(Problem(rules))
    return solver.plan(), solver.chart


@lru_cache(maxsize=2)
def _pages(rules: Rules, counter: Counter, players: int) -> Tables:
    """Kept, since the window asks for a new trip at each change of a bet."""
    counter.at(rules).check()
    return counted_pages(*_solved(rules), counter, players)


def _device(pages: Tables, rules: Rules, run: Run) -> Device:
    device = questions.device_for(run)
    check_logs(device, pages, max(1, rules.cut_card))
    return device
