"""The panels that show one cell's values, and the cells picked for a drill."""

from functools import partial

from ....engine.cards import value_name
from ....engine.plurals import counted
from ....presenters.chart.chart import ChartPresenter
from ....strategy.departures import LONGEST_LISTED
from ....strategy.free_plays import is_free
from ....strategy.notation import hides_a_double, in_words
from ....strategy.rows import Kind
from ....trainer.drills.chart_drills import Drill
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import PRIMARY, action, captioned, figure_line
from ...panels.maths import put_values
from ...shell import Shell
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP, MARGIN
from .count_panel import put_indices

_LEAST_SHOWN = 0.0005  # in bets: a smaller gain would round to nothing


def put_cell(page: Page, box: Box, presenter: ChartPresenter) -> None:
    cell, values = presenter.cell, presenter.cell_values
    in_play = cell == presenter.cell_in_play
    box = captioned(page, box, "Your hand at the table" if in_play else "Click any cell")
    box = page.paragraph(box, cell.title, theme.HEADING)
    plays = presenter.chart.plays(cell)
    free = is_free(presenter.chart.rulebook, cell.row, plays[0])
    words = f"{in_words(plays)}.{f' The {plays[0]} is free.' * free}"
    words += " A split ace cannot hit, and doubles." * hides_a_double(presenter.chart, cell)
    box = page.paragraph(box, words, theme.QUIET)
    box = put_indices(page, box, presenter).cut_top(MARGIN)[1]
    if not values:
        return
    box = put_values(page, box, values, {next(iter(values)): theme.GOOD}).cut_top(MARGIN)[1]
    if cell.row.free or cell.row.kind is Kind.RESCUE:  # exact cards are listed for one's own bet
        return
    if cell.row.cards > LONGEST_LISTED:
        return
    box = captioned(page, box, "Where exact cards differ")
    listed, lines = presenter.departures.get(cell, []), box.lines(24)
    if not listed:
        nowhere = "Nowhere: every hand of up to five cards in this cell plays by the chart."
        page.paragraph(box, nowhere, theme.SMALL)
    for number, (departure, line) in enumerate(zip(listed, lines, strict=False)):
        if line == lines[-1] and len(listed) > len(lines):
            page.text(line, f"and {len(listed) - number} more", theme.SMALL)
        else:
            cards = ", ".join(map(value_name, departure.cards))
            gain = "<0.001" if departure.gain < _LEAST_SHOWN else f"+{departure.gain:.3f}"
            figure_line(page, line, cards, f"{departure.play.title()}  {gain}")


def put_picking(page: Page, box: Box, shell: Shell, presenter: ChartPresenter) -> None:
    cells = presenter.cells_to_drill
    box = page.paragraph(box, "Pick cells to drill", theme.HEADING)
    box = page.paragraph(box, "Click a cell to add it, and again to take it out.", theme.QUIET)
    start, clear, *_ = box.cut_top(MARGIN)[1].lines(CONTROL_HEIGHT, GAP)
    drill = partial(shell.practise, Drill.PICKED, cells)
    nothing = None if cells else Drill.PICKED.when_empty
    action(page, start, f"Drill {counted(len(cells), 'cell')}", drill, PRIMARY, nothing)
    action(page, clear, "Clear", presenter.picked.clear)
