"""A list that is longer than its room, and moves by whole lines."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame

from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import button
from ...style import theme

_Line = TypeVar("_Line")
_STEP, _BAR_WIDTH = 3, 5


class Scroll:
    def __init__(self) -> None:
        self._first = self._fitting = self._count = 0
        self._to_reveal: int | None = None

    @property
    def lines_below(self) -> int:
        return max(0, self._count - self._first - self._fitting)

    def reveal(self, line: int) -> None:
        """Move no further than it takes to show this line."""
        self._to_reveal = line

    def move(self, lines: int) -> None:
        self._first = max(0, min(self._first + lines, self._count - self._fitting))

    def key(self, key: int) -> bool:
        if taken := key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.move(_STEP if key == pygame.K_PAGEDOWN else -_STEP)
        return taken

    def place(
        self, page: Page, lines: Sequence[_Line], rows: Sequence[Box]
    ) -> list[tuple[_Line, Box]]:
        """Return each line in sight with its row. The bar goes in the padding at their right."""
        self._count, self._fitting = len(lines), len(rows)
        if (line := self._to_reveal) is not None:
            self._first, self._to_reveal = min(line, max(self._first, line + 1 - len(rows))), None
        self.move(0)
        if len(lines) > len(rows):
            x = rows[0].right + (theme.PAD - _BAR_WIDTH) / 2
            track = Box(x, rows[0].y, _BAR_WIDTH, rows[-1].bottom - rows[0].y)
            each = track.h / len(lines)
            page.plate(track, theme.RAISED, _BAR_WIDTH)
            thumb = track._replace(y=track.y + each * self._first, h=each * len(rows))
            page.plate(thumb, theme.MUTED, _BAR_WIDTH)
        return list(zip(lines[self._first :], rows, strict=False))

    def put_buttons(self, page: Page, box: Box) -> None:
        """Add scroll buttons, unless everything fits. Call `place` first."""
        if self._count <= self._fitting:
            return
        up, down = box.cut_left(theme.CONTROL_HEIGHT, theme.TIGHT)
        leap = self._fitting - 1
        at_top = None if self._first else "This is the top"
        at_end = None if self.lines_below else "This is the end"
        button(page, Control("scroll:up", up, partial(self.move, -leap), at_top), "↑")
        label = f"↓ {self.lines_below} more" if self.lines_below else "↓"
        button(page, Control("scroll:down", down, partial(self.move, leap), at_end), label)
