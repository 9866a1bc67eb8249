"""The beginner's course. Its words introduce; every play that it teaches comes from the chart."""

from collections import defaultdict
from itertools import groupby, pairwise
from random import Random
from typing import NamedTuple

from ..engine.cards import UPCARDS, value_name
from ..engine.hand import Action
from ..strategy.chart import Chart
from ..strategy.rows import Cell, Kind, Row
from .syllabus import Syllabus

EXAM_PASS = 0.95
_LESSON_CELLS = 20


class Lesson(NamedTuple):
    name: str  # in stored data
    title: str
    idea: str
    rows: tuple[Row, ...]  # none for the exam, which has them all


def _rows(kind: Kind, *values: int) -> tuple[Row, ...]:
    return tuple(Row(kind, value) for value in values)


EXAM = Lesson(
    "exam",
    "The exam",
    f"Every cell once, with no hints and no marks until the end. {EXAM_PASS:.0%} passes. "
    "It also offers insurance, which is always to be declined.",
    (),
)
LESSONS = (
    Lesson(
        "ends",
        "Low and high totals",
        "A total is hard unless an ace in it counts as 11. A low one cannot bust, and a high one "
        "nearly always would. Totals under 7 play like 7, and those over 18 like 18.",
        _rows(Kind.HARD, 7, 8, 17, 18),
    ),
    Lesson(
        "stiffs",
        "Twelve to fourteen",
        "These can bust, so ask who is in more trouble: dealers showing 2 to 6 bust most.",
        _rows(Kind.HARD, 12, 13, 14),
    ),
    Lesson(
        "worst",
        "Fifteen and sixteen",
        "The worst hands in the game. The aim is to lose least.",
        _rows(Kind.HARD, 15, 16),
    ),
    Lesson(
        "doubles",
        "Nine to eleven",
        "One card often makes these strong, so they are where a second bet can pay.",
        _rows(Kind.HARD, 9, 10, 11),
    ),
    Lesson(
        "low-soft",
        "Low soft totals",
        "The ace can drop to one, so a card cannot bust these, and standing gains nothing.",
        _rows(Kind.SOFT, 13, 14, 15, 16, 17),
    ),
    Lesson(
        "high-soft",
        "High soft totals",
        "Soft 18 looks finished, but against some upcards it is not.",
        _rows(Kind.SOFT, 18, 19, 20),
    ),
    Lesson(
        "plain-pairs",
        "Aces, eights, fives and tens",
        "Ask whether each card alone is a better start than the two together.",
        _rows(Kind.PAIR, 1, 8, 5, 10),
    ),
    Lesson(
        "other-pairs",
        "The other pairs",
        "These turn on the upcard: a weak dealer is worth a second bet.",
        _rows(Kind.PAIR, 2, 3, 4, 6, 7, 9),
    ),
    EXAM,
)


def lesson_cells(lesson: Lesson, syllabus: Syllabus, chance: Random) -> list[Cell]:
    """Every cell where the play changes along its row, and others to make up the number."""
    topics = syllabus.topics
    if lesson is EXAM:
        return list(topics)
    cells = [Cell(row, up) for row in lesson.rows for up in UPCARDS if Cell(row, up) in topics]
    edges = {
        cell
        for one, other in pairwise(cells)
        if one.row == other.row and topics[one].answer != topics[other].answer
        for cell in (one, other)
    }
    rest = [cell for cell in cells if cell not in edges]
    return sorted(edges) + chance.sample(rest, min(len(rest), max(0, _LESSON_CELLS - len(edges))))


def row_in_words(chart: Chart, row: Row) -> str:
    """`Stand against 4 to 6; otherwise hit.`"""
    upcards: dict[Action, list[int]] = defaultdict(list)
    for place, up in enumerate(UPCARDS):
        upcards[chart.ranking(Cell(row, up))[0]].append(place)
    *others, usual = sorted(upcards, key=lambda action: len(upcards[action]))
    parts = [f"{action} against {_spans(upcards[action])}" for action in others]
    text = "; ".join([*parts, f"{'otherwise' if parts else 'always'} {usual}"])
    return f"{text[0].upper()}{text[1:]}."


def _spans(places: list[int]) -> str:
    spans = []
    for _, run in groupby(enumerate(places), key=lambda pair: pair[1] - pair[0]):
        names = [value_name(UPCARDS[place]) for _, place in run]
        spans += [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names
    return " and ".join(filter(None, [", ".join(spans[:-1]), spans[-1]]))
