"""Every recorded decision, as CSV."""

import csv
from collections.abc import Generator
from functools import cache
from pathlib import Path

from ..engine.rules import RULES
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
_BATCH = 500


def export_decisions(database: Database, path: Path) -> Generator[int, None, None]:
    """Writes a little at each step, and yields how many so far. Stopping early leaves no file."""
    select = f"""SELECT decisions.id, settings, {", ".join(_COLUMNS.values())}
                 FROM decisions CROSS JOIN rules ON rules.id = rules_id
                 WHERE decisions.id > ? ORDER BY decisions.id LIMIT {_BATCH}"""
    spelt = cache(
        lambda text: [str(value).lower() for value in rules_from(text).as_dict().values()]
    )
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow([*_COLUMNS, *RULES])
        last = written = 0
        while rows := database.read(select, last):
            table.writerows([*decision, *spelt(rules)] for _, rules, *decision in rows)
            last, written = rows[-1][0], written + len(rows)
            yield written
