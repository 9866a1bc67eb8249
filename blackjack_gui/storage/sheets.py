"""The fields on each line of a table, however it was typed, pasted or saved."""

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree

from ..engine.errors import InputError
from .text_files import plain_lines

_MOST_LINES, _MOST_LINE, _MOST_UNPACKED = 2_000, 1_000, 2_000_000
# How many of each a line needs. A lone comma or colon is part of a name, such as A,7.
_LEAST = {"\t": 1, "|": 1, ";": 1, ",": 2, ":": 2}
_SEPARATORS, _SURELY = "".join(_LEAST), 9
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012–—−", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\xad", "")
    | dict.fromkeys("│┃", "|")
)
_AS_TEXT = re.compile(r'^\'|^="(.*)"$|^\*\*(.*)\*\*$')  # for a spreadsheet, or bold in Markdown


def fields_by_line(data: bytes) -> Iterator[tuple[int, list[str]]]:
    """Each line that has any, with its number."""
    lines = _workbook_lines(data) if data.startswith(b"PK\3\4") else plain_lines(data)
    used = [(n, line) for n, line in enumerate(lines, 1) if line.strip(f'{_SEPARATORS}" ')]
    if len(used) > _MOST_LINES:
        raise InputError(f"it has too many lines for a chart: the limit is {_MOST_LINES:,}")
    for number, line in used:
        yield number, [_cleaned(field) for field in _split(line[:_MOST_LINE])]


def _split(line: str) -> list[str]:
    line = unicodedata.normalize("NFKC", line).translate(_PLAIN).replace("\0", "")
    separator = max((s for s in _SEPARATORS if _separates(s, line)), key=line.count, default=None)
    if not separator:
        return line.split()
    fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    filled = [field for field in fields if field.strip()]
    # A spreadsheet that did not know the separator saves the whole line as one field.
    return _split(filled[0]) if len(filled) == 1 and filled[0] != line else fields


def _separates(separator: str, line: str) -> bool:
    """Whether it, and not the space, is what stands between most of the words."""
    count, words = line.count(separator), line.replace(separator, " ").split()
    return count >= _SURELY or (count >= _LEAST[separator] and 2 * (count + 1) > len(words))


def _cleaned(field: str) -> str:
    return " ".join(_AS_TEXT.sub(r"\1\2", field.strip()).strip("\"'").split())


def _workbook_lines(data: bytes) -> list[str]:
    """The first sheet of an .xlsx file, with tabs between its cells."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            shared = _part(book, "xl/sharedStrings.xml")
            sheet = _part(book, "xl/worksheets/sheet1.xml")
        texts = [_text(item) for item in shared]
        rows = sheet.iterfind(".//{*}row")
        lines = {int(row.get("r", n)): _line(row, texts) for n, row in enumerate(rows, 1)}
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, SyntaxError, LookupError, RuntimeError, ValueError):
        raise InputError("the workbook cannot be read: save it as CSV") from None
    return [lines.get(n, "") for n in range(1, min(max(lines, default=0), _MOST_LINES) + 1)]


def _part(book: zipfile.ZipFile, name: str) -> ElementTree.Element:
    if name not in book.namelist():
        return ElementTree.Element("missing")
    if book.getinfo(name).file_size > _MOST_UNPACKED:
        raise InputError("the workbook is too large for a chart: the limit is 2 MB unpacked")
    return ElementTree.fromstring(book.read(name))


def _text(element: ElementTree.Element) -> str:
    return " ".join("".join(t.text or "" for t in element.iterfind(".//{*}t")).split())


def _line(row: ElementTree.Element, texts: list[str]) -> str:
    fields: list[str] = []
    for cell in row.iterfind("{*}c"):
        if column := re.match(r"[A-Z](?=\d)", cell.get("r", "")):
            fields += [""] * (ord(column[0]) - ord("A") - len(fields))
        value = cell.findtext("{*}v", "")
        fields.append(texts[int(value)] if cell.get("t") == "s" else value or _text(cell))
    return "\t".join(fields)
