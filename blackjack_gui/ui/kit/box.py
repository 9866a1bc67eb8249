"""Rectangles in design units, and ways of dividing them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        x, y, w, h = self
        return x <= point[0] < x + w and y <= point[1] < y + h

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def centred(self, w: float | None = None, h: float | None = None) -> "Box":
        """Return a box with the same centre, and at most this large."""
        return Box.around(self.centre, min(self.w, w or self.w), min(self.h, h or self.h))

    def kept_in(self, bounds: "Box") -> "Box":
        x = max(bounds.x, min(self.x, bounds.right - self.w))
        return Box(x, max(bounds.y, min(self.y, bounds.bottom - self.h)), self.w, self.h)

    # Each cut returns the piece, and then the rest.
    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return Box(x, y + whole - h, w, h), Box(x, y, w, whole - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x + whole - w, y, w, h), Box(x, y, whole - w - gap, h)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return list(_columns(self, shares if isinstance(shares, int) else tuple(shares), gap))

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return list(_rows(self, shares if isinstance(shares, int) else tuple(shares), gap))

    def grid(self, count: int, across: int, gap: float = 0) -> list["Box"]:
        """Return `count` cells, row by row. The last row may be short."""
        rows = self.rows(-(-count // across), gap)
        return [cell for row in rows for cell in row.columns(across, gap)][:count]

    def lines(self, height: float, gap: float = 0) -> list["Box"]:
        count = int((self.h + gap + 0.01) // (height + gap))
        return [Box(self.x, self.y + n * (height + gap), self.w, height) for n in range(count)]


# Each frame divides much the same boxes as the last.
@lru_cache(maxsize=512)
def _columns(box: Box, shares: int | tuple[float, ...], gap: float) -> tuple[Box, ...]:
    return tuple(Box(x, box.y, w, box.h) for x, w in _spans(box.x, box.w, shares, gap))


@lru_cache(maxsize=512)
def _rows(box: Box, shares: int | tuple[float, ...], gap: float) -> tuple[Box, ...]:
    return tuple(Box(box.x, y, box.w, h) for y, h in _spans(box.y, box.h, shares, gap))


def _spans(start: float, size: float, shares: int | Sequence[float], gap: float) -> list[Point]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit, spans = (size - gap * (len(weights) - 1)) / (sum(weights) or 1), []
    for weight in weights:
        spans.append((start, weight * unit))
        start += weight * unit + gap
    return spans
