"""The table test, which is an exam in real rounds: how far it has got, and its score."""

from functools import partial

from ...presenters.table.exam import ExamPresenter, chart_cells_missed
from ...trainer.drills.chart_drills import Drill
from ..dialogs.message import Answer
from ..kit.box import Box
from ..kit.page import Page
from ..kit.widgets import PRIMARY, action, figure_line, meter
from ..shell import Shell
from ..style import theme
from .summary import SummaryDialog

PROGRESS_HEIGHT = theme.LINE_HEIGHT + theme.TIGHT + theme.GAP


def put_exam_progress(page: Page, box: Box, presenter: ExamPresenter) -> Box:
    top, rest = box.cut_top(PROGRESS_HEIGHT, theme.MARGIN)
    line, bar = top.cut_top(theme.LINE_HEIGHT, theme.TIGHT)
    figure_line(page, line, "Answered", f"{presenter.answered} of {presenter.length}")
    meter(page, bar, presenter.answered / presenter.length)
    return rest


def put_end_button(page: Page, box: Box, presenter: ExamPresenter) -> None:
    action(page, box, "End the test now", presenter.hand_in, why_not=presenter.why_not_end())


def show_exam_summary(shell: Shell, presenter: ExamPresenter) -> None:
    summary = presenter.summary()
    if summary.pass_mark is None:
        title = f"Table test ended early, at {summary.answered} of {presenter.length}"
    else:
        title = f"Table test {'passed' if summary.passed else 'not passed'}"
    answers = [Answer("Done", look=PRIMARY)]
    if cells := chart_cells_missed(summary):
        drill = partial(shell.practise, Drill.MISTAKES, cells)
        answers.append(Answer("Drill what I missed", drill))
    answers.append(Answer("Review the rounds", shell.review))
    shell.open(SummaryDialog(shell, title, summary, *answers))
