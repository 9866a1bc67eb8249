"""A chart to print: full pages, and cards for a wallet. Lengths are in millimetres from the top."""

import io
import locale
from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from .. import NAME
from ..engine.cards import UPCARDS, value_name
from ..engine.rules import SUMMARY_SEPARATOR
from ..strategy import notation
from ..strategy.chart import Chart
from ..strategy.plays import Plays
from ..strategy.rows import Cell, Row
from .chart_files import PAPER_COLOURS, PAPER_INK, WHITE, Colour, heading, rules_line

_FELT, _GOLD, _GREY, _RULE = (12, 62, 45), (240, 208, 126), (84, 96, 104), (176, 186, 192)
_TINT = (238, 243, 240)
_REGULAR, _SEMIBOLD, _BOLD = "Regular", "Semibold", "Bold"
_WIDTH, _HEIGHT, _GUTTER = 184, 255, 8  # what is printed on fits both A4 and US Letter
_BAND, _TALLEST_ROW = 30, 8.6
_CARD_WIDTH, _CARD_HEIGHT = 54, 85.6  # a bank card
_CARD_MARGIN, _CARD_BAND, _CARD_LINES, _CARDS_A_PAGE = 2.2, 10.5, 22, 2
_CARD_ROOM, _TALLEST_CARD_ROW = _CARD_HEIGHT - _CARD_BAND - 2 * _CARD_MARGIN, 4.7
_KEY_ROW, _CARD_KEY_ROW, _FEW_ROWS = 6.8, 3.9, 8
_SIDE = 0.15  # of a table's width, for the names of its rows
_CAP_HEIGHT = 0.66  # of the type's size
_USES_LETTER = ("_US", "_CA", "_MX", "United States", "Canada")
_NO_INSURANCE = "Never take insurance."
_HOW_TO_READ = (
    "Look for a pair first, then a soft total, then a hard one.",
    "A hand is soft while it has an ace that counts as 11.",
    "After each new card, look up your new total.",
    _NO_INSURANCE,
)


class _Type(NamedTuple):
    size: float  # in points
    weight: str = _REGULAR
    colour: Colour = PAPER_INK


class _Table(NamedTuple):
    title: str
    rows: Sequence[tuple[str, Row]]  # each with its heading


def chart_pdf(chart: Chart, name: str = "") -> bytes:
    printer = _Printer(chart, name)
    main, *extra = notation.pages_of(chart).items()
    printer.full_page("Basic strategy", main[1], _HOW_TO_READ)
    pages = [(title, dict(sections), [notation.about(sections)]) for title, sections in extra]
    if len(pages) > 1 and sum(map(len, pages[0][1].values())) < _FEW_ROWS:
        (_, few, note), (_, next_page, next_note) = pages[:2]
        pages[:2] = [("Special hands", few | next_page, note + next_note)]
    for page in pages:
        printer.full_page(*page)
    printer.cards()
    return printer.finish()


