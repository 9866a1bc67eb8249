import errno
import shutil
import sqlite3
import stat
from pathlib import Path

import pytest

from blackjack_gui.storage.settings.values import Settings
from blackjack_gui.storage.store import HISTORY, SETTINGS, Store
from tests.player import Player
from tests.playing import open_game
from tests.storage.keep_playing import state
from tests.storage.stored_play import (
    held_by_another,
    later,
    play,
    played,
    rounds_in,
    rounds_of,
)


def test_a_disk_that_fills_is_reported_and_nothing_is_lost_once_there_is_room(home):
    game = play(open_game(home), 1)
    game.store.history.database.connection.execute("PRAGMA max_page_count = 1")
    play(game, 80)
    assert (game.store.not_saving, rounds_of(game)) == ("the disk is full", 81)
    later(game.store)  # the limit goes with its connection
    assert not game.store.not_saving
    before = state(game)
    game.close()
    assert state(open_game(home, seed=None)) == before


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_play_on_a_locked_file_is_written_once_it_is_free(home, mode, monkeypatch):
    played(home, 3)
    with held_by_another(home, mode):
        game = play(open_game(home, volume=5), 2)
        waits, connect = [], sqlite3.connect

        def watched(path, **options):
            waits.extend([] if path == ":memory:" else [options["timeout"]])
            return connect(path, **options)

        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", watched)
            later(game.store)
        assert set(waits) == {0}
        assert (game.store.not_saving, rounds_of(game)) == ("another program has the file", 5)
    assert later(game.store) and not game.store.not_saving
    assert rounds_in(home / HISTORY) == 5 and not game.store.notices


def test_closing_makes_one_more_try_and_then_keeps_the_play_apart(home):
    played(home, 3)
    with held_by_another(home):
        game = play(open_game(home), 2)
    game.close()
    with held_by_another(home):
        play(open_game(home), 1).close()
    assert [rounds_in(path) for path in (home / HISTORY, *home.glob("*.unsaved-*"))] == [5, 6]


def test_play_that_could_not_be_read_is_never_mixed_with_play_meanwhile(home, tmp_path):
    played(tmp_path / "away", 7, max_bet=750)
    bankroll = Store(tmp_path / "away").history.game().bankroll
    folder = tmp_path / "drive" / "data"
    folder.parent.touch()
    player = Player(folder, volume=5)
    assert "a file is in the way of the data folder" in player.text
    player.press("return")
    play(player.game, 2)
    folder.parent.unlink()
    shutil.copytree(tmp_path / "away", folder)
    later(player.game.store)
    player.wait()
    assert "kept apart" in player.text and not player.game.store.not_saving
    assert player.game.store.history.game().bankroll == bankroll
    assert (player.game.settings.limits.max_bet, player.game.settings.volume) == (750, 5)
    play(player.game, 1)
    assert [rounds_in(path) for path in (folder / HISTORY, *folder.glob("*.unsaved-*"))] == [8, 2]


def test_a_first_visit_is_written_once_the_folder_can_be_made(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    game = play(open_game(folder, volume=5), 3)
    (tmp_path / "file").unlink()
    later(game.store)
    assert (game.store.not_saving, rounds_in(folder / HISTORY)) == (None, 3)
    second = Store(folder)
    assert second.second_copy and second.settings.volume == 5


@pytest.mark.parametrize("rubbish", ["x", "rubbish" * 999, None], ids=["byte", "text", "folder"])
def test_rubbish_in_the_lock_does_not_stop_saving(home, rubbish):
    home.mkdir(exist_ok=True)
    if rubbish:
        (home / "lock").write_text(rubbish)
    else:
        (home / "lock").mkdir()
    game = play(open_game(home), 1)
    assert (game.store.not_saving, rounds_in(home / HISTORY)) == (None, 1)
    assert Store(home).second_copy


def test_a_file_that_a_scanner_has_for_a_moment_is_still_replaced(home, monkeypatch):
    store, replace, refusals = Store(home), Path.replace, [32, 5]

    def scanned(source, target):
        if refusals:
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = refusals.pop()
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", scanned)
    store.save_settings(Settings(volume=5))
    assert not store.not_saving and "volume = 5" in (home / SETTINGS).read_text()


def test_a_history_that_was_read_only_leaves_no_read_only_log(home):
    played(home, 1)
    (home / HISTORY).chmod(0o444)
    game = play(open_game(home), 1)
    (home / HISTORY).chmod(0o644)
    game.close()
    store = Store(home)
    assert (store.not_saving, rounds_in(home / HISTORY)) == (None, 2)
    assert all(path.stat().st_mode & stat.S_IWUSR for path in home.glob(f"{HISTORY}*"))
