"""The column beside the table: the trainer's feedback, and how this sitting is going."""

from collections.abc import Callable
from functools import partial

from ....counting.ramp_words import LEAVE, SIT_OUT
from ....engine.hand import Action
from ....engine.money import money
from ....engine.plurals import counted
from ....presenters.goal import GoalPresenter
from ....presenters.table.count import TableCountPresenter
from ....presenters.table.exam import ExamPresenter
from ....presenters.table.round import TablePresenter
from ....storage.settings.values import Mode
from ....trainer.counting.bet_grades import LEAVING, SITTING_OUT
from ....trainer.counting.count_grades import CountGrade
from ....trainer.grading.grades import Advice
from ....trainer.grading.offers import label_of, offer_of
from ...dialogs.counting.shoe_review import ShoeReviewDialog
from ...dialogs.settings import MODES
from ...felt.action_bar import HINT_KEY
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.telling import News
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
from ...panels.exam import put_end_button, put_exam_progress, show_exam_summary
from ...panels.feedback import advice_height, count_feedback_height, put_advice, put_count_feedback
from ...panels.ledger import ledger_lines, put_ledger
from ...panels.past_plays import put_ticks
from ...shell import Shell
from ...spoken.rounds import KEY_NAMES
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP, MARGIN
from ...style.words import short_money
from .betting_bar import RoundMoves
from .corrected_hand import HAND_HEIGHT, put_corrected_hand

_ABOUT = {
    Mode.STOP: "You are stopped before a mistake, and can play the right move or insist.",
    Mode.AFTER: "Your play stands, and you are told afterwards if it was a mistake.",
    Mode.EXAM: "Nothing is said until the end. Then you see your score, and what you missed.",
    Mode.OFF: "Just play. Your decisions still count towards your progress.",
}
_ABOVE_THE_LEDGER, _LEDGER_LINE, _SHORT_SUMMARY = 136, 24, 72
_SHORT_HINT, _IDLE_HEIGHT = 44, 230
_BET_NOTE = theme.SMALL.tinted(theme.BAD)


