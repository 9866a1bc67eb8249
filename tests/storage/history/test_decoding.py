import csv
import shutil

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.presenters.progress.review import Review
from blackjack_gui.queries.stored_history import read_history, table_stats
from blackjack_gui.storage.export.decisions import Export
from blackjack_gui.storage.store import HISTORY
from tests.playing import open_game, stack, start_exam
from tests.storage.recovery.test_replacing import smash
from tests.storage.stored_play import change, rounds_of

TOTALS = "UPDATE tallies SET {} WHERE name = 'totals'"


def win(game):
    stack(game, "T 9 T 8")
    game.play.deal()
    game.play.choose(Action.STAND)


@pytest.fixture(scope="module")
def three_wins(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wins")
    game = open_game(folder)
    for _ in range(3):
        win(game)
    bankroll = game.sitting.table.bankroll
    game.close()
    return folder / HISTORY, bankroll


@pytest.fixture
def bankroll(home, three_wins):
    """Puts those three rounds in the home."""
    home.mkdir(exist_ok=True)
    shutil.copy(three_wins[0], home)
    return three_wins[1]


def counted(home):
    """Rounds and decisions, by `stats` and then in the window, where play must go on."""
    with read_history(home) as history:
        stats = table_stats(history, home)
    game = open_game(home)
    seen = rounds_of(game), game.statistics.table_answers.decisions
    assert seen == (stats.rounds, stats.decisions)
    assert game.statistics.skill and game.statistics.days and game.statistics.bankroll_curve
    win(game)
    assert (rounds_of(game), game.store.not_saving) == (seen[0] + 1, None)
    game.close()
    return seen


def exported(home):
    with read_history(home) as history:
        list(Export(history, home / "out.csv").write())
    return [row["round"] for row in csv.DictReader((home / "out.csv").read_text().splitlines())]


@pytest.mark.parametrize(
    "sql",
    [
        TOTALS.format("value = '[1,'"),
        TOTALS.format("value = '[1]'"),
        TOTALS.format("""value = '["3",3,3,3,0]'"""),
        TOTALS.format("value = CAST(x'5bff5d' AS TEXT)"),
        "UPDATE tallies SET key = '[1,5]' WHERE name = 'results'",
        "UPDATE rules SET settings = json_set(settings, '$.cut_card', 999)",
        "UPDATE rules SET edge_percent = 'x'",
    ],
)
def test_what_can_be_worked_out_again_loses_nothing(home, bankroll, sql):
    change(home, sql)
    assert counted(home) == (3, 3)


def test_a_long_tally_is_counted_again_once_it_is_found_garbled(home, bankroll):
    change(home, "UPDATE tallies SET value = '[1,' WHERE name IN ('blocks', 'days')")
    game = open_game(home)
    win(game)
    game.update()
    assert (game.statistics.bankroll_curve[-1].rounds, game.statistics.days[0].decisions) == (4, 4)


@pytest.mark.parametrize(
    "fault",
    [
        "verdict = NULL, cards = 'ZZ'",
        "verdict = NULL, legal = 'stand split', cards = '9S 5S'",
        "verdict = NULL, millis = 'x'",
        "cards = CAST(x'ff' AS TEXT)",
        "cell = 'x'",
        "rules_id = 5",
    ],
)
def test_a_decision_that_cannot_be_read_is_skipped(home, bankroll, fault):
    change(home, f"UPDATE decisions SET {fault} WHERE id = 2")
    change(home, "DELETE FROM tallies")
    assert counted(home) == (3, 2)


def test_a_round_that_cannot_be_read_is_skipped_in_counting(home, bankroll):
    change(home, "UPDATE rounds SET net = 'x' WHERE id = 2")
    change(home, "DELETE FROM tallies")
    assert counted(home) == (2, 3)


def test_the_export_the_review_and_the_exam_go_on_without_it(home, bankroll):
    game = open_game(home)
    start_exam(game)
    game.drill.answer(game.drill.question.advice.best)
    game.close()
    change(home, "UPDATE decisions SET cards = 'ZZ' WHERE id IN (2, 4)")
    assert exported(home) == ["1", "3"]
    game = open_game(home)
    review = Review(game.store.history, game.adviser, 2)
    assert (review.round.id, [moment.decision for moment in review.moments]) == (2, [None])
    start_exam(game)
    assert game.drill.question and game.statistics.exam_answers == 0


def test_an_export_that_meets_damage_is_not_passed_off_as_whole(home, bankroll):
    game = open_game(home)
    smash(home, "decisions")
    game.store.history.database.connection.execute("PRAGMA shrink_memory")
    game.store.history.database.connection.execute("PRAGMA wal_checkpoint")
    with pytest.raises(InputError, match="Nothing was exported"):
        list(Export(game.store.history, home / "out.csv").write())
    assert not (home / "out.csv").exists()


@pytest.mark.parametrize(
    ("values", "kept"),
    [
        ("'$.rules.cut_card', 999, '$.rules.max_hands', 2", {"max_hands": 2}),
        ("'$.rules.cut_card', 100, '$.rules.decks', 0", {"cut_card": 100}),
        ("'$.rules.hit_soft_17', 'x'", {}),
    ],
)
def test_a_rule_out_of_range_voids_the_round_and_keeps_the_money(home, bankroll, values, kept):
    change(home, f"UPDATE game SET state = json_set(state, '$.bankroll', {bankroll + 7}, {values})")
    game = open_game(home)
    assert "bets are returned" in game.store.notices[0].text and not game.store.not_saving
    assert (game.sitting.table.bankroll, game.sitting.rules) == (bankroll + 7, Rules(**kept))


def test_a_choice_that_this_version_lacks_is_from_a_newer_one(home, bankroll):
    change(home, "UPDATE game SET state = json_set(state, '$.rules.surrender', 'later')")
    assert "newer version" in open_game(home).store.not_saving
