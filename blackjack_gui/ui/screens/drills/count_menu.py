"""Choosing a counting lesson or drill."""

from functools import partial

from ....presenters.drills.count_drills import DUE_TITLE, CountDrillsPresenter
from ....presenters.drills.menu import DrillsPresenter, Standing
from ....trainer.drills.counting_course import Mastery
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CONFIRM, PLAIN, PRIMARY
from ...shell import Shell
from ...style import theme
from ...style.count_words import record_words
from .count_lesson import introduce
from .menu import put_length, put_lesson, put_tile, titled


def put_count_course(page: Page, box: Box, shell: Shell, presenter: CountDrillsPresenter) -> None:
    course, upcoming = presenter.course, presenter.next_step()
    done, steps = presenter.steps_done
    box = titled(page, box, "Learn to count", f"From tags to a full shoe. {done} of {steps} done.")
    rows = box.rows(len(course), theme.TIGHT)
    for number, ((skill, step), row) in enumerate(zip(course.items(), rows, strict=True), 1):
        is_next = skill is upcoming
        control = Control(
            f"count lesson:{skill}",
            row,
            partial(introduce, shell, presenter, skill),
            step.why_not,
            keys=CONFIRM if is_next else (),
            once=True,
        )
        standing = Standing.DONE if step.done else Standing.NEXT if is_next else Standing.LATER
        note = step.about if step.applies else "Not for this count and table"
        put_lesson(page, control, number, standing, step.title, note)


def put_count_drills(
    page: Page, box: Box, presenter: CountDrillsPresenter, drills: DrillsPresenter
) -> None:
    put_length(page, box, drills, "Length")
    box = titled(page, box, "Counting drills", presenter.setup_words)
    mastery, due = presenter.mastery, presenter.due
    first, *cells = box.grid(len(mastery) + 1, 2, theme.GAP)
    why_not = None if due else "Nothing is due today"
    control = Control("count drill:due", first, presenter.drill_due, why_not, once=True)
    about = f"What is starting to fade: {len(due):,}"
    put_tile(page, control, DUE_TITLE, about, PRIMARY if due else PLAIN)
    for (skill, each), cell in zip(mastery.items(), cells, strict=True):
        start, why_not = partial(presenter.drill, skill), presenter.why_not(skill)
        control = Control(f"count drill:{skill}", cell, start, why_not, once=True)
        put_tile(page, control, each.subject.title, _about(each))


def _about(mastery: Mastery) -> str:
    return record_words(mastery) if mastery.answers else mastery.subject.about
