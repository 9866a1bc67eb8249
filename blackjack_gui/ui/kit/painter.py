"""Draws a page's marks at whole pixels."""

from functools import lru_cache
from itertools import zip_longest
from math import cos, sin, tau
from typing import NamedTuple

import numpy as np
import pygame

from ..style.fonts import font, line_image
from ..style.theme import BACKDROP, Colour
from .box import Box
from .marks import Picture, Plate, Trace, Words
from .page import Page

_CAP_HEIGHT = 0.66  # of the font's size
_NEAR = 24  # pixels
_AREA_COST = 10_000  # one more area takes about as long to paint as so many pixels
_SMALL_PLATE = 60_000  # pixels; a larger one is drawn in parts, and not kept whole


class _Image(NamedTuple):
    """A rendered picture. Its cache gives the same surface while nothing changes."""

    surface: pygame.Surface
    corner: tuple[int, int]


_Stroke = Plate | Words | _Image | Trace
_Placed = tuple[_Stroke, pygame.Rect]  # with its bounds


class Painter:
    """Repaints only what differs from the last page that it painted."""

    def __init__(self, backdrop: Colour = BACKDROP) -> None:
        self._backdrop = backdrop
        self._canvas: object = None
        self._painted: list[_Placed] = []

    def forget(self) -> None:
        """The surface may no longer hold the last page."""
        self._canvas = None

    def paint(self, surface: pygame.Surface, page: Page) -> None:
        scale, canvas = page.scale, (surface, surface.size, page.scale)
        before = self._painted if canvas == self._canvas else []
        strokes = [
            _rendered(mark, scale) if isinstance(mark, Picture) else mark for mark in page.marks
        ]
        all_bounds, changed = _bounds_and_changes(before, strokes, scale)
        self._canvas = None
        for area in _merged(changed) if before else [surface.get_rect()]:
            surface.set_clip(area)
            ground, shown = self._backdrop, []
            for number in reversed(area.collidelistall(all_bounds)):
                if fill := _solid_colour(area, strokes[number], all_bounds[number], scale):
                    ground = fill  # nothing under it shows
                    break
                shown.append(strokes[number])
            surface.fill(ground, area)
            for stroke in reversed(shown):
                _draw(surface, stroke, scale)
        surface.set_clip(None)
        self._canvas, self._painted = canvas, list(zip(strokes, all_bounds, strict=True))


