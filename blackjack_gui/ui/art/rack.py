"""Draws the dealer's chip rack, on a grid 370 wide and 50 tall. Its chips stand on edge."""

from functools import lru_cache
from math import radians, sin
from random import Random

import pygame

from .chips import CHIP_COLOURS, make_change
from .vector import Size, group, paint, part, render

_WIDTH, _HEIGHT = 370, 50
RACK_ASPECT = _WIDTH / _HEIGHT
# Each tube's dollars and chips. Casinos keep the dearest in the middle, furthest from a thief.
_TUBES = ((1, 8), (5, 10), (25, 9), (100, 10), (500, 7), (100, 8), (25, 10), (5, 9), (5, 10))
_PITCH, _FOOT, _RADIUS, _THICKNESS = 38.3, 40.4, 16.5, 3.5
_SPOT_EVERY, _SPOT_DEGREES = 60, 20


def _middle(tube: int) -> float:
    return _WIDTH / 2 + (tube - (len(_TUBES) - 1) / 2) * _PITCH


def tube_across(cents: int) -> float:
    """Return how far across the rack the tube is for this amount's largest chip, from 0 to 1."""
    largest = max(make_change(cents), default=1)
    nearest = min(range(len(_TUBES)), key=lambda tube: abs(_TUBES[tube][0] - largest))
    return _middle(nearest) / _WIDTH


def _chip_on_edge(dollars: int, top: float, turn: float) -> str:
    def band(start: float, end: float) -> str:
        left, right = (_RADIUS * sin(radians(max(-90, min(90, each)))) for each in (start, end))
        return f"M{left:.2f} {top:.2f}H{right:.2f}v{_THICKNESS - 0.55}H{left:.2f}Z"

    clay, spot = map(paint, CHIP_COLOURS[dollars])
    spots = "".join(
        band(at + turn, at + turn + _SPOT_DEGREES) for at in range(-120, 90, _SPOT_EVERY)
    )
    return f'<path d="{band(-90, 90)}" fill="{clay}"/><path d="{spots}" fill="{spot}"/>'


@lru_cache(maxsize=2)
def rack(size: Size) -> pygame.Surface:
    chance, drawing = Random(21), part("furniture", "rack-body")
    for tube, (dollars, count) in enumerate(_TUBES):
        top = _FOOT - count * _THICKNESS
        chips = "".join(
            _chip_on_edge(dollars, top + n * _THICKNESS, chance.uniform(0, _SPOT_EVERY))
            for n in range(count)
        )
        light = group(part("furniture", "rack-light"), f"translate(0 {top}) scale(1 {_FOOT - top})")
        drawing += group(
            part("furniture", "rack-tube") + chips + light, f"translate({_middle(tube)} 0)"
        )
    return render(drawing, size, (0, 0, _WIDTH, _HEIGHT))
