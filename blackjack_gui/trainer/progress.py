"""What a player's record says about their play."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ..strategy.rows import Cell
from .memory import Fact
from .syllabus import Syllabus

_MENDED = 0.2  # a cell stops being a leak once its recent share of misses is under this


class CellRecord(NamedTuple):
    """Unhinted answers. The recent means weigh each new answer at least a quarter."""

    seen: int
    correct: int
    recent_misses: float
    recent_loss: float  # in bets


class Day(NamedTuple):
    day: int  # the date's ordinal
    decisions: int  # unhinted
    correct: int
    seconds: float  # the mean time to answer


class Ledger(NamedTuple):
    """Table play, with its result in cents put down to the house, to mistakes and to luck."""

    rounds: int = 0
    net: int = 0
    house: float = 0
    mistakes: float = 0

    @property
    def luck(self) -> int:
        return self.net - round(self.house) - round(self.mistakes)

    def since(self, earlier: "Ledger") -> "Ledger":
        return Ledger(
            self.rounds - earlier.rounds,
            self.net - earlier.net,
            self.house - earlier.house,
            self.mistakes - earlier.mistakes,
        )


@dataclass(frozen=True)
class Skill:
    """A player's record against one table's chart."""

    cells: Mapping[Cell, CellRecord]
    leaks: Mapping[Cell, float]  # the percent of a bet that each costs a round, costliest first
    error_percent: float  # what errors add to the house edge
    decisions: int
    coverage: float  # the share of real decisions that fall in the cells answered

    @classmethod
    def of(cls, syllabus: Syllabus, records: Mapping[Fact, CellRecord]) -> "Skill":
        topics = syllabus.topics
        cells = {c: records[c, t.answer] for c, t in topics.items() if (c, t.answer) in records}
        costs = {cell: 100 * topics[cell].frequency * cells[cell].recent_loss for cell in cells}
        leaking = (cell for cell in cells if cells[cell].recent_misses >= _MENDED)
        return cls(
            cells,
            {cell: costs[cell] for cell in sorted(leaking, key=lambda cell: -costs[cell])},
            sum(costs.values()),
            sum(record.seen for record in cells.values()),
            sum(topics[cell].frequency for cell in cells)
            / sum(t.frequency for t in topics.values()),
        )


def days_in_a_row(days: Collection[int], today: int) -> int:
    """A streak is still alive until today has passed without practice."""
    last = day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last - day
