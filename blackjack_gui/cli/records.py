"""The commands about the player's own history."""

from pathlib import Path
from typing import Annotated

import typer

from ..engine.errors import InputError, quoted
from ..engine.money import money
from ..folders import data_folder
from ..storage.files import cause
from .options import Json
from .output import print_json, print_table


def stats(json: Json = False) -> None:
    """Your results at the table."""
    from ..play.stored_history import read_history, table_stats

    with read_history(data_folder()) as history:
        found = table_stats(history, data_folder())
    if json:
        print_json({**found._asdict(), "bankroll": found.bankroll / 100, "net": found.net / 100})
    else:
        share = f" ({found.correct / found.decisions:.1%})" if found.decisions else ""
        rows = [
            ("Bankroll", money(found.bankroll)),
            ("Net result", money(found.net, signed=True)),
            ("Rounds", f"{found.rounds:,}"),
            ("Decisions", f"{found.decisions:,}"),
            ("Correct", f"{found.correct:,}{share}"),
        ]
        print_table("Your play at the table", ("", ""), rows)


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Ends in .csv or .xlsx.")],
    json: Json = False,
) -> None:
    """Write every recorded decision, with its rules, to a CSV or Excel file."""
    from ..play.stored_history import read_history
    from ..storage.export import ENDINGS, export_decisions

    if file.suffix.lower() not in ENDINGS:
        raise InputError(f"the file must end in {' or '.join(ENDINGS)}, not {quoted(file.name)}")
    with read_history(data_folder()) as history:
        try:
            written = max(export_decisions(history.database, file), default=0)
        except OSError as error:
            raise InputError(f"cannot write {file}: {cause(error)}") from None
    if json:
        print_json({"file": str(file), "decisions": written})
    else:
        print(f"Wrote {written:,} decisions to {file}")
