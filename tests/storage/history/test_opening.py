import errno
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_gui.storage.schema import formats
from blackjack_gui.storage.store import HISTORY, SETTINGS
from tests.playing import open_game
from tests.storage.stored_play import (
    BACKUP,
    change,
    contents,
    later,
    play,
    played,
    restore,
    rounds_in,
    rounds_of,
)

LATER = "CREATE TABLE later (x);"


def fails(connection):
    connection.execute("DELETE FROM rounds")
    raise ValueError


def assert_left_alone(home, reason):
    before = contents(home)
    game = play(open_game(home, volume=5), 2)
    game.store.start_backup()
    later(game.store)
    assert reason in game.store.not_saving and not game.store.notices
    game.close()
    assert contents(home) == before


@pytest.mark.parametrize("step", ["DELETE FROM rounds; SELECT nonsense;", fails])
def test_a_failed_migration_changes_nothing(home, monkeypatch, step):
    played(home, 3)
    monkeypatch.setattr(formats, "MIGRATIONS", (*formats.MIGRATIONS, only_if_played(step)))
    assert_left_alone(home, "could not be updated")


def only_if_played(step):
    """A migration that is fine on a new file, as any that was released would be."""

    def migrate(connection):
        if connection.execute("SELECT * FROM rounds").fetchall():
            if callable(step):
                step(connection)
            for statement in step.split(";"):
                connection.execute(statement)

    return migrate


def test_a_copy_is_kept_before_a_migration_and_without_one_there_is_none(home, monkeypatch):
    played(home, 3)
    before, format_ = contents(home), len(formats.MIGRATIONS)
    monkeypatch.setattr(formats, "MIGRATIONS", (*formats.MIGRATIONS, LATER))

    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_room)
        game = play(open_game(home), 1)
        later(game.store)
        assert (game.store.not_saving, contents(home)) == ("the disk is full", before)
    later(game.store)
    assert not game.store.not_saving and rounds_in(home / HISTORY) == 4
    (copy,) = home.glob(f"history.format-{format_}-*")
    with closing(sqlite3.connect(copy)) as old:
        assert old.execute("PRAGMA user_version").fetchone() == (format_,)
    assert rounds_in(copy) == 3


@pytest.mark.parametrize("name", [BACKUP, "history.offered.sqlite3"])
def test_a_backup_in_an_old_format_is_migrated_when_restored(home, monkeypatch, name):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1" / HISTORY, home / name)
    rounds = rounds_in(home / name)
    monkeypatch.setattr(formats, "MIGRATIONS", (*formats.MIGRATIONS, LATER))
    game = open_game(home)
    restore(game)
    assert rounds_of(game) == rounds > 0 and not game.store.not_saving
    assert game.store.history.database.read("SELECT * FROM later") == []


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("UPDATE game SET state = json_set(state, '$.rules.later', 1)", "version"),
        ("DROP TABLE tallies", "cannot be read"),
        ("ALTER TABLE decisions DROP COLUMN millis", "cannot be read"),
        ("PRAGMA application_id = 5", "another program's database"),
    ],
)
def test_a_sound_file_that_cannot_be_used_is_left_alone(home, sql, reason):
    played(home, 3)
    change(home, sql)
    assert_left_alone(home, reason)


def test_a_bad_statement_is_not_damage(home):
    database = play(open_game(home), 2).store.history.database
    with pytest.raises(sqlite3.OperationalError):
        database.read("SELECT nonsense")
    with pytest.raises(sqlite3.OperationalError):
        database.write([("DELETE FROM nowhere", ())])
    assert rounds_in(home / HISTORY) == 2 and not list(home.glob("*damaged*"))


@pytest.mark.parametrize("which", [HISTORY, SETTINGS])
def test_data_from_a_newer_version_is_left_untouched(home, which):
    play(open_game(home, volume=5), 2).close()
    if which == SETTINGS:
        (home / SETTINGS).write_text("format = 99\n[later]\nx = 1\n")
    else:
        with closing(sqlite3.connect(home / HISTORY)) as connection:
            connection.execute("PRAGMA user_version = 99")
    before = contents(home)
    game = play(open_game(home, volume=10), 2)
    assert "newer version" in game.store.not_saving
    game.close()
    assert contents(home) == before
