"""A drill in progress, and its result."""

from functools import partial
from math import ceil

import pygame

from ....engine.hand import Action
from ....play.drilling import DrillRun
from ....play.view import TableView
from ....presenters.drills import DrillsPresenter
from ....trainer.course import EXAM_PASS, LESSONS, Lesson
from ....trainer.drills import Drill
from ....trainer.grading import Verdict
from ....trainer.offers import offer_of
from ....trainer.reasons import headline
from ... import theme
from ...art.cards import ASPECT
from ...art.felt import table
from ...feedback import put_advice, put_ticks
from ...felt.action_bar import HINT_KEY, put_actions, table_screen
from ...felt.cloth import put_labels, put_table
from ...felt.layout import Felt
from ...felt.pieces import put_pieces
from ...kit.box import Box
from ...kit.marks import Control, Picture
from ...kit.page import Page
from ...kit.widgets import (
    CONFIRM,
    PRIMARY,
    action,
    button,
    captioned,
    empty_state,
    meter,
    panel,
    pill,
)
from ...shell import Scene, Shell
from ...sound import Effect
from ...sprites import card_row, prepare_a_card
from ...theme import CONTROL_HEIGHT, GAP, MARGIN
from ...words import counted
from .lesson import LessonDialog

_LAST_HAND = 52  # the height of its cards


