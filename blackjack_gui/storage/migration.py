"""Tells a database's format, and brings it up to today's."""

import sqlite3

from . import schema
from .recovery import NewerError


def check(connection: sqlite3.Connection) -> int:
    """The database's format, 0 if it is new. Writes nothing."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if version > len(schema.MIGRATIONS):
        raise NewerError
    if tables and owner != schema.APPLICATION_ID:
        raise sqlite3.DatabaseError("it is another program's database")
    return int(version)


def migrate(connection: sqlite3.Connection) -> None:
    for version in range(check(connection), len(schema.MIGRATIONS)):
        connection.executescript(
            f"BEGIN; {schema.MIGRATIONS[version]} PRAGMA user_version = {version + 1}; COMMIT;"
        )
