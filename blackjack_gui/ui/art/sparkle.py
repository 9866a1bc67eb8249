"""Draws the light of a win: a burst of rays, and the sparks that fly from it."""

from functools import cache, lru_cache

import numpy as np
import pygame

from .palette import rgb
from .vector import Size, render

_RAYS, _BURST_PIXELS = 14, 128
_SPARK = (
    '<path d="M0-50Q6-6 50 0Q6 6 0 50Q-6 6-50 0Q-6-6 0-50Z" fill="var(--gold)"/>'
    '<path d="M0-26Q4-4 26 0Q4 4 0 26Q-4 4-26 0Q-4-4 0-26Z" fill="var(--white)"/>'
)


@cache
def _small_burst() -> pygame.Surface:
    """The light is soft, so it is worked out small and enlarged, which is far quicker."""
    across = np.linspace(-1, 1, _BURST_PIXELS, dtype=np.float32)
    x, y = across[:, None], across
    fading = np.clip(1.5 * (1 - np.hypot(x, y)), 0, 1) ** 1.5
    rays = np.clip(0.5 + np.cos(_RAYS * np.arctan2(y, x)), 0, 1)
    surface = pygame.Surface((_BURST_PIXELS, _BURST_PIXELS), pygame.SRCALPHA)
    surface.fill(rgb("gold"))
    pygame.surfarray.pixels_alpha(surface)[:] = 235 * fading * (0.4 + 0.6 * rays)
    return surface


@lru_cache(maxsize=3)
def _full_burst(size: Size) -> pygame.Surface:
    return pygame.transform.smoothscale(_small_burst(), size)


def burst(opacity: int, size: Size) -> pygame.Surface:
    """Return a view of the one cached picture, so that fading it copies no pixels."""
    whole = _full_burst(size)
    view = whole.subsurface(whole.get_rect())
    view.set_alpha(opacity)
    return view


@lru_cache(maxsize=64)
def spark(size: Size) -> pygame.Surface:
    return render(_SPARK, size, (-50, -50, 100, 100))
