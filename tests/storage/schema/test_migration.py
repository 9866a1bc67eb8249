import sqlite3
from contextlib import closing

import pytest

from blackjack_gui.storage.schema import formats, migration


def add_a_row(connection):
    connection.execute("INSERT INTO later VALUES ('a;b')")


def test_scripts_and_functions_run_in_one_transaction(monkeypatch):
    steps = (*formats.MIGRATIONS, "CREATE TABLE later (x DEFAULT ';')", add_a_row)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        monkeypatch.setattr(formats, "MIGRATIONS", (*steps, "SELECT nonsense;"))
        with pytest.raises(sqlite3.OperationalError):
            migration.migrate(connection)
        assert connection.execute("SELECT * FROM sqlite_master").fetchall() == []
        monkeypatch.setattr(formats, "MIGRATIONS", steps)
        migration.migrate(connection)
        assert connection.execute("SELECT * FROM later").fetchall() == [("a;b",)]
        assert migration.check(connection) == len(steps)
