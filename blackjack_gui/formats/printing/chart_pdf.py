"""Draws a chart as a PDF: full pages, and cards for a wallet."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from ...counting.index_plays.index_card import IndexCard
from ...engine.cards import UPCARDS, value_name
from ...strategy import notation
from ...strategy.chart import LETTERS, Chart
from ...strategy.free_plays import free_plays
from ...strategy.plays import Plays
from ...strategy.rows import Cell, Row
from .index_pdf import index_cards, index_pages
from .paper import PAPER_COLOURS, Paper
from .pdf_pages import (
    BOLD,
    CARD_ROOM,
    FELT,
    GREY,
    GUTTER,
    HEIGHT,
    SEMIBOLD,
    TINT,
    WIDTH,
    Document,
    Font,
    WalletCard,
    width_of,
)

_TALLEST_ROW, _TALLEST_CARD_ROW, _CARD_LINES = 8.6, 4.7, 22
_KEY_ROW, _KEY_ACROSS, _CARD_KEY_ROW, _FEW_ROWS = 7.2, 3, 4.2, 8
_PAGE_TYPE, _CARD_TYPE, _KEY_TYPE, _CARD_NOTE_TYPE = 15, 9.5, 12, 8  # in points
_POINTS_A_MILLIMETRE = 2.75  # the largest type whose capitals a row of the card holds
_FACES_OF_TWO_CARDS, _CARD_NOTE = 4, 3.3
_ROW_NAME_SHARE = 0.22  # of a table's width
_LINE_LETTERS = 110
_NO_INSURANCE = "Never take insurance."
_SMALL_LETTER = "If it is not allowed, play the small letter."
_HOW_TO_READ = (
    "Look for a pair first, then a soft total, then a hard one.",
    "A hand is soft while it has an ace that counts as 11.",
    "After each new card, look up your new total.",
)


class _Table(NamedTuple):
    title: str
    rows: Sequence[tuple[str, Row]]  # each with its heading


def chart_pdf(
    chart: Chart, name: str = "", card: IndexCard | None = None, paper: Paper = Paper.A4
) -> bytes:
    printer = _Printer(chart, name, (card and card.insurance) or _NO_INSURANCE, paper)
    main, *extra = notation.pages_of(chart).items()
    printer.full_page("Basic strategy", main[1], _HOW_TO_READ)
    pages = [(title, dict(sections), [notation.about(sections)]) for title, sections in extra]
    if len(pages) > 1 and sum(map(len, pages[0][1].values())) < _FEW_ROWS:
        (_, few, note), (_, next_page, next_note) = pages[:2]
        pages[:2] = [("Special hands", few | next_page, note + next_note)]
    for page in pages:
        printer.full_page(*page)
    if card:
        index_pages(printer, card)
    printer.cards([*printer.chart_cards(), *(index_cards(printer, card) if card else ())])
    return printer.finish()


class _Printer(Document):
    def __init__(self, chart: Chart, name: str, insurance: str, paper: Paper) -> None:
        super().__init__(chart.rules, name, paper)
        self._chart, self._insurance = chart, insurance
        self._free = list(free_plays(chart.rules).values())

    def full_page(self, title: str, sections: notation.Sections, notes: Sequence[str]) -> None:
        top, rows = self.start_page(title), [r for rows in sections.values() for r in rows]
        key = {plays: notation.in_words(plays) for plays in notation.legend_of(self._chart, rows)}
        tables = [_Table(t, [(r.printed_heading, r) for r in rows]) for t, rows in sections.items()]
        cut = min(
            range(1, len(tables) + 1), key=lambda n: max(_lines(tables[:n]), _lines(tables[n:]))
        )
        columns, width, main = (
            (tables[:cut], tables[cut:]),
            (WIDTH - GUTTER) / 2,
            notes is _HOW_TO_READ,
        )
        aces = notation.split_ace_notes(self._chart) if main else []
        above = [line for note in aces for line in wrap(note, _LINE_LETTERS)] if main else notes
        for note in above:
            self.text(0, top + 2, note, Font(11))
            top += 6
        top += 2 if above else 0
        foot, ends = HEIGHT - 7 - _KEY_ROW * ceil(len(key) / _KEY_ACROSS), []
        row = min(_TALLEST_ROW, (foot - top) / max(_lines(c) + 1.1 * len(c) for c in columns))
        size = min(_PAGE_TYPE, row * 2.1)
        for number, column in enumerate(columns):
            x, y = number * (width + GUTTER), top
            for table in column:
                self.text(x, y + row * 0.45, table.title, Font(15, BOLD, FELT))
                self.text(x + width, y + row * 0.55, "DEALER SHOWS", Font(8.5, SEMIBOLD, GREY), 1)
                y = self._upcards(x, y + row * 0.9, width, row, size)
                y = self._grid(x, y, width, row, table.rows, size) + row * 0.35
            ends.append(y)
        if main:
            height = max(ends) - ends[0] - 1 - row * 0.42
            self._panel(0, ends[0] + 1, width, height, [*notes, *self._free, self._insurance])
        self._key(0, max(ends) + 1, WIDTH, key, _KEY_ROW, _KEY_ACROSS)
        self.end_page()

    def _panel(self, x: float, y: float, width: float, height: float, notes: Sequence[str]) -> None:
        self.plate(x, y, width, height, TINT, 2)
        step = height / (len(notes) + 2)
        self.text(x + 4, y + step, "HOW TO READ IT", Font(9, BOLD, FELT))
        for number, note in enumerate(notes, 2):
            self.text(x + 4, y + step * number, note, Font(min(11, step * 2.4)), 0, width - 8)

    def chart_cards(self) -> Iterator[WalletCard]:
        faces = [*self._faces(), []]
        for first in range(0, len(faces) - 1, 2):
            main, (front, back) = not first, faces[first : first + 2]
            sides = (
                partial(self._face, tables=front, main=main, with_key=not front),
                partial(self._face, tables=back, main=main, with_key=main or not back),
            )
            if main:
                yield WalletCard("Basic strategy", sides)
            else:
                number = f" {first // 2}" if len(faces) > _FACES_OF_TWO_CARDS + 1 else ""
                yield WalletCard(f"Special hands{number}", sides, "Overrides the main card")

    def _faces(self) -> Iterator[list[_Table]]:
        """Yield the tables for each side of each card. The main chart has a card to itself."""
        main, *extra = (
            [_Table(title, notation.merged(self._chart, rows)) for title, rows in page.items()]
            for page in notation.pages_of(self._chart).values()
        )
        yield from (main[:-1], main[-1:])
        face: list[_Table] = []
        for table in (table for page in extra for table in page):
            if _lines([*face, table]) + 1 > _CARD_LINES:
                yield face
                face = []
            face.append(table)
        yield from [face] if face else []

    def _face(
        self, x: float, y: float, width: float, tables: list[_Table], *, main: bool, with_key: bool
    ) -> None:
        """Draw one side. Main tables have a title in the corner; others share a line of upcards."""
        entries, end = notation.legend_of(self._chart, self._chart.rows), y + CARD_ROOM
        used = {play for plays in entries for play in plays}
        key = {Plays([play]): play.title() for play in LETTERS if play in used}
        notes = [*[_SMALL_LETTER] * any(len(plays) > 1 for plays in entries), *self._free]
        foot = _CARD_KEY_ROW * ceil(len(key) / _KEY_ACROSS) + _CARD_NOTE * (len(notes) + 1) + 3
        room = CARD_ROOM - with_key * foot
        row = min(_TALLEST_CARD_ROW, room / (_lines(tables) + (not main)))
        size, title = min(_CARD_TYPE, row * _POINTS_A_MILLIMETRE), Font(7.5, BOLD, FELT)
        if tables and not main:
            y = self._upcards(x, y, width, row, size)
        for table in tables:
            if main:
                self.text(x, y + row * 0.57, table.rows[0][1].kind.upper(), title)
                y = self._upcards(x, y + row * 0.15, width, row, size)
            else:
                self.text(x, y + row * 0.52, table.title.upper(), title)
                y += row
            y = self._grid(x, y, width, row, table.rows, size)
        if with_key:
            self._key(x, y + 2, width, key, _CARD_KEY_ROW, _KEY_ACROSS)
            for above, note in enumerate(reversed(notes), 1):
                middle = end - 1 - above * _CARD_NOTE
                self.text(x + width / 2, middle, note, Font(_CARD_NOTE_TYPE), 0.5, width)
            style = Font(_CARD_NOTE_TYPE + 0.5, BOLD, FELT)
            self.text(x + width / 2, end - 0.8, self._insurance, style, 0.5, width)

    def _upcards(self, x: float, y: float, width: float, row: float, size: float) -> float:
        side, style = width * _ROW_NAME_SHARE, Font(size * 0.9, BOLD)
        for number, up in enumerate(UPCARDS):
            middle = x + side + (number + 0.5) * (width - side) / len(UPCARDS)
            self.text(middle, y + row * 0.42, value_name(up), style, 0.5)
        return y + row * 0.85

    def _grid(
        self,
        x: float,
        y: float,
        width: float,
        row: float,
        rows: Sequence[tuple[str, Row]],
        size: float,
    ) -> float:
        """Draw the rows of a table, and return the y at which they end."""
        side, gap, style = width * _ROW_NAME_SHARE, row * 0.07, Font(size * 0.86, BOLD)
        step = (width - side) / len(UPCARDS)
        for name, each in rows:
            middle = y + (row - gap) / 2
            self.text(x + side - step * 0.18, middle, name, style, 1, side - step * 0.18)
            for number, up in enumerate(UPCARDS):
                cell, left = Cell(each, up), x + side + number * step + gap / 2
                text = notation.shown_text(self._chart, cell)
                self._cell(left, y, step - gap, row - gap, self._chart.plays(cell), text, size)
            y += row
        return y

    def _key(
        self, x: float, y: float, width: float, key: Mapping[Plays, str], row: float, across: int
    ) -> None:
        size, step, height = min(_KEY_TYPE, row * 2), width / across, row * 0.84
        room = step - height * 1.3 - 0.6
        style = Font(size * min(1, *(room / width_of(words, Font(size)) for words in key.values())))
        for number, (plays, words) in enumerate(key.items()):
            left, top = x + number % across * step, y + number // across * row
            self._cell(left, top, height * 1.15, height, plays, str(plays), size)
            self.text(left + height * 1.35, top + height / 2, words, style)

    def _cell(
        self, x: float, y: float, width: float, height: float, plays: Plays, text: str, size: float
    ) -> None:
        fill, ink = PAPER_COLOURS[plays[0]]
        self.plate(x, y, width, height, fill, height * 0.12)
        self.letters(x + width / 2, y + height / 2, text, Font(size, SEMIBOLD, ink), width * 0.9)


def _lines(tables: Sequence[_Table]) -> float:
    return sum(len(table.rows) + 1 for table in tables)