class TrainerColumn:
    def __init__(
        self,
        shell: Shell,
        presenter: TablePresenter,
        count: TableCountPresenter,
        exam: ExamPresenter,
        goal: GoalPresenter,
        choose: Callable[[Action], None],
        moves: RoundMoves,
    ) -> None:
        self._count, self._moves = count, moves
        self._shell, self._presenter, self._choose = shell, presenter, choose
        self._exam, self._goal, self._summary = exam, goal, presenter.summary

    def lay_out(self, page: Page, box: Box, *, moving: bool) -> None:
        presenter, box = self._presenter, box.cut_top(GAP)[1]
        if not moving:  # or the result would show before its cards
            summary = presenter.summary
            ledger = (self._summary if presenter.in_round else summary).ledger
            self._summary = summary._replace(ledger=ledger)
        if page.told is not None and (notice := self._count.notice):
            page.tell(partial(News, notice, is_last=True))
        correction = presenter.correction
        advice, grade = (correction.advice, correction) if correction else (None, None)
        if not moving and presenter.advice:
            advice, correction = presenter.advice, None
            grade = advice.grade(presenter.stopped) if presenter.stopped else None
        stopped_bet, bet_hint = (None, None) if moving else (self._count.stopped, self._count.hint)
        if feedback := stopped_bet or bet_hint or (None if advice else self._count.remark):
            advice = correction = None
        width = box.w - 2 * theme.PAD
        needed = advice_height(page, width, self._shell, advice, grade) if advice else 0
        needed += count_feedback_height(page, width, feedback) if feedback else 0
        needed = needed or self._idle_height(page, width)
        needed += 2 * MARGIN + CONTROL_HEIGHT + MARGIN + (HAND_HEIGHT + GAP if correction else 0)
        wrong_bet = self._count.remark if correction else None
        bet_note = _bet_note(page, width, box.h - needed - GAP, wrong_bet) if wrong_bet else ""
        bet_height = page.height(bet_note, _BET_NOTE, width) if bet_note else 0
        needed += bet_height + GAP * bool(bet_note)
        room = box.h - needed - MARGIN
        whole = _ABOVE_THE_LEDGER + _LEDGER_LINE * ledger_lines(self._summary.ledger)
        height = next((each for each in (whole, _SHORT_SUMMARY) if each <= room), 0)
        bottom, top = box.cut_bottom(height, MARGIN if height else 0)
        buttons, inside = panel(page, top).cut_bottom(CONTROL_HEIGHT, GAP)
        if correction:
            if needed > box.h:  # the hand and the button share a row, and the words get the room
                hand, inside = inside._replace(h=inside.h + buttons.h + GAP).cut_top(
                    CONTROL_HEIGHT, GAP
                )
                buttons, hand = hand.cut_right(_SHORT_HINT, GAP)
            else:
                hand, inside = inside.cut_top(HAND_HEIGHT, GAP)
            put_corrected_hand(page, hand, presenter, correction)
        if bet_note:
            lines, inside = inside.cut_bottom(bet_height, GAP)
            page.paragraph(lines, bet_note, _BET_NOTE)
        if advice:
            put_advice(page, inside, self._shell, advice, grade)
        elif feedback:
            put_count_feedback(page, inside, feedback)
        elif self._exam.answered:
            self._put_exam(page, inside)
        else:
            self._put_idle(page, inside)
        if advice and presenter.stopped:
            self._stop_buttons(page, buttons, advice, presenter.stopped)
        elif stopped_bet:
            self._stopped_bet_buttons(page, buttons)
        elif self._exam.answered:
            put_end_button(page, buttons, self._exam)
        elif presenter.settings.mode is not Mode.EXAM:
            self._hint_button(page, buttons, moving=moving)
        elif self._exam.has_score:
            show = partial(show_exam_summary, self._shell, self._exam)
            action(page, buttons, "See your last score", show)
        if height:
            self._put_sitting(page, panel(page, bottom), short=height == _SHORT_SUMMARY)

    def _hint_button(self, page: Page, box: Box, *, moving: bool) -> None:
        why_not = "The dealer is busy" if moving else self._presenter.why_no_hint()
        if not moving and self._count.offers_review and box.w > 2 * _SHORT_HINT:
            box, review = box.cut_right(2 * _SHORT_HINT, GAP)
            button(
                page, Control("review shoe", review, self._review, once=True), "Review that shoe"
            )
        control = Control("hint", box, self._presenter.hint, why_not, keys=(HINT_KEY,))
        roomy = box.w > 2 * _SHORT_HINT
        sought = "bet" if not moving and self._count.has_bet_to_show else "play"
        button(page, control, f"Show me the {sought}" if roomy else "Hint", keycap=roomy)

    def _review(self) -> None:
        self._shell.open(ShoeReviewDialog(self._shell, self._count.review()))

    def _put_exam(self, page: Page, box: Box) -> None:
        box = put_exam_progress(page, captioned(page, box, "Table test"), self._exam)
        about = (
            "Your score comes at the end. If you leave, the test waits for you."
            if self._exam.answered < self._exam.length
            else "That was the last answer. Your score comes after this round."
        )
        page.paragraph(box, about, theme.SMALL)

    def _idle_height(self, page: Page, width: float) -> float:
        """Return 0 without a count or a notice: all then fits even the smallest window."""
        notice = self._count.notice
        if not (notice or self._count.is_on):
            return 0
        return _IDLE_HEIGHT + (page.height(notice, theme.SMALL, width) + GAP if notice else 0)

    def _put_idle(self, page: Page, box: Box) -> None:
        presenter, mode = self._presenter, self._presenter.mode
        row, box = captioned(page, box, "Trainer").cut_top(theme.SMALL_CONTROL_HEIGHT, GAP)
        page.label(row, "Trainer")
        choices(page, "mode", row, MODES, mode, presenter.set_mode)
        box = page.paragraph(box, _ABOUT[mode], theme.SMALL).cut_top(MARGIN)[1]
        page.plate(box._replace(h=1), theme.LINE)
        box = box.cut_top(MARGIN)[1]
        if notice := self._count.notice:
            box = page.paragraph(box, notice, theme.SMALL.tinted(theme.GOLD)).cut_top(GAP)[1]
        if not presenter.ready:
            empty_state(page, box, "Working out the strategy. Play on: you are graded in a moment.")
        elif self._count.waits_for_indices:
            empty_state(page, box, "Working out your indices. Play on: you are graded in a moment.")
        elif presenter.rules_are_changing:
            empty_state(page, box, "Your new rules start after this round.")
        elif mode is Mode.EXAM:
            empty_state(
                page,
                box,
                self._exam.introduction,
            )
        elif presenter.speaks and presenter.recent:
            put_ticks(page, captioned(page, box, "Latest plays"), presenter.recent, self._shell)
        elif presenter.speaks:
            against = "your count" if self._count.grades else "basic strategy"
            empty_state(page, box, f"Each play that you make is checked here against {against}.")

    def _stop_buttons(self, page: Page, box: Box, advice: Advice, chosen: Action) -> None:
        best, offer = advice.best, offer_of(advice.rules, advice.situation)
        labels = f"{label_of(best, offer)} instead", f"{label_of(chosen, offer)} anyway"
        ways = f"Space: {labels[0].lower()}. {KEY_NAMES[chosen]}: {labels[1].lower()}."
        page.tell(partial(News, f"That play has not been made. {ways}"))
        right, wrong = box.columns([page.width(label, theme.STRONG) + 10 for label in labels], GAP)
        button(
            page,
            Control("instead", right, partial(self._choose, best), keys=CONFIRM, once=True),
            labels[0],
            PRIMARY,
        )
        button(page, Control("anyway", wrong, partial(self._choose, chosen), once=True), labels[1])

    def _stopped_bet_buttons(self, page: Page, box: Box) -> None:
        """The button that insists needs no key, since pressing the same key again does that."""
        moves, best = self._moves, self._count.right_bets
        nothing = {SITTING_OUT: (SIT_OUT, moves.sit_out), LEAVING: (LEAVE, moves.leave)}
        bet = f"{len(best)} × " * (len(best) > 1) or "Bet "
        label, mend = nothing.get(best, (bet + short_money(best[0]), self._count.make_right_bet))
        tried, insist = nothing.get(self._count.stopped_bets, ("Deal", moves.deal))
        ways = f"T: {label.lower()}. The same key again: {tried.lower()} anyway."
        page.tell(partial(News, f"Nothing has been dealt. {ways}"))
        right, wrong = box.columns([1.05 if tried == SIT_OUT else 1.2, 1], GAP)
        control = Control("instead", right, mend, keys=(HINT_KEY,), once=True)
        button(page, control, label, PRIMARY, keycap=True)
        button(page, Control("anyway", wrong, insist, once=True), f"{tried} anyway")

    def _put_sitting(self, page: Page, box: Box, *, short: bool) -> None:
        decisions, correct, hinted, ledger = self._summary
        marked = self._presenter.speaks
        if not short:
            self._put_daily_goal(page, box.cut_top(theme.CAPTION_HEIGHT)[0])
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
        if helped := self._hints_note(hinted):
            note, box = box.cut_top(-GAP)[1].cut_top(theme.CAPTION_HEIGHT)
            page.text(note, helped, theme.SMALL)
        put_ledger(page, box, ledger)

    def _put_daily_goal(self, page: Page, box: Box) -> None:
        goal = self._goal
        if goal.met:
            page.text(box, "✓ Daily goal met", theme.SMALL.tinted(theme.GOOD), "right")
        elif goal.target:
            page.text(box, f"Daily goal {goal.done:,} of {goal.target:,}", theme.SMALL, "right")

    def _hints_note(self, hinted: int) -> str:
        if self._presenter.settings.show_shoe_values:
            return "Plays with shoe values do not count"
        return f"{counted(hinted, 'hinted play')} not counted" if hinted else ""


def _bet_note(page: Page, width: float, height: float, grade: CountGrade) -> str:
    """Return as much of the word on a bet as has room under a play's correction."""
    parts = f"{grade.did} {grade.title}", grade.rule, grade.cause
    texts = (" ".join(parts[:length]) for length in range(len(parts), 0, -1))
    return next((text for text in texts if page.height(text, _BET_NOTE, width) <= height), "")
