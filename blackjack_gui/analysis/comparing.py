"""Solves games to set them side by side. Importing this loads numba."""

from collections.abc import Sequence

from ..engine.rules import Rules
from ..solver.solve import Problem, Solver
from ..strategy.comparison import Comparison, check_count


def compare(games: Sequence[Rules]) -> Comparison:
    check_count(len(games))
    solvers = (Solver(Problem(rules)) for rules in games)
    edges, charts = zip(*((-100 * solver.mean(), solver.chart) for solver in solvers), strict=True)
    return Comparison(tuple(games), edges, charts)
