"""What a lesson teaches, shown before it is practised."""

from functools import partial

from ....engine.cards import UPCARDS, value_name
from ....presenters.drills.menu import DrillsPresenter
from ....strategy.rows import Cell
from ....trainer.course.lessons import EXAM, Lesson, picture_of
from ...dialogs.message import Answer, frame, put_answers
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import PRIMARY
from ...panels.chart_grid import play_key, put_key
from ...shell import Dialog, Shell
from ...style import theme
from ...style.theme import ANSWER_HEIGHT, CAPTION_HEIGHT, GAP, LINE_HEIGHT, MARGIN, PAD

_WIDTH, _PLAIN_WIDTH = 900, 620
_ROW_HEIGHT, _NAME_WIDTH, _GRID_WIDTH, _CELL_GAP = 28, 130, 450, 2
_RULE = theme.BUTTON.tinted(theme.GOLD)
_SMALL_RULE = theme.STRONG.tinted(theme.GOLD)
_MOST_ROWS, _FEW_RULES = 12, 3
_GRID_NOTE = (
    "Along the top is the dealer’s card. A small letter is the play when the first is not "
    "allowed. A later lesson fills any blank."
)


class LessonDialog(Dialog):
    def __init__(self, shell: Shell, presenter: DrillsPresenter, lesson: Lesson) -> None:
        super().__init__(shell)
        assert presenter.chart
        self._presenter, self._lesson, self._chart = presenter, lesson, presenter.chart
        self._rows = lesson.rows if lesson.clauses and len(lesson.rows) <= _MOST_ROWS else ()
        self._worth, self._picture = presenter.worth(lesson), picture_of(lesson, self._chart)

    def lay_out(self, page: Page) -> None:
        lesson = self._lesson
        rules_width = _WIDTH - _GRID_WIDTH - PAD if self._rows else _WIDTH
        paragraphs = [
            (rule, _RULE if len(lesson.rules) <= _FEW_RULES else _SMALL_RULE)
            for rule in lesson.rules
        ]
        paragraphs += [(lesson.idea, theme.BODY if lesson.rules else theme.LEAD)]
        paragraphs += [(self._worth, theme.QUIET)] * bool(self._worth)
        width = _WIDTH if self._rows or len(lesson.rules) > _FEW_RULES else _PLAIN_WIDTH
        rules_width = min(width, rules_width)
        words = sum(page.height(*each, rules_width) + MARGIN for each in paragraphs)
        grid = CAPTION_HEIGHT + _ROW_HEIGHT * len(self._rows) + 2 * LINE_HEIGHT
        box = frame(
            page, lesson.title, width, max(words, grid * bool(self._rows)) + ANSWER_HEIGHT + MARGIN
        )
        key = box.cut_bottom(ANSWER_HEIGHT)[0]
        left, right = put_answers(page, self, box, self._answers()).cut_left(rules_width, PAD)
        for text, style in paragraphs:
            left = page.paragraph(left, text, style).cut_top(MARGIN)[1]
        if self._rows:
            put_key(page, key, play_key())
            self._grid(page, right)

    def _grid(self, page: Page, box: Box) -> None:
        """Only the cells that the rules so far answer, so that it never contradicts them."""
        top, box = box.cut_top(CAPTION_HEIGHT)
        for up, each in zip(UPCARDS, _cells(top), strict=True):
            page.text(each, value_name(up), theme.CAPTION, "centre")
        for row in self._rows:
            line, box = box.cut_top(_ROW_HEIGHT - _CELL_GAP, _CELL_GAP)
            page.text(line.cut_left(_NAME_WIDTH - GAP)[0], row.title, theme.SMALL_STRONG, "right")
            for up, each in zip(UPCARDS, _cells(line), strict=True):
                if (cell := Cell(row, up)) not in self._picture:
                    page.plate(each, theme.SUNKEN, theme.SMALL_RADIUS)
                    continue
                fill, ink = theme.ACTION_COLOURS[self._chart.ranking(cell)[0]]
                page.plate(each, fill, theme.SMALL_RADIUS)
                page.text(each, self._picture[cell], theme.SMALL_STRONG.tinted(ink), "centre")
        page.paragraph(box.cut_top(GAP)[1], _GRID_NOTE, theme.SMALL)

    def _answers(self) -> list[Answer]:
        start = partial(self.shell.practise, self._lesson)
        if not (self._lesson is EXAM and (exam := self._presenter.open_exam)):
            return [Answer("Start", start, PRIMARY), Answer("Back")]

        def start_again() -> None:
            self._presenter.give_up_exam()
            start()

        resume = Answer(f"Resume at {exam.answered + 1} of {exam.total}", start, PRIMARY)
        return [resume, Answer("Start again", start_again), Answer("Back")]


def _cells(line: Box) -> list[Box]:
    return line.cut_left(_NAME_WIDTH)[1].columns(len(UPCARDS), _CELL_GAP)
