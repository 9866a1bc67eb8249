"""Tells the player what has gone wrong with their data, and what can be done."""

import time
from functools import partial

from ...storage.files import cause
from ...storage.recovery import BackedUpFile
from ..kit.widgets import PRIMARY
from ..shell import Shell
from .message import Answer, Message


def report_at_start(shell: Shell) -> None:
    store = shell.game.store
    if store.second_copy:
        text = (
            "Another window is using your data. Go back to that one, or play here without saving."
        )
        answers = Answer("Quit", shell.quit, PRIMARY), Answer("Play without saving")
        shell.open(Message(shell, "Blackjack Trainer is already open", text, *answers))
    elif store.not_saving:
        text = (
            f"You can play, but nothing is saved: {store.not_saving}. The folder is {store.folder}"
        )
        shell.open(Message(shell, "Not saving", text))
    report_damage(shell)


def report_damage(shell: Shell) -> None:
    store = shell.game.store
    notices, store.notices = " ".join(store.notices), []
    if notices and not store.offers:
        shell.open(
            Message(
                shell, "Damaged data", f"{notices} There is no backup, so that part starts afresh."
            )
        )
    for file in store.offers:
        when = time.strftime("%d %B %Y, %H:%M", time.localtime(file.offer.stat().st_mtime))
        text = f"{notices} The last good backup of your {file.path.stem} is from {when}."
        restore = Answer(
            "Restore the backup", partial(_settle, shell, file, restoring=True), PRIMARY
        )
        afresh = Answer("Start afresh", partial(_settle, shell, file, restoring=False))
        shell.open(Message(shell, "Restore the backup?", text, restore, afresh))


def _settle(shell: Shell, file: BackedUpFile, *, restoring: bool) -> None:
    try:
        if restoring:
            shell.game.restore(file)
        else:
            file.decline()
    except OSError as error:
        shell.say(f"The backup cannot be moved: {cause(error)}")
    shell.show_at_table([])
