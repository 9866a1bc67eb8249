"""Loads the application's icon."""

from functools import lru_cache

import pygame

from .assets import asset
from .vector import as_argb


@lru_cache(maxsize=8)
def icon(size: int) -> pygame.Surface:
    return as_argb(pygame.image.load_sized_svg(asset("icon.svg"), (size, size)))
