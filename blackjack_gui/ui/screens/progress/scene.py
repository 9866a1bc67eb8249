"""The tabs of the Progress screen."""

from functools import partial

from ....presenters.goal import GoalPresenter
from ....presenters.learn.learn import LearnPresenter
from ....presenters.progress.progress import Part, ProgressPresenter
from ....presenters.table.exam import ExamPresenter
from ....presenters.window import Screen
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import PRIMARY, action, choices, panel
from ...panels.exam import put_end_button, put_exam_progress
from ...shell import Scene, Shell
from ...style import theme
from .counting import put_counting
from .results import put_results
from .review import put_review
from .skill import put_skill
from .win_rate import put_win_rate

_TAB_WIDTH = 110


class ProgressScene(Scene):
    def __init__(
        self,
        shell: Shell,
        presenter: ProgressPresenter,
        exam: ExamPresenter,
        goal: GoalPresenter,
        learn: LearnPresenter,
    ) -> None:
        super().__init__(shell)
        self._presenter, self._exam, self._goal = presenter, exam, goal
        self._learn = learn

    def lay_out(self, page: Page, box: Box) -> None:
        if self._exam.answered:
            self._closed_for_exam(page, panel(page, box.cut_top(theme.GAP)[1]))
            return
        presenter = self._presenter
        bar, box = box.cut_top(theme.TIGHT)[1].cut_top(theme.SMALL_CONTROL_HEIGHT, theme.GAP + 2)
        counts = self._learn.counting.has_progress or presenter.part is Part.COUNTING
        offered = {Part.COUNTING: counts, Part.WIN_RATE: presenter.win_rate.is_offered}
        labels = {part: part.capitalize() for part in Part if offered.get(part, True)}
        tabs, turn = bar.cut_left(_TAB_WIDTH * len(labels))[0], partial(setattr, presenter, "part")
        choices(page, "part", tabs, labels, presenter.part, turn)
        if presenter.part is Part.SKILL:
            put_skill(page, box, self.shell, presenter, self._goal, self._learn)
        elif presenter.part is Part.COUNTING:
            put_counting(page, box, self.shell, self._learn)
        elif presenter.part is Part.WIN_RATE:
            put_win_rate(page, box, self.shell, presenter.win_rate, self._learn)
        elif presenter.part is Part.RESULTS:
            put_results(page, box, presenter)
        else:
            put_review(page, box, self.shell, presenter.review)

    def _closed_for_exam(self, page: Page, box: Box) -> None:
        buttons, box = box.centred(420, 200).cut_bottom(theme.ANSWER_HEIGHT)
        title, box = box.cut_top(theme.CONTROL_HEIGHT)
        page.text(title, "You are taking the table test", theme.HEADING)
        about = (
            "Your progress would give its answers away, so it is shown again when the test ends."
        )
        page.paragraph(put_exam_progress(page, box, self._exam), about, theme.QUIET)
        end, back = buttons.columns(2, theme.GAP)
        put_end_button(page, end, self._exam)
        action(page, back, "Back to the test", partial(self.shell.go, Screen.TABLE), PRIMARY)
