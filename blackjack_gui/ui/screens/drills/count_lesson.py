"""What a counting lesson teaches, shown before it is practised."""

from collections.abc import Sequence
from math import ceil

from ....presenters.drills.count_drills import CHECKS_TO_PASS, FULL_SHOE, CountDrillsPresenter
from ....presenters.window import Screen
from ....trainer.counting.skills import CountingSkill
from ....trainer.drills.subjects import Example
from ...dialogs.message import Answer, frame, put_answers
from ...kit.page import Page
from ...kit.widgets import PRIMARY
from ...shell import Dialog, Shell
from ...style import theme
from ...style.theme import ANSWER_HEIGHT, CAPTION_HEIGHT, GAP, LINE_HEIGHT, MARGIN, TIGHT
from .count_stage import put_example

_WIDTH, _PLAIN_WIDTH = 900, 620
_ACROSS, _CARDS_ACROSS = 6, 11
_PICTURE_HEIGHT, _SMALL_PICTURE_HEIGHT, _TRAY_HEIGHT = 88, 60, 170
_FULL_SHOE = (
    "Now put it together at the table. The count is hidden, and you are asked for it now and "
    "then. Your plays are graded on your indices, and your bets on your ramp. This step is done "
    f"when you have given the count right {CHECKS_TO_PASS} times. To play without counting again, "
    "switch it off under “How I count”."
)


def introduce(shell: Shell, presenter: CountDrillsPresenter, skill: CountingSkill) -> None:
    shell.open(_LessonDialog(shell, presenter, skill))


class _LessonDialog(Dialog):
    def __init__(self, shell: Shell, presenter: CountDrillsPresenter, skill: CountingSkill) -> None:
        super().__init__(shell)
        self._presenter, self._knack = presenter, skill
        self._title, subject = presenter.course[skill].title, presenter.subjects.get(skill)
        self._idea = subject.idea if subject else _FULL_SHOE
        self._examples = subject.examples if subject else ()

    def lay_out(self, page: Page) -> None:
        examples = self._examples
        width = _WIDTH if examples else _PLAIN_WIDTH
        single_cards = all(len(each.cards) == 1 for each in examples)
        rows = ceil(len(examples) / (_CARDS_ACROSS if single_cards else _ACROSS))
        words = page.height(self._idea, theme.LEAD, width) + MARGIN
        grid = rows * (_height(examples, rows) + GAP)
        box = frame(page, self._title, width, words + grid + ANSWER_HEIGHT + MARGIN)
        start = Answer(
            "To the table" if self._knack is FULL_SHOE else "Start", self._start, PRIMARY
        )
        idea, box = put_answers(page, self, box, [start, Answer("Back")]).cut_top(words)
        page.paragraph(idea, self._idea, theme.LEAD)
        if examples:
            cells = box.grid(len(examples), ceil(len(examples) / rows), GAP)
            for example, cell in zip(examples, cells, strict=True):
                put_example(page, cell, example)

    def _start(self) -> None:
        self._presenter.take_lesson(self._knack)
        self.shell.go(Screen.TABLE if self._knack is FULL_SHOE else Screen.DRILLS)


def _height(examples: Sequence[Example], rows: int) -> float:
    """Of one."""
    if any(each.tray is not None for each in examples):
        top = _TRAY_HEIGHT
    elif any(each.cards for each in examples):
        top = _PICTURE_HEIGHT if rows < 3 else _SMALL_PICTURE_HEIGHT
    else:
        top = LINE_HEIGHT
    return (
        top + LINE_HEIGHT + CAPTION_HEIGHT * any(each.note for each in examples) + 2 * GAP + TIGHT
    )
