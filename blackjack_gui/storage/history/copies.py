"""Lists and checks the copies of the history in the data folder, any of which can be restored."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ...disk.files import cause, replacing
from ...engine.errors import InputError
from ..recovery.backed_up_file import BackedUpFile, NewerError
from ..schema import migration
from .connections import MIN_FILE_BYTES, connect, connect_to_read, copy_to, count_records
from .opening import UnusableError, check_usable

# Each key is what follows `history.` in a copy's name.
_KINDS = {
    "erased": "Before it was erased",
    "replaced": "Before a restore",
    "unsaved": "Play that was not saved",
    "format": "Before an update",
    "damaged": "Set aside as damaged",
}


class HistoryCopy(NamedTuple):
    file: Path
    made: datetime
    rounds: int
    decisions: int  # at the table and in drills

    @property
    def kind(self) -> str:
        label = self.file.name.split(".")[1]
        return next((kind for start, kind in _KINDS.items() if label.startswith(start)), "Backup")


def copies_of(history: Path) -> list[HistoryCopy]:
    """Return the copies that can be read and hold any play, the newest first."""
    found = []
    for path in history.parent.glob(f"{history.stem}.*{history.suffix}"):
        with suppress(InputError), _reading(path) as copy:
            if (counts := count_records(copy))._replace(games=0) != (0,) * len(counts):
                made = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
                (decisions,) = copy.execute("SELECT coalesce(max(id), 0) FROM decisions").fetchone()
                found.append(HistoryCopy(path, made, counts.rounds, decisions))
    return sorted(found, key=lambda each: each.made, reverse=True)


def check_copy(source: Path, history: Path) -> None:
    with _reading(source) as copy:
        if history.exists() and source.samefile(history):
            raise InputError(f"{source.name} is your history already")
        check_usable(copy)


def offer_copy(source: Path, file: BackedUpFile) -> None:
    """Put a checked duplicate of the copy on offer to restore, so that the copy itself stays."""
    check_copy(source, file.path)
    with replacing(file.offer) as partial:
        with _reading(source) as copy:
            copy_to(copy, partial)
        file.decline()


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a copy. One set aside after a crash has its last rounds in a WAL file beside it."""
    try:
        if path.is_dir() or path.stat().st_size < MIN_FILE_BYTES:
            raise UnusableError
        logged = Path(f"{path}-wal").exists()
        copy = connect_to_read(path) if logged else connect(path, "mode=ro&immutable=1")
        with closing(copy):
            if not migration.check(copy):
                raise UnusableError
            yield copy
    except NewerError:
        raise InputError(f"{path.name} is from a newer version of the program") from None
    except UnusableError:
        raise InputError(f"{path.name} is not a history that this program can use") from None
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"{path.name} cannot be restored: {cause(error)}") from None
