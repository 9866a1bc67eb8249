"""Writes tables of any length as an Excel workbook, in which text stays text."""

import shutil
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from .tables import ExportTable

ROWS_A_SHEET = 1_048_575  # Excel's limit, less the headings
_LEAST_WIDTH = 11
_POLL_SECONDS = 0.005  # how long one step waits for the packing


def write_workbook(path: Path, tables: Sequence[ExportTable]) -> Generator[int, None, None]:
    """Write a batch at each step, yielding the rows so far. Rows wait on disk, not in memory."""
    scratch = Path(mkdtemp())
    options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
    book = Workbook(str(scratch / "book.xlsx"), options)
    packing: Future[None] | None = None

    def clean_up(_: object = None) -> None:
        for each in book.worksheets():
            with suppress(OSError):
                each.row_data_fh.close()
        shutil.rmtree(scratch, ignore_errors=True)

    try:
        written = 0
        for table in tables:
            for rows in _write_sheets(book, table):
                written += rows
                yield written
        # Packing is one long call, which would freeze the window.
        packer = ThreadPoolExecutor(1)
        packing = packer.submit(book.close)
        packer.shutdown(wait=False)
        while not wait([packing], _POLL_SECONDS).done:
            yield written
        packing.result()
        shutil.copyfile(book.filename, path)
    except FileCreateError as error:
        raise error.args[0] from None
    finally:
        if packing:
            packing.add_done_callback(clean_up)
        else:
            clean_up()


def _write_sheets(book: Any, table: ExportTable) -> Iterator[int]:
    """Write the table to as many sheets as it needs, yielding the size of each batch."""
    title, headings = table.title, table.headings
    sheet, written = _add_sheet(book, title, headings), 0
    for batch in table:
        for row in batch:
            sheets, above = divmod(written, ROWS_A_SHEET)
            if sheets and not above:
                sheet = _add_sheet(book, f"{title} {sheets + 1}", headings)
            if not above:
                _fit_columns(sheet, headings, row)
            _write_row(sheet, above + 1, row)
            written += 1
        yield len(batch)


def _add_sheet(book: Any, name: str, headings: Sequence[str]) -> Any:
    sheet = book.add_worksheet(name)
    sheet.freeze_panes(1, 0)
    sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
    return sheet


def _fit_columns(sheet: Any, headings: Sequence[str], first: Sequence[object]) -> None:
    for column, (heading, value) in enumerate(zip(headings, first, strict=True)):
        sheet.set_column(column, column, max(_LEAST_WIDTH, len(heading), len(str(value))) + 1)


def _write_row(sheet: Any, number: int, row: Sequence[object]) -> None:
    """Write each cell by its type: a plain `write` takes some text for a formula or a link."""
    for column, value in enumerate(row):
        if isinstance(value, str):
            sheet.write_string(number, column, value)
        elif isinstance(value, bool):
            sheet.write_boolean(number, column, value)
        elif value is not None:
            sheet.write_number(number, column, value)
