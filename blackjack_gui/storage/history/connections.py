"""Connects to a history database, copies it, and counts what it holds."""

import sqlite3
import sys
from contextlib import closing
from functools import lru_cache
from pathlib import Path, PurePath
from typing import NamedTuple

from ..recovery.faults import DamageError, is_refusal
from ..schema import formats, migration

MIN_FILE_BYTES = 512  # SQLite's smallest page. It takes a one-byte file for a new database
_COUNTS_SQL = """
    SELECT last, coalesce((SELECT id FROM decisions WHERE coalesce(round_id, 0) <= last
                           ORDER BY id DESC LIMIT 1), 0),
           (SELECT count(*) FROM milestones), (SELECT count(*) FROM game)
    FROM (SELECT coalesce(max(id), 0) AS last FROM rounds)
"""


class RecordCounts(NamedTuple):
    """Play only ever raises these counts. They omit an unfinished round, which may be voided."""

    rounds: int = 0
    decisions: int = 0
    milestones: int = 0
    games: int = 0
    exercises: int = 0


def file_uri(path: PurePath) -> str:
    r"""SQLite allows no host in a URI, so \\server\share goes into its path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def connect(path: Path, options: str, patience: float = 0) -> sqlite3.Connection:
    """Connect, waiting up to `patience` seconds for another program's lock."""
    uri = f"{file_uri(path.absolute())}?{options}"
    return sqlite3.connect(uri, uri=True, timeout=patience, isolation_level=None)


def connect_to_read(path: Path, patience: float = 1) -> sqlite3.Connection:
    """Connect without locks if need be: a read-only or full folder cannot take the WAL index."""
    connection = connect(path, "mode=ro", patience)
    try:
        migration.check(connection)
    except BaseException as error:
        connection.close()
        if not (isinstance(error, sqlite3.Error) and is_refusal(error)):
            raise
        unlocked = "win32-none" if sys.platform == "win32" else "unix-none"
        with_log = Path(f"{path}-wal").exists()
        connection = connect(path, f"mode=ro&vfs={unlocked}" if with_log else "mode=ro&immutable=1")
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """Return a copy of `source`, or an empty history, in memory and in the current format."""
    memory = sqlite3.connect(":memory:", isolation_level=None)
    if source:
        _copy(source, memory)
        migration.migrate(memory)
    else:
        with closing(sqlite3.connect(":memory:")) as empty:
            empty.deserialize(_empty_history(formats.MIGRATIONS))
            _copy(empty, memory)
    return memory


@lru_cache(maxsize=1)
def _empty_history(_migrations: object) -> bytes:
    """Serialise an empty history. Opening needs several, and making one runs every migration."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as memory:
        migration.migrate(memory)
        return memory.serialize()


def copy_to(source: sqlite3.Connection, target: Path) -> None:
    """Copy the database to a file. Raise DamageError if the copy fails its integrity check."""
    with closing(sqlite3.connect(target)) as copy:
        _copy(source, copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        _check_integrity(copy)


def count_records(connection: sqlite3.Connection) -> RecordCounts:
    counts = RecordCounts(*connection.execute(_COUNTS_SQL).fetchone())
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'exercises'").fetchone():
        return counts  # format 1 had none
    (last,) = connection.execute("SELECT coalesce(max(id), 0) FROM exercises").fetchone()
    return counts._replace(exercises=last)


def count_backup(path: Path, *, checked: bool = True) -> RecordCounts | None:
    """Return None if the backup is unusable. Without `checked` it is fast, but may miss damage."""
    try:
        if path.is_dir() or path.stat().st_size < MIN_FILE_BYTES:
            return None
        with closing(connect(path, "mode=ro&immutable=1")) as backup:
            if checked:
                _check_integrity(backup)
            return count_records(backup)
    except sqlite3.Error as error:
        if is_refusal(error):
            raise OSError(f"{path.name} cannot be read") from error
        return None


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, _left: int, _pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # Python would wait for ever
            raise BlockingIOError("another program has the file")

    source.backup(target, progress=give_up_if_locked)


def _check_integrity(connection: sqlite3.Connection) -> None:
    (state,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if state != "ok":
        raise DamageError(state)
