"""Asks for a line of text."""

import re
from collections.abc import Callable

import pygame

from ...engine.errors import InputError
from .. import theme
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import CONFIRM, PRIMARY, action, button
from ..shell import Dialog, Shell
from .message import frame

_WIDTH = 520


class Prompt(Dialog):
    takes_text = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        accept: Callable[[str], str | None],
        text: str = "",
        longest: int = 40,
    ) -> None:
        """`accept` returns, or raises, what is wrong with the text; the dialog then stays open."""
        super().__init__(shell)
        self._title, self._accept, self._longest = title, accept, longest
        self.text, self.problem = text, ""

    def lay_out(self, page: Page) -> None:
        field, box = frame(page, self._title, _WIDTH, 156).cut_top(52, theme.GAP)
        page.plate(field, theme.SUNKEN, theme.RADIUS, theme.GOLD)
        inside, shown = field.inset(theme.MARGIN, 0), self.text
        while page.width(shown, theme.BUTTON) > inside.w:
            shown = shown[1:]
        end = page.text(inside, shown, theme.BUTTON).right
        page.plate(field.centred(h=26)._replace(x=end + 1, w=2), theme.TEXT)
        row, box = box.cut_bottom(theme.CONTROL_HEIGHT + theme.TIGHT)
        page.paragraph(box, self.problem, theme.BODY.tinted(theme.BAD))
        cancel, done = row.cut_right(248)[0].columns(2, theme.GAP)
        button(page, Control("OK", done, self._submit, keys=CONFIRM, once=True), "OK", PRIMARY)
        action(page, cancel, "Cancel", self.close)

    def key(self, key: int) -> bool:
        if key == pygame.K_BACKSPACE:
            self.text, self.problem = self.text[:-1], ""
        return key == pygame.K_BACKSPACE

    def typed(self, text: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, text)))[: self._longest]
        self.problem = ""

    def _submit(self) -> None:
        try:
            self.problem = self._accept(self.text) or ""
        except InputError as error:
            self.problem = str(error)
        if not self.problem:
            self.close()


def ask_dollars(
    shell: Shell, title: str, accept: Callable[[int], str | None], text: str = ""
) -> Prompt:
    def read(typed: str) -> str | None:
        found = re.fullmatch(r"\$?\s*([0-9]+|[0-9]{1,3}(?:,[0-9]{3})+)(?:\.00?)?", typed.strip())
        return accept(int(found[1].replace(",", ""))) if found else "Type a whole number of dollars"

    prompt = Prompt(shell, title, read, text, longest=12)
    prompt.takes_text = False  # an amount has no spaces, so Space confirms it
    return prompt
