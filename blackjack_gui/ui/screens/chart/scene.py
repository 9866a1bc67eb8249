"""The chart for the table's rules, with each cell's values."""

from functools import cache, partial
from pathlib import Path

import pygame

from ....counting.index_plays.chart_by_count import ChartByCount
from ....engine.errors import InputError
from ....formats.printing.paper import Paper
from ....presenters.chart.chart import TABS, ChartPresenter, OtherRules, Player, Tool, may_be_rules
from ....presenters.files import CHART_FILES
from ....strategy.chart import Chart
from ....strategy.free_plays import free_plays
from ....strategy.notation import FALLBACK_NOTE, about, shown
from ....strategy.plays import Plays
from ....strategy.rows import Cell
from ...chart_picture import chart_png
from ...dialogs.files import FilePicker, ask_to_export
from ...dialogs.menu import Menu, MenuItem
from ...dialogs.message import Message
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import CHOSEN, Note, action, choices, panel, side_column, waiting
from ...panels.chart_grid import Face, by_play, play_key, put_grid, put_key
from ...panels.page_turner import put_turner
from ...shell import Scene, Shell
from ...style import theme
from ...style.theme import CONTROL_HEIGHT, GAP, MARGIN
from .calculator import put_calculator
from .cell_panels import put_cell, put_picking
from .count_panel import put_count
from .ladder_panel import put_ladder
from .own_chart_panel import put_own_chart

