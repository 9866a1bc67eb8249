"""Opens the history file in whatever state it is. Nothing is written until it has been read."""

import logging
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ...disk.files import cause, move, replacing, unused_path
from ..recovery.backed_up_file import BackedUpFile, NewerError
from ..recovery.faults import DamageError, is_damage, is_refusal
from ..schema import migration
from .connections import (
    MIN_FILE_BYTES,
    RecordCounts,
    connect,
    connect_to_read,
    copy_to,
    count_backup,
    count_records,
    in_memory,
)
from .database import Database
from .history import History

_NOT_MIGRATED = "could not be updated for this version"
_WAL_FLAG = 18  # the byte of a SQLite header that is 2 with a write-ahead log, and 1 without
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"
_log = logging.getLogger(__name__)


class UnusableError(Exception):
    """The history is not damaged, yet trying again will not open it. The message says why."""


def open_history(file: BackedUpFile, patience: float) -> sqlite3.Connection:
    """Open for writing, migrated. Raise NewerError, UnusableError or the disk's own error."""
    if not file.path.exists():
        file.found_missing()
        return _create(file.path, patience)
    try:
        return open_sound_history(file, patience)
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        file.found_damaged(error)
    return _create(file.path, patience)


def open_sound_history(file: BackedUpFile, patience: float) -> sqlite3.Connection:
    """Open as `open_history` does, but raise on damage too, and leave the file where it is."""
    check_size(file)
    _set_foreign_wal_aside(file.path)
    _make_wal_writable(file.path)
    counts = _check_and_count(file.path, patience)
    with suppress(OSError):
        newest = file.backups.newest
        backed_up = count_backup(newest, checked=False) if newest.exists() else None
        file.offer_backup_if_larger(counts, backed_up)
    return _connect_to_write(file.path, patience)


def is_blank(path: Path) -> bool:
    """True if the history is missing, or is a new one with nothing in it."""
    if not path.exists():
        return True
    with closing(connect(path, "mode=ro")) as stored, suppress(sqlite3.Error):
        return not (migration.check(stored) and any(count_records(stored)))
    return False


def stand_in(path: Path) -> sqlite3.Connection:
    """Return a copy of the history in memory for unsaved play, or an empty one if that fails."""
    with (
        suppress(OSError, sqlite3.Error, NewerError, UnusableError),
        closing(connect_to_read(path, 0)) as stored,
    ):
        return _readable(_migrated_copy(stored))
    return in_memory()


def check_usable(stored: sqlite3.Connection) -> None:
    """Raise UnusableError unless this version can read the database once it is migrated."""
    if migration.is_due(stored):
        with closing(_migrated_copy(stored)) as copy:
            _readable(copy)
    else:
        _readable(stored)


def check_size(file: BackedUpFile) -> None:
    """Raise DamageError if the file is truncated, which SQLite would take for a new database."""
    size = file.path.stat().st_size
    if file.path.is_file() and size < MIN_FILE_BYTES and (size or file.has_backup):
        raise DamageError("it is cut short")


def keep_copy(source: sqlite3.Connection, path: Path, label: str) -> Path:
    target = unused_path(path, f".{label}")
    with replacing(target) as partial:
        copy_to(source, partial)
    return target


def _set_foreign_wal_aside(path: Path) -> None:
    """Move away a WAL file beside a database that uses none: it would destroy that database."""
    if not (log := Path(f"{path}-wal")).exists() or not path.is_file():
        return
    with path.open("rb") as file:
        keeps_no_log = file.read(_WAL_FLAG + 1)[_WAL_FLAG:] == b"\1"
    if keeps_no_log:
        move(log, unused_path(log, ".damaged"))


def _make_wal_writable(path: Path) -> None:
    """Undo the read-only WAL files that reading a read-only history leaves behind."""
    for part in (Path(f"{path}-wal"), Path(f"{path}-shm")):
        with suppress(OSError):
            if not part.stat().st_mode & stat.S_IWUSR:
                shutil.copymode(path, part)


def _check_and_count(path: Path, patience: float) -> RecordCounts:
    """Count the records. An old format is migrated in memory, so a failure touches nothing."""
    interrupted = Path(f"{path}-journal").exists()  # only a writer can roll that back
    with closing(connect(path, "mode=rw" if interrupted else "mode=ro", patience)) as stored:
        if not migration.is_due(stored):
            return count_records(_readable(stored))
        with closing(_migrated_copy(stored)) as copy:
            return count_records(_readable(copy))


def _migrated_copy(stored: sqlite3.Connection) -> sqlite3.Connection:
    with _or_unusable(_NOT_MIGRATED):
        return in_memory(stored)


def _readable(connection: sqlite3.Connection) -> sqlite3.Connection:
    with _or_unusable("cannot be read by this version"), closing(in_memory()) as new:
        for (table,) in new.execute(_TABLES).fetchall():
            columns = ", ".join(row[1] for row in new.execute(f"PRAGMA table_info({table})"))
            connection.execute(f"SELECT {columns} FROM {table} LIMIT 0")
        History(Database(connection)).check_readable()
    return connection


@contextmanager
def _or_unusable(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if isinstance(error, NewerError) or is_damage(error) or is_refusal(error):
            raise
        _log.warning("The history %s: %s", what, cause(error))
        raise UnusableError(f"your history {what}, and is left untouched") from error


def _create(path: Path, patience: float) -> sqlite3.Connection:
    """Create the file atomically: one that the disk left empty would be taken for damaged."""
    with replacing(path) as partial, closing(in_memory()) as new:
        copy_to(new, partial)
    return _connect_to_write(path, patience)


def _connect_to_write(path: Path, patience: float) -> sqlite3.Connection:
    connection = connect(path, "mode=rw", patience)
    try:
        connection.execute("BEGIN IMMEDIATE")  # finds another program's lock before any copying
        connection.execute("ROLLBACK")
        if migration.is_due(connection):
            _migrate(connection, path)
        # A commit then survives the program being killed, without waiting for the disk.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA checkpoint_fullfsync = ON")  # or macOS does not flush it
    except BaseException:
        connection.close()
        raise
    return connection


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    version = migration.check(connection)
    copy = keep_copy(connection, path, f"format-{version}") if version else None
    try:
        with _or_unusable(_NOT_MIGRATED):
            migration.migrate(connection)
    except Exception:
        if copy:  # the file is as it was, and each try would leave one more
            copy.unlink()
        raise
