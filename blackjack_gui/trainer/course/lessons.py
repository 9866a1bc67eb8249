"""The beginner's course: the ladder's rules in order, a few to a lesson, and then the exam."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from ...engine.cards import ACE
from ...engine.hand import Action
from ...engine.plurals import listed
from ...strategy.chart import Chart
from ...strategy.clauses import Clause
from ...strategy.ladder import Ladder, Rung
from ...strategy.plays import LETTERS
from ...strategy.rows import INSURANCE, MAIN_ROWS, Cell, Kind, Row
from .syllabus import Syllabus

EXAM_PASS, LESSON_PASS = 0.95, 0.8
_LESSON_CELLS = 20
_EXAM_EXTRAS = 50  # at most, from the rows that some rules add
_RULE_LESSONS = 7  # at most, between the first and the exam
_FIRST = "like-the-dealer"  # the first lesson's stored name
_KEY_SEPARATOR = ";"
_LONGEST_TITLE = 38
_MORE = ("", "more ", "still more ", "yet more ")  # before a title that has been used
_TOPICS = {Action.DOUBLE: "doubles", Action.SPLIT: "splits", Action.SURRENDER: "surrender"}


class Lesson(NamedTuple):
    name: str  # in stored data
    title: str
    rows: tuple[Row, ...] = ()  # none where it is not about particular rows
    rungs: tuple[Rung, ...] = ()
    cells: tuple[Cell, ...] = ()  # what it may ask: only what the rules so far answer

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(rung.words for rung in self.rungs)

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return tuple(clause for rung in self.rungs for clause in rung.clauses)

    @property
    def gain_percent(self) -> float:
        """The house edge that its rules take away, for a player who knows those before."""
        return sum(rung.gain_percent for rung in self.rungs)


def _rows(kind: Kind, *values: int) -> tuple[Row, ...]:
    return tuple(Row(kind, value) for value in values)


# Stored data may name these lessons, which taught whole rows.
_ROW_LESSONS = {
    "ends": _rows(Kind.HARD, *range(5, 9), *range(17, 22)),
    "stiffs": _rows(Kind.HARD, 12, 13, 14),
    "worst": _rows(Kind.HARD, 15, 16),
    "doubles": _rows(Kind.HARD, 9, 10, 11),
    "low-soft": _rows(Kind.SOFT, *range(13, 18)),
    "high-soft": _rows(Kind.SOFT, *range(18, 22)),
    "plain-pairs": _rows(Kind.PAIR, ACE, 8, 5, 10),
    "other-pairs": _rows(Kind.PAIR, 2, 3, 4, 6, 7, 9),
}
EXAM = Lesson("exam", "The final exam")
REAL_TABLE = Lesson("real-table", "At a real table")
CASINO_VISIT = Lesson("casino-visit", "From the door to the cashier")


@lru_cache(maxsize=4)
def course_of(ladder: Ladder) -> tuple[Lesson, ...]:
    """Return the lessons. Every cell is in one, and none comes before the rules that answer it."""
    start, *rungs = ladder.rungs
    changed = {cell.row for cell in start.wrong}
    cells = tuple(cell for cell in start.plays if cell.row not in changed)
    rows = tuple(dict.fromkeys(cell.row for cell in cells))
    lessons = [Lesson(_FIRST, start.title, rows, (start,), cells)]
    spare = sum(not rung.gain_percent for rung in rungs)  # these come last, and share a lesson
    count, before = min(_RULE_LESSONS, len(rungs) - spare), start
    for left in range(count, 0, -1):
        # The size is rounded down, so that the first lessons are the shortest.
        size = (len(rungs) - spare) // left if left > 1 else len(rungs)
        lessons.append(_lesson(before, rungs[:size], lessons))
        before, rungs = rungs[size - 1], rungs[size:]
    if len(lessons[-1].rules) > 1:  # a little of every topic
        lessons[-1] = lessons[-1]._replace(title="The last rules")
    return (*lessons, EXAM)


def is_done(lesson: Lesson, milestones: Collection[str]) -> bool:
    """A rule counts as learnt in whichever lesson, at whichever table, it was passed."""
    if lesson.name in milestones or not lesson.rows:
        return lesson.name in milestones
    rows = _rows_learnt(milestones)
    if not lesson.clauses:
        return rows.issuperset(lesson.rows)
    keys = {key for name in milestones for key in name.split(_KEY_SEPARATOR)}
    return all(clause.key in keys or rows.issuperset(clause.rows) for clause in lesson.clauses)


def lesson_cells(
    lesson: Lesson, syllabus: Syllabus, chance: Random, milestones: Collection[str] = ()
) -> list[Cell]:
    """Return every cell where the play changes along its row, and others to make up the number."""
    topics, learnt = syllabus.topics, _rows_learnt(milestones)
    if lesson is EXAM:
        return list(exam_cells(syllabus))
    cells = [cell for cell in lesson.cells if cell in topics]
    cells = [cell for cell in cells if cell.row not in learnt] or cells
    edges = {
        cell
        for one, other in pairwise(cells)
        if one.row == other.row and topics[one].answer != topics[other].answer
        for cell in (one, other)
    }
    rest = [cell for cell in cells if cell not in edges]
    edges |= {INSURANCE} if lesson.name == _FIRST else set()
    return sorted(edges) + chance.sample(rest, min(len(rest), max(0, _LESSON_CELLS - len(edges))))


def letters_taught(lesson: Lesson, chart: Chart) -> dict[Cell, str]:
    """Return the letters that the rules so far give, without any fallback that is taught later."""
    named = {
        cell: LETTERS[clause.action]
        for clause in lesson.clauses
        for cell in clause.cells
        if clause.action is chart.ranking(cell)[0]
    }
    return named | {cell: chart.answer(cell) for cell in lesson.cells}


@lru_cache(maxsize=4)  # the window asks again in every frame
def exam_cells(syllabus: Syllabus) -> Sequence[Cell]:
    """Return the main chart's cells, and the exceptions to it that come up most."""
    topics, rows = syllabus.topics, {*MAIN_ROWS, INSURANCE.row}
    extra = (c for c in topics if c.row not in rows and syllabus.solved.chart.is_exception(c))
    met = sorted((c for c in extra if topics[c].frequency), key=lambda c: -topics[c].frequency)
    return [cell for cell in topics if cell.row in rows] + met[:_EXAM_EXTRAS]


