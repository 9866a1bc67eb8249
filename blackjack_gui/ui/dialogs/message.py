"""The frame that dialogs share, and the plainest of them: a few words with some buttons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..kit.box import Box
from ..kit.marks import Control, Handler, Plate, Role
from ..kit.page import Page
from ..kit.telling import Region
from ..kit.widgets import CONFIRM, PLAIN, PRIMARY, Look, button
from ..shell import Dialog, Shell
from ..style import theme

_PADDING, _TITLE_HEIGHT = 24, 34
_WIDTH = 560


class Answer(NamedTuple):
    label: str
    then: Handler | None = None
    look: Look = PLAIN  # the primary answer is the one that Space and Enter give


def frame(page: Page, title: str, width: float, height: float) -> Box:
    """Dim the screen, draw the dialog, and return a room of this size under its title."""
    page.add(Plate(page.box, theme.BACKDROP, alpha=theme.SCRIM_ALPHA))
    box = page.box.inset(theme.GAP).centred(
        width + 2 * _PADDING, height + _TITLE_HEIGHT + theme.GAP + 2 * _PADDING
    )
    page.plate(box, theme.PANEL, theme.PANEL_RADIUS, theme.LINE)
    page.tell(partial(Region, box, Role.DIALOG, title))
    top, box = box.inset(_PADDING).cut_top(_TITLE_HEIGHT, theme.GAP)
    page.text(top, title, theme.TITLE)
    return box


def put_answers(page: Page, dialog: Dialog, box: Box, answers: Sequence[Answer]) -> Box:
    """Add buttons from the bottom right, and return the room above. Each first closes `dialog`."""

    def give(answer: Answer) -> None:
        dialog.close()
        if answer.then:
            answer.then()

    row, box = box.cut_bottom(theme.ANSWER_HEIGHT, theme.MARGIN)
    for answer in answers:
        each, row = row.cut_right(max(120, page.width(answer.label, theme.STRONG) + 40), theme.GAP)
        keys = CONFIRM if answer.look is PRIMARY else ()
        button(
            page,
            Control(answer.label, each, partial(give, answer), keys=keys, once=True),
            answer.label,
            answer.look,
        )
    return box


class Message(Dialog):
    def __init__(self, shell: Shell, title: str, text: str, *answers: Answer) -> None:
        super().__init__(shell)
        self.title, self.text = title, text
        self._answers = answers or (Answer("OK", look=PRIMARY),)

    def lay_out(self, page: Page) -> None:
        box = frame(page, self.title, _WIDTH, page.height(self.text, theme.BODY, _WIDTH) + 68)
        page.paragraph(put_answers(page, self, box, self._answers), self.text, theme.BODY)
