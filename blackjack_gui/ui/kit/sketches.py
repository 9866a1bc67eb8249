"""Many lines and areas on one plot. As traces, each would cost a surface as large as the plot."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from ..style import theme
from ..style.theme import Colour
from .box import Box, Point
from .marks import Picture
from .page import Page
from .plots import Plot

_Numbers = NDArray[np.float64]
_STRIPS = 6
_SPARE_CORNERS = 3  # with fewer, the ends that pygame gives a line show at the seams
_BOLD_SCALE = 1.3  # from here up, one pixel is too fine for a line


class Outline(NamedTuple):
    """A fine line, or the area between it and a second one."""

    xs: _Numbers  # rising, from 0 to 1 across
    ys: _Numbers
    colour: Colour
    up_to: _Numbers | None = None


@dataclass(frozen=True, eq=False)
class Sketch:
    shapes: tuple[Outline, ...]
    ys: Point  # the least and the most that they reach


class SketchPainter:
    """Paints a new sketch over the last a strip at a time, as a whole one would overrun a frame."""

    def __init__(self) -> None:
        self._strips: list[tuple[Sketch, tuple[float, ...]] | None] = [None] * _STRIPS
        self._sketch: Sketch | None = None
        self._strip_number = self._strips_left = 0

    def advance(self, sketch: Sketch | None) -> bool:
        """Step to the next strip, once a frame. Return True if anything moved."""
        if sketch is not self._sketch:
            self._strip_number = self._strip_number if self._strips_left else -1
            self._sketch, self._strips_left = sketch, _STRIPS
        elif self._strips_left:
            self._strips_left -= 1
        else:
            return False
        self._strip_number = (self._strip_number + 1) % _STRIPS
        return True

    def put(self, page: Page, plot: Plot, sketch: Sketch) -> None:
        for number in [self._strip_number] if self._strips_left else range(_STRIPS):
            self._strips[number] = sketch, tuple(plot.ticks)
        box, scale = plot.box, page.scale
        edges = [round((box.x + box.w * n / _STRIPS) * scale) for n in range(_STRIPS + 1)]
        for strip, (left, right) in zip(self._strips, pairwise(edges), strict=True):
            if strip:
                place = left - edges[0], edges[-1] - edges[0]
                render = partial(_strip_image, *strip, *place, scale >= _BOLD_SCALE)
                page.add(Picture(Box(left / scale, box.y, (right - left) / scale, box.h), render))


@lru_cache(maxsize=2 * _STRIPS)
def _strip_image(
    sketch: Sketch,
    ticks: tuple[float, ...],
    left: int,
    whole_width: int,
    bold: bool,
    size: tuple[int, int],
) -> pygame.Surface:
    surface = pygame.Surface(size)
    surface.fill(theme.PANEL)
    down = (size[1] - 1) / (ticks[-1] - ticks[0])
    for tick in ticks:
        surface.fill(theme.LINE, (0, round((ticks[-1] - tick) * down), size[0], 1))

    def corners(xs: _Numbers, ys: _Numbers, spare: int) -> list[Point]:
        """Return the points on this strip, and `spare` more beyond each side."""
        across = (xs * (whole_width - 1) - left).tolist()
        near = slice(max(0, bisect_left(across, 0) - spare), bisect_right(across, size[0]) + spare)
        heights = [(ticks[-1] - y) * down for y in ys[near].tolist()]
        return list(zip(across[near], heights, strict=True))

    for xs, ys, colour, up_to in sketch.shapes:
        if up_to is None:
            placed = corners(xs, ys, _SPARE_CORNERS)
        else:
            placed = corners(xs, ys, 1) + corners(xs, up_to, 1)[::-1]
            pygame.draw.polygon(surface, colour, placed)
        pygame.draw.aalines(surface, colour, False, placed)
        if bold and up_to is None:
            pygame.draw.aalines(surface, colour, False, [(x + 0.5, y - 0.8) for x, y in placed])
    return surface
