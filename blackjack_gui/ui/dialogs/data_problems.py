"""Tells the player what has gone wrong with their data, and what can be done."""

import time
from collections.abc import Callable
from functools import partial

from ...presenters.dialogs.stored_data import Report, StoredDataPresenter
from ...presenters.window import Screen
from ..kit.widgets import PRIMARY
from ..shell import Shell
from .message import Answer, Message


class _RestoreOffer(Message):
    """This dialog closes by itself if its question has been answered in another."""

    def __init__(
        self, shell: Shell, still_asked: Callable[[], bool], title: str, text: str, *answers: Answer
    ) -> None:
        super().__init__(shell, title, text, *answers)
        self._still_asked = still_asked

    def advance(self, seconds: float) -> bool:
        if answered := not self._still_asked():
            self.close()
        return answered


def report_at_start(shell: Shell, data: StoredDataPresenter) -> None:
    if data.second_copy:
        text = (
            "Another window is using your data. Go back to that one, or play here without saving."
        )
        answers = Answer("Quit", shell.quit, PRIMARY), Answer("Play without saving")
        shell.open(Message(shell, "Blackjack Trainer is already open", text, *answers))
    elif data.not_saving:
        later = " Saving resumes by itself once that is put right." if data.will_retry else ""
        text = (
            f"You can play, but saving has stopped: {data.not_saving}.{later} "
            f"The folder is {data.folder}"
        )
        shell.open(Message(shell, "Not saving", text))
    for report in data.unanswered_offers():
        _show(shell, data, report)
    report_news(shell, data)


def report_news(shell: Shell, data: StoredDataPresenter) -> bool:
    """Show any new reports, and return True if there were some."""
    reports = data.take_reports()
    for report in reversed(reports):  # the last dialog opened is the first seen
        _show(shell, data, report)
    return bool(reports)


def _show(shell: Shell, data: StoredDataPresenter, report: Report) -> None:
    if not (file := report.offer):
        shell.open(Message(shell, report.title, report.text))
        return
    when = time.strftime("%d %B %Y, %H:%M", time.localtime(file.offer.stat().st_mtime))
    text = (
        f"{report.text} The last good backup is from {when}. "
        "Nothing is deleted, whichever you choose."
    )

    def restore() -> None:
        data.settle(file, restoring=True)
        shell.go(Screen.TABLE)

    decline = Answer("Go on without it", partial(data.settle, file, restoring=False))
    answers = Answer("Restore the backup", restore, PRIMARY), decline
    still_asked = partial(data.is_on_offer, file)
    shell.open(_RestoreOffer(shell, still_asked, f"Restore your {file.path.stem}?", text, *answers))
