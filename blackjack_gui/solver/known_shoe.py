"""Solve basic strategy afresh for a shoe whose cards the player knows."""

from collections.abc import Sequence
from typing import cast

from ..engine.rules import Rules
from .memo import Memo
from .solve import Problem, Solver


class KnownShoeSolver(Solver):
    def __init__(self, rules: Rules, shoe: Sequence[float], memo: Memo) -> None:
        """The shoe may hold fractions of cards, as a mean shoe does: chances are polynomials."""
        super().__init__(Problem(rules, shoe=cast(tuple[int, ...], tuple(shoe))), memo.copy())

    @property
    def _strategy_source(self) -> Solver:
        return self
