"""The column beside the table: the trainer's word, and how this sitting is going."""

from collections.abc import Callable
from functools import partial

from ....engine.hand import Action
from ....engine.money import money
from ....presenters.table import TablePresenter
from ....storage.settings import Mode
from ....trainer.grading import Advice, Grade
from ....trainer.offers import label_of, offer_of
from ... import theme
from ...dialogs.settings import MODES
from ...feedback import advice_height, put_advice, put_ticks
from ...felt.action_bar import HINT_KEY
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import (
    CONFIRM,
    PRIMARY,
    action,
    button,
    captioned,
    choices,
    empty_state,
    figure_line,
    panel,
)
from ...ledger_view import put_ledger
from ...shell import Shell
from ...theme import CONTROL_HEIGHT, GAP, MARGIN
from ...words import counted

_ABOUT = {
    Mode.STOP: "You are stopped before a mistake, and can play the right move or insist.",
    Mode.AFTER: "Your play stands, and you are told afterwards if it was a mistake.",
    Mode.EXAM: "Nothing is said until you open the review.",
    Mode.OFF: "Just play. Your decisions still count towards your progress.",
}
_SUMMARY_HEIGHT, _SHORT_SUMMARY = 232, 72


class TrainerColumn:
    def __init__(
        self, shell: Shell, presenter: TablePresenter, choose: Callable[[Action], None]
    ) -> None:
        self._shell, self._presenter, self._choose = shell, presenter, choose
        self._summary = presenter.summary

    def lay_out(self, page: Page, box: Box, *, moving: bool) -> None:
        presenter, box = self._presenter, box.cut_top(GAP)[1]
        if not moving:  # or the result would show before its cards
            summary = presenter.summary
            ledger = (self._summary if presenter.in_round else summary).ledger
            self._summary = summary._replace(ledger=ledger)
        advice, grade = self._to_explain(moving)
        needed = advice_height(page, box.w - 2 * theme.PAD, advice, grade) if advice else 0
        needed += 2 * MARGIN + CONTROL_HEIGHT + MARGIN
        room = box.h - needed - MARGIN
        height = (
            _SUMMARY_HEIGHT
            if room >= _SUMMARY_HEIGHT
            else _SHORT_SUMMARY
            if room >= _SHORT_SUMMARY
            else 0
        )
        bottom, top = box.cut_bottom(height, MARGIN if height else 0)
        buttons, inside = panel(page, top).cut_bottom(CONTROL_HEIGHT, GAP)
        if advice:
            put_advice(page, inside, advice, grade)
        else:
            self._at_rest(page, inside)
        if advice and presenter.stopped:
            self._stop_buttons(page, buttons, advice, presenter.stopped)
        elif presenter.settings.mode is Mode.EXAM:
            action(page, buttons, "Open the review", self._shell.review)
        else:
            why_not = "The dealer is busy" if moving else presenter.why_no_hint()
            button(
                page,
                Control("hint", buttons, presenter.hint, why_not, keys=(HINT_KEY,)),
                "Show me the play",
                keycap=True,
            )
        if height:
            self._this_sitting(page, panel(page, bottom), short=height == _SHORT_SUMMARY)

    def _to_explain(self, moving: bool) -> tuple[Advice | None, Grade | None]:
        stopped, error = self._presenter.stopped, self._presenter.last_error
        if not moving and (advice := self._presenter.advice):
            return advice, advice.grade(stopped) if stopped else None
        return error.advice if error else None, error

    def _at_rest(self, page: Page, box: Box) -> None:
        presenter, mode = self._presenter, self._presenter.settings.mode
        row, box = captioned(page, box, "Trainer").cut_top(theme.SMALL_CONTROL_HEIGHT, GAP)
        choices(page, "mode", row, MODES, mode, presenter.set_mode)
        box = page.paragraph(box, _ABOUT[mode], theme.SMALL).cut_top(MARGIN)[1]
        page.plate(box._replace(h=1), theme.LINE)
        box = box.cut_top(MARGIN)[1]
        if not presenter.ready:
            empty_state(page, box, "Working out the strategy. Play on: you are graded in a moment.")
        elif presenter.rules_are_changing:
            empty_state(page, box, "Your new rules start after this round.")
        elif presenter.speaks and presenter.recent:
            put_ticks(page, captioned(page, box, "Latest plays"), presenter.recent)
        elif presenter.speaks:
            empty_state(
                page, box, "Each play that you make is checked here against basic strategy."
            )

    def _stop_buttons(self, page: Page, box: Box, advice: Advice, chosen: Action) -> None:
        best, offer = advice.best, offer_of(advice.rules, advice.situation)
        labels = f"{label_of(best, offer)} instead", f"{label_of(chosen, offer)} anyway"
        right, wrong = box.columns([page.width(label, theme.STRONG) + 10 for label in labels], GAP)
        button(
            page,
            Control("instead", right, partial(self._choose, best), keys=CONFIRM, once=True),
            labels[0],
            PRIMARY,
        )
        button(page, Control("anyway", wrong, partial(self._choose, chosen), once=True), labels[1])

    def _this_sitting(self, page: Page, box: Box, *, short: bool) -> None:
        decisions, correct, hinted, ledger = self._summary
        marked = self._presenter.speaks
        if short or not marked:
            first, second, *_ = (box if short else captioned(page, box, "This sitting")).lines(
                22, 0 if short else GAP
            )
            shown = (
                ("Right, without hints" if hinted else "Right", f"{correct:,} of {decisions:,}")
                if marked
                else ("Rounds", f"{ledger.rounds:,}")
            )
            figure_line(page, first, *shown)
            figure_line(page, second, "Result", money(ledger.net, signed=True, cents=True))
            return
        top, box = captioned(page, box, "This sitting").cut_top(46, GAP)
        if decisions:
            taken = page.text(top, f"{100 * correct // decisions}%", theme.FIGURE)
            page.text(
                top.cut_left(taken.w, GAP + 2)[1].moved(0, 6),
                f"{correct:,} of {counted(decisions, 'decision')} right",
                theme.QUIET,
            )
        else:
            page.text(
                top, "No unhinted decisions yet" if hinted else "No decisions yet", theme.QUIET
            )
        if helped := self._helped(hinted):
            note, box = box.cut_top(-GAP)[1].cut_top(theme.CAPTION_HEIGHT)
            page.text(note, helped, theme.SMALL)
        put_ledger(page, box, ledger)

    def _helped(self, hinted: int) -> str:
        if self._presenter.settings.show_shoe_values:
            return "Plays with shoe values do not count"
        return f"{counted(hinted, 'hinted play')} not counted" if hinted else ""
