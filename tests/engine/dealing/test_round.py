"""When things happen in a round, and the last cards of a shoe."""

from random import Random

import pytest

from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.engine.dealing import events as ev
from blackjack_gui.engine.dealing.seats import Seat
from blackjack_gui.engine.dealing.shoe import Shoe
from blackjack_gui.engine.dealing.table import Table
from blackjack_gui.engine.hand import Action, Shape, legal_plays
from blackjack_gui.engine.rules import Rules


def table_with(cards, **rules):
    return Table(Rules(**rules), Shoe.stacked(cards), 10_000)


def test_a_blackjack_is_paid_once_the_dealer_has_checked_and_before_the_next_spot_plays():
    table = table_with("A 9 T K 7 8")
    table.deal(1000, 1000)
    assert table.in_round and table.net == 1500


def test_the_dealer_does_not_check_when_every_hand_has_surrendered():
    table = table_with("T K 6 A", surrender="early")
    table.deal(1000)
    assert ev.Peeked() not in table.play(Action.SURRENDER)


def test_a_blackjack_that_takes_only_the_original_bet_takes_one_from_a_split():
    table = table_with("8 T 8 T T A", dealer_peeks=False, blackjack_takes="original")
    table.deal(1000)
    for action in (Action.SPLIT, Action.STAND, Action.STAND):
        table.play(action)
    assert (table.in_round, table.net) == (False, -1000)


def test_a_soft_21_may_draw_only_when_one_card_from_a_charlie():
    plays = [legal_plays(Rules(charlie=n), Shape.of([1, 2, 3, 5]), 10) for n in (5, 6)]
    assert [Action.HIT in each for each in plays] == [True, False]


def test_the_limit_on_spots_is_for_one_person_and_not_for_the_table():
    others = {0: Seat(500), 4: Seat(500)}
    assert Table(Rules(), Shoe.stacked(""), 1500, others).why_not_deal([500] * 5) is None


@pytest.mark.parametrize(("cut_card", "told"), [(0, 0), (3, 1), (30, 0)])
def test_the_cut_card_shows_once_and_a_continuous_shuffler_has_none(cut_card, told):
    rules = Rules(cut_card=cut_card)
    events = Table(rules, Shoe.for_rules(rules, Random(1)), 500).deal(500)
    assert events.count(ev.CutCardOut()) == told


class ShortShoe(Shoe):
    pips_left = 0

    def can_supply(self, pips):
        return pips <= self.pips_left


@pytest.mark.parametrize(
    ("split_first", "action", "tens"),
    [(False, Action.HIT, 1), (False, Action.SPLIT, 2), (True, Action.HIT, 2)],
)
def test_a_play_must_leave_a_ten_for_each_card_owed_and_17_for_the_dealer(
    split_first, action, tens
):
    table = Table(Rules(), ShortShoe(parse_cards("8 6 8 T 3")), 10_000)
    table.shoe.pips_left = 999
    table.deal(1000)
    if split_first:
        table.play(Action.SPLIT)
    table.shoe.pips_left = 10 * tens + 17
    assert table.why_not(action) is None
    table.shoe.pips_left -= 1
    assert "Too few cards" in table.why_not(action)


def test_a_deck_can_supply_its_340_pips_less_those_on_the_table():
    shoe = Shoe.for_rules(Rules(decks=1), Random(1))
    left = 340 - shoe.draw().value
    assert shoe.can_supply(left) and not shoe.can_supply(left + 1)


def test_discards_are_shuffled_before_they_are_dealt_again():
    shoe = Shoe.for_rules(Rules(decks=1, cut_card=52), Random(1))
    discards = [shoe.draw() for _ in range(50)]
    shoe.start_round()
    again = [shoe.draw() for _ in range(52)][2:]
    assert again != discards and sorted(again) == sorted(discards)
