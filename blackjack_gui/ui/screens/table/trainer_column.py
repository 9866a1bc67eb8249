"""The column beside the table: the trainer's word, and how this sitting is going."""

from collections.abc import Callable
from functools import partial

from ....engine.hand import Action
from ....engine.money import money
from ....storage.settings import Mode
from ....trainer.grading import Advice, Grade, Verdict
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
    def __init__(self, shell: Shell, choose: Callable[[Action], None]) -> None:
        self._shell, self._game, self._choose = shell, shell.game, choose
        self._summary = self._game.this_sitting

    def lay_out(self, page: Page, box: Box, *, moving: bool) -> None:
        if not moving:  # or the result would show before its cards
            score, ledger = self._game.this_sitting
            self._summary = score, self._summary[1] if self._game.sitting.table.in_round else ledger
        sitting, box = self._game.sitting, box.cut_top(GAP)[1]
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
        summary, top = box.cut_bottom(height, MARGIN if height else 0)
        buttons, inside = panel(page, top).cut_bottom(CONTROL_HEIGHT, GAP)
        if advice:
            put_advice(page, inside, advice, grade)
        else:
            self._at_rest(page, inside)
        if advice and sitting.stopped:
            self._stop_buttons(page, buttons, advice.best, sitting.stopped)
        elif self._game.settings.mode is Mode.EXAM:
            action(page, buttons, "Open the review", self._shell.review)
        else:
            why_not = (
                None
                if sitting.advice and not moving
                else "There is nothing to decide now"
                if self._game.solved
                else "The trainer is getting ready"
            )
            button(
                page,
                Control("hint", buttons, sitting.hint, why_not, keys=(HINT_KEY,)),
                "Show me the play",
                keycap=True,
            )
        if height:
            self._this_sitting(page, panel(page, summary), short=height == _SHORT_SUMMARY)

    def _to_explain(self, moving: bool) -> tuple[Advice | None, Grade | None]:
        sitting = self._game.sitting
        if not moving and (advice := sitting.advice if sitting.stopped or sitting.hinted else None):
            return advice, advice.grade(sitting.stopped) if sitting.stopped else None
        grade = self._feedback
        return (
            (grade.advice, grade) if grade and grade.verdict is not Verdict.RIGHT else (None, None)
        )

    @property
    def _feedback(self) -> Grade | None:
        speaking = self._game.settings.mode in (Mode.STOP, Mode.AFTER)
        return self._game.sitting.feedback if speaking else None

    def _at_rest(self, page: Page, box: Box) -> None:
        mode = self._game.settings.mode
        row, box = captioned(page, box, "Trainer").cut_top(36, GAP)
        choices(page, "mode", row, MODES, mode, lambda new: self._game.change_settings(mode=new))
        box = page.paragraph(box, _ABOUT[mode], theme.SMALL).cut_top(MARGIN)[1]
        page.plate(box._replace(h=1), theme.LINE)
        box = box.cut_top(MARGIN)[1]
        sitting, speaking = self._game.sitting, mode in (Mode.STOP, Mode.AFTER)
        if not self._game.solved:
            empty_state(page, box, "Working out the strategy. Play on: you are graded in a moment.")
        elif sitting.next_rules:
            empty_state(page, box, "Your new rules start after this round.")
        elif speaking and sitting.recent:
            put_ticks(page, captioned(page, box, "Latest plays"), sitting.recent)
        elif speaking:
            empty_state(
                page, box, "Each play that you make is checked here against basic strategy."
            )

    def _stop_buttons(self, page: Page, box: Box, best: Action, chosen: Action) -> None:
        labels = f"{best.title()} instead", f"{chosen.title()} anyway"
        right, wrong = box.columns([page.width(label, theme.STRONG) + 10 for label in labels], GAP)
        button(
            page,
            Control("instead", right, partial(self._choose, best), keys=CONFIRM, once=True),
            labels[0],
            PRIMARY,
        )
        button(page, Control("anyway", wrong, partial(self._choose, chosen), once=True), labels[1])

    def _this_sitting(self, page: Page, box: Box, *, short: bool) -> None:
        (decisions, correct), ledger = self._summary
        marked = self._game.settings.mode in (Mode.STOP, Mode.AFTER)
        if short or not marked:
            first, second, *_ = (box if short else captioned(page, box, "This sitting")).lines(
                22, 0 if short else GAP
            )
            shown = (
                ("Right", f"{correct:,} of {decisions:,}")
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
            hinted = self._game.sitting.recent
            page.text(
                top, "Hinted plays do not count" if hinted else "No decisions yet", theme.QUIET
            )
        put_ledger(page, box, ledger)
