import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_gui.cli.running import run
from blackjack_gui.storage.settings.values import Mode
from tests.player import Player
from tests.playing import open_game, stack


def play(game, rounds):
    for _ in range(rounds):
        stack(game, "T 9 T 9")
        game.play.deal()
        game.play.choose(game.sitting.table.situation.legal[1])
        assert not game.sitting.table.in_round


@pytest.fixture
def ask(capsys):
    def answer(*words):
        assert run([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return answer


@pytest.fixture
def killed(home, tmp_path, monkeypatch):
    """A folder as a kill leaves it: three rounds were erased, and one more is in the log."""
    game = open_game(home, mode=Mode.OFF)
    play(game, 3)
    erased = game.erase_history()
    play(game, 1)
    folder = shutil.copytree(home, tmp_path / "killed", ignore=shutil.ignore_patterns("killed"))
    game.close()
    monkeypatch.setenv("BLACKJACK_TRAINER_HOME", str(folder))
    assert (folder / "history.sqlite3-wal").stat().st_size
    return folder / erased.name


def test_an_erased_history_is_restored_after_a_kill_and_so_is_the_one_it_replaced(killed, ask):
    (copy,) = ask("restore")["copies"]
    assert (copy["file"], copy["rounds"], copy["decisions"]) == (str(killed), 3, 3)
    aside = ask("restore", killed.name)["set_aside"]
    assert ask("stats")["rounds"] == 3 and killed.exists()
    ask("restore", aside)
    assert ask("stats")["rounds"] == 1
    with closing(open_game(killed.parent)) as game:
        assert not game.store.notices and not game.store.offers


def test_a_log_that_is_left_over_is_not_replayed_onto_a_copy(killed):
    killed.replace(killed.with_name("history.sqlite3"))
    with closing(open_game(killed.parent)) as game:
        assert game.statistics.ledger.rounds == 3


def test_settings_restores_a_copy_without_closing(home):
    player = Player(home, mode=Mode.OFF)
    play(player.game, 2)
    player.game.erase_history()
    player.click("Settings", "Your data…", "Restore history…")
    assert "Before it was erased" in player.text and "2 rounds and 2 decisions" in player.text
    player.click("item:0", "Restore it")
    assert player.game.statistics.ledger.rounds == 2 and not player.app.dialogs


def test_what_is_no_history_is_refused_and_changes_nothing(home, tmp_path, capsys):
    game = open_game(home, mode=Mode.OFF)
    play(game, 1)
    copy = game.erase_history()
    assert run(["restore", str(copy)]) == 2 and "window is open" in capsys.readouterr().err
    game.close()
    (tmp_path / "notes").write_text("x" * 600)
    (tmp_path / "torn").write_bytes(copy.read_bytes()[:5000])
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE songs (title)")
    before = {path: path.read_bytes() for path in home.glob("history*")}
    for name in "notes", "torn", "other", "missing", home / "history.sqlite3":
        assert run(["restore", str(tmp_path / name)]) == 2
        assert Path(name).name in capsys.readouterr().err
    assert before == {path: path.read_bytes() for path in home.glob("history*")}


def test_checkpoints_are_flushed_to_the_disk_on_any_system(home):
    with closing(open_game(home, ready=False)) as game:
        assert game.store.history.database.read("PRAGMA checkpoint_fullfsync") == [(1,)]
