"""The summary that ends a drill, a lesson or the exam, and the ways on from it."""

from functools import partial

from ....play.drills.run import DrillRun
from ....play.drills.sprint import Sprint
from ....presenters.drills.menu import DrillsPresenter
from ....trainer.course.lessons import Lesson
from ....trainer.drills.chart_drills import Drill
from ....trainer.drills.summary import Summary
from ...art.felt import table
from ...kit.box import Box
from ...kit.marks import Control, Handler, Picture
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PRIMARY, action, button, panel
from ...panels.summary import WIDTH, summary_panel
from ...shell import Shell
from ...style import theme
from ...style.theme import ANSWER_HEIGHT, GAP, MARGIN, PAD
from .lesson import LessonDialog

_TITLE_HEIGHT = 34


class Ending:
    def __init__(
        self, shell: Shell, presenter: DrillsPresenter, run: DrillRun, summary: Summary
    ) -> None:
        self._shell, self._presenter, self._run, self.summary = shell, presenter, run, summary
        self._panel = summary_panel(
            summary, _sprint_words(run.sprint) if run.sprint else _pace(run)
        )

    def lay_out(self, page: Page, box: Box, keep_going: Handler) -> None:
        run = self._run
        inside = put_end_panel(page, box, self._panel.height, run.subject.title, *self._outcome())
        buttons, inside = inside.cut_bottom(ANSWER_HEIGHT, MARGIN)
        self._panel.lay_out(page, inside)
        first, again, back = buttons.columns(3, GAP)
        if run.situation:
            label, then = (
                "Another minute" if run.sprint and not run.sprint.seconds_left else "Keep going",
                keep_going,
            )
            button(page, Control("onward", first, then, keys=CONFIRM, once=True), label, PRIMARY)
        elif not run.passed:
            then = partial(self._shell.practise, Drill.ADAPTIVE if run.is_exam else run.subject)
            label = "Practise" if run.is_exam else "Take it again"
            button(page, Control("onward", first, then, keys=CONFIRM, once=True), label, PRIMARY)
        else:
            assert isinstance(run.subject, Lesson)
            put_onward(page, first, self._shell, self._presenter, run.subject)
        missed = self.summary.cells
        drill_missed = partial(self._shell.practise, Drill.MISTAKES, missed)
        why_not = None if missed else "You missed nothing"
        action(page, again, "Drill what I missed", drill_missed, why_not=why_not)
        action(page, back, "All drills", self._presenter.stop)

    def _outcome(self) -> tuple[str, theme.Colour]:
        run = self._run
        if run.passed:
            return "✓ Exam passed" if run.is_exam else "✓ Lesson done", theme.GOOD
        if not run.situation:
            return "Not yet", theme.BAD
        if run.remaining == 0:
            return "✓ Drill done", theme.GOOD
        return "Time" if run.sprint and not run.sprint.seconds_left else "Stopped", theme.GOLD


def put_end_panel(
    page: Page, box: Box, height: float, title: str, outcome: str, colour: theme.Colour
) -> Box:
    """Returns a room of that height, with more below it for a row of buttons."""
    page.add(Picture(box, partial(table, scale=page.scale, backdrop=theme.BACKDROP)))
    size = WIDTH + 2 * PAD, height + _TITLE_HEIGHT + ANSWER_HEIGHT + 3 * MARGIN + GAP
    top, box = panel(page, box.centred(*size)).cut_top(_TITLE_HEIGHT, GAP)
    taken = page.text(top, outcome, theme.HEADING.tinted(colour), "right")
    page.text(top.cut_right(taken.w, MARGIN)[1], title, theme.TITLE)
    return box


def put_onward(
    page: Page, box: Box, shell: Shell, presenter: DrillsPresenter, finished: Lesson
) -> None:
    def introduce(lesson: Lesson) -> None:
        presenter.stop()
        shell.open(LessonDialog(shell, presenter, lesson))

    then: Handler
    if following := presenter.lesson_after(finished):
        label, then = "Next lesson", partial(introduce, following)
    else:
        label, then = "Keep it fresh", partial(shell.practise, Drill.ADAPTIVE)
    button(page, Control("onward", box, then, keys=CONFIRM, once=True), label, PRIMARY)


def _sprint_words(sprint: Sprint) -> str:
    if sprint.seconds_left:
        return ""
    words = f"{sprint.right} right in this minute."
    if sprint.best and sprint.right > sprint.best:
        return f"{words} That beats your {sprint.best}."
    return f"{words} Your best of this sitting is {sprint.best}." if sprint.best else words


def _pace(run: DrillRun) -> str:
    return f"You took about {run.pace:.1f} seconds a hand." if run.pace else ""