_FORMATS = {
    "pdf": ("A wallet card and a full page, to print", "PDF"),
    "html": ("A web page", "HTML"),
    "png": ("A picture", "PNG"),
    "csv": ("A spreadsheet", "CSV"),
}
_PAPERS, _PAPER_LABEL_WIDTH = {Paper.LETTER: "US Letter", Paper.A4: "A4"}, 64
_DIMMED = 0.22  # the share of its colour that an unchanged cell keeps
_SPOKEN_OF_A_CELL = 10  # texts: its caption, hand and play, and the values of the best three
_TITLES = {Tool.OWN: "Your chart", Tool.LADDER: "Fewest rules", Tool.COUNT: "By the count"}
_PANELS = {Tool.OWN: put_own_chart, Tool.LADDER: put_ladder}
_LEGENDS = {
    Tool.COUNT: "Bright cells are those that this count changes.  • The cell has an index.",
    Tool.OWN: "These are your chart’s plays. A frame marks each departure.",
    Tool.LADDER: "Dark cells are still played wrongly. Frames mark the latest rule.",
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

    def dropped(self, path: Path) -> bool:
        try:
            self._presenter.open_chart(path)
        except InputError as error:
            if may_be_rules(path, error):
                return False
            self._refuse(error)
        return True

    def lay_out(self, page: Page, box: Box) -> None:
        presenter, box = self._presenter, box.cut_top(GAP)[1]
        if not presenter.ready:
            waiting(page, box)
            return
        side, main = side_column(box)
        self._put_chart(page, self._put_rules_notice(page, panel(page, main)))
        tools, inside = panel(page, side).cut_top(theme.SMALL_CONTROL_HEIGHT, MARGIN)
        if presenter.tool not in TABS:
            close, title = tools.cut_right(76, GAP)
            page.text(title, _TITLES[presenter.tool], theme.HEADING)
            action(page, close, "Close", partial(setattr, presenter, "tool", Tool.VALUES))
            if presenter.tool is Tool.COUNT:
                put_count(page, inside, presenter)
            else:
                _PANELS[presenter.tool](page, inside, self.shell, presenter)
            return
        labels = {tool: tool.title() for tool in TABS}
        choices(page, "tool", tools, labels, presenter.tool, partial(setattr, presenter, "tool"))
        if presenter.tool is Tool.CALCULATOR:
            put_calculator(page, inside, presenter)
        elif presenter.tool is Tool.PICK:
            put_picking(page, inside, self.shell, presenter)
        else:
            export, inside = inside.cut_bottom(CONTROL_HEIGHT, GAP)
            if presenter.counting:
                line, inside = inside.cut_bottom(CONTROL_HEIGHT, GAP)
                slide = partial(setattr, presenter, "tool", Tool.COUNT)
                action(page, line, "The chart by the count", slide, why_not=presenter.why_not_count)
            with page.announced(most=_SPOKEN_OF_A_CELL):
                put_cell(page, inside, presenter)
            more, export = export.cut_right(84, GAP)
            action(page, export, "Print or export", self._export)
            action(page, more, "More…", self._open_more)

    def _put_rules_notice(self, page: Page, box: Box) -> Box:
        if not (other := self._presenter.other_rules):
            return box
        line, box = box.cut_top(theme.SMALL_CONTROL_HEIGHT - theme.TIGHT, theme.TIGHT)
        if other is OtherRules.EDITED:
            play, line = line.cut_right(150, GAP)
            action(page, play, "Play those rules", self._presenter.play_edited_rules, CHOSEN)
        page.text(line, _OTHER_RULES[other], theme.STRONG.tinted(theme.GOLD))
        return box

    def _put_chart(self, page: Page, box: Box) -> None:
        presenter = self._presenter
        notes, box = box.cut_bottom(44, theme.TIGHT)
        notes = put_turner(
            page, notes, self.shell, presenter.pages, presenter.page, presenter.turn_to
        )
        if free := free_plays(presenter.chart.rules):
            line, box = box.cut_bottom(theme.CAPTION_HEIGHT)
            page.text(line, " ".join(free.values()), theme.SMALL_STRONG.tinted(theme.GOLD))
        player, chart, by_count = presenter.player, presenter.chart, presenter.by_count
        face = partial(self._picking_face if presenter.tool is Tool.PICK else by_play, chart)
        if player:
            face = partial(self._player_face, player)
        elif by_count:
            face = partial(_count_face, by_count)
        boxes = put_grid(
            page, box, presenter.sections, face, presenter.press, start=presenter.cell_in_play
        )
        key, legend = notes.rows(2)
        put_key(page, key, play_key())
        wordings = (
            f"{FALLBACK_NOTE}  • Some exact cards change the play.",
            "A small letter is the fallback. • Exact cards can change the play.",
        )
        words = _LEGENDS.get(presenter.tool) or about(presenter.sections)
        page.text(legend, words or page.best_fit(legend.w, theme.SMALL, *wordings), theme.SMALL)
        if player:
            framed = rung.cells if (rung := presenter.rung) else player.wrong
            for each in (each for cell, each in boxes.items() if cell in framed):
                page.ring(
                    each.inset(-1),
                    theme.FOCUS if rung else theme.GOLD_LIGHT,
                    theme.SMALL_RADIUS + 1,
                )
            if not rung and (chosen := presenter.departure) in player.wrong and chosen in boxes:
                page.ring(boxes[chosen].inset(-3), theme.FOCUS, theme.SMALL_RADIUS + 2, 3)
            return
        for cell in boxes.keys() & (by_count.indexed if by_count else presenter.departures):
            page.plate(Box(boxes[cell].right - 7, boxes[cell].y + 2, 5, 5), face(cell).ink, 5)
        if presenter.tool in (Tool.VALUES, Tool.COUNT) and presenter.cell in boxes:
            page.ring(boxes[presenter.cell].inset(-1), theme.FOCUS, theme.SMALL_RADIUS + 1)
        if (current := presenter.cell_in_play) in boxes:
            page.ring(boxes[current].inset(-4), theme.INK, theme.RADIUS, 4)
            page.ring(boxes[current].inset(-4), theme.GOLD_LIGHT, theme.RADIUS, 3)

    def _picking_face(self, chart: Chart, cell: Cell) -> Face:
        face = by_play(chart, cell)
        if cell in self._presenter.picked:
            return face._replace(text="✓", note="picked")
        return Face(face.text, theme.RAISED, theme.MUTED)

    def _player_face(self, player: Player, cell: Cell) -> Face:
        """Colour the cells where the user's chart departs, or where the ladder is right so far."""
        wrong, is_own = cell in player.wrong, self._presenter.tool is Tool.OWN
        return _face_of(player.at(cell), wrong == is_own, "which is wrong" * wrong)

    def _open_more(self) -> None:
        presenter = self._presenter
        picker = partial(FilePicker, self.shell, {}, self._open, CHART_FILES)
        items = [
            MenuItem(
                "The fewest rules that matter",
                partial(setattr, presenter, "tool", Tool.LADDER),
                Note("The chart as a few plain rules, and what each is worth"),
            ),
            MenuItem(
                "Price a chart of your own",
                lambda: self.shell.open(picker()),
                Note("Open a file, or drop one on this screen"),
            ),
        ]
        if presenter.own_name:
            back = partial(setattr, presenter, "tool", Tool.OWN)
            items.append(MenuItem("Back to your chart", back, Note(presenter.own_name)))
        self.shell.open(Menu(self.shell, "More on the chart", items))

    def _open(self, path: Path) -> None:
        try:
            self._presenter.open_chart(path)
        except InputError as error:
            self._refuse(error)

    def _refuse(self, error: InputError) -> None:
        self.shell.open(Message(self.shell, "That chart cannot be read", f"{error}."))

    def _export(self) -> None:
        write = partial(self._presenter.export, draw_png=chart_png)
        ask_to_export(
            self.shell,
            "Print or export",
            "blackjack-chart",
            _FORMATS,
            write,
            option=self._put_paper,
        )

    def _put_paper(self, page: Page, box: Box) -> None:
        label, row = box.cut_left(_PAPER_LABEL_WIDTH)
        page.text(label, "Paper", theme.BODY)
        presenter = self._presenter
        page.label(row, "Paper")
        choices(page, "paper", row, _PAPERS, presenter.settings.paper, presenter.set_paper)


def _count_face(by_count: ChartByCount, cell: Cell) -> Face:
    if plays := by_count.changed.get(cell):
        return _face_of(plays, True, "changed at this count")
    return _dimmed(by_play(by_count.chart, cell))


@cache
def _dimmed(face: Face) -> Face:
    red, green, blue, _ = pygame.Color(theme.PANEL).lerp(face.fill, _DIMMED)
    return Face(face.text, (red, green, blue), theme.MUTED)


@cache
def _face_of(plays: Plays, coloured: bool, note: str) -> Face:
    colours = theme.ACTION_COLOURS[plays[0]] if coloured else (theme.RAISED, theme.MUTED)
    return Face(str(shown(plays)), *colours, note)
