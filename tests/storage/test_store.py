import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.play.review import Review
from blackjack_gui.play.stored_history import read_history, table_stats
from blackjack_gui.storage import schema
from blackjack_gui.storage.database import connect
from blackjack_gui.storage.settings import Mode, Settings
from blackjack_gui.storage.store import HISTORY, SETTINGS, Store
from tests.player import open_game
from tests.storage.keep_playing import state


def play(game, rounds):
    for _ in range(rounds):
        game.sitting.deal()
        while game.sitting.advice:
            game.sitting.choose(game.sitting.advice.best)
    return game


def contents(folder):
    return {p.name: p.read_bytes() for p in folder.iterdir() if p.suffix in (".toml", ".sqlite3")}


def test_a_process_killed_at_any_moment_loses_nothing(home):
    chance, store = Random(5), Store(home)
    store.save_settings(Settings(starting_bankroll=1_000_000))
    store.close()
    for life in range(12):
        command = [sys.executable, "-m", "tests.storage.keep_playing", home, str(life)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            lines = [process.stdout.readline() for _ in range(chance.randint(1, 40))]
            time.sleep(chance.uniform(0, 0.01))
            process.kill()
            lines += process.stdout.readlines()
        reported = json.loads([line for line in lines if line.endswith("\n")][-1])
        game = open_game(home, seed=None)
        found, table = state(game), game.sitting.table
        # Either the last state that it reported, or exactly the one move after that.
        rounds, decisions = (
            now - then for now, then in zip(found[-2:], reported[-2:], strict=True)
        )
        assert found == reported or (rounds in (0, 1) and decisions == (reported[3] != "None"))
        settled = table.opening_bankroll if table.in_round else table.bankroll
        assert settled == 100_000_000 + game.statistics.ledger.net
        assert game.statistics.table_score.decisions == found[-1]
        assert not game.store.notices
        game.close()


def test_format_1_always_opens_whole(home):
    shutil.copytree(Path(__file__).parent.parent / "fixtures" / "format-1", home)
    expected = json.loads((home / "expected.json").read_text())
    with read_history(home) as history:
        assert list(table_stats(history, home)) == expected["stats"]
    game = open_game(home, seed=None)
    assert not game.store.notices and not game.store.not_saving
    assert state(game) == expected["state"]
    assert (game.settings.max_bet, game.settings.text_size, game.sitting.stopped) == (
        1000,
        120,
        "hit",
    )
    assert (game.statistics.milestones, len(game.store.history.recalls())) == (
        {"ends"},
        expected["recalls"],
    )
    for number in range(1, game.store.history.last_round_id() + 1):
        review = Review(game.coach, number)
        assert review.moments[-1].view.net == review.round.net


def test_a_migration_keeps_what_is_there_and_a_failed_one_changes_nothing(home, monkeypatch):
    play(open_game(home), 5).close()
    first = schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", (*first, "DELETE FROM rounds; SELECT nonsense;"))
    with pytest.raises(sqlite3.OperationalError):
        connect(home / HISTORY)
    monkeypatch.setattr(schema, "MIGRATIONS", (*first, "CREATE TABLE later (x);"))
    database = Store(home).history.database
    assert database.read("SELECT count(*), (SELECT count(*) FROM later) FROM rounds") == [(5, 0)]


def garble(path, how):
    data = path.read_bytes()
    damaged = {
        "emptied": b"",
        "overwritten": b"\xff=" * 3000,
        "cut short": data[: len(data) // 2 + 3],
        "middle": data[:4096] + b"\xff" * (len(data) - 4096),
    }
    path.write_bytes(damaged[how])
    return damaged[how]


@pytest.mark.parametrize("how", ["emptied", "overwritten", "cut short", "middle"])
def test_a_damaged_history_is_set_aside_and_its_backup_offered(home, how):
    game = play(open_game(home), 7)
    bankroll = game.sitting.table.bankroll
    game.close()
    damaged = garble(home / HISTORY, how)
    with pytest.raises(InputError, match="damaged"), read_history(home) as history:
        table_stats(history, home)
    play(open_game(home), 1).close()  # the offer outlives a sitting in which it went unanswered
    game = open_game(home)
    assert [path.read_bytes() for path in home.glob("history.damaged-*.sqlite3")] == [damaged]
    game.restore(*game.store.offers)
    assert (game.sitting.table.bankroll, game.statistics.ledger.rounds, game.store.offers) == (
        bankroll,
        7,
        [],
    )


def test_damage_found_later_does_not_stop_play(home):
    play(open_game(home), 7).close()
    with closing(sqlite3.connect(home / HISTORY)) as connection:
        (page,) = connection.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'recalls'"
        ).fetchone()
    with (home / HISTORY).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    game = play(open_game(home), 3)
    assert "damaged" in game.store.notices[0]
    assert game.store.offers and not game.store.not_saving
    assert game.store.history.game().bankroll == game.sitting.table.bankroll
    assert Review(game.coach, game.store.history.last_round_id()).moments


@pytest.mark.parametrize(
    "text", ["", "\0\0\0", "format = 1\nvolume = 'loud'", "format = 1\nmin_bet = 900"]
)
def test_damaged_settings_are_set_aside_and_their_backup_offered(home, text):
    open_game(home, max_bet=750).close()
    (home / SETTINGS).write_text(text)
    game = open_game(home)
    assert game.settings == Settings()
    game.change_settings(mode=Mode.OFF)
    game.restore(*game.store.offers)
    assert game.settings.max_bet == 750
    assert [path.read_text() for path in home.glob("settings.damaged-*")] == [text]


@pytest.mark.parametrize("which", [HISTORY, SETTINGS])
def test_data_from_a_newer_version_is_left_untouched(home, which):
    play(open_game(home, volume=5), 2).close()
    if which == SETTINGS:
        (home / SETTINGS).write_text("format = 2\n[later]\nx = 1\n")
    else:
        with closing(sqlite3.connect(home / HISTORY)) as connection:
            connection.execute("PRAGMA user_version = 99")
    before = contents(home)
    game = play(open_game(home, volume=10), 2)
    assert "newer version" in game.store.not_saving
    game.close()
    assert contents(home) == before


def test_a_full_disk_is_reported_and_nothing_is_lost_once_there_is_room(home):
    game = play(open_game(home), 1)
    disk = game.store.history.database.connection
    disk.execute("PRAGMA max_page_count = 1")
    play(game, 80)
    assert game.store.not_saving == "the disk is full"
    assert game.statistics.ledger.rounds == 81
    disk.execute("PRAGMA max_page_count = 100000")
    play(game, 1)
    assert not game.store.not_saving
    before = state(game)
    game.close()
    assert state(open_game(home, seed=None)) == before


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    game = play(open_game(tmp_path / "file" / "home", volume=5), 3)
    assert game.store.not_saving == "the data folder is read-only or full"
    assert game.statistics.ledger.rounds == 3
    game.close()


def test_a_second_copy_sees_the_data_but_cannot_change_it(home):
    first = play(open_game(home), 3)
    second = play(open_game(home), 2)
    assert second.store.second_copy and second.statistics.ledger.rounds == 5
    second.close()
    assert play(first, 1).statistics.ledger.rounds == 4


def test_erasing_leaves_a_backup_and_the_bankroll(home):
    game = play(open_game(home), 6)
    bankroll, backup = game.sitting.table.bankroll, game.erase_history()
    assert (game.statistics.ledger.rounds, game.statistics.days, game.sitting.table.bankroll) == (
        0,
        [],
        bankroll,
    )
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("SELECT count(*) FROM rounds").fetchone() == (6,)
    game.sitting.deal()
    while game.sitting.table.in_round:
        game.sitting.choose(
            Action.DECLINE if game.sitting.table.why_not(Action.STAND) else Action.STAND
        )
    assert game.store.history.last_round_id() == 1
