"""Prints the house rules on the felt, along a smile-shaped arc."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from ..style.fonts import Weight, font
from .palette import rgb
from .vector import Size, group, render

_OVERSAMPLED_WIDTH = 1600  # Glyphs land on whole pixels, so they are set large and scaled down.
_SAG = 0.25  # Of the height: how far the arc's middle hangs below its ends.
_FILL = 0.94  # Of the width: the most that a line may take.
_HEADLINE_ROOM = 1.5  # In lines of small print.
_MEASURING_SIZE = 100
# A lozenge and a tapering rule, in ems, that lead away from each end of the headline.
_FLOURISH = '<path d="M.35 0L.55-.2 .75 0 .55 .2ZM.87-.05L1.8 0 .87 .05Z" fill="var(--gold)"/>'
_FLOURISH_LENGTH = 1.8


class _Style(NamedTuple):
    height: float  # Of the room that the line is given.
    weight: Weight
    tracking: float
    colour: str


_HEADLINE = _Style(0.86, Weight.BOLD, 0.11, "gold")
_SMALL_PRINT = _Style(0.94, Weight.SEMIBOLD, 0.05, "chalk")


def _spacing(text: str, style: _Style) -> tuple[list[float], float]:
    """Return where each character's middle falls, and the whole length, in ems with kerning."""
    face = font(_MEASURING_SIZE, style.weight)
    middles = [
        (face.size(text[: index + 1])[0] - face.size(character)[0] / 2) / _MEASURING_SIZE
        + index * style.tracking
        for index, character in enumerate(text)
    ]
    return middles, face.size(text)[0] / _MEASURING_SIZE + (len(text) - 1) * style.tracking


def _set_line(
    canvas: pygame.Surface, text: str, style: _Style, y: float, room: float, radius: float
) -> tuple[int, float]:
    """Draw a line. Return the type's size, and the angle from the line's middle to its end."""
    middles, length = _spacing(text, style)
    em = int(min(room * style.height, canvas.width * _FILL / max(length, 1)))
    face = font(em, style.weight)
    for character, middle in zip(text, middles, strict=True):
        angle = (middle - length / 2) * em / radius
        glyph = face.render(character, True, rgb(style.colour))
        glyph = pygame.transform.rotozoom(glyph, math.degrees(angle), 1)
        centre = canvas.width / 2 + radius * math.sin(angle), y - radius * (1 - math.cos(angle))
        canvas.blit(glyph, glyph.get_rect(center=centre), special_flags=pygame.BLEND_RGBA_MAX)
    return em, length / 2 * em / radius


def _flourishes(y: float, radius: float, em: int, angle: float, width: int) -> str:
    if 2 * (radius * math.sin(angle) + _FLOURISH_LENGTH * em) > width:
        return ""
    placing = f"rotate({-math.degrees(angle)}) translate(0 {radius}) scale({em})"
    right = group(_FLOURISH, placing)
    return group(right + group(right, "scale(-1 1)"), f"translate({width / 2} {y - radius})")


@lru_cache(maxsize=8)
def felt_print(headline: str, lines: tuple[str, ...], size: Size) -> pygame.Surface:
    zoom = max(2, round(_OVERSAMPLED_WIDTH / size[0]))
    canvas = pygame.Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    canvas.fill((*rgb(_HEADLINE.colour), 0))  # Or scaling would bleed black into the edges.

    sag = canvas.height * _SAG
    radius = (canvas.width * _FILL / 2) ** 2 / (2 * sag) + sag / 2
    unit = (canvas.height - sag) / (_HEADLINE_ROOM + len(lines))
    y = sag * 0.85 + unit * _HEADLINE_ROOM / 2
    em, angle = _set_line(canvas, headline, _HEADLINE, y, unit * _HEADLINE_ROOM, radius)
    # All the small print is of one size: that at which its longest line fits.
    longest = max((_spacing(line, _SMALL_PRINT)[1] for line in lines), default=1)
    room = min(unit, canvas.width * _FILL / longest / _SMALL_PRINT.height)
    for row, line in enumerate(lines):
        below = unit * (_HEADLINE_ROOM / 2 + row + 0.5)
        _set_line(canvas, line, _SMALL_PRINT, y + below, room, radius + below)

    printed = pygame.transform.smoothscale(canvas, size)
    printed.blit(
        render(_flourishes(y, radius, em, angle, canvas.width), size, (0, 0, *canvas.size))
    )
    return printed
