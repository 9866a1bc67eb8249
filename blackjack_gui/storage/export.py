"""Every recorded decision, as CSV or as an Excel workbook."""

import csv
from collections.abc import Callable, Generator, Iterator
from functools import cache
from pathlib import Path

from ..engine.rules import RULES, Value
from .database import Database
from .files import replacing
from .records import rules_from

_COLUMNS = {
    "time": "strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch')",
    "source": "source",
    "round": "round_id",
    "question": "question",
    "cards": "cards",
    "up": "up",
    "legal": "legal",
    "bet": "bet / 100.0",
    "chosen": "chosen",
    "played": "played",
    "best": "best",
    "verdict": "verdict",
    "correct": "verdict IN ('right', 'better')",
    "cost": "round(loss * bet / 100, 4)",
    "hinted": "hinted",
    "seconds": "millis / 1000.0",
    "graded_on": "standard",
}
ENDINGS = (".csv", ".xlsx")
_CSV_BATCH, _WORKBOOK_BATCH = 500, 50  # rows that take about a frame to write


def export_decisions(database: Database, path: Path) -> Generator[int, None, None]:
    """Writes a little at each step, and yields how many so far. Stopping early leaves no file."""
    headings = [*_COLUMNS, *RULES]
    with replacing(path) as partial:
        if path.suffix.lower() == ".xlsx":
            from .workbooks import write_workbook  # its library is slow to import

            partial.touch()  # a folder that cannot be written is found out before the work
            batches = _batches(database, _WORKBOOK_BATCH, lambda value: value)
            yield from write_workbook(partial, "Decisions", headings, batches)
            return
        with partial.open("w", encoding="utf-8", newline="") as file:
            table, written = csv.writer(file), 0
            table.writerow(headings)
            for rows in _batches(database, _CSV_BATCH, lambda value: str(value).lower()):
                table.writerows(rows)
                written += len(rows)
                yield written


def _batches(
    database: Database, size: int, spell: Callable[[Value], Value]
) -> Iterator[list[list[object]]]:
    select = f"""SELECT decisions.id, settings, {", ".join(_COLUMNS.values())}
                 FROM decisions CROSS JOIN rules ON rules.id = rules_id
                 WHERE decisions.id > ? ORDER BY decisions.id LIMIT {size}"""
    spelt = cache(lambda text: [spell(value) for value in rules_from(text).as_dict().values()])
    last = 0
    while rows := database.read(select, last):
        yield [[*decision, *spelt(rules)] for _, rules, *decision in rows]
        last = rows[-1][0]
