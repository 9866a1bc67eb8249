"""What the window lays over any screen to mark an achievement: falling chips, and a medal."""

from functools import partial
from random import Random

import pygame

from .art.chips import DENOMINATIONS, chip
from .art.medal import medal
from .kit.box import Box
from .kit.marks import Picture
from .kit.page import Page
from .style import theme

RAIN_SECONDS, AWARD_SECONDS = 2.4, 5.0
_CHIPS, _FALL_SECONDS, _CHIP_SIZES = 22, 1.5, (36, 48)
_AWARD_SIZE = 380, 76


def put_chip_rain(page: Page, seconds: float) -> None:
    chance = Random(0)
    page.new_layer()
    for _ in range(_CHIPS):
        x, size, value = chance.random(), chance.choice(_CHIP_SIZES), chance.choice(DENOMINATIONS)
        share = (seconds - chance.uniform(0, RAIN_SECONDS - _FALL_SECONDS)) / _FALL_SECONDS
        if 0 < share < 1:
            centre = x * page.box.w, share**2 * (page.box.h + 2 * size) - size
            page.add(Picture(Box.around(centre, size, size), partial(chip_picture, value)))


def put_award(page: Page, title: str, words: str) -> None:
    """Draw a card over the top bar, where it hides no hand."""
    box = Box.around((page.box.w * 0.62, theme.GAP + _AWARD_SIZE[1] / 2), *_AWARD_SIZE)
    page.new_layer()
    page.plate(box, theme.GOOD_SHADE, theme.PANEL_RADIUS, theme.GOLD)
    place, box = box.inset(theme.MARGIN, theme.GAP).cut_left(box.h - 2 * theme.GAP, theme.MARGIN)
    page.add(Picture(place, medal))
    first, second = box.inset(0, theme.TIGHT).rows(2)
    page.text(first, title, theme.HEADING.tinted(theme.GOLD))
    page.text(second, words, theme.BODY)


def chip_picture(value: int, size: tuple[int, int]) -> pygame.Surface:
    return chip(value, size[0])
