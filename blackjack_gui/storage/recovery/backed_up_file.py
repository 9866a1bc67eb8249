"""Offers a stored file's backup when the file is damaged, missing, or holds less than that."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ...disk.files import move, unused_path
from .backups import Backups, EntryCounts, holds_less
from .notices import Notice

_COMPANIONS = ("", "-wal", "-shm", "-journal")  # SQLite's files belong with their database
_log = logging.getLogger(__name__)


class NewerError(Exception):
    """The file was written by a later version, and must be left as it is."""


class BackedUpFile:
    def __init__(
        self,
        path: Path,
        count_entries: Callable[[Path], EntryCounts | None],
        tell: Callable[[Notice], None] = lambda _: None,
    ) -> None:
        self.path, self.backups, self._tell = path, Backups(path, count_entries), tell
        # The last good backup waits here, out of reach of newer ones, until the player has chosen.
        self.offer = path.with_suffix(f".offered{path.suffix}")
        self._known_gone = False  # the player has been told, and offered what there is

    @property
    def offered(self) -> EntryCounts | None:
        return self.backups.count_entries(self.offer) if self.offer.exists() else None

    @property
    def has_backup(self) -> bool:
        """True if there is a backup with something in it."""
        found = self.backups.last_good()
        return any(self.offered or ()) or bool(found and any(found[1]))

    def found_damaged(self, error: Exception | None) -> None:
        _log.warning("%s is damaged: %s", self.path, error)
        aside = self.set_aside("damaged")
        self._report("Damaged data", f"was damaged. It is set aside as {aside.name}")
        self._make_offer()
        self._known_gone = True

    def found_missing(self) -> None:
        self.set_aside("damaged")  # SQLite would delete a log that has lost its database
        if not self._known_gone and self.has_backup:
            self._make_offer()
            self._report("Missing data", "is missing")
        self._known_gone = True

    def offer_backup_if_larger(
        self, counts: EntryCounts, newest: EntryCounts | None = None
    ) -> None:
        """Offer the backup if it holds more. `newest`, its unchecked counts, can save a check."""
        # A backup that cannot be read just now is no reason to stop saving, and is not replaced.
        with suppress(OSError):
            if self.offer.exists() and self.offered is None:
                self._make_offer()
            if not self.backups.newest.exists() or (newest and not holds_less(counts, newest)):
                return
            found = self.backups.last_good()
            if found and holds_less(counts, found[1]):
                self._make_offer()
                self._report("Missing data", "holds less than its backup")

    def check_offer(self) -> None:
        if self.offered is None:
            raise FileNotFoundError("it is damaged" if self.offer.exists() else "it is gone")

    def accept(self) -> Path:
        """Restore the offer, and return where the file was set aside. A failure leaves the file."""
        self.check_offer()
        self.backups.retire_newest(prune=False)  # the player may be trying the older ones in turn
        aside = self.set_aside("replaced")
        try:
            move(self.offer, self.path)
        except OSError:
            _move_with_companions(aside, self.path)
            raise
        self._known_gone = False
        return aside

    def set_aside(self, why: str) -> Path:
        aside = unused_path(self.path, f".{why}")
        _move_with_companions(self.path, aside)
        return aside

    def decline(self) -> None:
        if self.offer.exists():
            self._keep_permanently(self.offer)

    def _make_offer(self) -> None:
        """Offer the last good backup, unless the one that is already on offer holds more."""
        waiting, found = self.offered, self.backups.last_good()
        if waiting is None and self.offer.exists():
            move(self.offer, unused_path(self.offer, ".damaged"))
        if found and waiting and holds_less(found[1], waiting):
            self._keep_permanently(found[0])
        elif found:
            self.decline()
            move(found[0], self.offer)
        self.backups.retire_newest()

    def _keep_permanently(self, backup: Path) -> None:
        move(backup, unused_path(self.path, ".backup"))

    def _report(self, title: str, what: str) -> None:
        self._tell(Notice(title, f"Your {self.path.stem} file {what}.", self.path))


def _move_with_companions(source: Path, target: Path) -> None:
    for ending in _COMPANIONS:
        if (part := Path(f"{source}{ending}")).exists():
            move(part, Path(f"{target}{ending}"))
