"""Follows the pages for a screen reader: what to announce, and what has the focus."""

from collections.abc import Hashable

from ... import NAME
from ..kit.marks import Role
from ..kit.page import Page
from ..kit.telling import News, Region, Told, as_sentences, words_outside_controls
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
        self._heard: set[Hashable] = set()
        self._layer: object = None
        self._focused: tuple[str, str] | None = None  # a control's name, and its value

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
        """The control with the focus; else the text being read, a field, a dialog or the window."""
        if not (self.outline and self._page):
            return None
        nodes = {node.key: node for node in self.outline.walk()}
        roles = Role.TEXT_INPUT, Role.DIALOG
        usual = (node for role in roles for node in nodes.values() if node.role is role)
        return nodes.get(self._page.focus or self.cursor or "") or next(usual, self.outline)

    def say(self, words: str, *, last: bool = False) -> None:
        """Announce this with the next page: before that page's own news, or else after it."""
        if self.is_on and words:
            (self._last if last else self._first).append(words)

    def say_again(self) -> None:
        told = self._page.told or () if self._page else ()
        news = [each.text for each in told if isinstance(each, News)]
        opening = _opening_words(self._page) if self._page else ""
        self.say(" ".join(news) or opening or "Press F6 to read this screen, a line at a time.")

    def read_on(self, step: int) -> Node | None:
        """Move to the next thing on the page, whether it is a control or text, and return it."""
        if not (self.outline and (focus := self.focus)):
            return None
        nodes = [node for node in self.outline.walk() if node is focus or _is_read(node)]
        found = nodes[(nodes.index(focus) + step) % len(nodes)]
        self.cursor = found.key
        return found

    def follow(self, page: Page, layer: object) -> None:
        """Take in a page that has been drawn. `layer` is the scene or the dialog in front."""
        if page.told is None:
            return
        self._page, self._outline = page, None
        news = [each for each in page.told if isinstance(each, News) and not each.on_request_only]
        if layer is not self._layer:
            self._layer, self._heard, self.cursor = layer, set(), None
            self._first += [] if news else [_opening_words(page)]
        fresh = [each for each in news if (each.occasion or each.text) not in self._heard]
        before, after = (
            [each.text for each in fresh if each.is_last is last] for last in (False, True)
        )
        self._heard = {each.occasion or each.text for each in news}
        words = *self._first, self._new_value(page), *before, *self._last, *after
        said = " ".join(filter(None, words))
        self._first, self._last = [], []
        self._announcements += [spoken(said)] * bool(said)

    def take_announcement(self) -> str:
        said, self._announcements = " ".join(self._announcements), []
        return said

    def _new_value(self, page: Page) -> str:
        """A stepper's value is not its button's own, so nothing else would say that it changed."""
        control = next((each for each in page.controls if each.name == page.focus), None)
        before, self._focused = self._focused, (control.name, control.value) if control else None
        changed = control and before and before[0] == control.name and before[1] != control.value
        return f"{control.value}." if control and changed and control.role is Role.BUTTON else ""


def _is_read(node: Node) -> bool:
    """Of a table's cells that are controls, only the first is stopped at: arrows reach the rest."""
    if node.role is Role.CELL:
        return not node.control or node.place == (1, 1)
    return not (node.place or node.role in _CONTAINERS)


def _opening_words(page: Page) -> str:
    """Return a dialog's paragraphs. Its title is said as it takes the focus."""
    told = page.told or []
    if not any(isinstance(each, Region) and each.role is Role.DIALOG for each in told):
        return ""
    texts: list[Told] = words_outside_controls(told)
    return as_sentences([each for each in texts if each.role is Role.PARAGRAPH])
