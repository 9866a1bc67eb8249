"""What becomes of a stored file that is damaged: it is set aside, and its backup is offered."""

from dataclasses import dataclass
from pathlib import Path

from .files import unused_path

_COMPANIONS = ("-wal", "-shm", "-journal", "")  # SQLite's files belong with their database


class NewerError(Exception):
    """The file was written by a later version, and must be left as it is."""


@dataclass(frozen=True)
class BackedUpFile:
    """A stored file with its backup."""

    path: Path

    @property
    def backup(self) -> Path:
        return self._beside("backup")

    @property
    def offer(self) -> Path:
        """Holds the last good backup, out of reach of newer ones, until the player has chosen."""
        return self._beside("offered")

    @property
    def emptied(self) -> bool:
        """SQLite takes an empty file for a new database; with a backup beside it, it is not."""
        return self.backup.exists() and self.path.exists() and not self.path.stat().st_size

    def set_aside(self, why: str) -> Path:
        aside = unused_path(self.path, f".{why}")
        for ending in _COMPANIONS:
            if (part := Path(f"{self.path}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        return aside

    def quarantine(self) -> Path:
        aside = self.set_aside("damaged")
        if self.backup.exists():
            self.decline()
            self.backup.rename(self.offer)
        return aside

    def accept(self) -> None:
        self.set_aside("replaced")
        self.offer.rename(self.path)

    def decline(self) -> None:
        if self.offer.exists():
            self.offer.rename(unused_path(self.path, ".backup"))

    def _beside(self, label: str) -> Path:
        return self.path.with_name(f"{self.path.stem}.{label}{self.path.suffix}")
