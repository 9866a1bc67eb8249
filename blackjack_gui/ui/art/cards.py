"""Draws playing cards, on a grid 100 wide and 140 tall."""

from functools import lru_cache

import numpy as np
import pygame

from . import courts
from .pips import pip, pips, suit_colour
from .vector import Size, group, paint, part, render

ASPECT = 1.4
# How much of a card must show for its corner index to be read, as fractions of its width.
INDEX_WIDTH = 0.24
INDEX_HEIGHT = 0.48

_VIEW = (0, 0, 100, 140)
_RADIUS = 6.5
_INDEX_X = 13.2
_SHADOW_BLUR, _SHADOW_DROP, _SHADOW_ALPHA = 0.06, 0.02, 125


def _size(width: int) -> Size:
    return width, round(width * ASPECT)


@lru_cache(maxsize=16)
def _blank(width: int, fill: str = "paper", edge: str = "paper-edge") -> pygame.Surface:
    hairline = max(0.35, 80 / width)
    inset = hairline / 2
    outline = (
        f'<rect x="{inset}" y="{inset}" width="{100 - hairline}" height="{140 - hairline}" '
        f'rx="{_RADIUS}"/>'
    )
    drawing = group(outline, fill=paint(fill), stroke=paint(edge), stroke_width=hairline)
    return render(drawing, _size(width), _VIEW)


def _indices(rank: str, suit: str) -> str:
    index = group(
        part("cards/ranks", rank),
        f"translate({_INDEX_X} 7.8) scale(.95)",
        fill="none",
        stroke=suit_colour(suit),
        stroke_width=3.5,
        stroke_linejoin="round",
    ) + pip(suit, _INDEX_X, 38.6, 0.7)
    return index + group(index, "rotate(180 50 70)")


def _centrepiece(rank: str, suit: str) -> str:
    if rank in courts.RANKS:
        return pip(suit, 50, 70, 0.42)
    if rank != "A":
        return pips(rank, suit)
    if suit == "S":
        return part("cards/stock", "ace-of-spades")
    return part("cards/stock", "ace-halo") + pip(suit, 50, 70, 1.8)


@lru_cache(maxsize=8)  # the sprites, with their shadows, are what is kept
def card_face(rank: str, suit: str, width: int) -> pygame.Surface:
    card = _blank(width).copy()
    if rank in courts.RANKS:
        half = courts.upper_half(rank, suit, card.size)
        card.blit(half)
        card.blit(pygame.transform.flip(half, True, True), (0, card.height - half.height))
    card.blit(render(_indices(rank, suit) + _centrepiece(rank, suit), card.size, _VIEW))
    return card


@lru_cache(maxsize=12)
def card_back(width: int) -> pygame.Surface:
    card = _blank(width).copy()
    card.blit(render(part("cards/stock", "back"), card.size, _VIEW))
    return card


def cut_card(width: int) -> pygame.Surface:
    return _blank(width, "cut-card", "cut-card-edge")


@lru_cache(maxsize=12)
def card_shadow(width: int) -> pygame.Surface:
    """Return a shadow to be centred on the card: its offset is built in."""
    card_width, card_height = _size(width)
    blur, drop, radius = _SHADOW_BLUR * width, _SHADOW_DROP * width, _RADIUS / 100 * width
    margin = int(blur + drop) + 2
    shadow = pygame.Surface((card_width + 2 * margin, card_height + 2 * margin), pygame.SRCALPHA)

    def beyond(length: int, shift: float) -> np.ndarray:
        offset = np.arange(length + 2 * margin, dtype=np.float32) + 0.5 - margin - length / 2
        return np.asarray(np.maximum(np.abs(offset - shift) - length / 2 + radius + blur, 0))

    # Falling off from a rounded rectangle's distance field is far cheaper than a real blur.
    distance = np.sqrt(beyond(card_width, 0)[:, None] ** 2 + beyond(card_height, drop) ** 2)
    depth = np.clip((radius + 2 * blur - distance) / (2 * blur), 0, 1)
    pygame.surfarray.pixels_alpha(shadow)[:] = _SHADOW_ALPHA * depth * depth * (3 - 2 * depth)
    return shadow
