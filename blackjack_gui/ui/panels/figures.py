"""A row of large figures, each with a few words on what it means."""

from collections.abc import Sequence
from typing import NamedTuple

from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.telling import News
from ..kit.widgets import captioned
from ..style import theme
from ..style.theme import Colour

FIGURES_HEIGHT = 120  # of their panel
_ROOMY = 190  # a figure this wide has a meaning of one line, and room to be set larger


class Figure(NamedTuple):
    caption: str
    value: str
    meaning: str
    tip: str = ""
    colour: Colour = theme.TEXT


def put_figures(
    page: Page, box: Box, figures: Sequence[Figure], *, announced: bool = False
) -> None:
    if announced:
        page.tell(lambda: News(" ".join(f"{each.caption}: {each.value}." for each in figures[:2])))
    for number, (figure, each) in enumerate(
        zip(figures, box.columns(len(figures), 2 * theme.GAP + 4), strict=True)
    ):
        if number:
            page.plate(Box(each.x - theme.GAP - 2, each.y, 1, each.h), theme.LINE)
        page.control(Control(f"figure:{number}", each, tip=figure.tip, radius=theme.SMALL_RADIUS))
        style = theme.FIGURE if each.w > _ROOMY else theme.TITLE
        line, below = captioned(page, each, figure.caption).cut_top(style.size, theme.TIGHT)
        page.text(line, figure.value, style.tinted(figure.colour))
        page.paragraph(below, figure.meaning, theme.SMALL)
