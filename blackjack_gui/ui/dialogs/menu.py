"""A list to choose one thing from, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame

from ..kit.box import Box
from ..kit.marks import Control, Handler
from ..kit.page import Page
from ..kit.widgets import CHOSEN, PLAIN, Note, action, button, button_face
from ..shell import Dialog, Shell
from ..style import theme
from .message import Answer, frame, put_answers

_WIDTH, _MOST_ROWS, _ROW_HEIGHT = 680, 8, 50


class MenuItem(NamedTuple):
    label: str
    choose: Handler
    note: Note | None = None
    chosen: bool = False
    why_not: str | None = None


class Menu(Dialog):
    def __init__(
        self,
        shell: Shell,
        title: str,
        items: Sequence[MenuItem],
        columns: int = 1,
        option: Callable[[Page, Box], None] | None = None,
    ) -> None:
        """`option` lays out a control at the bottom left of a menu that has only one page."""
        super().__init__(shell)
        self._option = option
        self.title, self.items, self._columns, self.page_number = title, items, columns, 0

    def lay_out(self, page: Page) -> None:
        rows = min(_MOST_ROWS, ceil(len(self.items) / self._columns))
        box = frame(page, self.title, _WIDTH, rows * (_ROW_HEIGHT + theme.TIGHT) + 60)
        self.put_items(page, box, rows)
        if self._option:
            self._option(page, box.cut_bottom(theme.ANSWER_HEIGHT)[0].columns(2)[0])
        put_answers(page, self, box, [Answer("Cancel")])

    def put_items(self, page: Page, box: Box, rows: int) -> None:
        """Fill the box from the top, with the buttons that turn pages at its bottom left."""
        cells = [
            cell
            for line in box.lines(_ROW_HEIGHT, theme.TIGHT)[:rows]
            for cell in line.columns(self._columns, theme.TIGHT)
        ]
        pages = max(1, ceil(len(self.items) / len(cells)))
        self.page_number = min(self.page_number, pages - 1)
        first = self.page_number * len(cells)
        for number, (item, cell) in enumerate(zip(self.items[first:], cells, strict=False)):
            self._put_item(
                page,
                Control(
                    f"item:{number}", cell, partial(self.choose, item), item.why_not, once=True
                ),
                item,
            )
        if pages > 1:
            back, on = box.cut_bottom(theme.ANSWER_HEIGHT)[0].cut_left(208)[0].columns(2, theme.GAP)
            action(
                page,
                back,
                "Previous",
                partial(self._turn, -1),
                why_not=None if first else "This is the first page",
            )
            action(
                page,
                on,
                "Next",
                partial(self._turn, 1),
                why_not=None if self.page_number < pages - 1 else "This is the last page",
            )

    def choose(self, item: MenuItem) -> None:
        self.close()
        item.choose()

    def key(self, key: int) -> bool:
        if turning := key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn(1 if key == pygame.K_PAGEDOWN else -1)
        return turning

    def _turn(self, pages: int) -> None:
        self.page_number = max(0, self.page_number + pages)

    def _put_item(self, page: Page, control: Control, item: MenuItem) -> None:
        look = CHOSEN if item.chosen else PLAIN
        if self._columns > 2:
            button(page, control, item.label, look, note=item.note)
            return
        look = button_face(page, control, look)
        box = control.box.inset(theme.MARGIN, theme.SNUG)
        if item.note:
            lower, box = box.cut_bottom(17)
            page.text(
                lower,
                item.note.text,
                theme.SMALL.tinted(look.ink if item.chosen else item.note.colour),
                elide=True,
            )
        page.text(box, item.label, theme.STRONG.tinted(look.ink), elide=True)
