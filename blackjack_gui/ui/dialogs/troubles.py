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
        later = " Saving resumes by itself once that is put right." if store.will_retry else ""
        text = (
            f"You can play, but saving has stopped: {store.not_saving}.{later} "
            f"The folder is {store.folder}"
        )
        shell.open(Message(shell, "Not saving", text))
    explained = {notice.lost for notice in store.notices}
    for file in store.offers:
        if file.path not in explained:
            _offer(shell, file, f"You have not yet chosen which {file.path.stem} to keep.")
    report_damage(shell)


def report_damage(shell: Shell) -> None:
    """Shows each of the store's notices."""
    store = shell.game.store
    if store.other_play_found and store.take_up_stored_play():
        shell.game.sit_down()
        shell.show_at_table([])
    notices, store.notices = store.notices, []
    offers = {file.path: file for file in store.offers}
    for title, text, lost in reversed(notices):  # the last dialog opened is the first seen
        if lost and lost in offers:
            _offer(shell, offers[lost], text)
        else:
            afresh = " There is no backup, so that part starts afresh." if lost else ""
            shell.open(Message(shell, title, text + afresh))


def _offer(shell: Shell, file: BackedUpFile, why: str) -> None:
    when = time.strftime("%d %B %Y, %H:%M", time.localtime(file.offer.stat().st_mtime))
    text = f"{why} The last good backup is from {when}. Nothing is deleted, whichever you choose."
    restore = Answer("Restore the backup", partial(_settle, shell, file, restoring=True), PRIMARY)
    decline = Answer("Go on without it", partial(_settle, shell, file, restoring=False))
    shell.open(Message(shell, f"Restore your {file.path.stem}?", text, restore, decline))


def _settle(shell: Shell, file: BackedUpFile, *, restoring: bool) -> None:
    try:
        if restoring:
            shell.game.restore(file)
        else:
            file.decline()
    except OSError as error:
        shell.say(f"The backup cannot be moved: {cause(error)}")
    shell.show_at_table([])
