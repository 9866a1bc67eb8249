"""A drill in progress."""

from functools import partial
from math import ceil

import pygame

from ....engine.hand import Action
from ....play.drills.run import DrillRun
from ....play.drills.sprint import SPRINT_SECONDS
from ....play.table.view import TableView
from ....presenters.drills.menu import DrillsPresenter
from ....trainer.course.other_game import OtherGame
from ....trainer.grading.grades import Grade
from ....trainer.grading.offers import label_of, offer_of
from ...art.cards import ASPECT
from ...desktop.sound import SoundEffect
from ...felt.action_bar import HINT_KEY, put_actions, table_screen
from ...felt.cloth import felt_for
from ...felt.layout import Felt
from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import (
    CONFIRM,
    PRIMARY,
    button,
    empty_state,
    panel,
)
from ...panels.feedback import put_advice, put_ticks
from ...shell import Scene, Shell
from ...sprites import card_row, prepare_a_card
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP
from ...style.words import counted
from .ending import Ending
from .felt_parts import AFTER_A_HINT, put_dealt, put_score

_LAST_HAND = 52  # the height of its cards
_OTHER_GAME_HEIGHT = 44
_HURRY_FROM = 10  # seconds left


class DrillScreen(Scene):
    def __init__(self, shell: Shell, presenter: DrillsPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._seen = presenter, False
        self._card_widths: tuple[int, ...] = ()
        self._ending: Ending | None = None
        self._in_view = False  # a dialog that covers the hand stops the clock

    def advance(self, seconds: float) -> bool:
        if self._seen:
            prepare_a_card(*self._card_widths)
        run = self._presenter.run
        if not (run and run.sprint and self._in_view):
            return False
        shown = ceil(run.sprint.seconds_left)
        self._presenter.tick(seconds)
        self._in_view = ceil(run.sprint.seconds_left) == shown  # or else once it is drawn again
        return not self._in_view

    def enter(self) -> None:
        self._seen = False

    def hurry(self) -> bool:
        return not self._seen

    def drawn(self) -> None:
        self._in_view = True
        if not self._seen and self._presenter.run:
            self._seen = True
            self._presenter.shown()

    def lay_out(self, page: Page, box: Box) -> None:
        run = self._presenter.run
        assert run
        if run.summary and not run.correction:
            if not self._ending or self._ending.summary is not run.summary:
                self._ending = Ending(self.shell, self._presenter, run, run.summary)
            self._ending.lay_out(page, box, partial(self._show_next, self._presenter.keep_going))
            return
        now = run.correction.advice.situation if run.correction else run.situation
        assert now
        area, bar, side = table_screen(box)
        view = TableView.of(run.rules, now)
        felt = felt_for(area, view, bets=False)
        self._card_widths = (
            round(felt.card_width * page.scale),
            round(_LAST_HAND / ASPECT * page.scale),
        )
        totals = self._presenter.show_totals or bool(run.correction)
        put_dealt(page, felt, run.rules, now, totals=totals)
        _put_score(page, felt, run)
        buttons, inside = panel(page, side.cut_top(GAP)[1]).cut_bottom(CONTROL_HEIGHT, GAP)
        first, stop = buttons.columns(2, GAP)
        if run.correction:
            self._correction(page, bar, inside, run, run.correction)
            go_on = Control(
                "go on",
                first,
                partial(self._show_next, self._presenter.go_on),
                keys=CONFIRM,
                once=True,
            )
            button(page, go_on, "Next", PRIMARY, keycap=True)
        else:
            advised = run.advice.best if run.hinted else None
            answer = partial(self._answer, run)
            put_actions(page, bar, offer_of(run.rules, now), run.why_not, answer, advised)
            self._feedback(page, inside, run)
            hint = Control("hint", first, self._presenter.hint, run.why_no_hint, keys=(HINT_KEY,))
            button(page, hint, "Hint", keycap=True)
        control = Control("stop", stop, self._presenter.finish, keys=(pygame.K_ESCAPE,), once=True)
        button(page, control, "Pause" if run.is_exam else "Stop", keycap=True)

    def _correction(self, page: Page, bar: Box, side: Box, run: DrillRun, grade: Grade) -> None:
        """Making the right play goes on too, so that the fingers learn it."""
        advice = grade.advice
        offer = offer_of(run.rules, advice.situation)
        refusal = f"The play is “{label_of(advice.best, offer)}”. Space goes on."
        put_actions(
            page,
            bar,
            offer,
            lambda action: None if action is advice.best else refusal,
            lambda _: self._show_next(self._presenter.go_on),
            advice.best,
        )
        if run.other_game:
            other, side = side.cut_bottom(_OTHER_GAME_HEIGHT, GAP)
            _put_other_game(page, other, run.other_game, grade)
        put_advice(page, side, advice, grade, bet_in_view=False)

    def _feedback(self, page: Page, box: Box, run: DrillRun) -> None:
        if run.is_exam:
            words = "Your marks come at the end. Pause whenever you like: your place is kept."
            empty_state(page, box, words)
        elif run.hinted and self._presenter.show_totals:
            put_advice(page, box, run.advice, None)
        elif run.hinted:  # the rule and the reason would name the total
            play = label_of(run.advice.best, offer_of(run.rules, run.advice.situation))
            empty_state(page, box, f"Hint: {play.lower()}.")
        elif withheld := run.withheld:
            empty_state(
                page,
                box,
                f"Suppose that you cannot {' or '.join(withheld)}, as when you missed this hand.",
            )
        elif run.last_was_hinted and not run.sprint:
            empty_state(page, box, AFTER_A_HINT)
        elif streak := run.streak:
            box = _put_last_hand(page, box, streak[0])
            if run.other_game:
                other, box = box.cut_top(_OTHER_GAME_HEIGHT, GAP)
                _put_other_game(page, other, run.other_game, streak[0])
            if self._presenter.show_totals:
                put_ticks(page, box.cut_top(GAP)[1], streak)
            else:  # the next hand may well have a total that the list names
                page.text(
                    box.cut_top(2 * theme.LINE_HEIGHT)[0],
                    f"✓ {len(streak):,} in a row",
                    theme.BUTTON.tinted(theme.GOOD),
                )
        else:
            empty_state(page, box, _instructions(run))

    def _answer(self, run: DrillRun, chosen: Action) -> None:
        grade, self._seen = self._presenter.answer(chosen), False
        self.shell.sound(
            SoundEffect.CARD
            if run.is_exam
            else SoundEffect.RIGHT
            if grade.verdict.correct
            else SoundEffect.WRONG
        )

    def _show_next(self, step: Handler) -> None:
        step()
        self._seen = False


def _instructions(run: DrillRun) -> str:
    if run.sprint and not run.sprint.running:
        return "The minute starts with your first answer, and stops while you read a correction."
    if run.answered and not run.sprint:
        return "What you missed will come back soon."
    if run.other_game:
        return "Play the hand for your own table. Then you see what the other game does."
    return "Press the key for your play. If it is right, the next hand comes at once."


def _put_score(page: Page, felt: Felt, run: DrillRun) -> None:
    title = run.subject.title
    if sprint := run.sprint:
        seconds = ceil(sprint.seconds_left)
        style = theme.TITLE.tinted(theme.GOLD if seconds <= _HURRY_FROM else theme.TEXT)
        clock = f"{seconds // 60}:{seconds % 60:02}", style
        put_score(page, felt, title, clock, f"{sprint.right} right", seconds / SPRINT_SECONDS)
        return
    unmarked = run.is_exam or not run.answered
    score = (
        counted(run.answered, "answer") if unmarked else f"{run.right:,} of {run.answered:,} right"
    )
    put_score(page, felt, title, (score, theme.BUTTON), f"{run.remaining} to go", run.share_done)


def _put_last_hand(page: Page, box: Box, grade: Grade) -> Box:
    """Returns the room left below."""
    top, box = box.cut_top(_LAST_HAND, GAP)
    then = grade.advice.situation
    label, top = top.cut_left(78)
    page.text(label, "LAST HAND", theme.CAPTION)
    up, top = top.cut_right(top.h / ASPECT)
    against, cards = top.cut_right(22)
    card_row(page, cards, list(then.cards))
    page.text(against, "v", theme.SMALL, "centre")
    card_row(page, up, [then.up])
    return box


def _put_other_game(page: Page, box: Box, game: OtherGame, grade: Grade) -> None:
    page.plate(box, theme.RAISED, theme.RADIUS)
    name, plays = box.inset(GAP + theme.TIGHT, theme.TIGHT).rows(2)
    page.text(name, game.title, theme.SMALL, elide=True)
    words = f"There you {game.play(grade.advice.situation)}; here you {grade.advice.best}"
    page.text(plays, words, theme.SMALL_STRONG.tinted(theme.BLUE))
