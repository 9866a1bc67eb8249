"""Wraps a SQLite connection so that it keeps working when the disk does not."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from ..recovery.faults import is_damage, is_refusal
from .connections import RecordCounts, count_records

Statement: TypeAlias = tuple[str, Sequence[Any]]


class _Fingerprint(NamedTuple):
    counts: RecordCounts
    game: list[Any]


class Database:
    """While the disk refuses writes, they go to a copy in memory, and are queued for the disk."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        on_damage: Callable[[Exception], None] | None = None,
        on_refusal: Callable[[Exception], None] | None = None,
    ) -> None:
        """`on_damage` and `on_refusal` must each give this object another connection to use."""
        self.connection, self._on_damage, self._on_refusal = connection, on_damage, on_refusal
        self._queued: list[Statement] | None = None
        self._on_disk: _Fingerprint | None = None
        self.generation = 0  # rises whenever another record takes the place of this one

    @property
    def is_queuing(self) -> bool:
        return self._queued is not None

    @property
    def has_unsaved_play(self) -> bool:
        return self.is_queuing and _fingerprint(self.connection) != self._on_disk

    @property
    def memory_has_full_history(self) -> bool:
        """True if memory has all that was stored, and not only what has been played since."""
        return self.is_queuing and bool(self._on_disk and any(self._on_disk.counts))

    def read(self, sql: str, *parameters: Any) -> list[Any]:
        try:
            return _fetch(self.connection, sql, parameters)
        except sqlite3.DatabaseError as error:
            self._recover(error)
            return _fetch(self.connection, sql, parameters)

    def write(self, statements: Sequence[Statement]) -> None:
        """Commit all the statements or none. Drop them if the history that they follow is lost."""
        generation = self.generation
        try:
            _commit(self.connection, statements)
        except sqlite3.DatabaseError as error:
            self._recover(error)
            if self.generation != generation:
                return
            _commit(self.connection, statements)
        if self._queued is not None:
            self._queued += statements

    def use(self, disk: sqlite3.Connection) -> None:
        self.close()
        self.connection, self._queued = disk, None

    def queue_in(self, memory: sqlite3.Connection) -> None:
        self.close()
        self.connection = memory
        self.start_queue()

    def start_queue(self) -> None:
        """Start an empty queue, given that all that is in memory so far is on the disk too."""
        self._queued, self._on_disk = [], _fingerprint(self.connection)

    def resume(self, disk: sqlite3.Connection) -> bool:
        """Write the queue to the disk and return True, unless the disk holds different play."""
        if _fingerprint(disk) != self._on_disk:
            return False
        _commit(disk, self._queued or [])
        self.use(disk)
        return True

    def close(self) -> None:
        self.connection.close()

    def _recover(self, error: sqlite3.DatabaseError) -> None:
        if is_damage(error) and self._on_damage:
            self._on_damage(error)
        elif is_refusal(error) and self._on_refusal:
            self._on_refusal(error)
        else:
            raise error


def _fingerprint(connection: sqlite3.Connection) -> _Fingerprint:
    """Return a value that any play changes."""
    game = connection.execute("SELECT CAST(state AS BLOB) FROM game").fetchall()
    return _Fingerprint(count_records(connection), game)


def _fetch(connection: sqlite3.Connection, sql: str, parameters: Sequence[Any]) -> list[Any]:
    try:
        return connection.execute(sql, parameters).fetchall()
    except sqlite3.OperationalError as error:
        if hasattr(error, "sqlite_errorcode"):
            raise
    # Python itself refused text that is not UTF-8. Lenient decoding is too slow to use always.
    connection.text_factory = lambda text: text.decode(errors="replace")
    try:
        return connection.execute(sql, parameters).fetchall()
    finally:
        connection.text_factory = str


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for sql, parameters in statements:
            connection.execute(sql, parameters)
