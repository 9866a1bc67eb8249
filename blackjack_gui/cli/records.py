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
    counting: Annotated[
        bool,
        typer.Option("--counting", help="Only a counter's bets, counts and drill answers."),
    ] = False,
    json: Json = False,
) -> None:
    """Write every recorded decision, with its rules, to a CSV or Excel file."""
    from ..play.stored_history import read_history
    from ..storage.export import ENDINGS, Export

    if file.suffix.lower() not in ENDINGS:
        raise InputError(f"the file must end in {' or '.join(ENDINGS)}, not {quoted(file.name)}")
    with read_history(data_folder()) as history:
        listing, has_counted = Export(history, file, counting=counting), history.has_exercises()
        try:
            for _ in listing.write():
                pass
        except OSError as error:
            raise InputError(f"cannot write {file}: {cause(error)}") from None
    decisions, answers = listing.decisions.taken, listing.counting.taken
    if json:
        print_json({"file": str(file), "decisions": decisions, "counting_answers": answers})
        return
    parts = {
        f"{decisions:,} decisions": not counting,
        f"{answers:,} counting answers": counting or answers,
    }
    print(f"Wrote {' and '.join(part for part, held in parts.items() if held)} to {file}")
    if has_counted and not (counting or answers):
        print("For your counting answers, export another file with --counting.")
