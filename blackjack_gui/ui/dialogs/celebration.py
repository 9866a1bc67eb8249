"""The dialog for a bankroll that has reached a million."""

from functools import partial

from ...engine.money import Cents, money
from ..art.chips import DENOMINATIONS
from ..kit.marks import Picture
from ..kit.page import Page
from ..kit.widgets import PRIMARY
from ..moments import chip_picture
from ..shell import Dialog, Shell
from ..style import theme
from .message import Answer, frame, put_answers

_CHIP_SIZE = 52


class Celebration(Dialog):
    def __init__(self, shell: Shell, bankroll: Cents) -> None:
        super().__init__(shell)
        self._bankroll = bankroll

    def lay_out(self, page: Page) -> None:
        box = frame(page, "You are a millionaire!", 520, 250)
        box = put_answers(page, self, box, [Answer("Play on", look=PRIMARY)])
        figure, box = box.cut_top(84)
        page.text(figure, money(self._bankroll), theme.HUGE.tinted(theme.GOLD), "centre")
        for value, each in zip(
            DENOMINATIONS, box.centred(h=_CHIP_SIZE).columns(len(DENOMINATIONS)), strict=True
        ):
            page.add(Picture(each.centred(w=_CHIP_SIZE), partial(chip_picture, value)))
