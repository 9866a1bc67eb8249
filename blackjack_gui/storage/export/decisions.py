"""Exports every recorded decision and counting answer, as CSV or as an Excel workbook."""

import csv
from collections.abc import Callable, Generator, Iterator
from functools import cache
from pathlib import Path

from ...counting.systems import SYSTEMS
from ...disk.files import replacing
from ...engine.cards import parse_cards
from ...engine.errors import InputError
from ...engine.rules import RULES, Value
from ..history.count_calls import call_from
from ..history.database import Database
from ..history.decoding import decode_or_none
from ..history.history import History
from .exercises import EXERCISE_HEADINGS, exercise_batches
from .tables import ExportTable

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
_COUNT_COLUMNS = ("count_system", "running_count", "count", "index")
ENDINGS = (".csv", ".xlsx")
_CSV_BATCH, _WORKBOOK_BATCH = 500, 50  # rows that take about a frame to write


class Export:
    """An export holds the decisions or, with `counting`, a counter's other answers. A workbook
    of the decisions has those too, on a sheet of their own, if there are any."""

    def __init__(self, history: History, path: Path, *, counting: bool = False) -> None:
        self._database, self._path = history.database, path
        self._is_workbook = path.suffix.lower() == ".xlsx"
        size = _WORKBOOK_BATCH if self._is_workbook else _CSV_BATCH
        spell = (lambda value: value) if self._is_workbook else lambda value: str(value).lower()
        headings = [*_COLUMNS, *RULES, *_COUNT_COLUMNS]
        self.decisions = ExportTable("Decisions", headings, _batches(self._database, size, spell))
        self.counting = ExportTable("Counting", EXERCISE_HEADINGS, exercise_batches(history, size))
        self._tables = [self.counting if counting else self.decisions]
        if self._is_workbook and not counting and history.has_exercises():
            self._tables.append(self.counting)

    def write(self) -> Generator[int, None, None]:
        """Write a batch at each step, yielding the rows so far. Stopping early leaves no file."""
        generation = self._database.generation
        with replacing(self._path) as partial:
            if self._is_workbook:
                from .workbooks import write_workbook  # its library is slow to import

                partial.touch()  # a folder that cannot be written is found out before the work
                yield from write_workbook(partial, self._tables)
            else:
                yield from _write_csv(partial, *self._tables)
            if self._database.generation != generation:
                raise InputError("Nothing was exported, as the history was replaced meanwhile")


def _write_csv(path: Path, table: ExportTable) -> Generator[int, None, None]:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(table.headings)
        for rows in table:
            writer.writerows(rows)
            yield table.rows_written


def _batches(
    database: Database, size: int, spell: Callable[[Value], Value]
) -> Iterator[list[list[object]]]:
    """Yield batches of rows, skipping any decision whose cards or rules cannot be read."""
    select = f"""SELECT id, rules_id, cards || ' ' || up, count, {", ".join(_COLUMNS.values())}
                 FROM decisions WHERE id > ? ORDER BY id LIMIT {size}"""
    history, last = History(database), 0

    @cache
    def rule_columns(rules_id: int) -> list[Value]:
        rules = decode_or_none(history.rules, rules_id)
        return [spell(value) for value in rules.as_dict().values()] if rules else []

    def count_columns(rules_id: int, stored: str | None) -> list[object]:
        if not (
            call := decode_or_none(call_from, stored, history.rules(rules_id)) if stored else None
        ):
            return [None] * len(_COUNT_COLUMNS)
        reading = call.reading
        running = int(reading.running) if reading.running.is_integer() else reading.running
        system = reading.method.system.name
        named = system if system in SYSTEMS else f"tags {system}"  # `-1,…` would read as a formula
        return [named, running, reading.count, call.play and call.play.by.index]

    while rows := database.read(select, last):
        yield [
            [*decision, *rule_columns(rules), *count_columns(rules, count)]
            for _, rules, cards, count, *decision in rows
            if rule_columns(rules) and decode_or_none(parse_cards, cards) is not None
        ]
        last = rows[-1][0]
