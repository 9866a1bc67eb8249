"""A SQLite file that keeps working when the disk does not."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from .connections import holdings, in_memory
from .faults import is_damage, is_refusal

Statement: TypeAlias = tuple[str, Sequence[Any]]


class Database:
    """While the disk refuses writes, they go to a copy in memory, and wait in line for the disk."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        on_damage: Callable[[Exception], None] | None = None,
        on_refusal: Callable[[Exception], None] | None = None,
    ) -> None:
        """`on_damage` must give this another connection to go on with."""
        self.connection, self._on_damage, self._on_refusal = connection, on_damage, on_refusal
        self._waiting: list[Statement] | None = None
        self._before_waiting: object = None

    @property
    def waiting(self) -> bool:
        return self._waiting is not None

    @property
    def has_unsaved_play(self) -> bool:
        return self.waiting and _mark(self.connection) != self._before_waiting

    def read(self, sql: str, *parameters: Any) -> list[Any]:
        try:
            return self.connection.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            self._recover(error)
            return self.connection.execute(sql, parameters).fetchall()

    def write(self, statements: Sequence[Statement]) -> None:
        """All of them or none."""
        try:
            _commit(self.connection, statements)
        except sqlite3.DatabaseError as error:
            self._recover(error)
            _commit(self.connection, statements)
        if self._waiting is not None:
            self._waiting += statements

    def use(self, disk: sqlite3.Connection) -> None:
        self.close()
        self.connection, self._waiting = disk, None

    def wait_in(self, memory: sqlite3.Connection) -> None:
        self.close()
        self.connection, self._waiting, self._before_waiting = memory, [], _mark(memory)

    def resume(self, disk: sqlite3.Connection) -> bool:
        """Write what has waited, but only onto the very play that it followed."""
        if _mark(disk) != self._before_waiting:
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
            try:
                self.wait_in(in_memory(self.connection))
            except (OSError, sqlite3.Error):
                self.wait_in(in_memory())
            self._on_refusal(error)
        else:
            raise error


def _mark(connection: sqlite3.Connection) -> object:
    """Differs after any play."""
    return holdings(connection), connection.execute("SELECT state FROM game").fetchall()


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for sql, parameters in statements:
            connection.execute(sql, parameters)
