"""Rotates a file's backups: the newest, and a few dated ones from before it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from ...disk.files import move, replacing, unused_path

GENERATIONS = 3
EntryCounts: TypeAlias = tuple[int, ...]  # how many entries of each kind a file holds


def holds_less(one: EntryCounts, other: EntryCounts) -> bool:
    """True if any count is lower than the other's."""
    return any(mine < theirs for mine, theirs in zip(one, other, strict=True))


@dataclass(frozen=True)
class Backups:
    original: Path
    count_entries: Callable[[Path], EntryCounts | None]  # None if the file is damaged

    @property
    def newest(self) -> Path:
        return self._named("backup")

    @property
    def dated_newest_first(self) -> list[Path]:
        return sorted(self.original.parent.glob(self._named("backup.????-??-??").name))[::-1]

    def last_good(self) -> tuple[Path, EntryCounts] | None:
        for path in (self.newest, *self.dated_newest_first):
            if path.exists() and (counts := self.count_entries(path)) is not None:
                return path, counts
        return None

    @contextmanager
    def adding(self, counts: EntryCounts) -> Iterator[Path]:
        """Yield a path to write, which replaces the newest backup unless that holds more."""
        with replacing(self.newest) as partial:
            yield partial
            before = self.count_entries(self.newest) if self.newest.exists() else None
            if before and holds_less(counts, before):
                raise FileExistsError(f"{self.newest.name} holds more, and is kept")
            self._retire(before)

    def retire_newest(self, *, prune: bool = True) -> None:
        """Date the newest backup, so that the next may hold less, as it must after an erasure."""
        self._retire(self.count_entries(self.newest) if self.newest.exists() else None, prune=prune)

    def _retire(self, counts: EntryCounts | None, *, prune: bool = True) -> None:
        if counts is None:
            if self.newest.exists():
                move(self.newest, unused_path(self.newest, ".damaged"))
            return
        day = time.strftime("%Y-%m-%d", time.localtime(self.newest.stat().st_mtime))
        dated = self._named(f"backup.{day}")
        if dated.exists() and holds_less(counts, self.count_entries(dated) or counts):
            self.newest.unlink()
        else:
            move(self.newest, dated)
        for path in self.dated_newest_first[GENERATIONS:] if prune else ():
            path.unlink()

    def _named(self, label: str) -> Path:
        return self.original.with_suffix(f".{label}{self.original.suffix}")
