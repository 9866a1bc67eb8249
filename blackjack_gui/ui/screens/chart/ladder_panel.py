"""The panel that builds the chart up a rule at a time, with the edge at each step."""

from functools import partial

from ....engine.plurals import counted
from ....presenters.chart.chart import ChartPresenter
from ....strategy.ladder import ELSEWHERE, Ladder
from ...dialogs.menu import Menu, MenuItem
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import Note, action, captioned, empty_state, figure_line
from ...shell import Shell
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP, LINE_HEIGHT
from ...style.words import number
from .own_chart_panel import put_edges


def put_ladder(page: Page, box: Box, shell: Shell, presenter: ChartPresenter) -> None:
    if not (ladder := presenter.ladder):
        empty_state(page, box, "Finding the rules that matter most…")
        return
    known, last = presenter.rules_known, len(ladder.rungs) - 1
    rung = ladder.rungs[known]
    box = captioned(page, box, f"Knowing {known} of {counted(last, 'rule')}")
    box = put_edges(page, box, rung.edge_percent, ladder.best_percent)
    whole, box = box.cut_bottom(CONTROL_HEIGHT, GAP)
    action(page, whole, "All the rules in words", partial(_list_all, shell, presenter, ladder))
    steps, box = box.cut_bottom(CONTROL_HEIGHT, GAP)
    fewer, more = steps.columns(2, GAP)
    first, final = "This is the start", "That is the whole chart"
    action(
        page,
        fewer,
        "One fewer",
        partial(presenter.know, known - 1),
        why_not=None if known else first,
    )
    action(
        page,
        more,
        "One more",
        partial(presenter.know, known + 1),
        why_not=None if known < last else final,
    )
    box = captioned(page, box.cut_top(GAP)[1], f"Rule {known}" if known else "The start")
    box = page.paragraph(box, rung.words, theme.STRONG).cut_top(GAP)[1]
    if known:
        line, box = box.cut_top(LINE_HEIGHT, GAP)
        figure_line(page, line, "It saves", f"{number(rung.gain_percent, 3)} points", theme.GOOD)
    if known == ladder.enough():
        box = page.paragraph(box, ladder.summary(), theme.NOTE.tinted(theme.GOLD)).cut_top(GAP)[1]
    if known < last:
        page.paragraph(box, ELSEWHERE, theme.SMALL)


def _list_all(shell: Shell, presenter: ChartPresenter, ladder: Ladder) -> None:
    items = [
        MenuItem(
            f"{n}. {rung.title}: the house edge falls to {number(rung.edge_percent, 3)}%",
            partial(presenter.know, n),
            Note(rung.words),
            n == presenter.rules_known,
        )
        for n, rung in enumerate(ladder.rungs[1:], 1)
    ]
    shell.open(Menu(shell, "The rules, most valuable first", items))
