"""The summary that ends a counting drill or lesson, and the ways on from it."""

from collections.abc import Sequence
from functools import partial

from ....play.drills.count_drilling import CountRun
from ....presenters.drills.count_drills import CountDrillsPresenter
from ....trainer.counting.skills import CountingSkill
from ....trainer.drills.counting_course import Attempt, CountSummary
from ...kit.box import Box
from ...kit.marks import Control, Handler
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PRIMARY, action, button
from ...panels.summary import MissList, ScorePanel
from ...shell import Shell
from ...style import theme
from ...style.theme import ANSWER_HEIGHT, GAP, MARGIN
from ...style.words import capitalised
from .count_lesson import introduce
from .count_stage import put_sketch
from .ending import put_end_panel

_SKETCH_WIDTH = 104


class CountEnding:
    def __init__(
        self, shell: Shell, presenter: CountDrillsPresenter, run: CountRun, summary: CountSummary
    ) -> None:
        self._shell, self._presenter, self._run, self.summary = shell, presenter, run, summary
        rows = [partial(_put_miss, alike) for alike in summary.missed]
        due = [item.name for item in summary.due]
        self._panel = ScorePanel(
            summary, MissList("What you missed", rows, "thing", due), _pace(run)
        )

    def lay_out(self, page: Page, box: Box) -> None:
        run, presenter = self._run, self._presenter
        done = "✓ Lesson done" if run.is_lesson else "✓ Drill done"
        outcome = ("Stopped", theme.GOLD) if run.remaining else (done, theme.GOOD)
        if run.is_lesson and not (run.remaining or run.passed):
            outcome = "Not yet", theme.BAD
        inside = put_end_panel(page, box, self._panel.height, run.title, *outcome)
        buttons, inside = inside.cut_bottom(ANSWER_HEIGHT, MARGIN)
        self._panel.lay_out(page, inside)
        first, again, back = buttons.columns(3, GAP)
        label, then = self._onward()
        button(page, Control("onward", first, then, keys=CONFIRM, once=True), label, PRIMARY)
        missed = [alike[0].item for alike in self.summary.missed]
        drill_missed = partial(presenter.drill_items, "What I missed", missed)
        why_not = None if missed else "You missed nothing"
        action(page, again, "Drill what I missed", drill_missed, why_not=why_not)
        action(page, back, "All drills", presenter.stop)

    def _onward(self) -> tuple[str, Handler]:
        run = self._run
        if run.problem:
            return "Keep going", run.keep_going
        if not run.passed:
            return "Take it again", partial(self._presenter.take_lesson, run.item.skill)
        following = self._presenter.next_step(after=run.item.skill)
        if following and not self._presenter.course[following].why_not:
            return "Next lesson", partial(self._introduce, following)
        return "Keep it fresh", partial(self._presenter.drill, run.item.skill)

    def _introduce(self, skill: CountingSkill) -> None:
        self._presenter.stop()
        introduce(self._shell, self._presenter, skill)


def _pace(run: CountRun) -> str:
    if not run.pace:
        return ""
    if any(attempt.item.skill is not CountingSkill.COUNTDOWN for attempt in run.attempts):
        return f"You took about {run.pace:.1f} seconds an answer."
    times = [attempt.millis / 1000 for attempt in run.attempts if attempt.correct]
    return f"Your fastest right deck took {min(times):.1f} seconds." if times else ""


def _put_miss(alike: Sequence[Attempt], page: Page, box: Box) -> None:
    problem, given = alike[-1].problem, alike[-1].given
    sketch, box = box.cut_left(_SKETCH_WIDTH, MARGIN)
    cards = problem.hand.cards if problem.hand else problem.cards
    if cards or problem.tray is not None:
        put_sketch(page, sketch, cards, problem.tray)
    else:
        page.text(sketch, problem.signs[0].figure, theme.TITLE.tinted(theme.GOLD), "centre")
    first, second = box.rows(2)
    right, wrong = (problem.choices[reply].lower() for reply in (problem.answer, given))
    again = f" (missed {len(alike)} times)" if len(alike) > 1 else ""
    page.text(first, f"{capitalised(problem.asked)}: {right}, not {wrong}{again}", theme.STRONG)
    page.text(second, problem.working, theme.NOTE.tinted(theme.GOLD))
