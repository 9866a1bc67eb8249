"""The column of choices: the trip, and how it is played."""

import re
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from ....counting.conventions import Resolution
from ....counting.index_plays.indices import Indices
from ....counting.trip_advice import LASTING_CHANCES
from ....engine.money import dollars, money
from ....engine.plurals import counted
from ....engine.venue import pace_words
from ....presenters.plan.trip import RISKS, PlanPresenter
from ....trainer.counting.setup import IndexChoice
from ....trainer.course.readiness import ENOUGH_DECISIONS
from ...dialogs.pace import pace_menu
from ...dialogs.prompt import Prompt, ask_dollars
from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import PRIMARY, button, captioned, dropdown, slider
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, TIGHT
from .systems import FLAT, SystemList
from .wording import hours_words

_Value = TypeVar("_Value")
_Number = TypeVar("_Number", bound=float)
_BANKROLLS = (
    *(50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 4000, 5000, 7500),
    *(10_000, 15_000, 20_000, 25_000, 30_000, 40_000, 50_000, 75_000, 100_000),
)
_BETS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 150, 200, 300, 500)
_HOURS = (0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30, 40, 60, 100, 200, 500, 1000)
_RESOLUTIONS = {Resolution.WHOLE: "Whole", Resolution.HALF: "Half", Resolution.EXACT: "Exact"}
_RISKS = {risk: f"{risk:g}%" for risk in RISKS}
_CHANCES = {chance: f"{chance}%" for chance in LASTING_CHANCES}
_UNMEASURED = f"and perfect play. Your own mistakes are counted after {ENOUGH_DECISIONS} decisions."
_MEASURED = "and your own play, as Progress has measured it."
_ROW, _SLIDER, _VALUE_WIDTH, _PACE_WIDTH = 30, 24, 124, 206
_TALL = 760  # a column this high has wider gaps, and a counter's tips written out


def stepper(
    page: Page,
    name: str,
    box: Box,
    options: Mapping[_Value, str],
    chosen: _Value,
    choose: Callable[[_Value], object],
) -> None:
    values = list(options)
    at = values.index(chosen)
    (less, rest), more = box.cut_left(box.h), box.cut_right(box.h)[0]
    page.plate(box, theme.SUNKEN, theme.RADIUS)
    for sign, word, each, to in ("−", "less", less, at - 1), ("+", "more", more, at + 1):
        if 0 <= to < len(values):
            control = Control(f"{name}:{word}", each, partial(choose, values[to]))
        else:
            control = Control(f"{name}:{word}", each, why_not="That is as far as it goes")
        button(page, control, sign)
    page.text(rest.cut_right(box.h)[1], options[chosen], theme.STRONG, "centre")


def _indices_words(choice: IndexChoice) -> str:
    if isinstance(choice, Indices):
        return "Yours" if choice else "None"
    return str(choice or "All")


