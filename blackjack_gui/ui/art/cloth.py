"""Draws the table's green baize, lit by a lamp."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.random import default_rng

from .palette import rgb
from .vector import Size, group, paint, part, render

_LEVELS = 255
_GRAIN = 13.0  # In levels. It also dithers the light, which would otherwise show bands.
_WATERMARK = 11.0
_REPEAT = 84  # Design units between one suit of the watermark and the next of its kind.
_LAMP_Y = 0.44
_LATTICE = (
    '<path d="M-5 30L30-5M-5 80L80-5M20 105L105 20M70 105L105 70M70-5L105 30M20-5L105 80'
    'M-5 20L80 105M-5 70L30 105" stroke="var(--black)" stroke-width="1.6"/>'
)


def _weave(scale: float) -> np.ndarray:
    """Return a tile of grain over a faint pattern of suits. No value is above zero."""
    side = max(8, round(_REPEAT * scale))
    places = {"S": (25, 25), "H": (75, 25), "D": (25, 75), "C": (75, 75)}
    drawing = _LATTICE + "".join(
        group(part("cards/suits", suit), f"translate({x} {y}) scale(.72)", fill=paint("black"))
        for suit, (x, y) in places.items()
    )
    pattern = pygame.surfarray.array_alpha(render(drawing, (side, side), (0, 0, 100, 100))).T
    tile = np.tile(pattern, (3, 3)) * (_WATERMARK / 255)
    noise = default_rng(21).random(tile.shape)
    fibres = noise + (np.roll(noise, 1, axis=0) + np.roll(noise, 1, axis=1)) / 2
    return np.asarray(-tile - _GRAIN * fibres, dtype=np.float32)


@lru_cache(maxsize=1)
def _shades() -> np.ndarray:
    ramp = np.linspace(rgb("felt-dark"), rgb("felt"), _LEVELS + 1).round().astype(np.uint32)
    return np.asarray(ramp[:, 0] << 16 | ramp[:, 1] << 8 | ramp[:, 2] | 0xFF000000)


def cloth(size: Size, scale: float) -> pygame.Surface:
    """Return an opaque surface that is nowhere brighter than the palette's felt."""
    width, height = size
    across = np.exp(-2.6 * np.linspace(-0.5, 0.5, width, dtype=np.float32) ** 2)
    down = np.exp(-2.1 * np.linspace(-_LAMP_Y, 1 - _LAMP_Y, height, dtype=np.float32) ** 2)
    tile = _weave(scale)
    band = np.tile(tile, (1, width // len(tile) + 1))[:, :width]

    surface = pygame.Surface(size, pygame.SRCALPHA)
    pixels = pygame.surfarray.pixels2d(surface).T
    # A band at a time stays in the processor's cache, which matters at 4K.
    for top in range(0, height, len(band)):
        light = np.outer(down[top : top + len(band)] * _LEVELS, across)
        light += band[: len(light)]
        pixels[top : top + len(band)] = _shades()[light.astype(np.uint8)]
    return surface
