"""The one typeface, at any size in pixels."""

from enum import StrEnum
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame


class Weight(StrEnum):
    REGULAR = "Regular"
    SEMIBOLD = "Semibold"
    BOLD = "Bold"


@lru_cache(maxsize=96)
def font(pixels: int, weight: Weight = Weight.REGULAR) -> pygame.Font:
    pygame.font.init()
    folder = Path(font_source_sans_pro.font_directory)
    return pygame.Font(folder / f"SourceSansPro-{weight.value}.ttf", max(1, pixels))


@lru_cache(maxsize=8192)
def line_width(text: str, pixels: int, weight: Weight) -> int:
    words = _words(text)
    spaces = _space(pixels) * (len(words) - 1)
    return sum(_word_width(word, pixels, weight) for word in words) + spaces


@lru_cache(maxsize=16384)  # wrapping measures a line again for each word that it adds
def _word_width(word: str, pixels: int, weight: Weight) -> int:
    return font(pixels, weight).size(word)[0]


@lru_cache(maxsize=640)
def line_image(
    text: str, pixels: int, weight: Weight, colour: tuple[int, int, int]
) -> pygame.Surface:
    """Render word by word, because hinting at small sizes leaves some spaces all but closed."""
    face, x = font(pixels, weight), 0
    image = pygame.Surface((line_width(text, pixels, weight), face.size("Å")[1]), pygame.SRCALPHA)
    for word in _words(text):
        x += image.blit(face.render(word, True, colour), (x, 0)).w if word else 0
        x += _space(pixels)
    return image


def _words(text: str) -> list[str]:
    """Replace what cannot be printed: a file name can hold characters that a font refuses."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else "?" for c in text)
    return text.split(" ")


def _space(pixels: int) -> int:
    return round(pixels * 0.22)