class PlanControls:
    def __init__(
        self, shell: Shell, presenter: PlanPresenter, practise: Handler, rehearse: Handler
    ) -> None:
        self._shell, self._presenter, self._practise = shell, presenter, practise
        self._rehearse, self._tall = rehearse, False

    def lay_out(self, page: Page, box: Box) -> None:
        counting = self._presenter.counting
        self._tall = box.h > _TALL
        box = self._put_trip(page, captioned(page, box, "Your trip"))
        if not counting.count:
            box = self._put_chance(page, box)
        box = captioned(page, box.cut_top(self._gap)[1], "How you bet")
        row, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT, self._gap)
        title = f"By the count: {counting.system.title}" if counting.system else FLAT
        dropdown(page, Control("system", row, self._ask_system), title)
        if counting.count:
            self._put_counting(page, box)
        else:
            self._put_flat_betting(page, box)

    @property
    def _gap(self) -> float:
        return theme.MARGIN if self._tall else GAP

    def _put_trip(self, page: Page, box: Box) -> Box:
        plan = self._presenter
        bet = "Betting unit" if plan.counting.count else "Bet"
        limits = plan.limits
        bankrolls = sorted({max(limits.min_bet, each) for each in _BANKROLLS})
        for name, label, amount, stops, change in (
            ("bankroll", "Money you bring", plan.bankroll, bankrolls, plan.set_bankroll),
            ("bet", bet, plan.bet, sorted({*map(limits.nearest, _BETS)}), plan.set_bet),
        ):
            ask = partial(self._ask_dollars, label, change)
            box = self._put_value(page, box, name, label, money(dollars(amount)), ask)
            box = self._put_slider(page, box, name, amount, stops, change)
        box = self._put_value(page, box, "hours", "Time", hours_words(plan.hours), self._ask_hours)
        box = self._put_slider(page, box, "hours", plan.hours, _HOURS, plan.set_hours)
        row, box = box.cut_top(_ROW, self._gap)
        pace, rest = row.cut_right(_PACE_WIDTH, GAP)
        page.text(rest, "Pace", theme.BODY)
        tip = "How fast your casino deals. More players make a table slower."
        control = Control("pace", pace, self._ask_pace, tip=tip)
        dropdown(page, control, pace_words(plan.rounds_per_hour))
        return box

    def _put_chance(self, page: Page, box: Box) -> Box:
        plan = self._presenter
        tip = "How sure you want to be that your money lasts the whole trip."
        row, box = self._labelled_row(page, box, "Chance of lasting", tip)
        stepper(page, "lasting", row, _CHANCES, plan.settings.trip_lasting, plan.set_lasting)
        return box

    def _put_flat_betting(self, page: Page, box: Box) -> None:
        plan = self._presenter
        foot, box = box.cut_bottom(theme.CONTROL_HEIGHT, GAP)
        if plan.counting.system and (why := plan.counting.why_not):
            text, style = f"{why}. These bets are all the same.", theme.SMALL.tinted(theme.GOLD)
        else:
            table = f"{counted(plan.rounds, 'round')} at your table, with {plan.rules.depth_words}"
            play = _MEASURED if plan.mistakes else _UNMEASURED
            text, style = f"{table}, no side bets, {play}", theme.SMALL
        page.paragraph(box, text, style)
        label, tip = "Rehearse this trip", "Play it at the table, with this cash and these limits"
        if plan.rehearsing:
            label, tip = "Back to your rehearsal", "End it there before you begin another"
        control = Control("rehearse", foot, self._rehearse, plan.why_not_rehearse(), tip, once=True)
        button(page, control, label, PRIMARY)

    def _put_counting(self, page: Page, box: Box) -> None:
        plan, counting = self._presenter, self._presenter.counting
        foot, box = box.cut_bottom(theme.CONTROL_HEIGHT)
        tip = "Plays that depart from the chart at certain counts. You learn the most valuable."
        row, box = self._labelled_row(page, box, "Index plays", tip)
        change = partial(setattr, counting, "indices")
        options = {choice: _indices_words(choice) for choice in counting.index_choices}
        stepper(page, "indices", row, options, counting.indices, change)
        if counting.count and counting.count.is_true:
            tip = "How finely you judge the decks that are left: to a whole deck, half, or a card."
            row, box = self._labelled_row(page, box, "Decks judged", tip)
            change = partial(setattr, counting, "resolution")
            judged = _RESOLUTIONS | {counting.resolution: counting.resolution.title()}
            stepper(page, "resolution", row, judged, counting.resolution, change)
        tip = "The chance of ever losing your whole bankroll that you are ready to take."
        row, box = self._labelled_row(page, box, "Risk you accept", tip)
        change = partial(setattr, plan, "risk_percent")
        stepper(page, "risk", row, _RISKS, plan.risk_percent, change)
        tip = "Play at the table with this system, these index plays and these bets"
        why_not = None if counting.betting else "The bets are still being worked out"
        control = Control("practise", foot, self._practise, why_not, tip, once=True)
        button(page, control, "Practise this", PRIMARY)

    def _labelled_row(self, page: Page, box: Box, label: str, tip: str) -> tuple[Box, Box]:
        line, box = box.cut_top(_ROW, self._gap)
        row, name = line.cut_right(_VALUE_WIDTH, GAP)
        page.text(name, label, theme.BODY)
        if self._tall:
            below = page.paragraph(box.cut_top(TIGHT - self._gap)[1], tip, theme.SMALL)
            return row, below.cut_top(self._gap)[1]
        page.control(Control(f"about:{label}", name, tip=tip, tab_stop=False))
        return row, box

    def _put_value(
        self, page: Page, box: Box, name: str, label: str, text: str, ask: Handler
    ) -> Box:
        line, box = box.cut_top(_ROW)
        value, rest = line.cut_right(_VALUE_WIDTH, GAP)
        page.text(rest, label, theme.BODY)
        button(page, Control(f"{name}:type", value, ask, tip="Type another"), text)
        return box

    def _put_slider(
        self,
        page: Page,
        box: Box,
        name: str,
        value: float,
        stops: Sequence[_Number],
        change: Callable[[_Number], object],
    ) -> Box:
        row, box = box.cut_top(_SLIDER, self._gap)
        at = bisect_left(stops, value, hi=len(stops) - 1)
        slider(page, name, row, at, len(stops) - 1, lambda place: change(stops[place]))
        return box

    def _ask_dollars(self, label: str, change: Callable[[int], None]) -> None:
        self._shell.open(ask_dollars(self._shell, f"{label}, in dollars", change))

    def _ask_hours(self) -> None:
        def accept(typed: str) -> str | None:
            number = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+"
            if not (found := re.fullmatch(rf"({number})\s*(?:h[a-z]*)?", typed.strip().lower())):
                return "Type a number of hours, such as 4 or 2.5"
            self._presenter.set_hours(float(found[1].replace(",", "")))
            return None

        prompt = Prompt(self._shell, "Hours of play", accept, longest=12, takes_spaces=False)
        self._shell.open(prompt)

    def _ask_pace(self) -> None:
        self._shell.open(pace_menu(self._shell, self._presenter.venue, self._presenter.set_pace))

    def _ask_system(self) -> None:
        self._shell.open(SystemList(self._shell, self._presenter.counting))
