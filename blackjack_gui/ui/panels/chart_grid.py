"""The chart as a grid of cells: coloured by play, by accuracy, or for paper."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from ...engine.cards import UPCARDS, a_value, value_name
from ...strategy.chart import LETTERS, Chart
from ...strategy.notation import Sections, in_words, shown_text
from ...strategy.plays import Plays
from ...strategy.rows import Cell, Row
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page, remembered, untold
from ..kit.telling import Told, ToldTable
from ..style import theme
from ..style.theme import Colour

_HEADING_WIDTH, _PRINTED_HEADING_WIDTH, _TALLEST_ROW, _CELL_GAP = 46, 76, 42, 2
_HEADING_DROP = 0.28  # of a line, so that a heading is nearer to its own table than to the last
_PLAYS = {letter: play for play, letter in LETTERS.items()}


class Face(NamedTuple):
    text: str
    fill: Colour
    ink: Colour
    note: str = ""  # what its colour or its mark means, for a screen reader

    @property
    def words(self) -> str:
        """Return what the face says, with any letters spelt out as plays."""
        plays = [_PLAYS.get(letter) for letter in self.text.upper()]
        said = in_words(Plays(filter(None, plays))) if all(plays) else ""
        return ", ".join(filter(None, [said, self.note])) or self.text or "blank"


@dataclass(frozen=True, eq=False)
class _Grid:
    """Hundreds of cells are too many to lay out, or even to compare, in every frame."""

    boxes: dict[Cell, Box]


@lru_cache(maxsize=1024)
def by_play(chart: Chart, cell: Cell) -> Face:
    return Face(shown_text(chart, cell), *theme.ACTION_COLOURS[chart.ranking(cell)[0]])


def put_grid(
    page: Page,
    box: Box,
    sections: Sections,
    face: Callable[[Cell], Face],
    press: Callable[[Cell], object] | None = None,
    *,
    on_paper: bool = False,
    start: Cell | None = None,
) -> dict[Cell, Box]:
    """Draw the sections in two columns of about equal length, and return each cell's box.
    Tab stops at `start`, or else at the first cell."""
    parts = tuple((title, tuple(rows)) for title, rows in sections.items())
    with page.untold():
        grid = _put_headings(page, box, parts, on_paper)
        _put_cells(page, grid, tuple(map(face, grid.boxes)))
    for title, rows in parts:
        page.tell(partial(told_table, title, rows, grid.boxes, face))
    for control in _controls(grid, press, start) if press else ():
        if page.control(control):
            page.ring(control.box, theme.TEXT, theme.SMALL_RADIUS, 1)
    return grid.boxes


def told_table(
    title: str, rows: Sequence[Row], boxes: Mapping[Cell, Box], face: Callable[[Cell], Face]
) -> ToldTable:
    """Each cell names its hand too, since not every screen reader follows a table's headings."""

    def told(cell: Cell) -> tuple[str, Told]:
        return cell.key, Told(boxes[cell], f"{cell.title}: {face(cell).words}")

    lines = [(row.title, [told(Cell(row, up)) for up in UPCARDS]) for row in rows]
    first, last = lines[0][1][0][1].box, lines[-1][1][-1][1].box
    whole = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
    return ToldTable(
        whole,
        title,
        ["Your hand", *(f"Dealer’s {a_value(up).split()[1]}" for up in UPCARDS)],
        lines,
    )


def line_count(sections: Sections) -> int:
    """Return the number of lines in the longer of the two columns."""
    lines = [len(rows) + 2 for rows in sections.values()]
    split = _column_break(lines)
    return max(sum(lines[:split]), sum(lines[split:]))


def _column_break(lines: Sequence[int]) -> int:
    return min(range(1, len(lines) + 1), key=lambda n: max(sum(lines[:n]), sum(lines[n:])))


@remembered(2)
def _put_headings(
    page: Page, box: Box, parts: tuple[tuple[str, tuple[Row, ...]], ...], on_paper: bool
) -> _Grid:
    split = _column_break([len(rows) + 2 for _, rows in parts])
    boxes: dict[Cell, Box] = {}
    for column, some in zip(box.columns(2, theme.PAD), (parts[:split], parts[split:]), strict=True):
        height = min(_TALLEST_ROW, box.h / max(1, sum(len(rows) + 2 for _, rows in some)))
        for title, rows in some:
            area, column = column.cut_top(height * (len(rows) + 2))
            boxes |= _put_section(page, area, title, rows, on_paper)
    return _Grid(boxes)


