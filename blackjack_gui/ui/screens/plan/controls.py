"""The choices that every plan has, and the column of them for a flat bettor."""

import re
from collections.abc import Callable
from functools import partial

from ....counting.trip_advice import LASTING_CHANCES
from ....engine.money import dollars, money
from ....engine.plurals import counted
from ....engine.venue import pace_words
from ....presenters.plan.trip import PlanPresenter
from ....trainer.course.readiness import ENOUGH_DECISIONS
from ...dialogs.pace import pace_menu
from ...dialogs.prompt import Prompt, ask_dollars
from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import PRIMARY, button, dropdown, stepper
from ...shell import Shell
from ...style import theme
from .rows import Rows
from .systems import FLAT, SystemList
from .wording import hours_words

_BANKROLLS = (
    *(50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 4000, 5000, 7500),
    *(10_000, 15_000, 20_000, 25_000, 30_000, 40_000, 50_000, 75_000, 100_000),
)
_BETS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 150, 200, 300, 500)
_HOURS = (0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30, 40, 60, 100, 200, 500, 1000)
_CHANCES = {chance: f"{chance}%" for chance in LASTING_CHANCES}
_UNMEASURED = f"and perfect play. Your own mistakes are counted after {ENOUGH_DECISIONS} decisions."
_MEASURED = "and your own play, as Progress has measured it."
_PACE_WIDTH = 206


class PlanControls:
    def __init__(self, shell: Shell, presenter: PlanPresenter) -> None:
        self._shell, self._presenter = shell, presenter

    def put_flat_betting(self, page: Page, box: Box, rehearse: Handler) -> None:
        plan, rows = self._presenter, Rows(page, box)
        rows.heading("Your trip")
        self.put_cash(rows)
        self.put_dollars(rows, "bet", "Bet", plan.bet, plan.set_bet)
        rows.slider("bet", plan.bet, sorted({*map(plan.limits.nearest, _BETS)}), plan.set_bet)
        self.put_hours(rows)
        self.put_pace(rows)
        tip = "How sure you want to be that your money lasts the whole trip."
        row = rows.labelled("Chance of lasting", tip)
        stepper(page, "lasting", row, _CHANCES, plan.settings.trip_lasting, plan.set_lasting)
        self.put_system(rows)
        foot, box = rows.rest.cut_bottom(theme.CONTROL_HEIGHT, theme.GAP)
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
        control = Control("rehearse", foot, rehearse, plan.why_not_rehearse(), tip, once=True)
        button(page, control, label, PRIMARY)

    def put_cash(self, rows: Rows) -> None:
        plan = self._presenter
        self.put_dollars(rows, "bankroll", "Money you bring", plan.bankroll, plan.set_bankroll)
        stops = sorted({max(plan.limits.min_bet, each) for each in _BANKROLLS})
        rows.slider("bankroll", plan.bankroll, stops, plan.set_bankroll)

    def put_hours(self, rows: Rows) -> None:
        plan = self._presenter
        rows.figure("hours", "Time", hours_words(plan.hours), self._ask_hours)
        rows.slider("hours", plan.hours, _HOURS, plan.set_hours)

    def put_pace(self, rows: Rows) -> None:
        tip = "How fast your casino deals. More players make a table slower."
        control = Control("pace", rows.labelled("Pace", width=_PACE_WIDTH), self._ask_pace, tip=tip)
        dropdown(rows.page, control, pace_words(self._presenter.rounds_per_hour))

    def put_system(self, rows: Rows) -> None:
        system = self._presenter.counting.system
        rows.heading("How you bet")
        control = Control("system", rows.line(theme.SMALL_CONTROL_HEIGHT), self._ask_system)
        control.label = "How you bet"
        dropdown(rows.page, control, f"By the count: {system.title}" if system else FLAT)

    def put_dollars(
        self,
        rows: Rows,
        name: str,
        label: str,
        amount: int,
        change: Callable[[int], None],
        tip: str = "",
    ) -> None:
        ask = partial(self._ask_dollars, label, change)
        rows.figure(name, label, money(dollars(amount)), ask, tip)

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