def _lesson(before: Rung, rungs: Sequence[Rung], earlier: Sequence[Lesson]) -> Lesson:
    last = rungs[-1]
    clauses = tuple(clause for rung in rungs for clause in rung.clauses)
    named = {row for clause in clauses for row in clause.rows}
    rows = tuple(dict.fromkeys(cell.row for cell in last.plays if cell.row in named))
    asked = {*rows, *(cell.row for cell in before.wrong - last.wrong)}
    return Lesson(
        _KEY_SEPARATOR.join(sorted(clause.key for clause in clauses)),
        _title(rungs, earlier),
        rows,
        tuple(rungs),
        tuple(cell for cell in last.plays if cell.row in asked and cell not in last.wrong),
    )


def _title(rungs: Sequence[Rung], earlier: Sequence[Lesson]) -> str:
    if len(rungs) == 1 and len(rungs[0].title) <= _LONGEST_TITLE:
        return rungs[0].title
    topics = [*dict.fromkeys(_topic(rung.clauses[0]) for rung in rungs)][:2]
    met = {_topic(clause) for lesson in earlier for clause in lesson.clauses}
    titles = [f"{again}{listed(topics)}".capitalize() for again in _MORE[met.issuperset(topics) :]]
    used = {lesson.title for lesson in earlier}
    return next((t for t in titles if t not in used), f"{titles[0]} in lesson {len(earlier) + 1}")


def _topic(clause: Clause) -> str:
    row = clause.rows[0]
    if row.free or row.cards or row.kind is Kind.RESCUE:
        return "rescues" if row.kind is Kind.RESCUE else "free hands" if row.free else "long hands"
    if row.kind is Kind.SOFT:
        return "soft doubles" if clause.action is Action.DOUBLE else "soft totals"
    return _TOPICS.get(clause.action, "hard totals")


def _rows_learnt(milestones: Collection[str]) -> set[Row]:
    return {row for name, rows in _ROW_LESSONS.items() if name in milestones for row in rows}
