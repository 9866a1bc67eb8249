"""The labelled rows that Plan's choices are made of, stacked down a column."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import TypeVar

from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import button, captioned, slider
from ...style import theme

_Number = TypeVar("_Number", bound=float)
_ROW, _SLIDER, _VALUE_WIDTH = 30, 24, 124
_TALL = 760  # a column this high has wider gaps


class Rows:
    def __init__(self, page: Page, box: Box) -> None:
        self.page, self.rest = page, box
        self._latest = self._figure = ""  # the last row's label, and its figure
        self._gap = theme.MARGIN if box.h > _TALL else theme.GAP

    def heading(self, caption: str) -> None:
        self.rest = captioned(self.page, self.rest, caption)

    def line(self, height: float = _ROW) -> Box:
        line, self.rest = self.rest.cut_top(height, self._gap)
        return line

    def labelled(self, label: str, tip: str = "", width: float = _VALUE_WIDTH) -> Box:
        """Write a label, and return the room for its control."""
        room, name = self.line().cut_right(width, theme.GAP)
        self.page.text(name, label, theme.BODY)
        self.page.label(room, label)
        self._latest = label
        if tip:
            self.page.control(Control(f"about:{label}", name, tip=tip, tab_stop=False))
        return room

    def figure(self, name: str, label: str, text: str, ask: Handler, tip: str = "") -> None:
        """Add a figure that can be typed. Its slider comes next."""
        control = Control(f"{name}:type", self.labelled(label, tip), ask, tip="Type another")
        button(self.page, control, text)
        self._figure = text
        self.rest = self.rest.cut_top(-self._gap)[1]

    def slider(
        self, name: str, value: float, stops: Sequence[_Number], change: Callable[[_Number], object]
    ) -> None:
        at, last = bisect_left(stops, value, hi=len(stops) - 1), len(stops) - 1
        line, said = self.line(_SLIDER), self._figure
        self.page.label(line, self._latest)
        slider(self.page, name, line, at, last, lambda n: change(stops[n]), words=said, stops=stops)
