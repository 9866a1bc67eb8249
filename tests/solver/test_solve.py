from collections import Counter
from dataclasses import replace
from itertools import pairwise, product

import pytest

from blackjack_gui.engine.cards import RANKS, VALUES, Card
from blackjack_gui.engine.dealing.shoe import Shoe
from blackjack_gui.engine.dealing.table import Table
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action, Question, Shape, first_plays
from blackjack_gui.engine.rules import Rules
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.hands import all_hands
from blackjack_gui.strategy.strategies import Strategy
from tests.figures import random_rules
from tests.solved import solve

NO_HOLE = {"dealer_peeks": False}


def test_there_are_3072_hands_and_each_follows_its_successors():
    hands = all_hands()
    assert len(hands) == 3072
    assert all(max(after) < number for number, after in enumerate(hands.successor))


def test_looking_at_more_is_worth_more():
    rules = Rules(decks=1, max_hands=3)
    means = [Solver(Problem(rules, strategy)).mean() for strategy in Strategy]
    assert all(less < more for less, more in pairwise(means))


def position(played):
    """A round that waits for a card. The order of a hand's cards, or of hands, changes nothing."""
    hands = [(sorted(card.value for card in hand.cards), hand.stake) for hand in played.hands]
    begun = [at for at, (cards, _) in enumerate(hands) if len(cards) > 1]
    last = max(begun, default=0)
    dealer = sorted(card.value for card in played.dealer)
    return repr((sorted(hands[:last]), hands[last:], dealer, played.net))


def split_by_enumeration(rules, shoe, pair, up):
    """Every way that the engine can deal the round, splitting and then following the chart."""
    chart, known = solve(rules).chart, {}

    def value(order, left):
        table = Table(rules, Shoe(Card(RANKS[card - 1], "S") for card in order), 10**6)
        try:
            table.deal(100)
            while now := table.situation:
                if now.question is not Question.PLAY:
                    table.play(Action.DECLINE)
                else:
                    table.play(
                        Action.SPLIT
                        if Action.SPLIT in now.legal
                        else chart.play(now.shape, up, now.legal)
                    )
        except InputError:
            at = position(table.round), frozenset(left.items())
            if at not in known:
                drawn = (n * value([*order, c], left - Counter([c])) for c, n in left.items())
                known[at] = sum(drawn) / left.total()
            return known[at]
        return table.net / 100

    return value([pair, up, pair], Counter(shoe) - Counter([pair, pair, up]))


@pytest.mark.parametrize(
    ("rules", "shoe", "pair", "up"),
    [
        ({"max_hands": 4}, {8: 6, 3: 1, 10: 14}, 8, 10),
        ({"max_hands": 6}, {9: 8, 10: 14}, 9, 9),
        ({"max_hands": 3, "dealer_peeks": False}, {8: 5, 1: 2, 10: 12}, 8, 10),
        ({"max_hands": 3}, {8: 5, 1: 2, 10: 12}, 8, 1),
        (
            {"max_hands": 3, "resplit_aces": True, "double_split_aces": True},
            {1: 4, 6: 3, 10: 12},
            1,
            6,
        ),
        ({"max_hands": 2, "hit_split_aces": True, "charlie": 5}, {1: 5, 7: 3, 10: 9}, 1, 10),
        ({"free_bets": True, "dealer_22_pushes": True}, {8: 6, 2: 2, 10: 14}, 8, 2),
        ({"max_hands": 3, "free_bets": True, **NO_HOLE}, {8: 5, 1: 2, 10: 12}, 8, 10),
        ({"max_hands": 2, "double_rescue": True}, {8: 3, 3: 3, 10: 12}, 8, 8),
        ({"max_hands": 3, "peek_under_ten": False}, {8: 5, 1: 2, 10: 12}, 8, 10),
        ({"max_hands": 3, "blackjack_takes": "original", **NO_HOLE}, {8: 5, 1: 2, 10: 12}, 8, 10),
        (
            {"max_hands": 3, "blackjack_takes": "original_and_busted", **NO_HOLE},
            {8: 5, 1: 2, 10: 12},
            8,
            10,
        ),
    ],
)
def test_splits_equal_a_full_enumeration(rules, shoe, pair, up):
    rules = Rules(**rules)
    problem = Problem(rules, shoe=tuple(shoe.get(value, 0) for value in range(1, 11)))
    solved = Solver(problem).values_for([pair, pair]).values_of([pair, pair], up)
    assert solved.plays[Action.SPLIT] == pytest.approx(
        split_by_enumeration(rules, shoe, pair, up), abs=1e-10
    )


def test_one_bet_from_the_hands_left_is_near_a_full_enumeration_even_in_a_tiny_shoe():
    shoe, rules = {8: 5, 1: 2, 5: 3, 10: 12}, Rules(max_hands=3, **NO_HOLE)
    counts = tuple(shoe.get(value, 0) for value in VALUES)
    solved, as_a_sum = (
        Solver(Problem(rules.changed("blackjack_takes", takes), shoe=counts))
        .values_for([8, 8])
        .values_of([8, 8], 10)
        .plays[Action.SPLIT]
        for takes in ("busted_plus_one", "original_and_busted")
    )
    enumerated = split_by_enumeration(
        rules.changed("blackjack_takes", "busted_plus_one"), shoe, 8, 10
    )
    assert abs(solved - enumerated) < 0.002 < abs(as_a_sum - enumerated) / 20


def test_the_solves_that_a_split_takes_are_counted_beforehand():
    shares = []
    problem = Problem(Rules(max_hands=4), Strategy.HAND_AND_SPLIT_CARDS)
    Solver(problem, progress=shares.append).values_for([1, 1])
    assert shares == [n / 11 for n in range(1, 12)]  # no resplit: nothing, or one of ten cards
    shares.clear()
    Solver(problem, progress=shares.append).values_for([9, 9])
    assert shares[-1] == 1


@pytest.mark.parametrize("seed", range(12))
def test_every_cell_ranks_just_the_plays_that_the_rules_allow(seed):
    rules = random_rules(seed)
    chart = Solver(Problem(rules)).chart
    for first, second, up in product(VALUES, repeat=3):
        hand = Shape.of((first, second))
        assert set(chart.ranking(chart.cell_of(hand, up))) == set(first_plays(rules, hand, up))


def test_a_charlie_adds_rows_for_hands_close_to_it():
    chart = solve(Rules(charlie=5)).chart.as_dict()
    assert chart["charlie"]["4"]["soft"]["21"] == ["H"] * 10
    assert chart["charlie"]["4"]["hard"]["13"] == ["H"] * 10
    assert "charlie" not in solve(Rules()).chart.as_dict()


def test_rules_with_no_room_have_no_effect():
    rules = Rules(max_hands=2, double_after_split=False)
    idle = replace(rules, resplit_aces=True, double_split_aces=True)
    assert Solver(Problem(idle)).mean() == Solver(Problem(rules)).mean()
