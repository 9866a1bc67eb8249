"""A SQLite file that keeps working when the disk does not."""

import sqlite3
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, TypeAlias

from . import migration
from .files import replacing

Statement: TypeAlias = tuple[str, Sequence[Any]]
UNWRITABLE = "the data folder is read-only or full"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def is_damage(error: sqlite3.Error) -> bool:
    """As against a disk that is full, read-only or busy."""
    code = getattr(error, "sqlite_errorcode", None)
    if code is None:  # raised by us, or by Python on text that is not UTF-8
        return not isinstance(error, sqlite3.ProgrammingError)
    return code & 0xFF in _DAMAGE


def why_unwritable(error: sqlite3.Error) -> str:
    """In a player's words."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    known = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_BUSY: "another program has the file",
    }
    return known.get(code, UNWRITABLE)


def connect(path: Path) -> sqlite3.Connection:
    """Open for writing, in today's format."""
    connection = sqlite3.connect(path, timeout=1, isolation_level=None)
    try:
        migration.check(connection)
        # A commit then survives the program being killed, without waiting for the disk.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        migration.migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    uri = path.absolute().as_uri().replace("file://", "file:", 1)
    connection = sqlite3.connect(f"{uri}?mode=ro", uri=True, timeout=1, isolation_level=None)
    try:
        migration.check(connection)
    except sqlite3.OperationalError:  # a read-only or full folder has no room for the log's index
        connection.close()
        with_log = Path(f"{path}-wal").exists()
        options = (
            "mode=ro&vfs=" + ("win32-none" if sys.platform == "win32" else "unix-none")
            if with_log
            else "immutable=1"
        )
        connection = sqlite3.connect(f"{uri}?{options}", uri=True, isolation_level=None)
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    except BaseException:
        connection.close()
        raise
    return connection


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:", isolation_level=None)
    if source:
        source.backup(memory)
    migration.migrate(memory)
    return memory


def back_up(source: sqlite3.Connection, target: Path) -> None:
    """Copy the database, and keep the copy only if it is sound."""
    with replacing(target) as partial, closing(sqlite3.connect(partial)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        (state,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if state != "ok":
            raise sqlite3.DatabaseError(state)


class Database:
    """While the disk refuses writes, they go to a copy in memory, and wait in line for the disk."""

    def __init__(
        self,
        disk: sqlite3.Connection | None,
        memory: sqlite3.Connection | None = None,
        replace: Callable[[], "Database"] | None = None,
    ) -> None:
        """`replace` is called on finding damage, and gives the database to go on with."""
        self._disk, self._memory, self._replace = disk, memory, replace
        self._waiting: list[Statement] = []
        self.trouble: str | None = None

    @property
    def connection(self) -> sqlite3.Connection:
        connection = self._memory or self._disk
        assert connection
        return connection

    def read(self, sql: str, *parameters: Any) -> list[Any]:
        try:
            return self.connection.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            self._recover(error)
            return self.connection.execute(sql, parameters).fetchall()

    def write(self, statements: Sequence[Statement]) -> None:
        """All of them or none."""
        try:
            self._write(statements)
        except sqlite3.DatabaseError as error:
            self._recover(error)
            self._write(statements)

    def start_again(self) -> None:
        """Give up this file as damaged."""
        assert self._replace
        self.close()
        fresh = self._replace()
        self._disk, self._memory, self._waiting = fresh._disk, fresh._memory, []
        self.trouble = fresh.trouble

    def close(self) -> None:
        for connection in (self._disk, self._memory):
            if connection:
                connection.close()

    def _write(self, statements: Sequence[Statement]) -> None:
        if self._disk:
            try:
                _commit(self._disk, [*self._waiting, *statements])
            except sqlite3.OperationalError as error:
                if is_damage(error):
                    raise
                self.trouble = why_unwritable(error)
                self._memory = self._memory or in_memory(self._disk)
                self._waiting += statements
            else:
                if self._memory:
                    self._memory.close()
                self._memory, self._waiting, self.trouble = None, [], None
        if self._memory:
            _commit(self._memory, statements)

    def _recover(self, error: sqlite3.DatabaseError) -> None:
        if not (is_damage(error) and self._replace):
            raise error
        self.start_again()


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for sql, parameters in statements:
            connection.execute(sql, parameters)
