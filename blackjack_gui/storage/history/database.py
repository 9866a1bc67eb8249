"""A SQLite file that keeps working when the disk does not."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from ..recovery.faults import is_damage, is_refusal
from .connections import HistoryHoldings, holdings

Statement: TypeAlias = tuple[str, Sequence[Any]]


class _Fingerprint(NamedTuple):
    """Differs after any play."""

    held: HistoryHoldings
    game: list[Any]


class Database:
    """While the disk refuses writes, they go to a copy in memory, and wait in line for the disk."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        on_damage: Callable[[Exception], None] | None = None,
        on_refusal: Callable[[Exception], None] | None = None,
    ) -> None:
        """Each of the two must give this another connection to go on with."""
        self.connection, self._on_damage, self._on_refusal = connection, on_damage, on_refusal
        self._waiting: list[Statement] | None = None
        self._before_waiting: _Fingerprint | None = None
        self.generation = 0  # rises whenever another record takes the place of this one

    @property
    def waiting(self) -> bool:
        return self._waiting is not None

    @property
    def has_unsaved_play(self) -> bool:
        return self.waiting and _fingerprint(self.connection) != self._before_waiting

    @property
    def memory_has_full_history(self) -> bool:
        """Memory has all that was stored, and not only what has been played since."""
        return self.waiting and bool(self._before_waiting and any(self._before_waiting.held))

    def read(self, sql: str, *parameters: Any) -> list[Any]:
        try:
            return _fetch(self.connection, sql, parameters)
        except sqlite3.DatabaseError as error:
            self._recover(error)
            return _fetch(self.connection, sql, parameters)

    def write(self, statements: Sequence[Statement]) -> None:
        """All of them or none. None, if the record that they were to follow is lost."""
        generation = self.generation
        try:
            _commit(self.connection, statements)
        except sqlite3.DatabaseError as error:
            self._recover(error)
            if self.generation != generation:
                return
            _commit(self.connection, statements)
        if self._waiting is not None:
            self._waiting += statements

    def use(self, disk: sqlite3.Connection) -> None:
        self.close()
        self.connection, self._waiting = disk, None

    def wait_in(self, memory: sqlite3.Connection) -> None:
        self.close()
        self.connection = memory
        self.wait_from_here()

    def wait_from_here(self) -> None:
        """All that is in memory so far is on the disk too."""
        self._waiting, self._before_waiting = [], _fingerprint(self.connection)

    def resume(self, disk: sqlite3.Connection) -> bool:
        """Write what has waited, but only onto the very play that it followed."""
        if _fingerprint(disk) != self._before_waiting:
            return False
        _commit(disk, self._waiting or [])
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
    game = connection.execute("SELECT CAST(state AS BLOB) FROM game").fetchall()
    return _Fingerprint(holdings(connection), game)


def _fetch(connection: sqlite3.Connection, sql: str, parameters: Sequence[Any]) -> list[Any]:
    try:
        return connection.execute(sql, parameters).fetchall()
    except sqlite3.OperationalError as error:
        if hasattr(error, "sqlite_errorcode"):
            raise
    # Python's own error, for text that is not UTF-8. Forgiving that is too slow to do always.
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
