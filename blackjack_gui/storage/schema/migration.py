"""Finds a database's format, and migrates it to the current one."""

import sqlite3
from collections.abc import Callable, Iterator
from typing import TypeAlias

from ..recovery.backed_up_file import NewerError
from . import formats

# An SQL script, or a function that neither commits nor calls `executescript`, which would.
Migration: TypeAlias = str | Callable[[sqlite3.Connection], None]


def check(connection: sqlite3.Connection) -> int:
    """Return the database's format, or 0 if it is new, without writing anything."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and owner != formats.APPLICATION_ID:
        raise sqlite3.DatabaseError("it is another program's database")
    if version > len(formats.MIGRATIONS):
        raise NewerError
    return int(version)


def is_due(connection: sqlite3.Connection) -> bool:
    return check(connection) < len(formats.MIGRATIONS)


def migrate(connection: sqlite3.Connection) -> None:
    """Apply every step that is due, in one transaction."""
    due = formats.MIGRATIONS[check(connection) :]
    if not due:
        return
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for step in due:
            _apply(step, connection)
        connection.execute(f"PRAGMA user_version = {len(formats.MIGRATIONS)}")


def _apply(step: Migration, connection: sqlite3.Connection) -> None:
    if isinstance(step, str):
        for statement in _statements(step):
            connection.execute(statement)
    else:
        step(connection)


def _statements(script: str) -> Iterator[str]:
    """Split a script. A semicolon inside a trigger or a string does not end a statement."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
