"""The chart for the table's rules, with each cell's values."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

import pygame

from ....presenters.chart import ChartPresenter, OtherRules, Tool
from ....strategy.chart import LEGEND, Chart
from ....strategy.rows import Cell
from ... import theme
from ...chart_export import write_chart
from ...chart_grid import Face, by_play, play_key, put_grid, put_key
from ...dialogs.files import ask_to_export
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import (
    CHOSEN,
    action,
    choices,
    panel,
    side_column,
    waiting,
)
from ...shell import Scene, Shell
from ...theme import CONTROL_HEIGHT, GAP, MARGIN
from .calculator import put_calculator
from .side_panels import put_cell, put_picking

_FORMATS = {
    "html": ("A page to print", "HTML"),
    "png": ("A picture", "PNG"),
    "csv": ("A spreadsheet", "CSV"),
}
_OTHER_RULES = {
    OtherRules.EDITED: "This is your table’s chart, without your changes on the rules screen.",
    OtherRules.WAITING: "This chart is for the round in play. Your new rules start after it.",
}


class ChartScene(Scene):
    def __init__(self, shell: Shell, presenter: ChartPresenter) -> None:
        super().__init__(shell)
        self._presenter = presenter

    def key(self, key: int) -> bool:
        if closing := key == pygame.K_ESCAPE and self._presenter.tool is not Tool.VALUES:
            self._presenter.tool = Tool.VALUES
        return closing

    def lay_out(self, page: Page, box: Box) -> None:
        presenter, box = self._presenter, box.cut_top(GAP)[1]
        if not presenter.ready:
            waiting(page, box)
            return
        side, main = side_column(box)
        self._chart(page, self._other_rules(page, panel(page, main)))
        tools, inside = panel(page, side).cut_top(theme.SMALL_CONTROL_HEIGHT, MARGIN)
        labels = {tool: tool.title() for tool in Tool}
        choices(page, "tool", tools, labels, presenter.tool, partial(setattr, presenter, "tool"))
        if presenter.tool is Tool.CALCULATOR:
            put_calculator(page, inside, presenter)
        elif presenter.tool is Tool.PICK:
            put_picking(page, inside, self.shell, presenter)
        else:
            export, inside = inside.cut_bottom(CONTROL_HEIGHT, GAP)
            put_cell(page, inside, presenter)
            action(page, export, "Export the chart", self._export)

    def _other_rules(self, page: Page, box: Box) -> Box:
        if not (other := self._presenter.other_rules):
            return box
        line, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT - theme.TIGHT, theme.TIGHT)
        if other is OtherRules.EDITED:
            play, line = line.cut_right(150, GAP)
            action(page, play, "Play those rules", self._presenter.play_edited_rules, CHOSEN)
        page.text(line, _OTHER_RULES[other], theme.STRONG.tinted(theme.GOLD))
        return box

    def _chart(self, page: Page, box: Box) -> None:
        presenter = self._presenter
        notes, box = box.cut_bottom(44, theme.TIGHT)
        if presenter.has_extra:
            toggle, notes = notes.cut_right(170, GAP)
            label = "Main chart" if presenter.showing_extra else "Close to a Charlie"
            turn = partial(setattr, presenter, "showing_extra", not presenter.showing_extra)
            action(page, toggle.centred(h=theme.SMALL_CONTROL_HEIGHT), label, turn)
        face = partial(self._face, presenter.chart)
        boxes = put_grid(page, box, presenter.sections, face, presenter.press)
        key, legend = notes.rows(2)
        put_key(page, key, play_key())
        wordings = (
            f"{LEGEND}  • Some exact cards change the play.",
            "A small letter is the fallback. • Exact cards can change the play.",
        )
        page.text(legend, page.best_fit(legend.w, theme.SMALL, *wordings), theme.SMALL)
        for cell in boxes.keys() & presenter.departures.keys():
            page.plate(Box(boxes[cell].right - 7, boxes[cell].y + 2, 5, 5), face(cell).ink, 5)
        if presenter.tool is Tool.VALUES and presenter.cell in boxes:
            page.ring(boxes[presenter.cell].inset(-1), theme.FOCUS, theme.SMALL_RADIUS + 1)
        if (current := presenter.cell_in_play) in boxes:
            page.ring(boxes[current].inset(-4), theme.INK, theme.RADIUS, 4)
            page.ring(boxes[current].inset(-4), theme.GOLD_LIGHT, theme.RADIUS, 3)

    def _face(self, chart: Chart, cell: Cell) -> Face:
        face = by_play(chart, cell)
        if self._presenter.tool is not Tool.PICK:
            return face
        if cell in self._presenter.picked:
            return face._replace(text="✓")
        return Face(face.text, theme.RAISED, theme.MUTED)

    def _export(self) -> None:
        chart, title = self._presenter.chart, self._presenter.title

        def write(path: Path) -> Generator[int, None, None]:
            write_chart(chart, title, path)
            yield len(chart.rows)

        ask_to_export(self.shell, "Export the chart", "blackjack-chart", _FORMATS, write)
