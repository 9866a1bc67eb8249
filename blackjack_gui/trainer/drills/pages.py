"""A page of a lesson, as it is read before the questions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...engine.hand import Action
from ...strategy.rows import Cell, Row
from .exhibits import Example, Exhibit


class CaptionedPicture(NamedTuple):
    exhibit: Exhibit
    title: str
    words: str


class ListedRule(NamedTuple):
    words: str
    example: Exhibit | None = None


class ChartExcerpt(NamedTuple):
    """Some rules, and the rows of the chart that they fill in."""

    rules: Sequence[ListedRule]
    rows: Sequence[Row]
    cells: Mapping[Cell, tuple[str, Action]]  # the letters, and the play that gives their colour


class LessonPage(NamedTuple):
    """Under its lead, a page has a row of pictures, a grid of examples or a piece of the chart."""

    title: str
    lead: str
    figures: Sequence[CaptionedPicture] = ()
    footnote: str = ""
    examples: Sequence[Example] = ()
    excerpt: ChartExcerpt | None = None
    motto: str = ""  # a rule or a line to remember, set large above the lead
