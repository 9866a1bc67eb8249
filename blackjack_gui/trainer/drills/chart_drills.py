"""The drills on offer, and the cells of those that follow from the chart alone."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import lru_cache

from ...engine.hand import Action
from ...strategy.rows import INSURANCE, Cell, Kind
from ..course.syllabus import Syllabus
from ..record.memory import Fact, Recall, forgotten, is_due

_CLOSE = 0.025  # of the bet
_NEAR_SURRENDER = 0.1


class Drill(Enum):
    """Each drill has a title, a line on what it asks, and words for when it has nothing to ask."""

    ADAPTIVE = "Made for you", "What you most need to practise", ""
    DUE = "Due today", "Hands that are starting to fade", "Nothing is due today"
    MISTAKES = "My mistakes", "What you have missed lately", "No recent mistakes to practise"
    TIMED = "Against the clock", "How many right in a minute?", ""
    ALL = "All hands", "Every cell of the chart, evenly", ""
    HARD = "Hard totals", "No ace that counts as eleven", ""
    SOFT = "Soft totals", "An ace that counts as eleven", ""
    PAIRS = "Pairs", "When to split", ""
    SURRENDER = "Surrender", "When to give up half", "This table has no surrender"
    CLOSE = "Close calls", "Where two plays nearly tie", "This table has no close calls"
    PICKED = "Picked cells", "Choose them on the chart", "Pick cells on the chart first"
    DIFFERENCES = (
        "Rule differences",
        "Where another game differs",
        "The charts are the same",
    )

    def __init__(self, title: str, about: str, when_empty: str) -> None:
        self.title, self.about, self.when_empty = title, about, when_empty


@lru_cache(maxsize=len(Drill))
def chart_cells(drill: Drill, syllabus: Syllabus) -> Sequence[Cell]:
    kinds = {Drill.HARD: Kind.HARD, Drill.SOFT: Kind.SOFT, Drill.PAIRS: Kind.PAIR}
    cells = [cell for cell in syllabus.topics if cell != INSURANCE]
    if drill in kinds:
        return [cell for cell in cells if cell.row.kind is kinds[drill]]
    if drill is Drill.CLOSE:
        return [cell for cell in cells if syllabus.topics[cell].gap < _CLOSE]
    if drill is Drill.SURRENDER:
        return [cell for cell in cells if _near_surrender(syllabus, cell)]
    assert drill in (Drill.ADAPTIVE, Drill.ALL, Drill.TIMED), f"{drill} needs a case here"
    return list(syllabus.topics)


def due_cells(syllabus: Syllabus, recalls: Mapping[Fact, Recall], day: int) -> list[Cell]:
    """Return the cells due for review by that day, the likeliest to be forgotten first."""
    met = ((cell, recalls.get((cell, topic.answer))) for cell, topic in syllabus.topics.items())
    due = {cell: forgotten(recall, day) for cell, recall in met if recall and is_due(recall, day)}
    return sorted(due, key=lambda cell: (-due[cell], -syllabus.topics[cell].frequency))


def _near_surrender(syllabus: Syllabus, cell: Cell) -> bool:
    """True if the cell surrenders, or only looks as if it should."""
    plays = syllabus.solved.chart.values_of(cell).plays
    return (
        Action.SURRENDER in plays
        and max(plays.values()) - plays[Action.SURRENDER] < _NEAR_SURRENDER
    )
