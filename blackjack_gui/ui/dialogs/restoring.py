"""Lists the copies of the history, and goes back to the one that the player chooses."""

from functools import partial

from ...presenters.dialogs.stored_data import StoredDataPresenter
from ...presenters.window import Screen
from ...storage.history.copies import HistoryCopy
from ..kit.widgets import PRIMARY, Note
from ..shell import Shell
from ..style.words import counted
from .menu import Menu, MenuItem
from .message import Answer, Message

_TITLE = "Restore your history"
_NONE = "There is no copy yet. One is made whenever you close the program, or erase your history."


def offer_copies(shell: Shell, data: StoredDataPresenter) -> None:
    items = [
        MenuItem(
            f"{each.kind}, {_when(each)}", partial(_confirm, shell, data, each), Note(_held(each))
        )
        for each in data.copies()
    ]
    shell.open(Menu(shell, _TITLE, items) if items else Message(shell, _TITLE, _NONE))


def _confirm(shell: Shell, data: StoredDataPresenter, copy: HistoryCopy) -> None:
    def restore() -> None:
        data.restore_copy(copy.file)
        shell.go(Screen.TABLE)
        shell.say(f"Restored {_held(copy)}")

    text = (
        f"The copy from {_when(copy)} has {_held(copy)}. Your present history is kept, and you "
        "can come back to it in the same way."
    )
    answers = Answer("Restore it", restore, PRIMARY), Answer("Cancel")
    shell.open(Message(shell, "Go back to this copy?", text, *answers))


def _when(copy: HistoryCopy) -> str:
    return f"{copy.made.day} {copy.made:%B %Y, %H:%M}"


def _held(copy: HistoryCopy) -> str:
    return f"{counted(copy.rounds, 'round')} and {counted(copy.decisions, 'decision')}"
