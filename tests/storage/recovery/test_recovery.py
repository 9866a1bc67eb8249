import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.presenters.progress.review import Review
from blackjack_gui.queries.stored_history import read_history, table_stats
from blackjack_gui.storage.settings.values import Mode, Settings
from blackjack_gui.storage.store import HISTORY, SETTINGS, Store
from tests.player import Player
from tests.playing import change_settings, changed, open_game
from tests.storage.stored_play import (
    BACKUP,
    play,
    played,
    restore,
    rounds_in,
    rounds_of,
    stats_rounds,
)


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
    restore(game)
    assert (game.sitting.table.bankroll, game.statistics.ledger.rounds, game.store.offers) == (
        bankroll,
        7,
        [],
    )


def test_damage_found_later_does_not_stop_play(home):
    play(open_game(home), 7).close()
    with closing(sqlite3.connect(home / HISTORY)) as connection:
        (page,) = connection.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'decisions_by_round'"
        ).fetchone()
    with (home / HISTORY).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    game = play(open_game(home), 3)
    assert "damaged" in game.store.notices[0].text
    assert game.store.offers and not game.store.not_saving
    assert game.store.history.game().bankroll == game.sitting.table.bankroll
    assert Review(game.store.history, game.adviser, game.store.history.last_round_id()).moments


@pytest.mark.parametrize(
    "text", ["", "\0\0\0", "format = 1\nvolume = 'loud'", "format = 1\nmin_bet = 900"]
)
def test_damaged_settings_are_set_aside_and_their_backup_offered(home, text):
    open_game(home, max_bet=750).close()
    (home / SETTINGS).write_text(text)
    game = open_game(home)
    assert game.settings == Settings()
    change_settings(game, mode=Mode.OFF)
    restore(game)
    assert game.settings.limits.max_bet == 750
    assert [path.read_text() for path in home.glob("settings.damaged-*")] == [text]


def lose(home, how):
    if how == "deleted":
        (home / HISTORY).unlink()
    else:
        (home / HISTORY).write_bytes((home / HISTORY).read_bytes()[:how])


@pytest.mark.parametrize("how", ["deleted", 0, 1, 100])
def test_a_lost_history_never_costs_its_backup(home, how):
    played(home, 7)
    lose(home, how)
    with pytest.raises(InputError, match="restore a backup"):
        stats_rounds(home)
    for _ in range(2):  # the second loss must not displace the better offer
        store = Store(home)
        store.start_backup()
        assert [notice.lost for notice in store.notices] == [home / HISTORY]
        store.close()
        played(home, 1)
        lose(home, how)
    game = open_game(home)
    restore(game)
    assert (rounds_of(game), game.store.not_saving) == (7, None)
    game.close()
    assert not Store(home).notices


@pytest.mark.parametrize("restoring", [True, False])
def test_an_older_copy_is_noticed_and_the_question_is_asked_once(home, restoring, caplog):
    played(home, 2)
    older = (home / HISTORY).read_bytes()
    played(home, 5)
    (home / HISTORY).write_bytes(older)
    assert stats_rounds(home) == 2 and "less than its backup" in caplog.text
    player = Player(home)
    assert "holds less than its backup" in player.text
    player.click("Restore the backup" if restoring else "Go on without it")
    play(player.game, 1).close()
    store = Store(home)
    assert (store.notices, store.offers) == ([], [])
    assert rounds_in(home / BACKUP) == (8 if restoring else 3)
    (other,) = home.glob("history.replaced-*3" if restoring else "history.backup-*3")
    assert rounds_in(other) == (2 if restoring else 7)


def test_a_backup_that_holds_more_is_not_replaced(home, tmp_path):
    played(tmp_path / "other", 7)
    game = play(open_game(home), 1)
    shutil.copy(tmp_path / "other" / BACKUP, home)
    game.close()
    assert rounds_in(home / BACKUP) == 7


def test_after_erasing_the_backup_may_hold_less(home):
    played(home, 4)
    game = open_game(home)
    game.erase_history()
    play(game, 1).close()
    assert rounds_in(home / BACKUP) == 1 and not Store(home).offers


def test_a_few_days_are_kept_and_one_is_offered_if_the_newest_is_damaged(home):
    for day in range(1, 7):
        played(home, 1)
        noon = time.mktime((2020, 3, day, 12, 0, 0, 0, 0, -1))
        os.utime(home / BACKUP, (noon, noon))
    dated = {path.name: rounds_in(path) for path in home.glob("history.backup.2*")}
    assert dated == {f"history.backup.2020-03-0{day}.sqlite3": day for day in (3, 4, 5)}
    lose(home, "deleted")
    garble(home / BACKUP, "middle")
    game = open_game(home)
    restore(game)
    assert rounds_of(game) == 5


def test_a_damaged_offer_gives_way_to_a_good_backup(home):
    played(home, 3)
    (home / "history.offered.sqlite3").write_text("?" * 999)
    lose(home, "deleted")
    game = open_game(home)
    restore(game)
    assert rounds_of(game) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete an open file")
def test_a_history_deleted_during_play_is_backed_up_whole(home):
    played(home, 2)
    game = play(open_game(home), 2)
    lose(home, "deleted")
    play(game, 1).close()
    game = open_game(home)
    restore(game)
    assert rounds_of(game) == 5


@pytest.mark.parametrize("left", [None, "format = 1\n"])
def test_lost_settings_never_cost_their_backup(home, left):
    open_game(home, max_bet=750).close()
    (home / SETTINGS).unlink()
    if left:
        (home / SETTINGS).write_text(left)
    game = open_game(home, volume=5)
    assert [notice.lost for notice in game.store.notices] == [home / SETTINGS]
    restore(game)
    assert game.settings == changed(Settings(), max_bet=750)
