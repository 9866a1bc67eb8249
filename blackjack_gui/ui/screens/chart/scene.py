"""The chart for the table's rules, with each cell's values."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

import pygame

from ....engine.cards import value_name
from ....engine.hand import Shape
from ....engine.presets import PRESETS
from ....storage.rules_files import saved_presets
from ....strategy.chart import LEGEND
from ....strategy.departures import departures
from ....strategy.rows import Cell, Kind, Row
from ....strategy.solution import SolvedGame
from ....trainer.drills import Drill
from ....trainer.syllabus import syllabus_of
from ... import theme
from ...chart_export import write_chart
from ...chart_grid import Face, Sections, by_play, play_key, put_grid, put_key
from ...dialogs.files import Export
from ...dialogs.menu import Item, Menu
from ...feedback import put_values
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import (
    PRIMARY,
    Note,
    action,
    captioned,
    choices,
    empty_state,
    figure_line,
    panel,
    side_column,
)
from ...shell import Scene, Shell
from ...theme import CONTROL_HEIGHT, GAP, MARGIN
from ...words import counted
from .calculator import Calculator

_TOOLS = {"values": "Values", "calculator": "Calculator", "pick": "Pick"}
_FORMATS = {"html": "A page to print", "png": "A picture", "csv": "A spreadsheet"}


class ChartScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.tool = "values"
        self._cell = Cell(Row(Kind.HARD, 16), 10)
        self._near_charlie = False
        self._calculator = Calculator()

    def enter(self) -> None:
        self.tool = "values"
        if (solved := self.game.solved) and (cell := self._in_play(solved)):
            self._cell, self._near_charlie = cell, bool(cell.row.cards)

    def key(self, key: int) -> bool:
        if closing := key == pygame.K_ESCAPE and self.tool != "values":
            self.tool = "values"
        return closing

    def lay_out(self, page: Page, box: Box) -> None:
        side, main = side_column(box.cut_top(GAP)[1])
        if not (solved := self.game.solved):
            empty_state(
                page, panel(page, box.cut_top(GAP)[1]), "Working out the chart for your table…"
            )
            return
        if self._cell.row not in solved.chart.rows:
            self._cell = solved.chart.printed(self._cell)
        self._chart(page, panel(page, main), solved)
        tools, inside = panel(page, side).cut_top(36, MARGIN)
        choices(page, "tool", tools, _TOOLS, self.tool, partial(setattr, self, "tool"))
        if self.tool == "calculator":
            self._calculator.lay_out(page, inside, solved)
        elif self.tool == "pick":
            self._picking(page, inside, solved)
        else:
            export, inside = inside.cut_bottom(CONTROL_HEIGHT, GAP)
            self._details(page, inside, solved)
            action(page, export, "Export the chart", partial(self._ask_format, solved))

    def _chart(self, page: Page, box: Box, solved: SolvedGame) -> None:
        notes, box = box.cut_bottom(44, theme.TIGHT)
        sections = solved.chart.sections()
        extra: Sections = {title: rows for title, rows in sections.items() if rows[0].cards}
        if extra:
            toggle, notes = notes.cut_right(170, GAP)
            label = "Main chart" if self._near_charlie else "Close to a Charlie"
            action(
                page,
                toggle.centred(h=36),
                label,
                partial(setattr, self, "_near_charlie", not self._near_charlie),
            )
        shown = (
            extra
            if extra and self._near_charlie
            else {t: rows for t, rows in sections.items() if t not in extra}
        )
        boxes = put_grid(page, box, shown, partial(self._face, solved), self._press)
        key, legend = notes.rows(2)
        put_key(page, key, play_key())
        short = "A small letter is the fallback. • Exact cards can change the play."
        page.text(
            legend,
            page.best_fit(
                legend.w, theme.SMALL, f"{LEGEND}  • Some exact cards change the play.", short
            ),
            theme.SMALL,
        )
        for cell in boxes.keys() & departures(solved):
            page.plate(
                Box(boxes[cell].right - 7, boxes[cell].y + 2, 5, 5), self._face(solved, cell).ink, 5
            )
        if self.tool == "values" and self._cell in boxes:
            page.ring(boxes[self._cell].inset(-1), theme.FOCUS, theme.SMALL_RADIUS + 1)
        if (current := self._in_play(solved)) in boxes:
            page.ring(boxes[current].inset(-4), theme.INK, theme.RADIUS, 4)
            page.ring(boxes[current].inset(-4), theme.GOLD_LIGHT, theme.RADIUS, 3)

    def _face(self, solved: SolvedGame, cell: Cell) -> Face:
        face = by_play(solved.chart, cell)
        if self.tool != "pick":
            return face
        return (
            face._replace(text="✓")
            if cell in self.game.picked
            else Face(face.text, theme.RAISED, theme.MUTED)
        )

    def _in_play(self, solved: SolvedGame) -> Cell | None:
        now = self.game.sitting.table.situation
        return solved.chart.printed(solved.chart.cell_of(now.shape, now.up.value)) if now else None

    def _press(self, cell: Cell) -> None:
        if self.tool == "pick":
            self.game.picked ^= {cell}
        else:
            self._cell, self.tool = cell, "values"

    def _details(self, page: Page, box: Box, solved: SolvedGame) -> None:
        cell, chart = self._cell, solved.chart
        box = captioned(
            page,
            box,
            "Your hand at the table" if cell == self._in_play(solved) else "Click any cell",
        )
        box = page.paragraph(box, cell.title, theme.HEADING)
        plays = ", or else ".join(chart.plays(cell))
        box = page.paragraph(box, f"{plays.capitalize()}.", theme.QUIET).cut_top(MARGIN)[1]
        if not chart.chance(cell) or len(chart.ranking(cell)) == 1:
            return
        found = chart.values_of(cell).at_first_decision(
            solved.rules, Shape(cards=cell.row.cards or 2), cell.up
        )
        values = {play: found.plays[play] for play in found.ranking}
        box = put_values(page, box, values, {found.ranking[0]: theme.GOOD}).cut_top(MARGIN)[1]
        box = captioned(page, box, "Where exact cards differ")
        listed, lines = departures(solved).get(cell, []), box.lines(24)
        if not listed:
            page.paragraph(
                box,
                "Nowhere: every hand of up to five cards in this cell plays by the chart.",
                theme.SMALL,
            )
        for number, (departure, line) in enumerate(zip(listed, lines, strict=False)):
            if line == lines[-1] and len(listed) > len(lines):
                page.text(line, f"and {len(listed) - number} more", theme.SMALL)
            else:
                figure_line(
                    page,
                    line,
                    ", ".join(map(value_name, departure.cards)),
                    f"{departure.play.title()}  +{departure.gain:.3f}",
                )

    def _picking(self, page: Page, box: Box, solved: SolvedGame) -> None:
        cells = sorted(self.game.picked & syllabus_of(solved).topics.keys())
        box = page.paragraph(box, "Pick cells to drill", theme.HEADING)
        box = page.paragraph(box, "Click a cell to add it, and again to take it out.", theme.QUIET)
        start, clear, *_ = box.cut_top(MARGIN)[1].lines(CONTROL_HEIGHT, GAP)
        nothing = None if cells else Drill.PICKED.when_empty
        action(
            page,
            start,
            f"Drill {counted(len(cells), 'cell')}",
            partial(self.shell.practise, Drill.PICKED, cells),
            PRIMARY,
            nothing,
        )
        action(page, clear, "Clear", self.game.picked.clear)

    def _ask_format(self, solved: SolvedGame) -> None:
        presets = [*saved_presets(self.game.store.folder), *PRESETS]
        name = next((preset.title for preset in presets if preset.rules == solved.rules), "")

        def write(path: Path) -> Generator[int, None, None]:
            write_chart(solved.chart, name, path)
            yield len(solved.chart.rows)

        def export(ending: str) -> None:
            self.shell.open(Export(self.shell, f"blackjack-chart.{ending}", write))

        items = [
            Item(label, partial(export, ending), Note(ending.upper()))
            for ending, label in _FORMATS.items()
        ]
        self.shell.open(Menu(self.shell, "Export the chart", items))
