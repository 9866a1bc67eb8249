"""Asks how fast the casino's table is: by its number of players, or in rounds an hour."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...counting.typed_numbers import whole_number
from ...engine.dealing.seating import TABLE_SPOTS
from ...engine.plurals import counted
from ...engine.venue import FASTEST, SLOWEST, Pace, Venue, pace_words
from ..kit.widgets import Note
from ..shell import Shell
from .menu import Menu, MenuItem
from .prompt import Prompt

_HELP = f"From {SLOWEST} to {FASTEST:,}. Count the rounds for a quarter of an hour, times four."


def pace_menu(shell: Shell, venue: Venue, change: Callable[[Pace], object]) -> Menu:
    def item(label: str, pace: Pace) -> MenuItem:
        note = Note(pace_words(replace(venue, pace=pace).rounds_per_hour()))
        return MenuItem(label, partial(change, pace), note, pace == venue.pace)

    def accept(typed: str) -> str | None:
        if (rounds := whole_number(typed)) is None:
            return "Type a whole number of rounds, such as 70"
        change(Pace(venue.pace.players, rounds))
        return None

    def ask() -> None:
        shell.open(Prompt(shell, "Rounds an hour", accept, help_line=_HELP, takes_spaces=False))

    typed = venue.pace.rounds_per_hour
    items = [
        item("A usual table", Pace()),
        item("Alone with the dealer", Pace(1)),
        *(item(f"You and {counted(n, 'other')}", Pace(n + 1)) for n in range(1, TABLE_SPOTS)),
        MenuItem("Type the pace…", ask, Note(pace_words(typed)) if typed else None, bool(typed)),
    ]
    return Menu(shell, "How fast is your casino’s table?", items, columns=2)
