"""The panel for the user's own chart: its edge, and where it departs from basic strategy."""

from functools import partial

from ....engine.plurals import counted
from ....presenters.chart.chart import ChartPresenter
from ....strategy.own_chart import Difference
from ....trainer.drills.chart_drills import Drill
from ...dialogs.menu import Menu, MenuItem
from ...dialogs.message import Message
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import (
    CHOSEN,
    PLAIN,
    PRIMARY,
    Note,
    action,
    button_face,
    captioned,
    empty_state,
    figure_line,
)
from ...shell import Shell
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP, LINE_HEIGHT, TIGHT
from ...style.words import capitalised, edge_words, number, signed

_ENTRY_HEIGHT = 44


def put_own_chart(page: Page, box: Box, shell: Shell, presenter: ChartPresenter) -> None:
    name, box = box.cut_top(theme.CAPTION_HEIGHT, TIGHT)
    page.text(name, presenter.own_name, theme.SMALL, elide=True)
    if not (report := presenter.own_report):
        empty_state(page, box, "Pricing your chart…")
        return
    box = put_edges(page, box, report.exact.edge_percent, report.basic_edge_percent)
    if report.notes:
        line, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT - TIGHT, GAP)
        notes = Message(shell, "How your chart was read", " ".join(report.notes))
        label = f"{counted(len(report.notes), 'note')} on reading it"
        action(page, line, label, partial(shell.open, notes), PLAIN._replace(ink=theme.GOLD))
    if report.cells is None:
        empty_state(page, box, "Pricing each cell…")
    elif not report.cells:
        page.paragraph(
            box, "✓ It is basic strategy for this table.", theme.STRONG.tinted(theme.GOOD)
        )
    else:
        _put_departures(page, box, shell, presenter, report.cells)


def put_edges(page: Page, box: Box, percent: float, best: float) -> Box:
    line, box = box.cut_top(theme.FIGURE.size + TIGHT)
    whose, figure = edge_words(percent)
    taken = page.text(line, figure, theme.FIGURE)
    page.text(line.cut_left(taken.w, GAP)[1], whose, theme.QUIET)
    line, box = box.cut_top(LINE_HEIGHT)
    figure_line(page, line, "With the full chart", f"{number(best, 3)}%")
    line, box = box.cut_top(theme.CAPTION_HEIGHT, GAP)
    page.text(line, "Both exact, with no cut card", theme.SMALL)
    return box


def _put_departures(
    page: Page, box: Box, shell: Shell, presenter: ChartPresenter, found: tuple[Difference, ...]
) -> None:
    buttons, box = box.cut_bottom(CONTROL_HEIGHT, GAP)
    lines = captioned(page, box, "Departures, dearest first").lines(_ENTRY_HEIGHT, TIGHT)
    chosen = next((n for n, each in enumerate(found) if each.cell == presenter.departure), 0)
    first = chosen - chosen % len(lines)
    for each, line in zip(found[first:], lines, strict=False):
        control = Control(
            f"departure:{each.cell.key}", line, partial(presenter.show_departure, each.cell)
        )
        ink = button_face(page, control, CHOSEN if each.cell == presenter.departure else PLAIN).ink
        upper, lower = line.inset(GAP, TIGHT).rows(2)
        taken = page.text(upper, _cost(each), theme.SMALL_STRONG.tinted(ink), "right")
        page.text(upper.cut_right(taken.w, GAP)[1], each.cell.short, theme.SMALL_STRONG.tinted(ink))
        page.text(lower, _advice(each), theme.SMALL.tinted(ink))
    if len(found) > len(lines):
        whole, buttons = buttons.cut_left(buttons.w * 0.38, GAP)
        action(page, whole, f"All {len(found)}", partial(_list_all, shell, presenter, found))
    cells = presenter.departures_to_drill
    drill = partial(shell.practise, Drill.PICKED, cells)
    nothing = None if cells else "No drill deals these hands"
    action(page, buttons, "Drill these", drill, PRIMARY, nothing)


def _list_all(shell: Shell, presenter: ChartPresenter, found: tuple[Difference, ...]) -> None:
    items = [
        MenuItem(
            f"{d.cell.short}: {_cost(d)}",
            partial(presenter.show_departure, d.cell),
            Note(_advice(d)),
        )
        for d in found
    ]
    shell.open(Menu(shell, "What each departure adds to the edge", items))


def _cost(found: Difference) -> str:
    return f"{signed(found.cost_percent, 4)}%"


def _advice(found: Difference) -> str:
    when = f"if no {found.instead_of}: " if found.instead_of else ""
    return capitalised(f"{when}{found.best}, not {found.yours}")
