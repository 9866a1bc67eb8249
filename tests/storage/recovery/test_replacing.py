"""When one history takes the place of another: after damage, a loss or a restoring."""

import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.presenters.dialogs.stored_data import StoredDataPresenter
from blackjack_gui.storage.recovery.notices import Notice
from blackjack_gui.storage.store import HISTORY
from blackjack_gui.trainer.drills.chart_drills import Drill
from tests.player import Player
from tests.playing import open_game, stack, start_drill
from tests.storage.stored_play import (
    held_by_another,
    later,
    play,
    played,
    restore,
    rounds_in,
    rounds_of,
)

OFFER = "history.offered.sqlite3"


def smash(home, index):
    with closing(sqlite3.connect(home / HISTORY)) as connection:
        sql = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(sql, [index]).fetchone()
    with (home / HISTORY).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 64)


def back_up(game):
    game.store.start_backup()
    game.store._history._finish_backup()


def table_of(game):
    table = game.sitting.table
    return table.bankroll, table.situation, table.shoe.order[table.shoe.dealt :]


@contextmanager
def no_writing():
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_damage_found_by_the_backup_is_asked_about_once(home):
    played(home, 4, introduced=True)
    smash(home, "decisions_by_exam")
    player = Player(home)
    back_up(player.game)
    player.wait()
    assert len(player.app.dialogs) == 1 and "was damaged" in player.text
    player.game.store.notices.append(Notice("Damaged data", "Again.", home / HISTORY))
    player.wait()
    player.press("return")
    player.wait()
    assert (player.app.dialogs, rounds_of(player.game)) == ([], 4)


@pytest.mark.parametrize("fault", ["gone", "damaged", "held"])
def test_a_backup_that_cannot_be_restored_costs_nothing(home, fault, monkeypatch):
    played(home, 4)
    (home / HISTORY).unlink()
    game = play(open_game(home), 2)
    before, replace = table_of(game), Path.replace

    def held(source, target):
        if source.name == OFFER:
            raise PermissionError("held")
        return replace(source, target)

    if fault == "gone":
        (home / OFFER).unlink()
    elif fault == "damaged":
        (home / OFFER).write_text("?" * 999)
    else:
        monkeypatch.setattr(Path, "replace", held)
    with pytest.raises(InputError, match=fault):
        StoredDataPresenter(game).settle(game.store.history_file, restoring=True)
    assert (rounds_in(home / HISTORY), table_of(game)) == (2, before)
    assert not list(home.glob("*.replaced-*"))


def test_a_history_that_is_missing_from_a_full_disk_is_reported_once(home):
    played(home, 3)
    (home / HISTORY).unlink()
    with no_writing():
        game, reports = open_game(home), []
        for _ in range(3):
            later(game.store)
            reports += StoredDataPresenter(game).take_reports()
    assert [report.text for report in reports] == ["Your history file is missing."]
    assert game.store.not_saving and not list(home.glob("*damaged*"))
    later(game.store)
    assert (game.store.not_saving, game.store.notices) == (None, [])
    restore(game)
    assert rounds_of(game) == 3


def test_after_damage_the_round_goes_on_and_all_else_starts_from_nothing(home):
    game = play(open_game(home, {"decks": 2}), 4)
    stack(game, "T 9 2 8 2")
    game.play.deal()
    before = table_of(game)
    game.close()
    smash(home, "decisions_by_exam")
    game = open_game(home)
    start_drill(game, next(iter(Drill)))
    back_up(game)
    game.update()
    assert (table_of(game), game.drill, game.opening_totals.ledger.rounds) == (before, None, 0)
    assert list(game.store.history.edges().values()) == [game.solved.edge_percent]
    game.close()
    assert table_of(open_game(home)) == before


def test_an_action_that_meets_damage_is_kept_but_brings_no_old_figures(home):
    played(home, 4)
    smash(home, "marking_order")
    game = open_game(home)
    bankroll = game.sitting.table.bankroll + sum(game.sitting.bets.amounts)
    stack(game, "T 9 T 8")
    game.play.deal()
    game.play.choose(Action.STAND)
    assert game.store.history.game().bankroll == bankroll
    game.update()
    stack(game, "T 9 T 8")
    play(game, 1)
    read, statistics = game.store.history.database.read, game.statistics
    assert read("SELECT id FROM rounds") == read("SELECT round_id FROM decisions") == [(1,)]
    assert (statistics.ledger.rounds, statistics.table_answers.decisions) == (1, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete an open file")
@pytest.mark.parametrize("left", [None, b"", b"\xff=" * 3000], ids=["deleted", "new", "damaged"])
def test_a_history_that_is_lost_while_saving_waits_is_written_back(home, left):
    played(home, 2)
    game = play(open_game(home), 2)
    with held_by_another(home):
        before = table_of(play(game, 3))
    for path in home.glob(f"{HISTORY}*"):
        path.unlink()
    if left is not None:
        (home / HISTORY).write_bytes(left)
    later(game.store)
    (report,) = StoredDataPresenter(game).take_reports()
    assert "written again" in report.text and not game.store.offers
    assert (game.store.not_saving, table_of(game)) == (None, before)
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [left] * bool(left)
    play(game, 1).close()
    assert rounds_in(home / HISTORY) == 8
