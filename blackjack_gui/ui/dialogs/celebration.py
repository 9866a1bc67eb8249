"""The dialog that rains chips when the bankroll reaches a million."""

from functools import partial
from random import Random

import pygame

from ...engine.money import Cents, money
from ..art.chips import DENOMINATIONS, chip
from ..kit.box import Box
from ..kit.marks import Picture
from ..kit.page import Page
from ..kit.widgets import PRIMARY
from ..shell import Dialog, Shell
from ..style import theme
from .message import Answer, frame, put_answers

_CHIPS, _SECONDS = 70, 5.0
_CHIP_SIZE = 52


class Celebration(Dialog):
    def __init__(self, shell: Shell, bankroll: Cents, *, still: bool) -> None:
        super().__init__(shell)
        self._bankroll, self._seconds = bankroll, _SECONDS if still else 0.0

    def advance(self, seconds: float) -> bool:
        falling = self._seconds < _SECONDS
        self._seconds += seconds
        return falling

    def lay_out(self, page: Page) -> None:
        box = frame(page, "You are a millionaire!", 520, 250)
        box = put_answers(page, self, box, [Answer("Play on", look=PRIMARY)])
        figure, box = box.cut_top(84)
        page.text(figure, money(self._bankroll), theme.HUGE.tinted(theme.GOLD), "centre")
        for value, each in zip(
            DENOMINATIONS, box.centred(h=_CHIP_SIZE).columns(len(DENOMINATIONS)), strict=True
        ):
            page.add(Picture(each.centred(w=_CHIP_SIZE), partial(_chip, value)))
        rng = Random(0)
        for _ in range(_CHIPS if self._seconds < _SECONDS else 0):
            x = rng.random()
            delay = rng.uniform(0, _SECONDS - 2)
            size = rng.choice((44, 60))
            fallen = max(0, self._seconds - delay) ** 2 * page.box.h / 3 - size
            page.add(
                Picture(
                    Box.around((x * page.box.w, fallen), size, size),
                    partial(_chip, rng.choice(DENOMINATIONS)),
                )
            )


def _chip(value: int, size: tuple[int, int]) -> pygame.Surface:
    return chip(value, size[0])
