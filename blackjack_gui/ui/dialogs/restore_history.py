"""Lists the copies of the history, and goes back to the one that the player chooses."""

from functools import partial

from ...presenters.dialogs.stored_data import ListedCopy, StoredDataPresenter
from ...presenters.window import Screen
from ..kit.widgets import PRIMARY, Note
from ..shell import Shell
from .menu import Menu, MenuItem
from .message import Answer, Message

_TITLE = "Restore your history"
_NONE = "There is no copy yet. One is made whenever you close the program, or erase your history."


def offer_copies(shell: Shell, data: StoredDataPresenter) -> None:
    items = [
        MenuItem(f"{each.kind}, {each.when}", partial(_confirm, shell, data, each), Note(each.held))
        for each in data.copies()
    ]
    shell.open(Menu(shell, _TITLE, items) if items else Message(shell, _TITLE, _NONE))


def _confirm(shell: Shell, data: StoredDataPresenter, copy: ListedCopy) -> None:
    def restore() -> None:
        data.restore_copy(copy.file)
        shell.close_all()
        shell.go(Screen.TABLE)
        shell.say(f"Restored {copy.held}")

    text = (
        f"The copy from {copy.when} has {copy.held}. Your present history is kept, and you "
        "can come back to it in the same way."
    )
    answers = Answer("Restore it", restore, PRIMARY), Answer("Cancel")
    shell.open(Message(shell, "Go back to this copy?", text, *answers))
