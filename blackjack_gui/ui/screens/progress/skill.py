"""How well the player knows the chart."""

from collections.abc import Callable
from functools import partial

from ....engine.plurals import counted
from ....presenters.goal import GoalPresenter
from ....presenters.learn.learn import LearnPresenter
from ....presenters.progress.progress import ProgressPresenter
from ....strategy.rows import Cell
from ....trainer.course.chart_skill import ChartSkill
from ....trainer.drills.chart_drills import Drill
from ....trainer.record.tallies import Streak
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.telling import Told
from ...kit.widgets import button_face, empty_state, figure_line, meter, panel, side_column, waiting
from ...panels.chart_grid import Face, put_grid, put_key
from ...panels.page_turner import put_turner
from ...shell import Shell
from ...style import theme
from ...style.theme import GAP, MARGIN
from .readiness import READINESS_HEIGHT, put_readiness

_UNSEEN = Face("", theme.RAISED, theme.MUTED, "not met yet")
_HABIT_HEIGHT = 118


def put_skill(
    page: Page,
    box: Box,
    shell: Shell,
    presenter: ProgressPresenter,
    goal: GoalPresenter,
    learn: LearnPresenter,
) -> None:
    solved, skill = presenter.solved, presenter.skill
    if not (solved and skill):
        waiting(page, box)
        return

    def drill(cell: Cell) -> None:
        if cells := presenter.cells_around(cell):
            shell.practise(Drill.PICKED, cells)

    side, main = side_column(box, wide=True)
    ready, side = side.cut_top(READINESS_HEIGHT, GAP + 2)
    habit, leaks = side.cut_top(_HABIT_HEIGHT, GAP + 2)
    with page.announced(most=1):
        put_readiness(page, panel(page, ready), shell, presenter, learn)
    _put_goal_and_streaks(page, panel(page, habit), goal, presenter.streak)
    _put_leaks(page, panel(page, leaks, "Costliest mistakes"), drill, skill)

    pages = presenter.pages
    lines = 1 if len(pages) == 1 else 2  # the turner leaves no room beside the key
    notes, grid = panel(page, main).cut_bottom(lines * theme.LINE_HEIGHT, theme.TIGHT)
    notes = put_turner(page, notes, shell, list(pages), presenter.page, presenter.turn_to)
    key, *below = notes.rows(lines)
    put_grid(page, grid, pages[presenter.page], partial(_accuracy_face, skill), drill)
    labels = [f"{least:.0%} and up" if least else "Less" for least in theme.HEAT]
    shown = [
        (Face("", *colours), label)
        for colours, label in zip(theme.HEAT.values(), labels, strict=True)
    ]
    rest = put_key(page, key, shown) if skill.cells else key
    about = (
        "Percent right. Click to drill."
        if skill.cells
        else "Each cell will show how often you get it right."
    )
    page.text(below[0] if below else rest, about, theme.SMALL)


def _accuracy_face(skill: ChartSkill, cell: Cell) -> Face:
    if not (record := skill.cells.get(cell)):
        return _UNSEEN
    share = record.correct / record.seen
    colours = next(colours for least, colours in theme.HEAT.items() if share >= least)
    percent = int(100 * share)
    return Face("✓" if share == 1 else str(percent), *colours, f"{percent}% right")


def _put_goal_and_streaks(page: Page, box: Box, goal: GoalPresenter, streak: Streak) -> None:
    line, box = box.cut_top(theme.CAPTION_HEIGHT, theme.TIGHT)
    if goal.target:
        done = f"{goal.done:,} of {counted(goal.target, 'decision')}"
        shown = (f"✓ {done}", theme.GOOD) if goal.met else (done, theme.TEXT)
        figure_line(page, line, "Today’s goal", *shown)
        bar, box = box.cut_top(GAP, GAP)
        meter(page, bar, goal.done / goal.target)
    else:
        figure_line(page, line, "Today", counted(goal.done, "decision"))
    figures = {"Days in a row": goal.days, "Right in a row": streak.now, "Best run": streak.best}
    for (label, figure), column in zip(figures.items(), box.columns(3), strict=True):
        bottom, top = column.cut_bottom(theme.CAPTION_HEIGHT)
        with page.untold():
            page.text(top, f"{figure:,}", theme.TITLE)
            page.text(bottom, label, theme.SMALL)
    page.tell(lambda: Told(box, ". ".join(f"{label}: {n:,}" for label, n in figures.items())))


def _put_leaks(page: Page, box: Box, drill: Callable[[Cell], None], skill: ChartSkill) -> None:
    if not skill.leaks:
        empty_state(page, box, "None lately.")
    for (cell, percent), line in zip(
        skill.leaks.items(), box.lines(theme.ROW_HEIGHT, theme.TIGHT), strict=False
    ):
        tip = f"Adds {percent:.3f} points to the house edge. Click to drill it."
        button_face(
            page,
            Control(f"leak:{cell.key}", line, partial(drill, cell), tip=tip, once=True),
        )
        figure, name = line.inset(MARGIN - 2, 0).cut_right(84)
        page.text(name, cell.title, theme.BODY)
        page.text(figure, f"+{percent:.3f}% →", theme.SMALL_STRONG.tinted(theme.BAD), "right")
