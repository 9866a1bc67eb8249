"""Plots of lines, bands and bars."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import starmap
from math import ceil, floor, log10
from typing import NamedTuple

from ..style import theme
from ..style.theme import Colour
from .box import Box, Point
from .marks import Trace
from .page import Page, remembered, untold

_AXIS_HEIGHT = 20
_TICK_SPACING, _WIDE_TICK_SPACING = 26, 45
_BAR_SHARE, _BAR_RADIUS = 0.72, 3


class _Axes(NamedTuple):
    box: Box
    xs: Point
    ys: Point

    def at(self, x: float, y: float) -> Point:
        (x0, y0, w, h), (left, right), (low, high) = self
        held = low if y < low else high if y > high else y
        return x0 + (x - left) * (w / (right - left)), y0 + (high - held) * (h / (high - low))


class Plot:
    """Making a plot draws its grid, with round values up the side."""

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
        about: Callable[[], str],
        snug: bool = False,
    ) -> None:
        """`marks` are the labels along the bottom. Plots with one `side_width` line up. A
        `snug` one ends at `ys`, and not at the round values beyond them. `about` gives the sentence
        that a screen reader says in its place."""
        self._page = page
        page.describe(box, about)
        xs = xs if xs[1] > xs[0] else (xs[0] - 1, xs[0] + 1)
        below, box = box.cut_bottom(_AXIS_HEIGHT if marks else 0)
        box = box.inset(0, theme.GAP)
        ticks = _round_ticks(*ys, most=_most_ticks(box.h))
        ys = ys if snug else (ticks[0], ticks[-1])
        self.ticks = [tick for tick in ticks if ys[0] <= tick <= ys[1]]
        labels = tuple((tick, label(tick)) for tick in self.ticks)
        side, self.box = box.cut_left(
            side_width or max(page.width(text, theme.SMALL) for _, text in labels), theme.GAP
        )
        self._axes = _Axes(self.box, xs, ys)
        _grid(page, self._axes, side, labels)
        _bottom_labels(page, self._axes, below, tuple(marks))

    def at(self, x: float, y: float) -> Point:
        return self._axes.at(x, y)

    def _placed(self, points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple(starmap(self._axes.at, points))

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
        """Shade the margin above and below each point (x, y, margin)."""
        upper = self._placed([(x, y + margin) for x, y, margin in points])
        lower = self._placed([(x, y - margin) for x, y, margin in reversed(points)])
        if len(points) > 1:
            self._page.add(Trace(upper + lower, colour, 0))

    def dot(self, point: Point, colour: Colour, size: float = 11) -> None:
        self._page.plate(Box.around(self.at(*point), size, size), colour, size)

    def bar(self, x: float, y: float, colour: Colour) -> Box:
        """Draw a bar from zero, in a slot one unit wide, and return its box."""
        (left, base), (right, end) = self.at(x - _BAR_SHARE / 2, 0), self.at(x + _BAR_SHARE / 2, y)
        box = Box(left, min(base, end), right - left, max(abs(base - end), 2))
        self._page.plate(box, colour, _BAR_RADIUS)
        return box


@untold
@remembered(8)
def _grid(page: Page, axes: _Axes, side: Box, labels: Sequence[tuple[float, str]]) -> None:
    for tick, text in labels:
        y = axes.at(0, tick)[1]
        page.plate(Box(axes.box.x, y, axes.box.w, 1), theme.LINE)
        page.text(Box(side.x, y - 8, side.w, 16), text, theme.SMALL, "right")


@untold
@remembered(8)
def _bottom_labels(page: Page, axes: _Axes, box: Box, marks: Sequence[tuple[float, str]]) -> None:
    for x, text in marks:
        where = Box.around((axes.at(x, 0)[0], box.centre[1]), page.width(text, theme.SMALL), box.h)
        page.text(where.kept_in(box), text, theme.SMALL)


def _height_at(points: Sequence[Point], x: float) -> float:
    after = max(1, bisect_left(points, x, key=lambda point: point[0], hi=len(points) - 1))
    (x0, y0), (x1, y1) = points[after - 1], points[after]
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


def _most_ticks(height: float) -> int:
    return max(2, min(5, int(height / _TICK_SPACING)), int(height / _WIDE_TICK_SPACING))


def _round_ticks(low: float, high: float, most: int) -> list[float]:
    """Return multiples of 1, 2 or 5 times a power of ten, from below `low` to above `high`."""
    high = max(high, low + max(1e-3, abs(low) * 1e-3))
    power = 10.0 ** floor(log10((high - low) / most))
    for step in (power * factor for factor in (1, 2, 5, 10, 20, 50)):
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        if last - first <= most:
            break
    return [n * step for n in range(first, last + 1)]
