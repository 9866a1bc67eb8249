"""Registers the commands, and the options that come before one."""

from importlib import import_module
from typing import Annotated

import typer

from .. import NAME, __version__
from ..engine.errors import InputError
from .help import Command, CommandGroup
from .window import open_window

# Each command's module, in the order of `--help`.
_MODULES = {
    "edge": "edges",
    "chart": "charts",
    "hand": "hands",
    "effects": "edges",
    "compare": "comparing",
    "cut-card": "edges",
    "replay": "hands",
    "side-bets": "side_bets",
    "systems": "indices",
    "indices": "indices",
    "count": "counts_and_trips",
    "bets": "bets",
    "trip": "counts_and_trips",
    "stats": "records",
    "win-rate": "win_rate",
    "export": "records",
    "restore": "records",
    "bench": "edges",
}


def program_for(arguments: list[str]) -> typer.Typer:
    """Load only the command that is asked for, since setting them all up takes longer than a
    solve. Without a known one, all are loaded, to be listed or suggested."""
    app = typer.Typer(
        cls=CommandGroup,
        rich_markup_mode=None,
        add_completion=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(window)
    for name in _MODULES.keys() & arguments[:1] or _MODULES:
        module = import_module(f".{_MODULES[name]}", __package__)
        app.command(cls=Command)(getattr(module, name.replace("-", "_")))
    return app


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
        status = typer.main.get_command(program_for(arguments)).main(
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
