"""What a page is made of: marks to draw, and controls that answer input."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

import pygame

from ..style.theme import Colour, Style
from .box import Box, Point

Handler: TypeAlias = Callable[[], object]


class Plate(NamedTuple):
    """A rounded rectangle."""

    box: Box
    fill: Colour | None
    radius: float = 0
    border: Colour | None = None
    thickness: float = 1
    alpha: int = 255


class Words(NamedTuple):
    """One line of text, with the box that it really takes."""

    box: Box
    text: str
    style: Style
    clipped: bool = False  # it did not fit where it was put


class Picture(NamedTuple):
    """An image that is rendered for its box's size in pixels, and centred on the box."""

    box: Box
    render: Callable[[tuple[int, int]], pygame.Surface]


class Trace(NamedTuple):
    """A line through points or, with no thickness, the area inside them."""

    points: tuple[Point, ...]
    colour: Colour
    thickness: float


Mark: TypeAlias = Plate | Words | Picture | Trace


class Role(Enum):
    """What a screen reader calls a thing. The values are AccessKit's names."""

    TEXT = "LABEL"
    PARAGRAPH = "PARAGRAPH"
    PANEL = "GROUP"
    WINDOW = "WINDOW"
    DIALOG = "DIALOG"
    HEADING = "HEADING"
    IMAGE = "IMAGE"
    BUTTON = "BUTTON"
    TAB = "TAB"
    RADIO_BUTTON = "RADIO_BUTTON"
    CHECK_BOX = "CHECK_BOX"
    COMBO_BOX = "COMBO_BOX"
    SLIDER = "SLIDER"
    TEXT_INPUT = "TEXT_INPUT"
    TABLE = "TABLE"
    ROW = "ROW"
    ROW_HEADER = "ROW_HEADER"
    COLUMN_HEADER = "COLUMN_HEADER"
    CELL = "CELL"


@dataclass(slots=True)
class Control:
    name: str  # the same from frame to frame
    box: Box
    press: Handler | None = None
    why_not: str | None = None
    tip: str = ""
    keys: tuple[int, ...] = ()
    radius: float = 0
    tab_stop: bool = True  # the arrow keys reach the others
    once: bool = False  # a double click presses it only once
    any_time: bool = False  # it touches no hand, so it works while cards are moving
    lower: Handler | None = None  # a right click, or the minus key
    drag: Callable[[float], object] | None = None  # with the share of its width
    grab: Callable[[float], object] | None = None  # the same, as a drag begins
    nudge: Callable[[int], object] | None = None  # left and right, when focused
    upright: bool = False  # it is dragged up from its foot, and nudged with up and down
    # For a screen reader. Without a label, it goes by the words that are drawn on it.
    role: Role = Role.BUTTON
    label: str = ""
    value: str = ""
    chosen: bool | None = None  # None if it is not the kind that can be
    amounts: tuple[float, float, float] | None = None  # a slider's least, present and most

    @property
    def is_operable(self) -> bool:
        """False for one that only has a tip."""
        return bool(self.press or self.drag or self.why_not)
