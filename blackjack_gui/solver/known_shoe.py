"""Basic strategy made afresh for a shoe whose cards the player knows."""

from collections.abc import Sequence
from typing import cast

from ..engine.rules import Rules
from .memo import Memo
from .solve import Problem, Solver


class KnownShoeSolver(Solver):
    def __init__(self, rules: Rules, shoe: Sequence[float], memo: Memo) -> None:
        """The shoe may be a mean of many, with fractions of cards: chances are polynomials."""
        super().__init__(Problem(rules, shoe=cast(tuple[int, ...], tuple(shoe))), memo.copy())

    @property
    def _author(self) -> Solver:
        return self
