"""The column of a counter's choices: the bankroll and the risk, and what the ramp may do."""

from collections.abc import Callable, Iterable
from functools import partial

from ....counting.bankroll.bet_terms import chip_fits
from ....counting.typed_numbers import read_percent, whole_number
from ....engine.dealing.seating import MAX_SPOTS
from ....engine.money import dollars, money
from ....engine.plurals import counted
from ....presenters.plan.count_plan import CountPlan
from ...dialogs.counting.conventions import put_conventions_button
from ...dialogs.counting.index_editor import put_indices_button
from ...dialogs.prompt import Prompt
from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import PRIMARY, button, stepper, tick_box
from ...shell import Shell
from ...style import theme
from .controls import PlanControls
from .rows import Rows

_BANKROLLS = (
    *(500, 750, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 7500, 10_000, 12_500, 15_000),
    *(20_000, 25_000, 30_000, 40_000, 50_000, 75_000, 100_000, 150_000, 200_000, 300_000),
)
_RISKS = (0.1, 0.25, 0.5, 1, 2, 3, 5, 7.5, 10, 13.5, 20, 25, 33, 50)  # 13.5 is a Kelly bettor's
_SPREADS = (2, 3, 4, 6, 8, 10, 12, 16, 20, 25, 30, 40, 60, 100)
_CHIPS = (1, 5, 10, 25, 50, 100, 500)
_COSTS = "The rounds that it takes to find a fresh shoe"
_WIDE = 172  # the room for a control that has words


class CounterControls:
    def __init__(self, shell: Shell, counting: CountPlan, shared: PlanControls) -> None:
        self._shell, self._counting, self._shared = shell, counting, shared

    def lay_out(self, page: Page, box: Box, practise: Handler) -> None:
        counting, rows = self._counting, Rows(page, box)
        self._shared.put_system(rows)
        put_conventions_button(
            page, rows.labelled("Count", width=_WIDE), self._shell, counting.editor
        )
        put_indices_button(
            page, rows.labelled("Indices", width=_WIDE), self._shell, counting.editor
        )
        self._put_bankroll(rows)
        self._put_options(rows)
        self._shared.put_pace(rows)
        tip = "Play at the table with this count, these bets and this bankroll"
        foot = box.cut_bottom(theme.CONTROL_HEIGHT)[0]
        control = Control("practise", foot, practise, counting.why_not_practise(), tip, once=True)
        button(page, control, "Practise this", PRIMARY)

    def _put_bankroll(self, rows: Rows) -> None:
        counting, risk = self._counting, self._counting.terms.risk_percent
        tip = "All that you are ready to lose at blackjack. The cash for one visit is under Trip."
        self._shared.put_dollars(
            rows, "lifetime", "Lifetime bankroll", counting.bankroll, counting.set_bankroll, tip
        )
        least = counting.options.least_bet
        stops = sorted({max(least, each) for each in _BANKROLLS})
        rows.slider("lifetime", counting.bankroll, stops, counting.set_bankroll)
        tip = "The chance of ever losing the whole bankroll that you are ready to take."
        rows.figure("risk", "Risk you accept", f"{risk:g}%", self._ask_risk, tip)
        rows.slider("risk", risk, _RISKS, lambda to: counting.change_terms(risk_percent=to))

    def _put_options(self, rows: Rows) -> None:
        counting, terms, options = self._counting, self._counting.terms, self._counting.options

        def step(
            name: str, label: str, tip: str, values: Iterable[int], words: Callable[[int], str]
        ) -> None:
            now = getattr(options, name)
            labels = {each: words(each) for each in sorted({*values, now})}
            row = rows.labelled(label, tip)
            stepper(
                rows.page, name, row, labels, now, lambda to: counting.change_terms(**{name: to})
            )

        tip = "Your largest round’s bets, against your least. Casinos notice a wide spread."
        step("spread", "Spread", tip, _SPREADS, "1 to {}".format)
        chips = (each for each in _CHIPS if chip_fits(each, options.limits))
        step(
            "chip",
            "Chips",
            "Every bet is a whole number of these.",
            chips,
            lambda n: money(dollars(n)),
        )
        spots = range(1, min(MAX_SPOTS, counting.venue.free_spots) + 1)
        tip = "The most hands that you will play at once. They share the dealer’s hand."
        step("spots", "Spots", tip, spots, lambda n: f"Up to {n}" if n > 1 else "1")
        out, leave = rows.line().columns([1, 1.6], theme.GAP)
        tip = "You may stake nothing while the count is low, and go on counting."
        sit = partial(counting.change_terms, sits_out=not terms.sits_out)
        tick_box(rows.page, Control("sit out", out, sit, tip=tip), "Sit out", ticked=terms.sits_out)
        tip = f"You may leave for a fresh shoe, which takes {terms.leave_costs} rounds to find."
        control = Control(
            "leave", leave, partial(counting.change_terms, leaves=not terms.leaves), tip=tip
        )
        tick_box(rows.page, control, "Leave a bad shoe", ticked=terms.leaves)
        if terms.leaves:
            row = rows.labelled("Leaving takes")
            control = Control("leave costs", row, self._ask_leave_costs, tip=_COSTS)
            button(rows.page, control, counted(terms.leave_costs, "round"))

    def _ask_leave_costs(self) -> None:
        def accept(typed: str) -> str | None:
            if (rounds := whole_number(typed)) is None:
                return "Type a whole number of rounds, such as 6"
            self._counting.change_terms(leave_costs=rounds)
            return None

        self._shell.open(Prompt(self._shell, _COSTS, accept, longest=4, takes_spaces=False))

    def _ask_risk(self) -> None:
        def accept(typed: str) -> None:
            self._counting.change_terms(risk_percent=read_percent(typed))

        title = "The risk that you accept, in percent"
        self._shell.open(Prompt(self._shell, title, accept, longest=8, takes_spaces=False))
