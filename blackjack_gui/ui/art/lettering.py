"""The house rules, printed on the felt along a smile-shaped arc."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from blackjack_gui.ui.art.palette import rgb
from blackjack_gui.ui.art.vector import Size
from blackjack_gui.ui.fonts import Weight, font

_OVERSAMPLED_WIDTH = 1600  # Glyphs land on whole pixels, so they are set large and scaled down.
_SAG = 0.27  # Of the height: how far the arc's middle hangs below its ends.
_FILL = 0.94  # Of the width: the most that a line may take.
_MEASURING_SIZE = 100


class _Style(NamedTuple):
    share: float
    weight: Weight
    tracking: float
    colour: str


_HEADLINE = _Style(1.55, Weight.BOLD, 0.13, "gold")
_SMALL_PRINT = _Style(1.0, Weight.SEMIBOLD, 0.05, "chalk")


def _spacing(text: str, style: _Style) -> tuple[list[float], float]:
    """Where each character's middle falls, and the whole length, in ems and with kerning."""
    face = font(_MEASURING_SIZE, style.weight)
    middles = [
        (face.size(text[: index + 1])[0] - face.size(character)[0] / 2) / _MEASURING_SIZE
        + index * style.tracking
        for index, character in enumerate(text)
    ]
    return middles, face.size(text)[0] / _MEASURING_SIZE + (len(text) - 1) * style.tracking


def _set_line(
    canvas: pygame.Surface, text: str, style: _Style, y: float, room: float, radius: float
) -> None:
    middles, length = _spacing(text, style)
    em = int(min(room * 0.92, canvas.width * _FILL / length))
    face = font(em, style.weight)
    for character, middle in zip(text, middles, strict=True):
        angle = (middle - length / 2) * em / radius
        glyph = face.render(character, True, rgb(style.colour))
        glyph = pygame.transform.rotozoom(glyph, math.degrees(angle), 1)
        centre = canvas.width / 2 + radius * math.sin(angle), y - radius * (1 - math.cos(angle))
        canvas.blit(glyph, glyph.get_rect(center=centre), special_flags=pygame.BLEND_RGBA_MAX)


@lru_cache(maxsize=8)
def felt_print(headline: str, lines: tuple[str, ...], size: Size) -> pygame.Surface:
    zoom = max(2, round(_OVERSAMPLED_WIDTH / size[0]))
    canvas = pygame.Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    canvas.fill((*rgb(_HEADLINE.colour), 0))  # Or scaling would bleed black into the edges.

    rows = [(headline, _HEADLINE), *((line, _SMALL_PRINT) for line in lines)]
    sag = canvas.height * _SAG
    radius = (canvas.width * _FILL / 2) ** 2 / (2 * sag) + sag / 2
    unit = (canvas.height - sag) / sum(style.share for _, style in rows)
    top = sag * 0.9
    for text, style in rows:
        room = unit * style.share
        if text:
            _set_line(canvas, text, style, top + room / 2, room, radius + top - sag)
        top += room
    return pygame.transform.smoothscale(canvas, size)
