"""Defines the commands about the player's own history: `stats`, `export` and `restore`."""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from ..disk.files import cause
from ..disk.folders import data_folder
from ..engine.errors import InputError, quoted
from ..engine.money import money
from ..engine.plurals import counted
from .options import Json
from .output import print_json, print_table


def stats(json: Json = False) -> None:
    """Your results at the table."""
    from ..queries.stored_history import read_history, table_stats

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
    from ..queries.stored_history import read_history
    from ..storage.export.decisions import ENDINGS, Export

    if file.suffix.lower() not in ENDINGS:
        raise InputError(f"the file must end in {' or '.join(ENDINGS)}, not {quoted(file.name)}")
    with read_history(data_folder()) as history:
        exporter, has_counted = Export(history, file, counting=counting), history.has_exercises()
        try:
            for _ in exporter.write():
                pass
        except OSError as error:
            raise InputError(f"cannot write {file}: {cause(error)}") from None
    decisions, answers = exporter.decisions.rows_written, exporter.counting.rows_written
    if json:
        print_json({"file": str(file), "decisions": decisions, "counting_answers": answers})
        return
    parts = {
        counted(decisions, "decision"): not counting,
        counted(answers, "counting answer"): counting or answers,
    }
    print(f"Wrote {' and '.join(part for part, held in parts.items() if held)} to {file}")
    if has_counted and not (counting or answers):
        print("For your counting answers, export another file with --counting.")


def restore(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="The copy to go back to.")
    ] = None,
    json: Json = False,
) -> None:
    """List the copies of your history, or go back to one. The present history is kept."""
    from ..storage.history.copies import check_copy
    from ..storage.store import HISTORY, Store

    folder = data_folder()
    if file is None:
        _list_copies(folder / HISTORY, json=json)
        return
    source = file if os.path.exists(file) else folder / file  # noqa: PTH110 - it never raises
    check_copy(source, folder / HISTORY)
    with closing(Store(folder)) as store:
        if store.second_copy:
            raise InputError("the window is open: close it, or restore from its Settings")
        aside = store.restore_copy(source)
    if json:
        print_json({"restored": str(source), "set_aside": str(aside)})
    else:
        print(f"Restored {source.name}. The history that it replaces is kept as {aside.name}.")


def _list_copies(history: Path, *, json: bool) -> None:
    from ..storage.history.copies import copies_of

    copies = copies_of(history)
    if json:
        listed = [
            {**each._asdict(), "file": str(each.file), "made": each.made.isoformat("T", "seconds")}
            for each in copies
        ]
        print_json({"copies": listed})
    elif copies:
        print(f"In {history.parent}. To go back to one, run restore with its name.")
        for each in copies:
            held = f"{counted(each.rounds, 'round')}, {counted(each.decisions, 'decision')}"
            print(f"{each.file.name}\n    {each.kind}, {each.made:%Y-%m-%d %H:%M}: {held}")
    else:
        print(f"There is no copy of your history in {history.parent}.")
