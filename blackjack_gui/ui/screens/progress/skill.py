"""How well the player knows the chart."""

from collections.abc import Callable
from functools import partial

from ....presenters.progress import ProgressPresenter, Streaks
from ....strategy.rows import Cell
from ....trainer.drills import Drill
from ....trainer.progress import Skill
from ... import theme
from ...chart_grid import Face, put_grid, put_key
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import button_face, empty_state, panel, side_column, waiting
from ...shell import Shell
from ...theme import GAP, MARGIN
from ...words import counted, number

_UNSEEN = Face("", theme.RAISED, theme.MUTED)
_ENOUGH = 200  # decisions; fewer say little


def put_skill(page: Page, box: Box, shell: Shell, presenter: ProgressPresenter) -> None:
    solved, skill = presenter.solved, presenter.skill
    if not (solved and skill):
        waiting(page, box)
        return

    def drill(cell: Cell) -> None:
        if cells := presenter.cells_around(cell):
            shell.practise(Drill.PICKED, cells)

    side, main = side_column(box, wide=True)
    edge, side = side.cut_top(176, GAP + 2)
    streaks, leaks = side.cut_top(92, GAP + 2)
    _own_edge(page, panel(page, edge, "House edge from a fresh shoe"), solved.edge_percent, skill)
    _streaks(page, panel(page, streaks), presenter.streaks)
    _leaks(page, panel(page, leaks, "Costliest leaks"), drill, skill)

    key, grid = panel(page, main).cut_bottom(theme.LINE_HEIGHT, theme.TIGHT)
    sections = {title: rows for title, rows in solved.chart.sections().items() if not rows[0].cards}
    put_grid(page, grid, sections, partial(_heat, skill), drill)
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
    page.text(rest, about, theme.SMALL)


def _heat(skill: Skill, cell: Cell) -> Face:
    if not (record := skill.cells.get(cell)):
        return _UNSEEN
    share = record.correct / record.seen
    colours = next(colours for least, colours in theme.HEAT.items() if share >= least)
    return Face("✓" if share == 1 else str(int(100 * share)), *colours)


def _own_edge(page: Page, box: Box, perfect: float, skill: Skill) -> None:
    figures, box = box.cut_top(62, theme.TIGHT)
    yours = f"{number(perfect + skill.error_percent, 2)}%" if skill.decisions else "–"
    shown = {
        "Against you": (yours, theme.GOLD),
        "With perfect play": (f"{number(perfect, 2)}%", theme.TEXT),
    }
    for (label, (figure, colour)), column in zip(shown.items(), figures.columns(2), strict=True):
        top, bottom = column.cut_top(42)
        page.text(top, figure, theme.FIGURE.tinted(colour))
        page.text(bottom, label, theme.SMALL)
    doubt = ", too few to trust" if skill.decisions < _ENOUGH else ""
    evidence = (
        f"From {counted(skill.decisions, 'decision')}{doubt}. "
        f"They cover {skill.coverage:.0%} of the hands that come up; the rest are taken as right."
    )
    page.paragraph(
        box,
        evidence if skill.decisions else "Your own edge shows once you have made some decisions.",
        theme.SMALL,
    )


def _streaks(page: Page, box: Box, streaks: Streaks) -> None:
    figures = zip(("Right in a row", "Best run", "Days in a row"), streaks, strict=True)
    for (label, figure), column in zip(figures, box.columns(3), strict=True):
        top, bottom = column.cut_top(40)
        page.text(top, f"{figure:,}", theme.TITLE)
        page.text(bottom, label, theme.SMALL)


def _leaks(page: Page, box: Box, drill: Callable[[Cell], None], skill: Skill) -> None:
    if not skill.leaks:
        empty_state(
            page,
            box,
            "None lately. The mistakes that cost you most will be listed here, each with a drill.",
        )
    for (cell, percent), line in zip(skill.leaks.items(), box.lines(38, theme.TIGHT), strict=False):
        tip = f"Adds {percent:.3f} points to the house edge. Click to drill it."
        button_face(
            page,
            Control(f"leak:{cell.key}", line, partial(drill, cell), tip=tip, once=True),
        )
        figure, name = line.inset(MARGIN - 2, 0).cut_right(84)
        page.text(name, cell.title, theme.BODY)
        page.text(figure, f"+{percent:.3f}% →", theme.SMALL_STRONG.tinted(theme.BAD), "right")
