"""What a lesson teaches, shown before it is practised."""

from functools import partial

from ....presenters.drills import DrillsPresenter
from ....trainer.course import EXAM, Lesson, row_in_words
from ... import theme
from ...chart_grid import play_key, put_key, put_row
from ...dialogs.message import Answer, frame, put_answers
from ...kit.page import Page
from ...kit.widgets import PRIMARY
from ...shell import Dialog, Shell

_WIDTH, _ROW, _IDEA_HEIGHT = 880, 58, 54


class LessonDialog(Dialog):
    def __init__(self, shell: Shell, presenter: DrillsPresenter, lesson: Lesson) -> None:
        super().__init__(shell)
        assert presenter.chart
        self._presenter, self._lesson, self._chart = presenter, lesson, presenter.chart

    def lay_out(self, page: Page) -> None:
        rows = self._lesson.rows
        box = frame(
            page, self._lesson.title, _WIDTH, _IDEA_HEIGHT + 58 + _ROW * len(rows) + 36 * bool(rows)
        )
        key = box.cut_bottom(theme.ANSWER_HEIGHT)[0]
        idea, box = put_answers(page, self, box, self._answers()).cut_top(_IDEA_HEIGHT)
        page.paragraph(idea, self._lesson.idea, theme.LEAD)
        if not rows:
            return
        note, box = box.cut_bottom(theme.LINE_HEIGHT, theme.GAP)
        page.text(
            note,
            "Along the top is the dealer’s card. A small letter "
            "is the play when the first is not allowed.",
            theme.SMALL,
        )
        put_key(page, key, play_key())
        for row, line in zip(rows, box.rows(len(rows), theme.GAP), strict=True):
            name, line = line.cut_left(112)
            strip, words = line.cut_left(350, theme.PAD)
            page.text(
                name.cut_top(theme.CAPTION_HEIGHT)[1],
                str(row).capitalize(),
                theme.STRONG,
            )
            put_row(page, strip, self._chart, row)
            text, words = row_in_words(self._chart, row), words.moved(0, theme.CAPTION_HEIGHT / 2)
            page.paragraph(
                words.centred(h=page.height(text, theme.BODY, words.w)), text, theme.BODY
            )

    def _answers(self) -> list[Answer]:
        start = partial(self.shell.practise, self._lesson)
        if not (self._lesson is EXAM and (exam := self._presenter.open_exam)):
            return [Answer("Start", start, PRIMARY), Answer("Back")]

        def start_again() -> None:
            self._presenter.give_up_exam()
            start()

        resume = Answer(f"Resume at {exam.answered + 1} of {exam.total}", start, PRIMARY)
        return [resume, Answer("Start again", start_again), Answer("Back")]
