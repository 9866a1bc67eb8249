"""Lays out a trip's choices beside its outlook. A counter's panels share tabs in a low window."""

from functools import partial

from ....counting.count import Count
from ....engine.money import dollars, money
from ....presenters.plan.trip import PlanPresenter, PlanTab
from ....presenters.window import Screen
from ...dialogs.message import Answer, Message
from ...kit.box import Box
from ...kit.page import Page
from ...kit.sketches import SketchPainter
from ...kit.widgets import PRIMARY, captioned, choices, empty_state, meter, panel
from ...panels.figures import FIGURES_HEIGHT, put_figures
from ...shell import Scene, Shell
from ...style import theme
from ...style.theme import GAP, MARGIN
from .advice import ADVICE_HEIGHT, put_advice
from .bankroll_bands import put_fan, sketch_of
from .controls import PlanControls
from .counter_controls import CounterControls
from .counter_figures import counter_figures
from .outcome_dots import dots_height, put_outcomes
from .ramp import put_ramp
from .rows import Rows
from .score_by_depth import put_depths
from .wording import hours_words, outlook_words, round_money

_TABS_HEIGHT, _TRIP_CHOICES = 32, 54
_ROUND_A_PANEL = 2 * MARGIN + theme.CAPTION_HEIGHT + theme.TIGHT  # its edges and its caption
_ALL_AT_ONCE = (900, 780)  # the least room in which a counter's panels need no tabs


class PlanScene(Scene):
    def __init__(self, shell: Shell, presenter: PlanPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._painter = presenter, SketchPainter()
        self._controls = PlanControls(shell, presenter)
        self._counter_controls = CounterControls(shell, presenter.counting, self._controls)

    def advance(self, seconds: float) -> bool:
        return self._painter.advance(sketch_of(self._presenter))

    def lay_out(self, page: Page, box: Box) -> None:
        least, share, most = theme.SIDE
        side, box = box.cut_top(GAP)[1].cut_left(min(most, max(least, box.w * share)), MARGIN)
        if count := self._presenter.counting.count:
            self._counter_controls.lay_out(page, panel(page, side), self._offer_practice)
            self._put_counting(page, box, count)
        else:
            self._controls.put_flat_betting(page, panel(page, side), self._rehearse)
            self._put_flat_betting(page, box)

    def _put_flat_betting(self, page: Page, box: Box) -> None:
        plan = self._presenter
        top, box = box.cut_top(ADVICE_HEIGHT + MARGIN, GAP)
        with page.announced(ready=page.told is not None and plan.is_settled):
            put_advice(page, panel(page, top), plan)
        height = dots_height(box.w - 2 * theme.PAD) + _ROUND_A_PANEL
        dots, box = box.cut_top(min(height, box.h / 2), GAP)
        bankroll, bet = money(dollars(plan.bankroll)), money(dollars(plan.bet))
        title = f"If you bring {bankroll}: 100 trips of {hours_words(plan.hours)} at {bet} a round"
        put_outcomes(page, panel(page, dots, title), plan)
        put_fan(page, panel(page, box, "Your money as the trip goes on"), plan, self._painter)

    def _put_counting(self, page: Page, box: Box, count: Count) -> None:
        plan = self._presenter
        if not (betting := plan.counting.betting):
            what = "the bets" if plan.counting.has_indices else "the index plays"
            waiting = f"Working out {what} for {count.system.title} at your table…"
            failure = "This count could not be worked out."
            empty_state(page, panel(page, box), failure if plan.failed else waiting)
            return
        roomy = box.w >= _ALL_AT_ONCE[0] and box.h >= _ALL_AT_ONCE[1]
        top, box = box.cut_top(FIGURES_HEIGHT, GAP)
        figures = counter_figures(plan.counting, betting.price)
        put_figures(page, panel(page, top), figures, announced=betting.progress >= 1)
        if betting.progress < 1:
            meter(page, top.inset(theme.PAD, theme.TIGHT).cut_bottom(3)[0], betting.progress)
        if roomy:
            upper, lower = box.rows([1.15, 1], GAP)
            boxes = dict(zip(PlanTab, [upper, *lower.columns([1.6, 1], GAP)], strict=True))
        else:
            tabs, box = box.cut_top(_TABS_HEIGHT, GAP)
            show = partial(setattr, plan, "tab")
            choices(page, "tab", tabs, {tab: tab.value for tab in PlanTab}, plan.tab, show)
            boxes = {plan.tab: box}
        if PlanTab.BETS in boxes:
            put_ramp(page, panel(page, boxes[PlanTab.BETS]), plan.counting, count, betting)
        if PlanTab.TRIP in boxes:
            self._put_counted_trip(page, panel(page, boxes[PlanTab.TRIP]))
        if PlanTab.CUT_CARD in boxes:
            put_depths(page, panel(page, boxes[PlanTab.CUT_CARD]), plan)

    def _put_counted_trip(self, page: Page, box: Box) -> None:
        plan = self._presenter
        expected, outlook = plan.expected, plan.outlook
        assert outlook
        top, box = captioned(page, box, "One trip, with these bets").cut_top(_TRIP_CHOICES, GAP)
        cash, hours = top.columns(2, 2 * theme.PAD)
        self._controls.put_cash(Rows(page, cash))
        self._controls.put_hours(Rows(page, hours))
        line, box = box.cut_top(2 * theme.CAPTION_HEIGHT)
        ahead, ruin = (
            outlook_words(outlook, n) for n in (outlook.ahead_percent, outlook.ruin_percent)
        )
        text = f"You end ahead on {ahead} of trips, and lose all that you bring on {ruin}."
        if expected is not None:
            text += (
                f" The average result is {round_money(expected, signed=True)},"
                f" give or take {round_money(outlook.deviation)}."
            )
        page.paragraph(line, text, theme.NOTE)
        put_fan(page, box, plan, self._painter)

    def _rehearse(self) -> None:
        plan = self._presenter
        if begins := not plan.rehearsing:
            plan.rehearse()
        self.shell.go(Screen.TABLE)
        if begins:
            self.shell.say("Your trip begins. Your practice bankroll is put aside until it ends.")

    def _offer_practice(self) -> None:
        """Ask before replacing a practice bankroll that has been played with."""
        counting = self._presenter.counting
        if (held := counting.practice_bankroll) is None:
            self._practise(with_bankroll=True)
            return
        planned = money(dollars(counting.bankroll))
        text = (
            f"These bets are for a bankroll of {planned}, and you have {money(held)} at the table. "
            "Your history and progress are kept either way."
        )
        bring = Answer(f"Bring {planned}", partial(self._practise, with_bankroll=True), PRIMARY)
        keep = Answer(f"Keep {money(held)}", partial(self._practise, with_bankroll=False))
        self.shell.open(Message(self.shell, "Bring this bankroll?", text, bring, keep))

    def _practise(self, *, with_bankroll: bool) -> None:
        self._presenter.counting.practise(with_bankroll=with_bankroll)
        self.shell.go(Screen.TABLE)
        self.shell.say(
            self._presenter.counting.lack_of_spots
            or "The table now grades you by these bets. Chart prints them on your card."
        )
