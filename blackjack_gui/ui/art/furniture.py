"""Draws the dealing shoe and the discard tray, on a grid 110 wide and 150 tall."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.random import default_rng

from .cards import card_back
from .palette import rgb
from .vector import Size, part, render

_WIDTH, _HEIGHT = 110, 150
# Left, top, width and height on the grid.
_SHOE_BLOCK = (17, 20, 76, 79)
_SHOE_MOUTH = (17, 102, 76, 40)
_WEIGHT_HEIGHT = 11
_TRAY_PILE = (16, 58, 78, 78)
_TOP_CARD_HEIGHT = 48


def _pixels(box: tuple[int, int, int, int], size: Size) -> pygame.Rect:
    x, y = size[0] / _WIDTH, size[1] / _HEIGHT
    left, top = round(box[0] * x), round(box[1] * y)
    return pygame.Rect(left, top, max(1, size[0] - 2 * left), max(1, round(box[3] * y)))


def _rows(fraction: float, full: int) -> int:
    """Convert a fraction to whole pixels. Any cards at all show as at least one."""
    return min(full, max(1, round(fraction * full))) if fraction > 0 else 0


@lru_cache(maxsize=16)
def _layer(name: str, size: Size, height: int = _HEIGHT) -> pygame.Surface:
    pixels = size[0], round(size[1] * height / _HEIGHT)
    return render(part("furniture", name), pixels, (0, 0, _WIDTH, height))


@lru_cache(maxsize=8)
def _card_edges(size: Size) -> pygame.Surface:
    """Draw a block of cards edge on, ruled on whole pixels so that it cannot shimmer."""
    width, height = size
    pitch = max(2, round(height / 48))
    gaps = np.arange(height) % pitch == 0
    rows = 1 - default_rng(21).uniform(0.5, 1, height) * np.where(gaps, 0.42, 0.05)
    columns = 1 - 0.22 * np.linspace(-0.9, 1, width) ** 4
    block = pygame.Surface(size, pygame.SRCALPHA)
    block.fill(rgb("paper"))
    pygame.surfarray.pixels3d(block)[:] = np.outer(columns, rows)[..., None] * rgb("paper")
    return block


@lru_cache(maxsize=8)
def _lying_card(size: Size) -> pygame.Surface:
    return pygame.transform.smoothscale(pygame.transform.rotate(card_back(size[0]), 90), size)


def shoe(size: Size, left: float, cut: float | None) -> pygame.Surface:
    """Draw the shoe. The fraction `left` of it remains, and `cut` lies behind the cut card."""
    full = _pixels(_SHOE_BLOCK, size).height
    behind = _rows(cut, full) if cut is not None and cut < left else None
    return _shoe(size, _rows(left, full), behind)


@lru_cache(maxsize=16)
def _shoe(size: Size, rows: int, behind: int | None) -> pygame.Surface:
    surface = _layer("shoe-body", size).copy()
    block = _pixels(_SHOE_BLOCK, size)
    back = block.bottom - rows
    weight = _layer("shoe-weight", size, _WEIGHT_HEIGHT)
    surface.blit(weight, (0, back - weight.height))
    surface.blit(_card_edges(block.size), (block.left, back), (0, 0, block.width, rows))
    if rows:
        mouth = _pixels(_SHOE_MOUTH, size)
        surface.blit(_lying_card(mouth.size), mouth)
    surface.blit(_layer("shoe-front", size))
    if behind is not None:
        thickness = max(2, round(block.height / 32))
        top = min(back + behind, block.bottom - thickness)
        card = pygame.Rect(block.left, top, block.width, thickness).inflate(2 * thickness, 0)
        surface.fill(rgb("wood-dark"), card.inflate(0, 2).clip(block))
        surface.fill(rgb("cut-card"), card)
    return surface


def tray(size: Size, filled: float) -> pygame.Surface:
    return _tray(size, _rows(filled, _pixels(_TRAY_PILE, size).height))


@lru_cache(maxsize=16)
def _tray(size: Size, rows: int) -> pygame.Surface:
    surface = _layer("tray-body", size).copy()
    if rows:
        pile = _pixels(_TRAY_PILE, size)
        top = pile.bottom - rows
        card = _lying_card((pile.width, max(1, round(size[1] * _TOP_CARD_HEIGHT / _HEIGHT))))
        edges = _card_edges(pile.size)
        surface.blit(edges, (pile.left, top), (0, pile.height - rows, pile.width, rows))
        # Sunk a little, so that no gap shows under its rounded corners.
        surface.blit(card, (pile.left, top - card.height + min(rows, card.height // 20)))
    surface.blit(_layer("tray-front", size))
    return surface
