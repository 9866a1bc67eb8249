"""Answer questions about edges, hands and rule changes. Importing this loads numba."""

import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TypeVar

from ..engine.cards import VALUES
from ..engine.hand import ONE_BET, Action, Shape, Stake
from ..engine.notation.typed_hands import TypedHand
from ..engine.rules import Rules, Value
from ..simulator.devices import Device, Processor, check_for_card, open_cuda_device
from ..simulator.packed.simulation import PackedSimulation
from ..simulator.simulation import Simulation
from ..solver.memo import LastingMemo, Memo
from ..solver.solve import Problem, Solver
from ..solver.splits import Progress, solves_knowing_cards
from ..strategy.chart import Chart
from ..strategy.estimates import Curve, Estimate
from ..strategy.plan import Plan
from ..strategy.solution import SolvedGame
from ..strategy.strategies import Strategy
from ..strategy.values import HandValues
from .checks import DeviceName, Run
from .reports import EdgeReport, Effect, Exact, HandReport

PRECISION = 0.005
PRECISION_WITHOUT_CUT_CARD = 0.02  # the simulation is then only a check on the exact figure
_SPLIT_SOLVES_A_MINUTE = 25_000
_Report = TypeVar("_Report", bound=EdgeReport)


def solve(rules: Rules, memo: Memo | None = None) -> SolvedGame:
    memo = memo or Memo()
    basic = Solver(Problem(rules), memo)
    return SolvedGame(
        basic.chart,
        Solver(Problem(rules, Strategy.HAND), memo).value_table(),
        _percent(basic.mean()),
    )


def edge(
    problem: Problem, run: Run | None, progress: Progress | None = None, memo: Memo | None = None
) -> Generator[EdgeReport, None, None]:
    """Yield the exact edge and then, given a run and a strategy that allows it, each estimate."""
    rules, started = problem.rules, time.perf_counter()
    solver = Solver(problem, memo, progress)
    exact = Exact(_percent(solver.mean()), time.perf_counter() - started)
    yield (report := EdgeReport(rules, exact, None))
    if run and not problem.strategy.watches_splits:
        yield from with_estimates(report, solver.plan(), run)


def with_estimates(report: _Report, plan: Plan, run: Run) -> Generator[_Report, None, None]:
    with closing(estimates(plan, run)) as each:
        for estimate in each:
            yield replace(report, simulated=estimate)


def estimates(plan: Plan, run: Run) -> Generator[Estimate, None, None]:
    precision = run.precision or (PRECISION if plan.rules.cut_card else PRECISION_WITHOUT_CUT_CARD)
    if run.plain and run.players == 1:
        return _packed_simulation(plan, run).edge(precision, run.rounds)
    return _simulation(plan, run).edge(precision, run.rounds, plain=run.plain)


def cut_card_curve(rules: Rules, run: Run) -> Generator[Curve, None, None]:
    return _simulation(Solver(Problem(rules)).plan(), run).curve(run.precision or PRECISION)


def device_for(run: Run) -> Device:
    return open_cuda_device() if run.device is DeviceName.CUDA else Processor(run.threads)


def _packed_simulation(plan: Plan, run: Run) -> PackedSimulation:
    if run.device is DeviceName.CPU:
        return PackedSimulation(plan, run.seed, run.threads)
    check_for_card()
    from ..simulator.packed.cuda import CudaPackedSimulation

    return CudaPackedSimulation(plan, run.seed)


def _simulation(plan: Plan, run: Run) -> Simulation:
    others = Solver(Problem(plan.rules)).plan() if run.players > 1 else None
    return Simulation(plan, run.seed, device_for(run), run.players, others)


def long_wait(problem: Problem, pairs: int = len(VALUES)) -> str | None:
    """Return a warning if solving the splits of so many pairs will take minutes."""
    rules = problem.rules
    if problem.strategy is not Strategy.HAND_AND_SPLIT_CARDS or rules.infinite:
        return None
    solves = pairs * solves_knowing_cards(rules.max_hands)
    if (minutes := round(solves / _SPLIT_SOLVES_A_MINUTE)) < 1:
        return None
    return (
        f"With {rules.max_hands} hands, {problem.strategy} takes {solves:,} solves: roughly "
        f"{minutes} min. Ctrl+C stops it; {Strategy.HAND_AND_SPLITS} takes under a second."
    )


def hand_values(
    problem: Problem,
    cards: Sequence[int],
    up: int,
    progress: Progress | None = None,
    stake: Stake = ONE_BET,
) -> HandValues:
    """Return the hand's values before the dealer's check. It must have passed `check_hand`."""
    return Solver(problem, progress=progress).values_for(cards).values_of(cards, up, stake)


def hand(
    problem: Problem, typed: TypedHand, chart: Chart, progress: Progress | None, memo: Memo
) -> HandReport:
    """Value a typed hand. Its suits count unless a shoe is given, whose suits are unknown."""
    cards, up = [card.value for card in typed.cards], typed.up.value
    rules, shape = problem.rules, Shape.of(cards)
    table = Solver(problem, memo, progress).values_for(cards)
    if typed.suited and not problem.shoe:
        found = table.values_of_suited(typed.cards, typed.up)
    else:
        found = table.values_of(cards, up)
    found = found.at_first_decision(rules, shape, up)
    basic: Action = chart.play(shape, up, found.plays)
    dealer = {outcome.label: chance for outcome, chance in found.dealer.items()}
    return HandReport({a: found.plays[a] for a in found.ranking}, found.ranking[0], basic, dealer)


def effects(
    rules: Rules, changes: Iterable[tuple[str, Value]], lasting: LastingMemo | None = None
) -> Iterator[Effect]:
    """Yield each change's effect on the edge, solving each only when it is asked for."""
    memo = lasting or Memo()
    before = _percent(Solver(Problem(rules), memo).mean())
    for change in changes:
        after = _percent(Solver(Problem(rules.changed(*change)), memo.copy()).mean())
        yield Effect(*change, round(after - before, 12) + 0.0)


def _percent(mean_profit: float) -> float:
    return -100 * mean_profit