@remembered(2)
def _put_cells(page: Page, grid: _Grid, faces: tuple[Face, ...]) -> None:
    boxes = grid.boxes.values()
    style = theme.SMALL_STRONG._replace(size=min(16, min(box.h for box in boxes) * 0.66))
    for box, face in zip(boxes, faces, strict=True):
        _put_cell(page, box, face, style)


@lru_cache(maxsize=1)
def _controls(grid: _Grid, press: Callable[[Cell], object], start: Cell | None) -> list[Control]:
    stop = start if start in grid.boxes else next(iter(grid.boxes))
    return [
        Control(
            cell.key, box, partial(press, cell), radius=theme.SMALL_RADIUS, tab_stop=cell == stop
        )
        for cell, box in grid.boxes.items()
    ]


def put_strip(page: Page, box: Box, faces: Mapping[int, Face], marked: int | None = None) -> None:
    each = (f"{a_value(up)}: {face.words}" for up, face in faces.items())
    page.describe(box, lambda: f"Against {'; '.join(each)}.")
    _put_strip(page, box, faces, marked)


@untold
def _put_strip(page: Page, box: Box, faces: Mapping[int, Face], marked: int | None) -> None:
    tops, cells = (b.columns(len(faces), _CELL_GAP) for b in box.cut_top(theme.CAPTION_HEIGHT))
    for (up, face), above, each in zip(faces.items(), tops, cells, strict=True):
        style = theme.CAPTION.tinted(theme.TEXT if up == marked else theme.MUTED)
        page.text(above, value_name(up), style, "centre")
        _put_cell(page, each, face, theme.SMALL_STRONG)
        if up == marked:
            page.ring(each.inset(-2), theme.FOCUS, theme.SMALL_RADIUS + 2)


@untold
def put_key(
    page: Page, box: Box, entries: Sequence[tuple[Face, str]], labels: theme.Style = theme.SMALL
) -> Box:
    """Draw a legend, and return the room left to its right."""
    for face, meaning in entries:
        swatch, box = box.cut_left(_swatch_width(page, face), theme.SNUG)
        _put_cell(page, swatch.centred(h=20), face, theme.SMALL_STRONG)
        box = box.cut_left(page.text(box, meaning, labels).w, theme.MARGIN)[1]
    return box


def key_width(page: Page, entries: Sequence[tuple[Face, str]]) -> float:
    words = sum(page.width(meaning, theme.SMALL) for _, meaning in entries)
    swatches = sum(_swatch_width(page, face) + theme.SNUG for face, _ in entries)
    return words + swatches + theme.MARGIN * (len(entries) - 1)


def _swatch_width(page: Page, face: Face) -> float:
    return max(theme.KEYCAP, page.width(face.text, theme.SMALL_STRONG) + theme.GAP)


def play_key() -> list[tuple[Face, str]]:
    return [(Face(letter, *theme.ACTION_COLOURS[a]), a.title()) for a, letter in LETTERS.items()]


def _put_section(
    page: Page, box: Box, title: str, rows: Sequence[Row], on_paper: bool
) -> dict[Cell, Box]:
    labels = theme.STRONG.tinted(theme.INK) if on_paper else theme.SMALL_STRONG
    names = _PRINTED_HEADING_WIDTH if on_paper else _HEADING_WIDTH
    heading, top, *lines = box.rows(len(rows) + 2)
    heading = heading._replace(y=heading.y + heading.h * _HEADING_DROP)
    top = top._replace(y=top.y + top.h * _HEADING_DROP / 3)
    small = labels._replace(size=min(labels.size, heading.h * 0.75))
    page.text(heading, title, small._replace(size=small.size + 2))
    columns = top.cut_left(names)[1].columns(len(UPCARDS), _CELL_GAP)
    for up, column in zip(UPCARDS, columns, strict=True):
        page.text(column, value_name(up), small, "centre")
    boxes = {}
    for row, line in zip(rows, lines, strict=True):
        name = row.printed_heading if on_paper else row.heading
        page.text(line.cut_left(names - theme.GAP)[0], name, small, "right")
        for up, column in zip(UPCARDS, columns, strict=True):
            boxes[Cell(row, up)] = Box(column.x, line.y, column.w, line.h - _CELL_GAP)
    return boxes


def _put_cell(page: Page, box: Box, face: Face, style: theme.Style) -> None:
    page.plate(box, face.fill, theme.SMALL_RADIUS)
    page.text(box, face.text, style.tinted(face.ink), "centre")
