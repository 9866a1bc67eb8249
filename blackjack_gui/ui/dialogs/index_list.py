"""The indices that the player is held to, a page at a time."""

from math import ceil

from ...counting.index_plays.indices import Indices
from ..kit.page import Page
from ..kit.widgets import PRIMARY, action
from ..shell import Dialog, Shell
from ..style import theme
from ..style.words import capitalised
from .message import Answer, frame, put_answers

_ROWS = 18
_HAND_WIDTH = 280


class IndexList(Dialog):
    def __init__(self, shell: Shell, indices: Indices) -> None:
        super().__init__(shell)
        self._indices, self._page, self._pages = indices.entries, 0, ceil(len(indices) / _ROWS)

    def lay_out(self, page: Page) -> None:
        whole = frame(page, "Your indices", 680, 500)
        box = put_answers(page, self, whole, [Answer("Done", look=PRIMARY)])
        for index, line in zip(self._indices[self._page * _ROWS :], box.rows(_ROWS), strict=False):
            hand, advice = line.cut_left(_HAND_WIDTH, theme.GAP)
            page.text(hand, index.cell.short, theme.STRONG)
            page.text(advice, capitalised(index.advice), theme.BODY)
        if self._pages > 1:
            turn, rest = whole.cut_bottom(theme.ANSWER_HEIGHT)[0].cut_left(120, theme.MARGIN)
            action(page, turn, "Next page", self._turn)
            page.text(rest, f"{self._page + 1} of {self._pages}", theme.QUIET)

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages
