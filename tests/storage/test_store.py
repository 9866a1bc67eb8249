import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from random import Random

import pytest

from blackjack_gui.engine.hand import Action
from blackjack_gui.storage.history.connections import file_uri
from blackjack_gui.storage.settings.values import Settings
from blackjack_gui.storage.store import Store
from tests.playing import open_game
from tests.storage.keep_playing import state
from tests.storage.stored_play import BACKUP, play, played, rounds_in, stats_rounds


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
        assert game.statistics.table_answers.decisions == found[-1]
        assert not game.store.notices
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
    game.play.deal()
    while game.sitting.table.in_round:
        game.play.choose(
            Action.DECLINE if game.sitting.table.why_not(Action.STAND) else Action.STAND
        )
    assert game.store.history.last_round_id() == 1


@pytest.mark.parametrize("name", ["with space", "50% #1", "a%20b [é]", "what?mode=memory"])
def test_any_folder_name_works(tmp_path, name):
    if "?" in name and sys.platform == "win32":
        pytest.skip("Windows allows no such name")
    played(tmp_path / name, 2)
    assert stats_rounds(tmp_path / name) == rounds_in(tmp_path / name / BACKUP) == 2
    assert [path.name for path in tmp_path.iterdir() if path.name != "home"] == [name]


@pytest.mark.parametrize(
    ("path", "uri"),
    [  # as in sqlite.org/uri.html: the authority must be empty
        (PureWindowsPath(r"\\server\my share\a#b\h.db"), "file:////server/my%20share/a%23b/h.db"),
        (PureWindowsPath(r"C:\100%\h.db"), "file:///C:/100%25/h.db"),
        (PurePosixPath("/a?b/h.db"), "file:///a%3Fb/h.db"),
    ],
)
def test_a_path_becomes_a_uri_without_a_host(path, uri):
    assert file_uri(path) == uri
