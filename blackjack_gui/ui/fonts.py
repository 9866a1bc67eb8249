"""The one typeface, at any size in pixels."""

from enum import Enum
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame


class Weight(Enum):
    REGULAR = "Regular"
    SEMIBOLD = "Semibold"
    BOLD = "Bold"


@lru_cache(maxsize=96)
def font(pixels: int, weight: Weight = Weight.REGULAR) -> pygame.Font:
    pygame.font.init()
    folder = Path(font_source_sans_pro.font_directory)
    return pygame.Font(folder / f"SourceSansPro-{weight.value}.ttf", max(1, pixels))
