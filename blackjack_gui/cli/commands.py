"""Registers the commands, and the options that come before one."""

from typing import Annotated

import typer

from .. import NAME, __version__
from ..engine.errors import InputError
from . import (
    bets,
    charts,
    comparing,
    counts_and_trips,
    edges,
    hands,
    indices,
    records,
    side_bets,
    win_rate,
)
from .help import Command, CommandGroup
from .window import open_window

app = typer.Typer(
    cls=CommandGroup,
    rich_markup_mode=None,
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    edges.edge,
    charts.chart,
    hands.hand,
    edges.effects,
    comparing.compare,
    edges.cut_card,
    hands.replay,
    side_bets.side_bets,
    indices.systems,
    indices.indices,
    counts_and_trips.count,
    bets.bets,
    counts_and_trips.trip,
    records.stats,
    win_rate.win_rate,
    records.export,
    records.restore,
    edges.bench,
):
    app.command(cls=Command)(_command)


@app.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fix the window's shuffles.")
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Practise blackjack and price its rules. With no command, the window opens."""
    if version:
        print(NAME, __version__)
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_window(seed)
    elif seed is not None:
        raise InputError("--seed goes after the command")


def run_command(arguments: list[str]) -> int:
    try:
        status = typer.main.get_command(app).main(
            arguments, "blackjack-trainer", standalone_mode=False
        )
    except typer.Abort:
        raise KeyboardInterrupt from None
    except Exception as error:
        # Typer does not export the class of its usage errors, but they can word themselves.
        if hasattr(error, "format_message"):
            raise InputError(f"{error.format_message()[:200]} See --help.") from None
        raise
    return status if isinstance(status, int) else 0
