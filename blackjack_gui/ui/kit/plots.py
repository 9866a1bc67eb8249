"""Plots of lines, bands and bars."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from .. import theme
from ..theme import Colour
from .box import Box, Point
from .marks import Trace
from .page import Page

_AXIS_HEIGHT = 20
_TICK_SPACING, _WIDE_TICK_SPACING = 26, 45
_BAR_SHARE, _BAR_RADIUS = 0.72, 3


class Plot:
    """Draws its grid at once, with round values up the side."""

    def __init__(
        self,
        page: Page,
        box: Box,
        xs: Point,
        ys: Point,
        label: Callable[[float], str],
        marks: Sequence[tuple[float, str]] = (),
        side_width: float = 0,
        *,
        snug: bool = False,
    ) -> None:
        """`marks` are the labels along the bottom. Plots with one `side_width` line up. A
        `snug` one ends at `ys`, and not at the round values beyond them."""
        self._page = page
        self._xs = xs if xs[1] > xs[0] else (xs[0] - 1, xs[0] + 1)
        below, box = box.cut_bottom(_AXIS_HEIGHT if marks else 0)
        box = box.inset(0, theme.GAP)
        ticks = _round_ticks(*ys, most=_most_ticks(box.h))
        self._ys = ys if snug else (ticks[0], ticks[-1])
        self.ticks = ticks = [tick for tick in ticks if self._ys[0] <= tick <= self._ys[1]]
        side, self.box = box.cut_left(
            side_width or max(page.width(label(y), theme.SMALL) for y in ticks), theme.GAP
        )
        for tick in ticks:
            y = self.at(xs[0], tick)[1]
            page.plate(Box(self.box.x, y, self.box.w, 1), theme.LINE)
            page.text(Box(side.x, y - 8, side.w, 16), label(tick), theme.SMALL, "right")
        for x, text in marks:
            width = page.width(text, theme.SMALL)
            where = Box.around((self.at(x, 0)[0], below.centre[1]), width, below.h)
            page.text(where.kept_in(below), text, theme.SMALL)

    def at(self, x: float, y: float) -> Point:
        return self._placed([(x, y)])[0]

    def _placed(self, points: Sequence[Point]) -> tuple[Point, ...]:
        (left, right), (low, high), (x0, y0, w, h) = self._xs, self._ys, self.box
        across, up = w / (right - left), h / (high - low)
        held = ((x, low if y < low else high if y > high else y) for x, y in points)
        return tuple((x0 + (x - left) * across, y0 + (high - y) * up) for x, y in held)

    def line(self, points: Sequence[Point], colour: Colour, *, dashed: bool = False) -> None:
        placed = self._placed(points)
        if not dashed:
            self._page.add(Trace(placed, colour, 2))
            return
        for x in range(int(placed[0][0]), int(placed[-1][0]) - 6, 12):
            self._page.add(
                Trace(tuple((end, _height_at(placed, end)) for end in (x + 1, x + 7)), colour, 2)
            )

    def band(self, points: Sequence[tuple[float, float, float]], colour: Colour) -> None:
        """Through (x, y, margin)."""
        upper = self._placed([(x, y + margin) for x, y, margin in points])
        lower = self._placed([(x, y - margin) for x, y, margin in reversed(points)])
        if len(points) > 1:
            self._page.add(Trace(upper + lower, colour, 0))

    def dot(self, point: Point, colour: Colour, size: float = 11) -> None:
        self._page.plate(Box.around(self.at(*point), size, size), colour, size)

    def bar(self, x: float, y: float, colour: Colour) -> Box:
        """From zero, in a place one wide. Returns its box."""
        (left, base), (right, end) = self.at(x - _BAR_SHARE / 2, 0), self.at(x + _BAR_SHARE / 2, y)
        box = Box(left, min(base, end), right - left, max(abs(base - end), 2))
        self._page.plate(box, colour, _BAR_RADIUS)
        return box


def _height_at(points: Sequence[Point], x: float) -> float:
    after = max(1, bisect_left(points, x, key=lambda point: point[0], hi=len(points) - 1))
    (x0, y0), (x1, y1) = points[after - 1], points[after]
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


def _most_ticks(height: float) -> int:
    return max(2, min(5, int(height / _TICK_SPACING)), int(height / _WIDE_TICK_SPACING))


def _round_ticks(low: float, high: float, most: int) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten, from below `low` to above `high`."""
    high = max(high, low + max(1e-3, abs(low) * 1e-3))
    power = 10.0 ** floor(log10((high - low) / most))
    for step in (power * factor for factor in (1, 2, 5, 10, 20, 50)):
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        if last - first <= most:
            break
    return [n * step for n in range(first, last + 1)]
