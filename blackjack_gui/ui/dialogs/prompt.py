"""Asks for a line of text."""

from collections.abc import Callable

from ...counting.typed_numbers import read_dollars
from ...engine.errors import InputError
from ..kit.box import Box
from ..kit.field import Field
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import CONFIRM, PRIMARY, action, button
from ..shell import Dialog, Shell
from ..style import theme
from ..style.words import capitalised
from .message import frame

_WIDTH, _HEIGHT, _FIELD_HEIGHT = 520, 156, 52


class Prompt(Dialog):
    field: Field

    def __init__(
        self,
        shell: Shell,
        title: str,
        accept: Callable[[str], str | None],
        text: str = "",
        longest: int = 40,
        *,
        selected: bool = False,
        help_line: str = "",
        takes_spaces: bool = True,
        width: float = _WIDTH,
    ) -> None:
        """`accept` returns, or raises, what is wrong with the text; the dialog then stays open.
        Where the text takes no spaces, Space confirms it."""
        super().__init__(shell)
        self._title, self._accept, self._help_line, self._width = title, accept, help_line, width
        self.field = Field(text, longest, takes_spaces=takes_spaces)
        if selected:
            self.field.select_all()

    @property
    def text(self) -> str:
        return self.field.text

    @property
    def problem(self) -> str:
        return self.field.problem

    def lay_out(self, page: Page) -> None:
        help_height = self._help_line and page.height(self._help_line, theme.QUIET, self._width)
        above = help_height + theme.GAP if help_height else 0
        top, box = frame(page, self._title, self._width, _HEIGHT + above).cut_top(above)
        if help_height:
            with page.announced():
                page.paragraph(top, self._help_line, theme.QUIET)
        self.put_answer(page, box)

    def put_answer(self, page: Page, box: Box) -> None:
        line, box = box.cut_top(_FIELD_HEIGHT, theme.GAP)
        row, box = box.cut_bottom(theme.ANSWER_HEIGHT)
        with page.announced():
            page.paragraph(box, capitalised(self.problem), theme.BODY.tinted(theme.BAD))
        cancel, done = row.cut_right(min(row.w, 248))[0].columns(2, theme.GAP)
        button(page, Control("OK", done, self._submit, keys=CONFIRM, once=True), "OK", PRIMARY)
        action(page, cancel, "Cancel", self.close)
        self.field.lay_out(page, line, self._title, self._submit)

    def _submit(self) -> None:
        try:
            self.field.problem = self._accept(self.text) or ""
        except InputError as error:
            self.field.problem = str(error)
        if not self.problem:
            self.close()


def ask_dollars(
    shell: Shell, title: str, accept: Callable[[int], str | None], text: str = ""
) -> Prompt:
    return Prompt(
        shell, title, lambda typed: accept(read_dollars(typed)), text, 12, takes_spaces=False
    )
