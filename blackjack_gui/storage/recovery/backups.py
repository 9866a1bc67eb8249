"""A file's backups: the newest, and a few dated ones from before it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from ...disk.files import move, replacing, unused_path

GENERATIONS = 3
Holdings: TypeAlias = tuple[int, ...]  # how much a file holds, of each kind of thing


def holds_less(one: Holdings, other: Holdings) -> bool:
    """Of anything at all."""
    return any(mine < theirs for mine, theirs in zip(one, other, strict=True))


@dataclass(frozen=True)
class Backups:
    original: Path
    holdings: Callable[[Path], Holdings | None]  # None if the file is damaged

    @property
    def newest(self) -> Path:
        return self._named("backup")

    @property
    def dated(self) -> list[Path]:
        """The latest first."""
        return sorted(self.original.parent.glob(self._named("backup.????-??-??").name))[::-1]

    def last_good(self) -> tuple[Path, Holdings] | None:
        for path in (self.newest, *self.dated):
            if path.exists() and (held := self.holdings(path)) is not None:
                return path, held
        return None

    @contextmanager
    def adding(self, held: Holdings) -> Iterator[Path]:
        """A file to write, which becomes the newest backup unless that holds more."""
        with replacing(self.newest) as partial:
            yield partial
            before = self.holdings(self.newest) if self.newest.exists() else None
            if before and holds_less(held, before):
                raise FileExistsError(f"{self.newest.name} holds more, and is kept")
            self._retire(before)

    def retire_newest(self, *, prune: bool = True) -> None:
        """After this the next backup may hold less, as it must once the player has erased."""
        self._retire(self.holdings(self.newest) if self.newest.exists() else None, prune=prune)

    def _retire(self, held: Holdings | None, *, prune: bool = True) -> None:
        if held is None:
            if self.newest.exists():
                move(self.newest, unused_path(self.newest, ".damaged"))
            return
        day = time.strftime("%Y-%m-%d", time.localtime(self.newest.stat().st_mtime))
        dated = self._named(f"backup.{day}")
        if dated.exists() and holds_less(held, self.holdings(dated) or held):
            self.newest.unlink()
        else:
            move(self.newest, dated)
        for path in self.dated[GENERATIONS:] if prune else ():
            path.unlink()

    def _named(self, label: str) -> Path:
        return self.original.with_suffix(f".{label}{self.original.suffix}")
