"""Splits a table into lines of cells, however it was typed, pasted or saved."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from ...disk.text import MOST_BYTES, parse_json, plain_lines
from ...engine.errors import InputError
from .json_tables import json_rows

_MOST_LINES, _LONGEST_LINE, _MOST_CELLS = 2_000, 10_000, 15_000
_MOST_UNPACKED, _MOST_STYLES, _MOST_SHEETS, _MOST_COLUMNS = 2_000_000, 300_000, 50, 1_000
_LAST_ROW = 12_000  # of all sheets together, empty ones included
# How many of each a line needs. A lone comma or colon is part of a name, such as A,7.
_NEEDED = {"\t": 1, "|": 1, ";": 1, ",": 2, ":": 2}
_SEPARATORS, _ENOUGH = "".join(_NEEDED), 9
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012–—−", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\xad", "")
    | dict.fromkeys("│┃", "|")
)
_AS_TEXT = re.compile(r'^\'|^="(.*)"$|^\*\*(.*)\*\*$')  # for a spreadsheet, or bold in Markdown
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = "|".join(_MONTHS)
_DATE = re.compile(
    rf"""(?: \d{{4}} [-/.] (\d\d?) [-/.] (\d\d?)
           | (\d\d?) [-/.] (\d\d?) [-/.] 20\d\d
           | (\d\d?) / (\d\d?) / [23]\d
           | (\d\d?) [-/. ]+ ({_MONTH}) [a-z]* \.? (?: [-/ ] \d{{2,4}} )?
           | ({_MONTH}) [a-z]* [-/. ]+ (\d\d?) (?: ,?[ ] \d{{4}} )?
         ) (?: [ T] 0?0:00 (?::00)? )?""",
    re.VERBOSE | re.IGNORECASE,
)


class Line(NamedTuple):
    place: str  # as a message names it, such as `line 7`
    cells: list[str]

    def fault(self, error: Exception) -> InputError:
        return InputError(f"{self.place}: {error}" if self.place else str(error))


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\3\4")


def lines_of(data: bytes, sheets: int | None = None) -> list[Line]:
    """Return each line that has any cells. A sheet's name comes as a line above its rows."""
    lines: list[Line] = []
    cells = size = 0
    for line in _workbook_lines(data, sheets) if is_workbook(data) else _text_lines(data):
        if not (filled := list(filter(None, line.cells))):
            continue
        cells, size = cells + len(filled), size + (length := sum(map(len, filled)))
        for amount, most, what in (
            (length, _LONGEST_LINE, "characters in one line"),
            (len(line.cells), _MOST_COLUMNS, "columns"),
            (len(lines) + 1, _MOST_LINES, "lines"),
            (cells, _MOST_CELLS, "cells"),
            (size, MOST_BYTES, "characters"),
        ):
            if amount > most:
                raise line.fault(InputError(f"there are too many {what}: the limit is {most:,}"))
        lines.append(line._replace(cells=[cell and _cleaned(cell) for cell in line.cells]))
    return lines


def _text_lines(data: bytes) -> Iterator[Line]:
    lines = plain_lines(data)
    if re.match(r'\s*(\{\s*"|\[\s*[\[{"])', "".join(lines)):
        yield from (Line("", cells) for cells in json_rows(parse_json(data)))
        return
    for number, line in enumerate(lines, 1):
        if line.strip(f'{_SEPARATORS}" '):
            yield Line(f"line {number}", _split(line) if len(line) <= _LONGEST_LINE else [line])


def _split(line: str) -> list[str]:
    line = _plain(line)
    separator = max((s for s in _SEPARATORS if _separates(s, line)), key=line.count, default=None)
    if not separator:
        return line.split()
    return _unpacked(next(csv.reader([line], delimiter=separator, skipinitialspace=True)), line)


def _unpacked(cells: list[str], line: str = "") -> list[str]:
    """Split a line that a spreadsheet kept in one cell because it did not know the separator."""
    filled = [cell for cell in cells if cell.strip()]
    packed = len(filled) == 1 and filled[0] != line and len(filled[0]) <= _LONGEST_LINE
    return _split(" ".join(filled[0].splitlines())) if packed else cells


def _separates(separator: str, line: str) -> bool:
    """True if the separator, and not the space, stands between most of the words."""
    count, words = line.count(separator), line.replace(separator, " ").split()
    if separator in "\t|" and count > 1:
        return True
    return count >= _ENOUGH or (count >= _NEEDED[separator] and 3 * (count + 1) > len(words) + 2)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def _cleaned(cell: str) -> str:
    text = " ".join(_AS_TEXT.sub(r"\1\2", _plain(cell).strip()).strip("\"'").split())
    if date := _DATE.fullmatch(text):  # what a spreadsheet makes of 8-8, or of 5-8
        parts = (part.lower() for part in date.groups() if part)
        low, high = sorted(int(p) if p.isdigit() else _MONTHS.index(p) + 1 for p in parts)
        return f"{low}-{high}"
    return text


def _workbook_lines(data: bytes, sheets: int | None) -> Iterator[Line]:
    from openpyxl import load_workbook  # late, since it is slow to import

    try:
        _check_unpacked(zipfile.ZipFile(io.BytesIO(data)).infolist())
        with warnings.catch_warnings(action="ignore"):  # of features that it passes over
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            with closing(book):
                rows = 0
                shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
                for sheet in islice(shown, sheets):
                    yield Line(f"sheet {sheet.title}", [sheet.title])
                    sheet.reset_dimensions()  # some programs write them wrong
                    for number, row in enumerate(sheet.values, 1):
                        if (rows := rows + 1) > _LAST_ROW or len(row) > _MOST_COLUMNS:
                            raise InputError(
                                f"the workbook reaches too far: the limit is {_LAST_ROW:,} rows"
                                f" and {_MOST_COLUMNS:,} columns"
                            )
                        cells = _unpacked(["" if value is None else str(value) for value in row])
                        yield Line(f"sheet {sheet.title}, row {number}", cells)
    except InputError:
        raise
    except Exception:  # noqa: BLE001 - the library lets through whatever a damaged file causes
        raise InputError("the workbook cannot be read: save it as CSV") from None


def _check_unpacked(parts: Iterable[zipfile.ZipInfo]) -> None:
    sizes = {part.filename: part.file_size for part in parts if "/media/" not in part.filename}
    if (
        sum(sizes.values()) > _MOST_UNPACKED
        or sizes.get("xl/styles.xml", 0) > _MOST_STYLES
        or sum(name.startswith("xl/worksheets/sheet") for name in sizes) > _MOST_SHEETS
    ):
        raise InputError(
            f"the workbook is too large: the limit is {_MOST_SHEETS} sheets and 2 MB unpacked,"
            " of which 300 KB may be styles"
        )
