"""What the solver hands on: to the simulator a plan, to the trainer a solved game."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..engine.rules import Rules
from .chart import Chart
from .hands import Bools, Floats
from .rows import Row
from .values import ValueTable


@dataclass(frozen=True, eq=False)
class Plan:
    """A strategy that plays by total, complete enough to follow, and its exact value."""

    rules: Rules
    mean: float  # profit per initial bet from a fresh shoe
    preference: Floats  # [first card, second card, up, play]: the highest legal one is made
    rows: Mapping[Row, int]
    hits: Bools  # [first card, second card, row, up], for hands of three or more cards


@dataclass(frozen=True, eq=False)
class SolvedGame:
    """All that is needed to grade play at one table."""

    chart: Chart
    exact: ValueTable  # under the `hand` strategy
    edge_percent: float  # under basic strategy, from a fresh shoe

    @property
    def rules(self) -> Rules:
        return self.chart.rules
