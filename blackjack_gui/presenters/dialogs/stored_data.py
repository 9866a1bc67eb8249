"""The player's data: exporting, erasing and restoring it, and what has gone wrong with it."""

from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from ...disk.files import cause
from ...engine.errors import InputError
from ...engine.plurals import counted
from ...storage.export.decisions import Export
from ...storage.history.copies import copies_of
from ...storage.recovery.backed_up_file import BackedUpFile
from ..base import Presenter


class Report(NamedTuple):
    title: str
    text: str
    offer: BackedUpFile | None = None  # whose backup waits for a yes or a no


class ListedCopy(NamedTuple):
    file: Path
    kind: str
    when: str
    held: str


class StoredDataPresenter(Presenter):
    @property
    def second_copy(self) -> bool:
        return self._application.store.second_copy

    @property
    def not_saving(self) -> str | None:
        return self._application.store.not_saving

    @property
    def will_retry(self) -> bool:
        return self._application.store.will_retry

    @property
    def folder(self) -> Path:
        return self._application.store.folder

    def unanswered_offers(self) -> list[Report]:
        """Return the offers of a backup that an earlier visit left unanswered."""
        store = self._application.store
        explained = {notice.lost for notice in store.notices}
        return [
            Report("", f"You have not yet chosen which {file.path.stem} to keep.", file)
            for file in store.offers
            if file.path not in explained
        ]

    def take_reports(self) -> list[Report]:
        store = self._application.store
        if not store.notices:
            return []
        if store.other_play_found:
            store.take_up_stored_play()
        self._application.follow_history()
        notices, store.notices = store.notices, []
        offers = {file.path: file for file in store.offers}
        afresh = " There is no backup, so that part starts afresh."
        return [
            Report(title, text, offers[lost])
            if lost and lost in offers
            else Report(title, text + afresh * bool(lost))
            for title, text, lost in notices
        ]

    def has_counting_to_export(self) -> bool:
        return self._application.recorder.history.has_exercises()

    def export(self, path: Path, *, counting: bool = False) -> Generator[int, None, None]:
        return Export(self._application.recorder.history, path, counting=counting).write()

    def why_not_erase(self) -> str | None:
        return self._application.why_not_change_bankroll()

    def erase(self) -> Path:
        """Erase the history, and return the path of its backup."""
        return self._application.erase_history()

    def copies(self) -> list[ListedCopy]:
        return [
            ListedCopy(
                each.file,
                each.kind,
                f"{each.made.day} {each.made:%B %Y, %H:%M}",
                f"{counted(each.rounds, 'round')} and {counted(each.decisions, 'decision')}",
            )
            for each in copies_of(self._application.store.history_file.path)
        ]

    def restore_copy(self, source: Path) -> None:
        try:
            self._application.store.restore_copy(source)
        finally:
            self._application.follow_history()

    def is_on_offer(self, file: BackedUpFile) -> bool:
        return file in self._application.store.offers

    def settle(self, file: BackedUpFile, *, restoring: bool) -> None:
        store = self._application.store
        try:
            (store.restore if restoring else BackedUpFile.decline)(file)
        except OSError as error:
            raise InputError(
                f"The backup cannot be {'restored' if restoring else 'moved'}: {cause(error)}"
            ) from None
        finally:
            self._application.follow_history()
