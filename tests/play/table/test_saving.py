import json

import pytest

from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.side_bets.bets import side_bet
from blackjack_gui.play.recorder import count_record
from blackjack_gui.play.table.side_offers import SideOffers
from blackjack_gui.presenters.progress.review import Review
from tests.playing import open_game, stack
from tests.storage.stored_play import change, play, rounds_of

FAULTS = {
    "an illegal action": {"actions": "split"},
    "an action too many": {"actions": "stand stand"},
    "a round that is over": {"actions": "stand"},
    "no such action": {"actions": "fold"},
    "no such card": {"order": "AS ZZ"},
    "a short shoe": {"order": "AS KH"},
    "past the shoe's end": {"dealt": 9999},
    "no bet": {"bets": [0, 0, 0]},
    "a bet too large": {"bets": [0, 10**9, 0]},
    "too few spots": {"bets": [500]},
    "a stop that cannot be insisted on": {"stop": ["split", "chart"]},
    "a part of the wrong kind": {"bets": "five"},
}


def left_in_mid_round(home):
    game = play(open_game(home), 4)
    before = game.sitting.table.bankroll
    stack(game, "T 9 2 8 2")
    game.play.deal()
    game.play.choose(Action.HIT)
    state = json.loads(game.store.history.saved_text())
    game.close()
    return before, state


@pytest.mark.parametrize("fault", FAULTS)
def test_a_round_that_cannot_be_replayed_is_void_and_the_rest_is_kept(home, fault):
    before, state = left_in_mid_round(home)
    change(home, f"UPDATE game SET state = '{json.dumps(state | FAULTS[fault])}'")
    game = open_game(home)
    ((title, text, _),) = game.store.notices
    assert "void" in title and "bets are returned" in text
    assert (game.sitting.table.bankroll, game.sitting.table.in_round) == (before, False)
    assert (rounds_of(game), game.store.not_saving, list(home.glob("*damaged*"))) == (4, None, [])
    assert not game.store.history.decisions_of(5)
    play(game, 1).close()
    game = open_game(home)
    assert (rounds_of(game), game.store.notices) == (5, [])


@pytest.mark.parametrize("state", ["", "{", "[]", '{"rules": 5}'])
def test_a_game_past_reading_is_made_up_from_the_record(home, state):
    before, _ = left_in_mid_round(home)
    change(home, f"UPDATE game SET state = '{state}'")
    game = open_game(home)
    assert (game.sitting.table.bankroll, rounds_of(game)) == (before, 4)
    assert "By your past rounds" in game.store.notices[0].text


@pytest.mark.parametrize("fault", ["actions = 'split split'", "cards = 'ZZ'", "bets = 'x'"])
def test_the_review_steps_over_a_round_that_cannot_be_replayed(home, fault):
    play(open_game(home), 2).close()
    change(home, f"UPDATE rounds SET {fault} WHERE id = 2")
    game = open_game(home)
    review = Review(game.store.history, game.adviser, 2)
    assert review.round is None and review.grade is None
    review.step(-1)
    assert review.round.id == 1


def test_side_bets_come_back_in_mid_round_at_the_odds_that_they_were_dealt_with(home):
    game, ladies = open_game(home, {"dealer_peeks": False}), side_bet("lucky-ladies")
    game.play.offer_side_bets(SideOffers((ladies,)))
    game.sitting.bets.side[1, ladies] = 200
    game.sitting.table.shoe.order[:4] = parse_cards("Qh Ks Qh As")
    game.play.deal()
    game.play.offer_side_bets(game.sitting.side_offers.paying(ladies, (1, 1, 1, 1, 1)))
    game.close()
    game = open_game(home)
    assert game.sitting.table.bankroll == 100_000 - 500 - 200
    game.play.choose(Action.STAND)
    assert game.sitting.table.bankroll == game.sitting.view.bankroll == 100_000 - 500 + 200_000
    assert game.sitting.side_wagers == ((1, ladies, (1,) * 5, 200, None, ()),)
    assert Review(game.store.history, game.adviser, 1).moments[-1].view.net == 199_500
    assert game.recorder.tallies.side_bets[1] == count_record(game.store.history).side_bets[1]
    assert game.recorder.tallies.side_bets[1] == (1, 200, 200_000, 0)


def test_a_resumed_infinite_shoe_has_no_discards(home):
    play(open_game(home, {"decks": "infinite"}), 2).close()
    assert open_game(home).sitting.view.dealt == 0


def test_a_shoe_stored_with_its_cut_card_out_is_shuffled_before_the_bet(home):
    _, state = left_in_mid_round(home)
    change(home, f"UPDATE game SET state = '{json.dumps(state | {'dealt': 240, 'actions': None})}'")
    game = open_game(home)
    assert (game.sitting.view.dealt, game.store.notices) == (0, [])
