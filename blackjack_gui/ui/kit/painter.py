"""Draws a page's marks at whole pixels."""

from functools import lru_cache
from math import cos, sin, tau

import numpy as np
import pygame

from ..fonts import font, line_image
from ..theme import BACKDROP, Colour
from .box import Box
from .marks import Picture, Plate, Trace, Words
from .page import Page

_CAP_HEIGHT = 0.66  # of the font's size
_SMALL_PLATE = 60_000  # pixels; a larger one is drawn in parts, and not kept whole


def paint(surface: pygame.Surface, page: Page, backdrop: Colour = BACKDROP) -> None:
    scale = page.scale
    surface.fill(backdrop)
    for mark in page.marks:
        if isinstance(mark, Words):
            size = round(mark.style.size * scale)
            image = line_image(mark.text, size, mark.style.weight, mark.style.colour)
            baseline = round(mark.box.centre[1] * scale + size * _CAP_HEIGHT / 2)
            surface.blit(
                image,
                (round(mark.box.x * scale), baseline - font(size, mark.style.weight).get_ascent()),
            )
        elif isinstance(mark, Plate):
            _plate(surface, mark, scale)
        elif isinstance(mark, Picture):
            size_wanted = max(1, round(mark.box.w * scale)), max(1, round(mark.box.h * scale))
            image, (x, y) = mark.render(size_wanted), mark.box.centre
            surface.blit(
                image, (round(x * scale - image.width / 2), round(y * scale - image.height / 2))
            )
        else:
            _trace(surface, mark, scale)


def _pixels(box: Box, scale: float) -> pygame.Rect:
    x, y = round(box.x * scale), round(box.y * scale)
    return pygame.Rect(
        x, y, max(1, round(box.right * scale) - x), max(1, round(box.bottom * scale) - y)
    )


def _plate(surface: pygame.Surface, plate: Plate, scale: float) -> None:
    rect = _pixels(plate.box, scale)
    radius = min(round(plate.radius * scale), rect.w // 2, rect.h // 2)
    thickness = max(1, round(plate.thickness * scale)) if plate.border else 0
    look = radius, plate.fill, plate.border, thickness
    if plate.alpha < 255:
        surface.blit(_veil(rect.size, plate.fill, plate.alpha), rect)
    elif rect.w * rect.h <= _SMALL_PLATE:
        surface.blit(_small_plate(rect.size, *look), rect)
    else:
        _in_parts(surface, rect, *look)


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int], fill: Colour, alpha: int) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((*fill, alpha))
    return veil


@lru_cache(maxsize=256)
def _small_plate(
    size: tuple[int, int], radius: int, fill: Colour | None, border: Colour | None, thickness: int
) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    _in_parts(image, image.get_rect(), radius, fill, border, thickness)
    return image


def _in_parts(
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
    """The four corners, antialiased by their distance from the edge."""
    offsets = np.arange(2 * radius) + 0.5 - radius
    inside = radius - np.hypot(offsets[:, None], offsets) + 0.5
    outer, inner = inside.clip(0, 1), (inside - thickness).clip(0, 1)
    edge, centre = np.array(border or fill), np.array(fill or border)
    disc = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(disc)[:] = edge + (centre - edge) * inner[..., None]
    pygame.surfarray.pixels_alpha(disc)[:] = 255 * (outer if fill else outer - inner)
    return disc


def _trace(surface: pygame.Surface, trace: Trace, scale: float) -> None:
    points = [(x * scale, y * scale) for x, y in trace.points]
    if len(points) < 2:
        return
    if not trace.thickness:
        pygame.draw.polygon(surface, trace.colour, points)
        pygame.draw.aalines(surface, trace.colour, True, points)
        return
    # Hairlines side by side join more cleanly than pygame's thick lines do.
    reach = max(0.3, (trace.thickness * scale - 1) / 2)
    strands = 3 + round(4 * reach)
    for turn in (tau * strand / strands for strand in range(strands)):
        dx, dy = reach * cos(turn), reach * sin(turn)
        pygame.draw.aalines(surface, trace.colour, False, [(x + dx, y + dy) for x, y in points])
