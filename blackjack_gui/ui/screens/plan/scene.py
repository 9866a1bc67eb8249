"""Lays out a trip's choices beside its outlook. A counter's panels share tabs in a low window."""

from functools import partial

from ....counting.count import Count
from ....engine.money import dollars, money
from ....presenters.plan.trip import PlanPresenter, PlanTab
from ....presenters.window import Screen
from ...kit.box import Box
from ...kit.page import Page
from ...kit.sketches import SketchPainter
from ...kit.widgets import captioned, choices, empty_state, meter, panel
from ...shell import Scene, Shell
from ...style import theme
from ...style.theme import GAP, MARGIN
from .advice import ADVICE_HEIGHT, put_advice
from .bankroll_bands import put_fan, sketch_of
from .controls import PlanControls
from .figures import counter_figures, put_figures
from .outcome_dots import dots_height, put_outcomes
from .ramp import put_ramp
from .score_by_depth import put_depths
from .wording import hours_words, outlook_words, round_money

_FIGURES_HEIGHT, _TABS_HEIGHT = 120, 32
_ROUND_A_PANEL = 2 * MARGIN + theme.CAPTION_HEIGHT + theme.TIGHT  # its edges and its caption
_ALL_AT_ONCE = (900, 780)  # the least room in which a counter's panels need no tabs


class PlanScene(Scene):
    def __init__(self, shell: Shell, presenter: PlanPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._painter = presenter, SketchPainter()
        self._controls = PlanControls(shell, presenter, self._practise, self._rehearse)

    def advance(self, seconds: float) -> bool:
        return self._painter.advance(sketch_of(self._presenter))

    def lay_out(self, page: Page, box: Box) -> None:
        least, share, most = theme.SIDE
        side, box = box.cut_top(GAP)[1].cut_left(min(most, max(least, box.w * share)), MARGIN)
        self._controls.lay_out(page, panel(page, side))
        if count := self._presenter.counting.count:
            self._put_counting(page, box, count)
        else:
            self._put_flat_betting(page, box)

    def _put_flat_betting(self, page: Page, box: Box) -> None:
        plan = self._presenter
        top, box = box.cut_top(ADVICE_HEIGHT + MARGIN, GAP)
        put_advice(page, panel(page, top), plan)
        height = dots_height(box.w - 2 * theme.PAD) + _ROUND_A_PANEL
        dots, box = box.cut_top(min(height, box.h / 2), GAP)
        bankroll, bet = money(dollars(plan.bankroll)), money(dollars(plan.bet))
        title = f"If you bring {bankroll}: 100 trips of {hours_words(plan.hours)} at {bet} a round"
        put_outcomes(page, panel(page, dots, title), plan)
        put_fan(page, panel(page, box, "Your money as the trip goes on"), plan, self._painter)

    def _put_counting(self, page: Page, box: Box, count: Count) -> None:
        plan = self._presenter
        betting, earnings = plan.counting.betting, plan.earnings
        if not (betting and earnings):
            what = "the index plays" if plan.counting.counter is None else "each count"
            waiting = f"Working out {what} for {count.system.title} at your table…"
            failure = "This count could not be worked out."
            empty_state(page, panel(page, box), failure if plan.failed else waiting)
            return
        roomy = box.w >= _ALL_AT_ONCE[0] and box.h >= _ALL_AT_ONCE[1]
        top, box = box.cut_top(_FIGURES_HEIGHT, GAP)
        put_figures(page, panel(page, top), counter_figures(plan, earnings))
        if betting.progress < 1:
            meter(page, top.inset(theme.PAD, theme.TIGHT).cut_bottom(3)[0], betting.progress)
        if roomy:
            upper, lower = box.rows([1.55, 1], GAP)
            boxes = dict(zip(PlanTab, [upper, *lower.columns([1.6, 1], GAP)], strict=True))
        else:
            tabs, box = box.cut_top(_TABS_HEIGHT, GAP)
            show = partial(setattr, plan, "tab")
            choices(page, "tab", tabs, {tab: tab.value for tab in PlanTab}, plan.tab, show)
            boxes = {plan.tab: box}
        if PlanTab.BETS in boxes:
            put_ramp(page, panel(page, boxes[PlanTab.BETS]), plan, count, betting)
        if PlanTab.TRIP in boxes:
            self._put_counted_trip(page, panel(page, boxes[PlanTab.TRIP]))
        if PlanTab.CUT_CARD in boxes:
            put_depths(page, panel(page, boxes[PlanTab.CUT_CARD]), plan)

    def _put_counted_trip(self, page: Page, box: Box) -> None:
        plan = self._presenter
        expected, outlook = plan.expected, plan.outlook
        assert outlook
        box = captioned(page, box, f"Your money, over many trips of {hours_words(plan.hours)}")
        line, box = box.cut_top(theme.CAPTION_HEIGHT, theme.TIGHT)
        text = f"You end ahead on {outlook_words(outlook, outlook.ahead_percent)} of trips."
        if expected is not None:
            text += (
                f" The average result is {round_money(expected, signed=True)},"
                f" give or take {round_money(outlook.deviation)}."
            )
        page.text(line, text, theme.SMALL)
        put_fan(page, box, plan, self._painter)

    def _rehearse(self) -> None:
        plan = self._presenter
        if begins := not plan.rehearsing:
            plan.rehearse()
        self.shell.go(Screen.TABLE)
        if begins:
            self.shell.say("Your trip begins. Your practice bankroll is put aside until it ends.")

    def _practise(self) -> None:
        self._presenter.practise()
        self.shell.go(Screen.TABLE)
        unit = money(dollars(self._presenter.bet))
        self.shell.say(f"The table now grades you by this count, at {unit} a unit")
