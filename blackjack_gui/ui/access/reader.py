"""Follows the pages for a screen reader: what to announce, and what has the focus."""

import sys
from collections.abc import Hashable, Sequence

from ... import NAME
from ..kit.marks import Role
from ..kit.page import Page
from ..kit.telling import News
from .outline import Node, outline_of, spoken

_CONTAINERS = (Role.WINDOW, Role.DIALOG, Role.ROW)


class Reader:
    def __init__(self) -> None:
        self.is_on = False  # whether a screen reader is running
        self.cursor: str | None = None  # the key of the text that is being read, if any
        self._page: Page | None = None
        self._outline: Node | None = None
        self._first: list[str] = []
        self._last: list[str] = []
        self._announcements: list[str] = []
        self._heard: dict[object, set[Hashable]] = {}  # on the scene, and on each open dialog
        self._front: object = None
        self._focused: tuple[str, str, bool | None] | None = None  # a control's name and state

    @property
    def outline(self) -> Node | None:
        """The tree of the latest page, which is built only when it is asked for."""
        if not self._outline and (page := self._page):
            self._outline = outline_of(page.told or (), NAME, page.box)
        return self._outline

    @property
    def scale(self) -> float:
        return self._page.scale if self._page else 1

    @property
    def focus(self) -> Node | None:
        """The control with the focus; else the text being read, a field, or the title."""
        if not (self.outline and self._page):
            return None
        nodes = {node.key: node for node in self.outline.walk()}
        roles = Role.TEXT_INPUT, Role.HEADING, Role.DIALOG
        usual = (node for role in roles for node in nodes.values() if node.role is role)
        return nodes.get(self._page.focus or self.cursor or "") or next(usual, self.outline)

    def say(self, words: str, *, last: bool = False) -> None:
        """Announce this with the next page: before that page's own news, or else after it."""
        if self.is_on and words:
            (self._last if last else self._first).append(words)

    def say_again(self) -> None:
        told = self._page.told or () if self._page else ()
        news = [each.text for each in told if isinstance(each, News)]
        nodes = self.outline.walk() if self.outline else ()
        dialog = "".join(node.description for node in nodes if node.role is Role.DIALOG)
        self.say(" ".join(news) or dialog or "Press F6 to read this screen, a line at a time.")

    def read_on(self, step: int) -> Node | None:
        """Move to the next thing on the page, whether it is a control or text, and return it."""
        if not (self.outline and (focus := self.focus)):
            return None
        nodes = [node for node in self.outline.walk() if node is focus or _is_read(node)]
        found = nodes[(nodes.index(focus) + step) % len(nodes)]
        self.cursor = found.key
        return found

    def follow(self, page: Page, layers: Sequence[object]) -> None:
        """Take in a page that has been drawn. `layers` are its scene, and the dialogs over it."""
        if page.told is None:
            return
        self._page, self._outline = page, None
        news = [each for each in page.told if isinstance(each, News) and not each.on_request_only]
        if layers[-1] is not self._front:
            self._front, self.cursor = layers[-1], None
            self._heard = {layer: self._heard.get(layer, set()) for layer in layers}
        heard = self._heard[self._front]
        fresh = [each for each in news if (each.occasion or each.text) not in heard]
        before, after = (
            [each.text for each in fresh if each.is_last is last] for last in (False, True)
        )
        self._heard[self._front] = {each.occasion or each.text for each in news}
        words = *self._first, self._new_value(page), *before, *self._last, *after
        said = " ".join(filter(None, words))
        self._first, self._last = [], []
        self._announcements += [spoken(said)] * bool(said)

    def take_announcement(self) -> str:
        said, self._announcements = " ".join(self._announcements), []
        return said

    def _new_value(self, page: Page) -> str:
        """Nothing else says that a stepper has changed. Orca does not see this window's keys, so
        it does not say what was typed or chosen with them either."""
        aimed_at = (c for c in page.controls if c.name == page.focus or c.role is Role.TEXT_INPUT)
        control = next(aimed_at, None)
        before, self._focused = (
            self._focused,
            (control.name, control.value, control.chosen) if control else None,
        )
        if not (control and before and before[0] == control.name and before != self._focused):
            return ""
        if before[2] != control.chosen:
            return ("Selected." if control.chosen else "Not selected.") * (sys.platform == "linux")
        if control.role is Role.TEXT_INPUT and sys.platform == "linux":
            return control.value.removeprefix(before[1]) or "Blank"
        return f"{control.value}." * (control.role is Role.BUTTON)


def _is_read(node: Node) -> bool:
    """Of a table's cells that are controls, only the first is stopped at: arrows reach the rest."""
    if node.role is Role.CELL:
        return not node.control or node.control.tab_stop or node.place == (1, 1)
    return not (node.place or node.role in _CONTAINERS)