class DrillScreen(Scene):
    def __init__(self, shell: Shell, presenter: DrillsPresenter) -> None:
        super().__init__(shell)
        self._presenter, self._seen = presenter, False
        self._card_widths: tuple[int, ...] = ()

    def advance(self, seconds: float) -> bool:
        if self._seen:
            prepare_a_card(*self._card_widths)
        return False

    def enter(self) -> None:
        self._seen = False

    def hurry(self) -> bool:
        return not self._seen

    def drawn(self) -> None:
        if not self._seen and self._presenter.run:
            self._seen = True
            self._presenter.shown()

    def lay_out(self, page: Page, box: Box) -> None:
        run = self._presenter.run
        assert run
        if not (now := run.situation):
            page.add(Picture(box, partial(table, scale=page.scale, backdrop=theme.BACKDROP)))
            lines = min(9, max(2, ceil(len(run.missed) / 2)))
            self._result(page, box.centred(760, 250 + lines * theme.LINE_HEIGHT), run)
            return
        area, bar, side = table_screen(box)
        felt, view = Felt(area, bets=False), TableView.of(run.rules, now)
        self._card_widths = (
            round(felt.card_width * page.scale),
            round(_LAST_HAND / ASPECT * page.scale),
        )
        put_table(page, felt, view)
        put_pieces(page, felt, view)
        put_labels(page, felt, view)
        self._score(page, felt, run)
        put_actions(
            page,
            bar,
            offer_of(run.rules, now),
            run.why_not,
            partial(self._answer, run),
            run.advice.best if run.hinted else None,
        )
        buttons, inside = panel(page, side.cut_top(GAP)[1]).cut_bottom(CONTROL_HEIGHT, GAP)
        hint, stop = buttons.columns(2, GAP)
        why_not = "There are no hints in the exam" if run.is_exam else None
        button(
            page, Control("hint", hint, run.hint, why_not, keys=(HINT_KEY,)), "Hint", keycap=True
        )
        control = Control("stop", stop, self._presenter.stop, keys=(pygame.K_ESCAPE,))
        button(page, control, "Pause" if run.is_exam else "Stop", keycap=True)
        self._feedback(page, inside, run)

    def _score(self, page: Page, felt: Felt, run: DrillRun) -> None:
        left = Box(felt.tray.x, felt.tray.y, felt.dealer(2)[1].centre[0] - felt.tray.x, 60)
        page.paragraph(left, run.subject.title, theme.HEADING.tinted(theme.GOLD))
        first, second, bar = Box(felt.shoe.right - 150, felt.shoe.y, 150, 78).rows(3)
        page.text(
            first,
            counted(run.answered, "answer")
            if run.is_exam or not run.answered
            else f"{run.right:,} of {run.answered:,} right",
            theme.BUTTON,
            "right",
        )
        if run.remaining is None:
            page.text(second, f"Streak {run.streak:,}", theme.BODY, "right")
        else:
            page.text(second, f"{run.remaining} to go", theme.BODY, "right")
            meter(page, bar.centred(h=8), 1 - run.remaining / run.total, theme.FELT_SHADE)
        grade = run.feedback
        if grade and not grade.verdict.correct:
            box = Box(felt.inside.x, felt.inside.bottom - 40, felt.inside.w, 30)
            pill(
                page,
                box,
                f"× Last hand, {grade.advice.cell.short}: {grade.advice.best}",
                theme.BAD,
                theme.STRONG.tinted(theme.INK),
            )

    def _feedback(self, page: Page, box: Box, run: DrillRun) -> None:
        grade = run.feedback
        if run.is_exam:
            empty_state(
                page,
                box,
                "Your marks come at the end. Pause whenever you like: your place is kept.",
            )
        elif run.hinted:
            put_advice(page, box, run.advice, None)
        elif not grade:
            empty_state(
                page,
                box,
                "Press the key for your play. The next hand comes at once, "
                "and the verdict shows here.",
            )
        else:
            top, box = box.cut_top(_LAST_HAND, GAP)
            then = grade.advice.situation
            label, top = top.cut_left(78)
            page.text(label, "LAST HAND", theme.CAPTION)
            up, top = top.cut_right(top.h / ASPECT)
            against, cards = top.cut_right(22)
            card_row(page, cards, list(then.cards))
            page.text(against, "v", theme.SMALL, "centre")
            card_row(page, up, [then.up])
            if grade.verdict is Verdict.RIGHT:
                put_ticks(page, box.cut_top(GAP)[1], run.recent)
            else:
                put_advice(page, box, grade.advice, grade)

    def _result(self, page: Page, box: Box, run: DrillRun) -> None:
        assert isinstance(run.subject, Lesson)
        buttons, box = panel(page, box, run.subject.title).cut_bottom(theme.ANSWER_HEIGHT, MARGIN)
        title, box = box.cut_top(56)
        words = ("✓ Exam passed" if run.is_exam else "✓ Lesson done") if run.passed else "Not yet"
        page.text(title, words, theme.FIGURE.tinted(theme.GOOD if run.passed else theme.BAD))
        line, box = box.cut_top(theme.LINE_HEIGHT, MARGIN)
        needed = f" A pass takes {EXAM_PASS:.0%}." if run.is_exam else ""
        page.text(
            line,
            f"{run.right} of {counted(run.answered, 'answer')} were right.{needed}",
            theme.BODY,
        )
        self._missed(page, box, run)
        onward, again, back = buttons.columns(3, GAP)
        following = LESSONS[LESSONS.index(run.subject) + 1 :]
        label, then = (
            ("Next lesson", partial(self._introduce, following[0]))
            if following
            else ("Keep it fresh", partial(self.shell.practise, Drill.ADAPTIVE))
        )
        button(page, Control("onward", onward, then, keys=CONFIRM, once=True), label, PRIMARY)
        drill_missed = partial(self.shell.practise, Drill.MISTAKES, list(run.missed))
        action(
            page,
            again,
            "Drill what I missed",
            drill_missed,
            why_not=None if run.missed else "You missed nothing",
        )
        action(page, back, "All drills", self._presenter.stop)

    def _missed(self, page: Page, box: Box, run: DrillRun) -> None:
        if not run.missed:
            empty_state(page, box, "Not one mistake.")
            return
        lines = [
            line
            for column in captioned(page, box, "To look at again").columns(2, GAP)
            for line in column.lines(theme.LINE_HEIGHT)
        ]
        texts = [headline(grade.advice) for grade in run.missed.values()]
        if len(texts) > len(lines):
            texts[len(lines) - 1] = f"and {len(texts) - len(lines) + 1} more"
        for text, line in zip(texts, lines, strict=False):
            page.text(line, text, theme.BODY)

    def _answer(self, run: DrillRun, chosen: Action) -> None:
        grade, self._seen = run.answer(chosen), False
        self.shell.sound(
            Effect.CARD if run.is_exam else Effect.RIGHT if grade.verdict.correct else Effect.WRONG
        )

    def _introduce(self, lesson: Lesson) -> None:
        self._presenter.stop()
        self.shell.open(LessonDialog(self.shell, self._presenter, lesson))
