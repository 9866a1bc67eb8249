"""How well a player knows one table's chart, and where they lose most."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...strategy.rows import Cell
from ..record.memory import Fact
from ..record.tallies import CellRecord
from .readiness import Readiness, untaught_percent
from .syllabus import Syllabus

_LEAK_FROM = 0.2  # a cell stops being a leak once its recent share of misses is under this


@dataclass(frozen=True)
class ChartSkill:
    cells: Mapping[Cell, CellRecord]
    leaks: Mapping[Cell, float]  # the percent of a bet that each costs a round, costliest first
    error_percent: float  # what errors add to the house edge
    unmet_percent: float  # what a beginner would add in the cells never answered
    decisions: int
    coverage: float  # the share of real decisions that fall in the cells answered

    @property
    def readiness(self) -> Readiness:
        return Readiness(self.error_percent, self.unmet_percent, self.decisions)

    @classmethod
    def of(cls, syllabus: Syllabus, records: Mapping[Fact, CellRecord]) -> "ChartSkill":
        topics = syllabus.topics
        cells = {c: records[c, t.answer] for c, t in topics.items() if (c, t.answer) in records}
        costs = {cell: 100 * topics[cell].frequency * cells[cell].recent_loss for cell in cells}
        leaking = (cell for cell in cells if cells[cell].recent_misses >= _LEAK_FROM)
        return cls(
            cells,
            {cell: costs[cell] for cell in sorted(leaking, key=lambda cell: -costs[cell])},
            sum(costs.values()),
            untaught_percent(topic for cell, topic in topics.items() if cell not in cells),
            sum(record.seen for record in cells.values()),
            sum(topics[cell].frequency for cell in cells)
            / sum(t.frequency for t in topics.values()),
        )
