"""One line of text that can be edited, with a cursor and a selection."""

import re
from bisect import bisect_left
from functools import partial

import pygame

from ...engine.errors import InputError
from ..desktop import clipboard, keyboard
from ..desktop.keyboard import KeyPress
from ..style import theme
from .box import Box
from .marks import Control, Handler, Role
from .page import Page

_NAME = "field"
_STYLE, _SELECTED = theme.BUTTON, theme.BAR
_CARET_WIDTH, _CARET_HEIGHT = 2, 26
_WORD = re.compile(r"\w+")
_BACKWARDS = (pygame.K_LEFT, pygame.K_HOME, pygame.K_BACKSPACE)
_MOVES = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END)
_ERASERS = (pygame.K_BACKSPACE, pygame.K_DELETE)


class Field:
    def __init__(self, text: str, longest: int, *, takes_spaces: bool = True) -> None:
        self.text, self._longest, self._takes_spaces = text, longest, takes_spaces
        self.problem = ""  # what is wrong with the text, until it is changed
        self.composition = ""  # what an input method has yet to hand over
        self._cursor = self._anchor = len(text)  # the selection lies between them
        self._first_shown = 0

    @staticmethod
    def has_focus(focus: str | None) -> bool:
        return focus in (None, _NAME)

    @property
    def selected(self) -> str:
        return self.text[slice(*self._selection)]

    @property
    def ends(self) -> tuple[int, int]:
        """Where the selection was begun, and where the cursor is."""
        return self._anchor, self._cursor

    def select_all(self) -> None:
        self._anchor, self._cursor = 0, len(self.text)

    def insert(self, text: str) -> None:
        """Replace the selection. Text that is too long is refused whole, and not cut short."""
        start, end = self._selection
        text, self.composition = "".join(filter(str.isprintable, re.sub(r"\s", " ", text))), ""
        if len(self.text) - (end - start) + len(text) > self._longest:
            self.problem = f"That is too long: at most {self._longest:,} characters fit here"
            return
        self.text, self.problem = self.text[:start] + text + self.text[end:], ""
        self._cursor = self._anchor = start + len(text)

    def key(self, stroke: KeyPress) -> bool:
        """Return True if the field takes the key. What it types arrives later, through `insert`."""
        if self.composition:  # Enter, Esc and the arrows are the input method's just now
            return True
        cuts = stroke.command and stroke.key == pygame.K_x
        if stroke.pastes:
            self._paste()
        elif stroke.copies or cuts:
            self._copy(and_erase=cuts)
        elif stroke.command and stroke.key == pygame.K_a:
            self.select_all()
        elif stroke.key in _MOVES:
            self._move(stroke)
        elif stroke.key in _ERASERS:
            if not self.selected:
                self._cursor = self._cursor_after(stroke)
            self.insert("")
        elif stroke.key == pygame.K_SPACE:
            return self._takes_spaces
        else:
            return bool(stroke.character) and not stroke.command
        return True

    def lay_out(self, page: Page, box: Box, label: str, confirm: Handler) -> None:
        focused, inside = self.has_focus(page.focus), box.inset(theme.MARGIN, 0)
        start, end = self._selection
        text, cursor = self.text, self._cursor
        if self.composition:
            text = text[:start] + self.composition + text[end:]
            end = cursor = start + len(self.composition)
        first, last = self._scroll(page, text, cursor, inside.w)

        def x_of(place: int) -> float:
            return inside.x + page.width(text[first : max(first, min(place, last))], _STYLE)

        def point(share: float, *, selecting: bool) -> None:
            x = box.x + share * box.w
            nearest = min(range(first, last + 1), key=lambda place: abs(x_of(place) - x))
            beyond = (x > box.right) - (x < box.x)  # a drag past either end scrolls
            self._cursor = max(0, min(len(self.text), nearest + beyond))
            self._anchor = self._anchor if selecting else self._cursor

        grab, drag = partial(point, selecting=False), partial(point, selecting=True)
        control = Control(_NAME, box, confirm, radius=theme.RADIUS, grab=grab, drag=drag)
        control.role, control.label, control.value = Role.TEXT_INPUT, label, self.text
        page.control(control)
        page.plate(box, theme.SUNKEN, theme.RADIUS, theme.GOLD if focused else theme.LINE)
        line = inside.centred(h=_CARET_HEIGHT)
        marked = line._replace(x=x_of(start), w=x_of(end) - x_of(start))
        if self.composition:
            page.plate(marked.cut_bottom(_CARET_WIDTH)[0], theme.GOLD)
        elif focused and marked.w:
            page.plate(marked, _SELECTED)
        page.text(inside, text[first:last], _STYLE)
        if focused:
            page.caret = line._replace(x=x_of(cursor), w=_CARET_WIDTH)
            page.plate(page.caret, theme.TEXT)

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._cursor), max(self._anchor, self._cursor)

    def _scroll(self, page: Page, text: str, cursor: int, width: float) -> tuple[int, int]:
        """Return the span to show. It holds the cursor, and moves no more than it must."""

        def first_that_fits(end: int) -> int:
            return bisect_left(range(end), True, key=lambda at: fits(at, end))

        def fits(start: int, end: int) -> bool:
            return page.width(text[start:end], _STYLE) <= width

        first = min(self._first_shown, cursor, first_that_fits(len(text)))
        first = self._first_shown = max(first, first_that_fits(cursor))
        ends = range(cursor + 1, len(text) + 1)
        return first, cursor + bisect_left(ends, True, key=lambda end: not fits(first, end))

    def _move(self, stroke: KeyPress) -> None:
        stepping = stroke.plain and stroke.key in (pygame.K_LEFT, pygame.K_RIGHT)
        if self.selected and stepping and not stroke.shift:
            self._cursor = self._selection[stroke.key == pygame.K_RIGHT]
        else:
            self._cursor = self._cursor_after(stroke)
        if not stroke.shift:
            self._anchor = self._cursor

    def _cursor_after(self, stroke: KeyPress) -> int:
        """The cursor moves by a letter, by a word with Ctrl or Option, or to an end with Cmd."""
        if stroke.key in (pygame.K_HOME, pygame.K_END) or (keyboard.MAC and stroke.command):
            stops: list[int] = []
        elif stroke.plain:
            stops = list(range(len(self.text)))
        else:
            stops = [
                word.span()[stroke.key not in _BACKWARDS] for word in _WORD.finditer(self.text)
            ]
        if stroke.key in _BACKWARDS:
            return max((stop for stop in stops if stop < self._cursor), default=0)
        return min((stop for stop in stops if stop > self._cursor), default=len(self.text))

    def _copy(self, *, and_erase: bool) -> None:
        if self.selected:
            clipboard.copy(self.selected)
            if and_erase:
                self.insert("")

    def _paste(self) -> None:
        try:
            lines = [line.strip() for line in clipboard.paste().splitlines()]
        except InputError as error:
            self.problem = str(error)
            return
        if text := " ".join(filter(None, lines)):
            self.insert(text)