def _bounds_and_changes(
    before: list[_Placed], strokes: list[_Stroke], scale: float
) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
    """Return each stroke's bounds, and the bounds of those that have come or gone. Most keep their
    place in the list, and are matched there, which is much faster than hashing them."""
    kept = [old == new for (old, _), new in zip(before, strokes, strict=False)]
    gone = dict(placed for placed, same in zip_longest(before, kept) if not same)
    all_bounds, come = [], []
    for place, (stroke, same) in enumerate(zip_longest(strokes, kept)):
        if not (bounds := before[place][1] if same else gone.pop(stroke, None)):
            come.append(bounds := _bounds(stroke, scale))
        all_bounds.append(bounds)
    return all_bounds, [*come, *gone.values()]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Neighbours are joined, unless that takes in much more, as it does for a row and a column."""
    areas: list[pygame.Rect] = []
    for rect in rects:
        while (place := _neighbour(rect, areas)) is not None:
            rect = rect.union(areas.pop(place))
        areas.append(rect)
    return areas


def _neighbour(rect: pygame.Rect, areas: list[pygame.Rect]) -> int | None:
    for place in rect.inflate(2 * _NEAR, 2 * _NEAR).collidelistall(areas):
        other, both = areas[place], rect.union(areas[place])
        if both.w * both.h <= rect.w * rect.h + other.w * other.h + _AREA_COST:
            return place
    return None


def _solid_colour(
    area: pygame.Rect, stroke: _Stroke, bounds: pygame.Rect, scale: float
) -> Colour | None:
    """Return the one colour that the stroke gives the whole area, if there is one."""
    if not (bounds.contains(area) and isinstance(stroke, Plate)) or stroke.alpha < 255:
        return None
    edges = 2 * (round(max(stroke.radius, stroke.thickness) * scale) + 1)
    inside = bounds.inflate(-edges, -edges)
    return stroke.fill if min(inside.size) > 0 and inside.contains(area) else None


def _rendered(picture: Picture, scale: float) -> _Image:
    box = picture.box
    image = picture.render((max(1, round(box.w * scale)), max(1, round(box.h * scale))))
    x, y = box.centre
    return _Image(image, (round(x * scale - image.width / 2), round(y * scale - image.height / 2)))


def _bounds(stroke: _Stroke, scale: float) -> pygame.Rect:
    """Return a rectangle that holds every pixel that the stroke can touch."""
    if isinstance(stroke, _Image):
        return stroke.surface.get_rect(topleft=stroke.corner)
    if isinstance(stroke, Trace):
        xs, ys = zip(*stroke.points, strict=True)
        return _pixels(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-4), scale)
    overhang = stroke.style.size * 0.4 if isinstance(stroke, Words) else 0
    return _pixels(stroke.box.inset(-overhang / 4, -overhang), scale)


def _draw(surface: pygame.Surface, stroke: _Stroke, scale: float) -> None:
    if isinstance(stroke, Words):
        size, weight = round(stroke.style.size * scale), stroke.style.weight
        baseline = round(stroke.box.centre[1] * scale + size * _CAP_HEIGHT / 2)
        corner = round(stroke.box.x * scale), baseline - font(size, weight).get_ascent()
        surface.blit(line_image(stroke.text, size, weight, stroke.style.colour), corner)
    elif isinstance(stroke, Plate):
        _draw_plate(surface, stroke, scale)
    elif isinstance(stroke, _Image):
        surface.blit(*stroke)
    else:
        _draw_trace(surface, stroke, scale)


def _pixels(box: Box, scale: float) -> pygame.Rect:
    x, y = round(box.x * scale), round(box.y * scale)
    return pygame.Rect(
        x, y, max(1, round(box.right * scale) - x), max(1, round(box.bottom * scale) - y)
    )


def _draw_plate(surface: pygame.Surface, plate: Plate, scale: float) -> None:
    rect = _pixels(plate.box, scale)
    radius = min(round(plate.radius * scale), rect.w // 2, rect.h // 2)
    thickness = max(1, round(plate.thickness * scale)) if plate.border else 0
    look = radius, plate.fill, plate.border, thickness
    if plate.alpha < 255:
        surface.blit(_veil(rect.size, plate.fill, plate.alpha), rect)
    elif rect.w * rect.h <= _SMALL_PLATE:
        surface.blit(_small_plate(rect.size, *look), rect)
    else:
        _draw_rounded_rect(surface, rect, *look)


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int], fill: Colour, alpha: int) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((*fill, alpha))
    return veil


@lru_cache(maxsize=128)
def _small_plate(
    size: tuple[int, int], radius: int, fill: Colour | None, border: Colour | None, thickness: int
) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    _draw_rounded_rect(image, image.get_rect(), radius, fill, border, thickness)
    return image


def _draw_rounded_rect(
    surface: pygame.Surface,
    rect: pygame.Rect,
    radius: int,
    fill: Colour | None,
    border: Colour | None,
    thickness: int,
) -> None:
    across, down = rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)
    if fill:
        surface.fill(fill, across)
        for x in (rect.x, across.right):
            surface.fill(fill, (x, down.y, radius, down.h))
    if border:
        for y in (rect.y, rect.bottom - thickness):
            surface.fill(border, (across.x, y, across.w, thickness))
        for x in (rect.x, rect.right - thickness):
            surface.fill(border, (x, down.y, thickness, down.h))
    if radius:
        disc = _disc(radius, fill, border, thickness)
        for left, x in ((0, rect.x), (radius, across.right)):
            for top, y in ((0, rect.y), (radius, down.bottom)):
                surface.blit(disc, (x, y), (left, top, radius, radius))


@lru_cache(maxsize=256)
def _disc(
    radius: int, fill: Colour | None, border: Colour | None, thickness: int
) -> pygame.Surface:
    """Render a plate's four corners as one disc, antialiased by distance from the edge."""
    offsets = np.arange(2 * radius) + 0.5 - radius
    inside = radius - np.hypot(offsets[:, None], offsets) + 0.5
    outer, inner = inside.clip(0, 1), (inside - thickness).clip(0, 1)
    edge, centre = np.array(border or fill), np.array(fill or border)
    disc = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(disc)[:] = edge + (centre - edge) * inner[..., None]
    pygame.surfarray.pixels_alpha(disc)[:] = 255 * (outer if fill else outer - inner)
    return disc


def _draw_trace(surface: pygame.Surface, trace: Trace, scale: float) -> None:
    if len(trace.points) > 1:
        surface.blit(_trace_image(trace, scale), _bounds(trace, scale))


@lru_cache(maxsize=8)
def _trace_image(trace: Trace, scale: float) -> pygame.Surface:
    """Render on a surface of its own, since a clipped line does not keep to the same pixels."""
    left, top, *size = _bounds(trace, scale)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*trace.colour, 0))
    points = [(x * scale - left, y * scale - top) for x, y in trace.points]
    if not trace.thickness:
        pygame.draw.polygon(surface, trace.colour, points)
        pygame.draw.aalines(surface, trace.colour, True, points)
        return surface
    # Hairlines side by side join more cleanly than pygame's thick lines do.
    radius = max(0.3, (trace.thickness * scale - 1) / 2)
    strands = 3 + round(4 * radius)
    for turn in (tau * strand / strands for strand in range(strands)):
        dx, dy = radius * cos(turn), radius * sin(turn)
        pygame.draw.aalines(surface, trace.colour, False, [(x + dx, y + dy) for x, y in points])
    return surface
