"""A solved game is all that the trainer needs from the solver to grade play at one table."""

from dataclasses import dataclass

from ..engine.rules import Rules
from .chart import Chart
from .values import ValueTable


@dataclass(frozen=True, eq=False)
class SolvedGame:
    chart: Chart
    exact: ValueTable  # under the `hand` strategy
    edge_percent: float  # under basic strategy, from a fresh shoe

    @property
    def rules(self) -> Rules:
        return self.chart.rules
