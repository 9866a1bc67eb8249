"""With an infinite shoe, and a 21 that is sure to win, these can be worked out by hand."""

import pytest

from blackjack_gui.engine.cards import parse_card, parse_cards
from blackjack_gui.engine.hand import FREE_BET, Action, Stake
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.settlement import Outcome
from tests.solved import solve


@pytest.mark.parametrize(
    ("decks", "cards", "up", "gain"),
    [
        # The bonus has a mean of 1.5 + 3/64 × 0.5 + 1/64 × 1.5, and the 8 comes one time in 13.
        ("infinite", "6S 7S", "5H", (1.5 / 4 - 3 / 64) / 13),
        ("infinite", "6H 7H", "5H", (0.5 / 4 - 3 / 64) / 13),
        ("infinite", "6H 7S", "5H", -3 / 64 / 13),
        ("infinite", "6S 6S", "5H", 0),
        # The one 8 of spades is the upcard, and three other 8s are among 49 cards.
        (1, "6S 7S", "8S", -3 / 64 * 3 / 49),
    ],
)
def test_suits_change_what_a_hit_is_worth(decks, cards, up, gain):
    exact = solve(Rules(decks=decks, spanish_bonuses=True, twenty_one_wins=True)).exact
    held, upcard = parse_cards(cards), parse_card(up)
    suited = exact.values_of_suited(held, upcard).plays
    unsuited = exact.values_of([card.value for card in held], upcard.value).plays
    assert suited[Action.HIT] - unsuited[Action.HIT] == pytest.approx(gain, abs=1e-12)
    assert suited[Action.DOUBLE] == unsuited[Action.DOUBLE]


def test_a_free_hand_is_worth_its_chance_of_winning_and_a_doubled_one_twice_a_plain_one():
    rules = Rules(decks="infinite", free_bets=True, double_rescue=True)
    exact = solve(rules).exact
    own, free, doubled = (
        exact.values_of([8, 3, 7], 10, stake).after_check(rules, 10)
        for stake in (Stake(), FREE_BET, Stake(own=2))
    )
    wins = own.dealer[Outcome.BUST] + own.dealer[Outcome.ON_17]
    assert free.plays[Action.STAND] == pytest.approx(wins)
    assert doubled.plays == pytest.approx(
        {Action.STAND: 2 * own.plays[Action.STAND], Action.SURRENDER: -1}
    )
