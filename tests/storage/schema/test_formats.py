"""Each fixture, and the figures beside it, were written by the version that brought its format."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_gui.engine.rules import Rules
from blackjack_gui.play.recorder import count_record
from blackjack_gui.presenters.progress.review import Review
from blackjack_gui.queries.stored_history import read_history, table_stats
from blackjack_gui.storage.history.stored_game import stored_rules
from blackjack_gui.storage.history.tallies import stored_tallies
from blackjack_gui.storage.schema import formats
from blackjack_gui.storage.store import HISTORY, Store
from blackjack_gui.trainer.counting.skills import CountingSkill
from tests.play.test_recorder import assert_same
from tests.playing import open_game
from tests.storage.keep_playing import state
from tests.storage.stored_play import change, contents, play, played

FIXTURES = Path(__file__).parents[2] / "fixtures"
FORMATS = range(1, len(formats.MIGRATIONS) + 1)


def figures_of(game):
    found = game.statistics
    return {
        "ledger": list(found.ledger[:4]),
        "streak": list(found.streak),
        "day": list(found.days[0]),
        "curve": list(found.bankroll_curve[-1]),
        "error": [found.skill.error_percent],
    }


@pytest.mark.parametrize("number", FORMATS)
def test_every_format_opens_whole(home, number):
    shutil.copytree(FIXTURES / f"format-{number}", home)
    expected = json.loads((home / "expected.json").read_text())
    with read_history(home) as history:
        assert list(table_stats(history, home)) == expected["stats"]
    game = open_game(home, seed=None)
    assert not game.store.notices and not game.store.not_saving
    assert state(game) == expected["state"]
    settings, history = game.settings, game.store.history
    assert (settings.limits.max_bet, settings.text_size, game.play.coach.stop.action) == (
        1000,
        120,
        "hit",
    )
    later = expected.get("later_ledger", [0] * 4)  # format 1 had no side bets, and did not count
    assert list(game.statistics.ledger[4:8]) == pytest.approx(later)
    assert game.statistics.milestones == {"ends"}
    assert game.statistics.exam_answers == expected.get("exam", 0)
    assert len(game.recorder.tallies.recalls) == expected["recalls"]
    for name, figures in figures_of(game).items():
        assert figures == pytest.approx(expected["statistics"][name]), name
    for played_round in history.rounds():
        review = Review(history, game.adviser, played_round.id)
        assert review.moments[-1].view.net == played_round.net
    game.play.choose(game.play.coach.stop.action)
    while game.play.advice:
        game.play.choose(game.play.advice.best)
    assert_same(play(game, 3).recorder.tallies, count_record(history))


def tally_rows(connection):
    return connection.execute("SELECT * FROM tallies").fetchall()


def index_plays(tallies):
    """Return how many the topics have seen, and how many of those were right."""
    topics = [each for key, each in tallies.topics.items() if key[0] == CountingSkill.INDICES]
    return sum(each.seen for each in topics), sum(each.correct for each in topics)


def test_index_plays_that_format_2_left_out_of_the_tallies_are_counted(home):
    """The fixture has five index plays at the table, four of them right."""
    shutil.copytree(FIXTURES / "format-2", home)
    with closing(sqlite3.connect(home / HISTORY)) as old:
        assert not [row for row in tally_rows(old) if row[0] == "topics" and "indices" in row[1]]
    with read_history(home) as history:
        assert index_plays(stored_tallies(history)) == (5, 4)
    Store(home).close()  # migrated, but closed before anything is counted
    game = open_game(home, seed=None)
    assert index_plays(game.recorder.tallies) == (5, 4)
    recalls = dict(game.recorder.tallies.topic_recalls.items())
    assert recalls == count_record(game.store.history).topic_recalls


def test_format_2_keeps_its_tallies_if_it_has_no_index_plays(home):
    shutil.copytree(FIXTURES / "format-2", home)
    change(home, "DELETE FROM decisions WHERE standard = 'count'")
    with closing(sqlite3.connect(home / HISTORY)) as old:
        before = tally_rows(old)
    with closing(Store(home)) as store:
        assert before and tally_rows(store.history.database.connection) == before


def test_a_game_keeps_the_id_that_it_had_in_format_1():
    stored = json.loads((FIXTURES / "format-1" / "expected.json").read_text())["rules"]
    assert [list(stored_rules(Rules(**json.loads(text)))) for _, text in stored] == stored


def test_a_later_rule_renames_only_the_games_that_use_it(monkeypatch):
    usual, before = Rules.as_dict, stored_rules(Rules())
    monkeypatch.setattr(Rules, "as_dict", lambda r: usual(r) | {"jokers": r.decks == 5})
    assert stored_rules.__wrapped__(Rules()) == before
    assert "jokers" in stored_rules.__wrapped__(Rules(decks=5))[1]


@pytest.mark.parametrize(("table", "column"), [("rules", "settings"), ("game", "state")])
@pytest.mark.parametrize("later", ['"jokers": 2, "charlie": 0', '"charlie": 9'])
def test_a_rule_from_a_later_version_is_no_damage(home, table, column, later):
    played(home, 2)
    change(home, f"""UPDATE {table} SET {column} = replace({column}, '"charlie": 0', '{later}')""")
    before = contents(home)
    game = play(open_game(home), 1)
    assert "newer version" in game.store.not_saving
    game.close()
    assert contents(home) == before
