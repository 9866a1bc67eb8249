"""Price a chart that the user supplies, at one table. The solver is imported only when needed."""

import time
from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ..engine.errors import InputError
from ..strategy.own_chart import Difference, OwnChart, differences, followed, followers
from ..strategy.rows import Cell
from ..strategy.strategies import Strategy
from .checks import Run
from .jobs import Job
from .reports import EdgeReport, Exact

if TYPE_CHECKING:
    from ..solver.solve import Problem

_NOTHING = 1e-13  # of a bet: the cost of a play that no hand ever needs


@dataclass(frozen=True)
class ChartReport(EdgeReport):
    basic_edge_percent: float  # exact, as `exact` is
    cells: tuple[Difference, ...] | None  # dearest first; None until they are priced
    notes: tuple[str, ...]  # what was taken for granted


@dataclass(frozen=True)
class OwnChartJob(Job[ChartReport]):
    chart: OwnChart

    def run(self) -> Generator[ChartReport, None, None]:
        from ..solver.solve import Problem

        return price(Problem(self.rules), self.chart, None)


def price(
    problem: "Problem", chart: OwnChart, run: Run | None
) -> Generator[ChartReport, None, None]:
    """Yield the exact edge, then with its departures and then, given a run, with each estimate."""
    from ..solver.chart_prices import ChartPrices
    from ..solver.solve import Solver

    if problem.strategy is not Strategy.BASIC:
        raise InputError(f"a chart is a strategy of its own, and cannot be {problem.strategy}")
    started, own, best = time.perf_counter(), chart.at(problem.rules), Solver(problem)
    basic, prices = best.chart, ChartPrices(best)
    plays = followed(own, basic)
    exact = Exact(-100 * prices.price(prices.policy(plays)), time.perf_counter() - started)
    notes = tuple(chart.notes_for(basic))
    yield (report := ChartReport(problem.rules, exact, None, -100 * best.mean(), None, notes))

    found, rows = list(differences(own, basic)), followers(own, basic)
    changed = {
        each.cell: [Cell(row, each.cell.up) for row in rows[each.cell.row]] for each in found
    }
    costs = prices.costs({cell: {c: plays[c] for c in cells} for cell, cells in changed.items()})
    met = (each for each in found if each.is_plain_to_see or costs[each.cell] > _NOTHING)
    priced = (each._replace(cost_percent=100 * costs[each.cell]) for each in met)
    report = replace(report, cells=tuple(sorted(priced, key=lambda each: -each.cost_percent)))
    yield report

    if run:
        from . import questions

        yield from questions.with_estimates(report, Solver(problem, given=plays).plan(), run)
