"""Every recorded decision, as CSV or as an Excel workbook."""

import csv
from collections.abc import Callable, Generator, Iterator
from functools import cache
from pathlib import Path

from ..counting.systems import SYSTEMS
from ..engine.cards import parse_cards
from ..engine.errors import InputError
from ..engine.rules import RULES, Value
from .count_calls import call_from
from .database import Database
from .files import replacing
from .garbling import legible
from .history import History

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


def export_decisions(database: Database, path: Path) -> Generator[int, None, None]:
    """Writes a little at each step, and yields how many so far. Stopping early leaves no file."""
    headings = [*_COLUMNS, *RULES, *_COUNT_COLUMNS]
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
    """Without any decision whose cards or rules cannot be read."""
    select = f"""SELECT id, rules_id, cards || ' ' || up, count, {", ".join(_COLUMNS.values())}
                 FROM decisions WHERE id > ? ORDER BY id LIMIT {size}"""
    history, generation, last = History(database), database.generation, 0

    @cache
    def spelt(rules_id: int) -> list[Value]:
        rules = legible(history.rules, rules_id)
        return [spell(value) for value in rules.as_dict().values()] if rules else []

    def counted(rules_id: int, stored: str | None) -> list[object]:
        if not (call := legible(call_from, stored, history.rules(rules_id)) if stored else None):
            return [None] * len(_COUNT_COLUMNS)
        reading = call.reading
        running = int(reading.running) if reading.running.is_integer() else reading.running
        system = reading.kept.system.name
        named = system if system in SYSTEMS else f"tags {system}"  # `-1,…` would read as a formula
        return [named, running, reading.count, call.play and call.play.by.index]

    while rows := database.read(select, last):
        yield [
            [*decision, *spelt(rules), *counted(rules, count)]
            for _, rules, cards, count, *decision in rows
            if spelt(rules) and legible(parse_cards, cards) is not None
        ]
        last = rows[-1][0]
    if database.generation != generation:
        raise InputError("Nothing was exported, as the history was replaced meanwhile")
