"""Asks for a date from today on, a month at a time."""

from calendar import Calendar, day_abbr
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import CHOSEN, PLAIN, button
from ..shell import Dialog, Shell
from ..style import theme
from .message import Answer, frame, put_answers

_WIDTH, _HEIGHT, _TURN_WIDTH = 460, 390, 96
_DAYS, _MOST_WEEKS = 7, 6


class DatePicker(Dialog):
    def __init__(
        self,
        shell: Shell,
        title: str,
        today: date,
        chosen: date | None,
        choose: Callable[[date | None], None],
    ) -> None:
        super().__init__(shell)
        self._title, self._today, self._chosen, self._choose = title, today, chosen, choose
        self._month = (chosen or today).replace(day=1)

    def lay_out(self, page: Page) -> None:
        answers = Answer("Cancel"), Answer("No date", partial(self._choose, None))
        box = put_answers(page, self, frame(page, self._title, _WIDTH, _HEIGHT), answers)
        top, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT, theme.GAP)
        page.text(top, f"{self._month:%B %Y}", theme.HEADING, "centre")
        why_not = None if self._month > self._today else "This is the present month"
        button(
            page,
            Control("Earlier", top.cut_left(_TURN_WIDTH)[0], partial(self._turn, -1), why_not),
            "Earlier",
        )
        button(
            page, Control("Later", top.cut_right(_TURN_WIDTH)[0], partial(self._turn, 31)), "Later"
        )
        names, box = box.cut_top(theme.CAPTION_HEIGHT, theme.TIGHT)
        for name, cell in zip(day_abbr, names.columns(_DAYS, theme.TIGHT), strict=True):
            page.text(cell, name, theme.CAPTION, "centre")
        days = Calendar().itermonthdates(self._month.year, self._month.month)
        for day, cell in zip(days, box.grid(_DAYS * _MOST_WEEKS, _DAYS, theme.TIGHT), strict=False):
            if day.month == self._month.month:
                why_not = "That day has passed" if day < self._today else None
                stop = day == max(self._month, self._today)
                control = Control(
                    f"day:{day}", cell, partial(self._pick, day), why_not, tab_stop=stop, once=True
                )
                button(page, control, str(day.day), CHOSEN if day == self._chosen else PLAIN)
                if day == self._today:
                    page.ring(cell, theme.GOLD, theme.RADIUS)

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def _pick(self, day: date) -> None:
        self.close()
        self._choose(day)
