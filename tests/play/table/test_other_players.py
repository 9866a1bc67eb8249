"""A table shared with players who follow the chart."""

import pytest

from blackjack_gui.engine.dealing.seating import Seating
from blackjack_gui.engine.hand import Action
from blackjack_gui.presenters.progress.review import Review
from blackjack_gui.storage.settings.values import Mode, Settings
from tests.playing import change_settings, open_game, stack

# One player before the user and one after: 12, the user's 19 and 11, against a 7.
ROUND = "10 10 6 7  2 9 5 10  5  9"


def shared(home, **options):
    return open_game(home, mode=Mode.OFF, other_players=2, seat=2, **options)


@pytest.mark.parametrize(
    ("others", "seat", "own", "spots"),
    [(0, 7, [0, 1, 2], 3), (2, 1, [0, 1, 2], 5), (5, 3, [2, 3], 7), (6, 7, [6], 7)],
)
def test_the_user_has_up_to_three_of_the_seven_spots(others, seat, own, spots):
    seating = Settings(other_players=others, seat=seat).seating
    assert (list(seating.own), seating.spots, len(seating.theirs)) == (own, spots, others)


def test_they_play_the_chart_with_their_own_chips_and_their_cards_are_seen(home):
    game = shared(home)
    stack(game, ROUND)
    game.play.deal()
    now = game.sitting.table.situation
    assert now.values == (10, 9)
    assert now.shoe.seen == (0, 1, 0, 0, 2, 1, 1, 0, 1, 2)
    game.play.choose(Action.STAND)
    played = game.recorder.history.round(1)
    assert " ".join(played.actions) == "hit stand stand double"
    assert (played.seating, played.wagered, played.net) == (Seating(1, 1), 500, 500)
    assert game.sitting.table.bankroll == game.sitting.view.bankroll == 100_500
    assert (game.sitting.view.net, game.statistics.table_answers.decisions) == (500, 1)
    asked, ended = Review(game.recorder.history, game.adviser, 1).moments
    assert asked.view.hands[asked.view.turn[0]].spot == 2
    assert ended.view.net == 500


def test_a_round_resumes_and_they_wait_for_their_chart(home):
    game = shared(home)
    stack(game, ROUND)
    game.play.deal()
    change_settings(game, other_players=0)
    before = game.sitting.view
    game.close()
    game = open_game(home, ready=False)
    assert game.sitting.view == before
    game.play.choose(Action.STAND)
    assert game.sitting.why_not(Action.HIT) == "Another player is thinking"
    game.analyst.link.paused = False
    game.update()
    game.update()
    assert game.recorder.history.round(1).actions[-1] is Action.DOUBLE
    assert game.sitting.table.bankroll == 100_500
    assert game.sitting.bets.amounts == [0, 500, 0]


def test_changing_seats_keeps_the_shoe_and_its_count(home):
    game = shared(home)
    stack(game, ROUND)
    game.play.deal()
    game.play.choose(Action.STAND)
    seen = game.sitting.view.seen
    change_settings(game, other_players=6)
    assert (game.sitting.view.seen, sum(seen)) == (seen, game.sitting.table.shoe.dealt)
    assert game.sitting.bets.amounts == [0, 500, 0, 0, 0, 0, 0]
