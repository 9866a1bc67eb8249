"""What a page is made of: marks to draw, and controls that answer input."""

from collections.abc import Callable
from dataclasses import dataclass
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