class _Printer:
    def __init__(self, chart: Chart, name: str) -> None:
        self._chart, self._name, self._file = chart, _printable(name), io.BytesIO()
        self._paper = _paper()
        self._canvas = Canvas(self._file, self._paper, initialFontName=_font(_REGULAR).fontName)
        self._canvas.setTitle(heading(name))
        self._canvas.setAuthor(NAME)
        self._canvas.setCreator(NAME)
        self._canvas.setSubject(rules_line(chart.rules))
        self._canvas.setViewerPreference("PrintScaling", "None")

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def full_page(self, title: str, sections: notation.Sections, notes: Sequence[str]) -> None:
        top, rows = self._start_page(title), [r for rows in sections.values() for r in rows]
        key = notation.key_of(self._chart, rows)
        tables = [_Table(t, [(r.heading, r) for r in rows]) for t, rows in sections.items()]
        cut = min(
            range(1, len(tables) + 1), key=lambda n: max(_lines(tables[:n]), _lines(tables[n:]))
        )
        columns, width, main = (
            (tables[:cut], tables[cut:]),
            (_WIDTH - _GUTTER) / 2,
            notes is _HOW_TO_READ,
        )
        for note in () if main else notes:
            self._text(0, top + 2, note, _Type(11))
            top += 6
        top += 0 if main else 2
        foot, ends = _HEIGHT - 7 - _KEY_ROW * ceil(len(key) / 4), []
        row = min(_TALLEST_ROW, (foot - top) / max(_lines(c) + 1.1 * len(c) for c in columns))
        for number, column in enumerate(columns):
            x, y = number * (width + _GUTTER), top
            for table in column:
                self._text(x, y + row * 0.45, table.title, _Type(13, _BOLD, _FELT))
                self._text(x + width, y + row * 0.55, "DEALER SHOWS", _Type(7, _SEMIBOLD, _GREY), 1)
                y = self._upcards(x, y + row * 0.9, width, row, 11)
                y = self._grid(x, y, width, row, table.rows, 11) + row * 0.35
            ends.append(y)
        if main:
            self._panel(0, ends[0] + 1, width, max(ends) - ends[0] - 1 - row * 0.42, notes)
        self._key(0, max(ends) + 1, _WIDTH, key, _KEY_ROW, 4)
        self._end_page()

    def _panel(self, x: float, y: float, width: float, height: float, notes: Sequence[str]) -> None:
        self._plate(x, y, width, height, _TINT, 2)
        step = height / (len(notes) + 2)
        self._text(x + 4, y + step, "HOW TO READ IT", _Type(7.5, _BOLD, _FELT))
        for number, note in enumerate(notes, 2):
            self._text(x + 4, y + step * number, note, _Type(9.5), 0, width - 8)

    def cards(self) -> None:
        faces = list(self._faces())
        for first in range(0, len(faces), 2 * _CARDS_A_PAGE):
            top = self._start_page("Wallet card" if len(faces) == 2 else "Wallet cards")
            how = "Print at actual size. Cut along the outline, and fold back along the dashes."
            self._text(_WIDTH / 2, top + 4, how, _Type(11), 0.5)
            for number in range(first, min(len(faces), first + 2 * _CARDS_A_PAGE), 2):
                y = top + 18 + (number - first) / 2 * (_CARD_HEIGHT + 14)
                self._card(_WIDTH / 2 - _CARD_WIDTH, y, faces[number : number + 2])
            self._end_page()

    def _faces(self) -> Iterator[list[_Table]]:
        """The tables on each side of each card. The main chart has a card to itself."""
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

    def _card(self, left: float, top: float, faces: list[list[_Table]]) -> None:
        canvas, width = self._canvas, _CARD_WIDTH - 2 * _CARD_MARGIN
        canvas.saveState()
        canvas.clipPath(self._outline(left, top, 2 * _CARD_WIDTH, _CARD_HEIGHT, 3), stroke=0)
        self._plate(left, top, 2 * _CARD_WIDTH, _CARD_BAND, _FELT)
        canvas.restoreState()
        name = self._name or NAME
        self._text(left + _CARD_MARGIN + 1, top + 3.9, "Basic strategy", _Type(11, _BOLD, WHITE))
        self._text(
            left + _CARD_MARGIN + 1, top + 7.9, name, _Type(7, _SEMIBOLD, _GOLD), 0, width - 2
        )
        self._rules(left + _CARD_WIDTH + _CARD_MARGIN, top + _CARD_BAND / 2, width, 7, 9)
        main = faces[0][0].rows[0][1] == self._chart.rows[0]
        for number, face in enumerate([*faces, []][:2]):
            x, y = left + number * _CARD_WIDTH + _CARD_MARGIN, top + _CARD_BAND + _CARD_MARGIN * 0.7
            self._face(x, y, width, face, main=main, with_key=not face or (main and number == 1))
        canvas.setStrokeColorRGB(*_shares(_GREY))
        canvas.setLineWidth(0.4)
        canvas.drawPath(self._outline(left, top, 2 * _CARD_WIDTH, _CARD_HEIGHT, 3))
        canvas.setDash(2, 2)
        fold = left + _CARD_WIDTH
        canvas.line(*self._at(fold, top - 5), *self._at(fold, top + _CARD_HEIGHT + 5))
        canvas.setDash()

    def _face(
        self, x: float, y: float, width: float, tables: list[_Table], *, main: bool, with_key: bool
    ) -> None:
        """The main tables have their titles in the corner. The others share one line of upcards."""
        key, end = notation.key_of(self._chart, self._chart.rows), y + _CARD_ROOM
        room = _CARD_ROOM - with_key * (_CARD_KEY_ROW * (ceil(len(key) / 2) + 1) + 2)
        row = min(_TALLEST_CARD_ROW, room / (_lines(tables) + (not main)))
        size, title = min(7.1, row * 2.2), _Type(6.3, _BOLD, _FELT)
        if tables and not main:
            y = self._upcards(x, y, width, row, size)
        for table in tables:
            if main:
                self._text(x, y + row * 0.57, table.rows[0][1].kind.upper(), title)
                y = self._upcards(x, y + row * 0.15, width, row, size)
            else:
                self._text(x, y + row * 0.52, table.title.upper(), title)
                y += row
            y = self._grid(x, y, width, row, table.rows, size)
        if with_key:
            self._key(x, y + 2, width, key, _CARD_KEY_ROW, 2)
            self._text(x + width / 2, end - 1, _NO_INSURANCE, _Type(7.5, _BOLD, _FELT), 0.5)

    def _start_page(self, title: str) -> float:
        self._plate(0, 0, _WIDTH, _BAND, _FELT, 3)
        self._plate(7, 17.2, _WIDTH - 14, 0.25, _GOLD)
        taken = self._text(7, 10, title, _Type(25, _BOLD, WHITE))
        self._text(_WIDTH - 7, 11, self._name, _Type(14, _SEMIBOLD, _GOLD), 1, _WIDTH - 22 - taken)
        self._rules(7, 23.4, _WIDTH - 14, 10.5, 10)
        return _BAND + 4

    def _end_page(self) -> None:
        self._plate(0, _HEIGHT - 4, _WIDTH, 0.15, _RULE)
        self._text(0, _HEIGHT - 1, NAME, _Type(8, _SEMIBOLD, _GREY))
        self._text(_WIDTH, _HEIGHT - 1, "For the rules above", _Type(8, colour=_GREY), 1)
        self._canvas.showPage()

    def _rules(self, x: float, middle: float, width: float, size: float, height: float) -> None:
        """Every one, broken between rules, and as small as that needs."""
        while True:
            style, lines = _Type(size, colour=WHITE), [""]
            for part in rules_line(self._chart.rules).split(SUMMARY_SEPARATOR):
                joined = f"{lines[-1]}{SUMMARY_SEPARATOR}{part}" if lines[-1] else part
                lines[-1:] = [joined] if _width(joined, style) <= width else [lines[-1], part]
            if len(lines) * (leading := 1.15 * size / mm) <= height:
                break
            size *= 0.95
        for number, line in enumerate(lines):
            self._text(x, middle + (number - (len(lines) - 1) / 2) * leading, line, style)

    def _upcards(self, x: float, y: float, width: float, row: float, size: float) -> float:
        side, style = width * _SIDE, _Type(size * 0.95, _BOLD)
        for number, up in enumerate(UPCARDS):
            middle = x + side + (number + 0.5) * (width - side) / len(UPCARDS)
            self._text(middle, y + row * 0.42, value_name(up), style, 0.5)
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
        """Returns where it ends."""
        side, gap, style = width * _SIDE, row * 0.07, _Type(size * 0.9, _BOLD)
        step = (width - side) / len(UPCARDS)
        for name, each in rows:
            middle = y + (row - gap) / 2
            self._text(x + side - step * 0.18, middle, name, style, 1, side + 0.5)
            for number, up in enumerate(UPCARDS):
                cell, left = Cell(each, up), x + side + number * step + gap / 2
                text = notation.shown_text(self._chart, cell)
                self._cell(left, y, step - gap, row - gap, self._chart.plays(cell), text, size)
            y += row
        return y

    def _key(
        self, x: float, y: float, width: float, key: Sequence[Plays], row: float, across: int
    ) -> None:
        size, step, height = min(9.5, row * 1.65), width / across, row * 0.84
        room, meanings = step - height * 1.9, [notation.in_words(plays) for plays in key]
        style = _Type(size * min(1, *(room / _width(words, _Type(size)) for words in meanings)))
        for number, (plays, words) in enumerate(zip(key, meanings, strict=True)):
            left, top = x + number % across * step, y + number // across * row
            self._cell(left, top, height * 1.3, height, plays, str(plays), size)
            self._text(left + height * 1.55, top + height / 2, words, style)

    def _cell(
        self, x: float, y: float, width: float, height: float, plays: Plays, text: str, size: float
    ) -> None:
        fill, ink = PAPER_COLOURS[plays[0]]
        self._plate(x, y, width, height, fill, height * 0.12)
        self._text(x + width / 2, y + height / 2, text, _Type(size, _SEMIBOLD, ink), 0.5, width)

    def _text(
        self,
        x: float,
        middle: float,
        text: str,
        style: _Type,
        align: float = 0,
        most: float = _WIDTH,
    ) -> float:
        """Smaller if it must be, and then cut short. Returns its width."""
        fit = min(1, max(0.7, most / (_width(text, style) or 1)))
        style = style._replace(size=style.size * fit)
        while _width(text, style) > most + 0.01:
            text = text[: min(len(text) - 2, 200)].rstrip() + "…"
        left, up = self._at(x - align * _width(text, style), middle)
        self._canvas.setFont(_font(style.weight).fontName, style.size)
        self._canvas.setFillColorRGB(*_shares(style.colour))
        self._canvas.drawString(left, up - style.size * _CAP_HEIGHT / 2, text)
        return _width(text, style)

    def _plate(
        self, x: float, y: float, width: float, height: float, fill: Colour, radius: float = 0
    ) -> None:
        self._canvas.setFillColorRGB(*_shares(fill))
        self._canvas.drawPath(self._outline(x, y, width, height, radius), stroke=0, fill=1)

    def _outline(self, x: float, y: float, width: float, height: float, radius: float) -> object:
        path = self._canvas.beginPath()
        path.roundRect(*self._at(x, y + height), width * mm, height * mm, radius * mm)
        return path

    def _at(self, x: float, y: float) -> tuple[float, float]:
        """In the PDF's points, which go up from the bottom of the paper."""
        across, down = self._paper
        return (across - _WIDTH * mm) / 2 + x * mm, (down + _HEIGHT * mm) / 2 - y * mm


def _lines(tables: Sequence[_Table]) -> float:
    return sum(len(table.rows) + 1 for table in tables)


def _paper() -> tuple[float, float]:
    place = locale.setlocale(locale.LC_CTYPE)
    width, height = LETTER if any(country in place for country in _USES_LETTER) else A4
    return width, height


@cache
def _font(weight: str) -> TTFont:
    name = f"SourceSansPro-{weight}"
    font = TTFont(name, str(Path(font_source_sans_pro.font_directory) / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def _printable(name: str) -> str:
    """A question mark stands for each letter that the font lacks."""
    known = _font(_SEMIBOLD).face.charToGlyph
    return "".join(
        c if c.isprintable() and ord(c) in known else "?" for c in " ".join(name.split())
    )


def _width(text: str, style: _Type) -> float:
    return float(_font(style.weight).stringWidth(text, style.size) / mm)


def _shares(colour: Colour) -> list[float]:
    return [part / 255 for part in colour]
