"""A ladder gives a chart as plain rules, the most valuable first, with the edge after each."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..engine.rules import Rules
from .clauses import Clause
from .plays import Plays
from .rows import Cell

NEAR_ENOUGH = 0.1  # percentage points
START = "Where no other rule applies, hit 16 or less, and stand on 17 or more."
ELSEWHERE = (
    "Where no rule applies, you hit 16 or less, stand on 17 or more, and never double, split, "
    "surrender or insure. A pair with no rule of its own is played as its total."
)


@dataclass(frozen=True, eq=False)
class Rung:
    """A rung is one more rule, and the play of someone who knows the rules up to it."""

    title: str
    words: str
    clauses: tuple[Clause, ...]  # none at the start
    edge_percent: float  # exact, from a fresh shoe
    gain_percent: float  # over the rung before
    plays: Mapping[Cell, Plays]  # in each printed cell
    wrong: frozenset[Cell]  # where those still differ from the chart
    is_the_rest: bool = False  # it gathers the smallest rules, which its words do not state

    @property
    def cells(self) -> frozenset[Cell]:
        return frozenset(cell for clause in self.clauses for cell in clause.cells)


@dataclass(frozen=True, eq=False)
class Ladder:
    rules: Rules
    rungs: tuple[Rung, ...]  # the first knows no rule, and the last plays as the chart does

    @property
    def best_percent(self) -> float:
        return self.rungs[-1].edge_percent

    def enough(self, points: float = NEAR_ENOUGH) -> int:
        """Return how many rungs it takes to come this near to the full chart."""
        near = self.best_percent + points
        return next(n for n, rung in enumerate(self.rungs) if rung.edge_percent <= near)

    def summary(self) -> str:
        count = self.enough()
        rules = "This rule brings" if count == 1 else f"These {count} rules bring"
        return f"{rules} you within {NEAR_ENOUGH:g} points of the full chart."
