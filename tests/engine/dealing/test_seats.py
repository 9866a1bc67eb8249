from random import Random

import pytest

from blackjack_gui.engine.dealing import events as ev
from blackjack_gui.engine.dealing.seats import Seat
from blackjack_gui.engine.dealing.shoe import Shoe
from blackjack_gui.engine.dealing.table import Table
from blackjack_gui.engine.errors import IllegalActionError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.money import dollars
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.situation import ShoeAsSeen


def boldest(now):
    return next(a for a in (Action.DOUBLE, Action.STAND, Action.DECLINE) if a in now.legal)


def test_other_seats_play_by_themselves_with_their_own_money():
    rich, poor = Seat(dollars(100), boldest), Seat(dollars(15), boldest)
    table = Table(Rules(), Shoe.stacked("5 T 6 T  6 8 5 9  K"), dollars(50), {0: rich, 2: poor})
    table.deal(dollars(10), dollars(5), dollars(10))
    assert table.situation.values == (10, 8)
    assert (rich.bankroll, table.bankroll, poor.bankroll) == (8000, 4500, 500)
    table.play(Action.STAND)  # against 19: the double made 21, and the poor seat stood on 11
    assert (rich.bankroll, table.bankroll, poor.bankroll, table.net) == (12000, 4500, 500, -500)
    with pytest.raises(IllegalActionError, match=r"only \$5"):
        table.deal(dollars(10), dollars(5), dollars(10))


def test_the_shoe_as_seen_holds_every_face_up_card_and_never_the_hole_card():
    table = Table(Rules(decks=1), Shoe.stacked("A 9 K 7  2 3 T 4 5 A 6"), dollars(50))
    table.deal(dollars(5))
    table.deal(dollars(5), dollars(5))
    assert table.situation is None  # the ten hid an ace
    table.shoe.order[-1:] = Shoe.stacked("2 3 8 4 5 6").order
    table.deal(dollars(5), dollars(5))
    seen = table.situation.shoe
    assert seen == ShoeAsSeen((2, 1, 1, 1, 1, 0, 1, 0, 1, 2), (0, 1, 1, 1, 1, 0, 0, 1, 0, 0))
    assert seen.unseen(table.rules) == (2, 2, 2, 2, 2, 4, 3, 3, 3, 14)
    assert seen.off_the_top.unseen(table.rules) == (4, 3, 3, 3, 3, 4, 4, 3, 4, 16)


def test_discards_are_unseen_again_once_they_are_shuffled_in_and_an_infinite_shoe_has_none():
    for rules in (Rules(decks=1, cut_card=52), Rules(decks="infinite")):
        table, ran_out = Table(rules, Shoe.for_rules(rules, Random(1)), dollars(900)), 0
        for _ in range(60):
            events = table.deal(100, 100, 100)
            while now := table.situation:
                if rules.infinite or ev.Shuffled(mid_round=True) in events:
                    assert not any(now.shoe.discards)
                    ran_out += 1
                assert min(now.shoe.unseen(rules)) >= 0
                events = events + table.play(now.legal[0])
        assert ran_out


@pytest.mark.parametrize("peeks", [True, False])
@pytest.mark.parametrize("second", ["K", "5"])
def test_even_money_needs_no_chips_and_wins_one_bet_whatever_the_dealer_has(peeks, second):
    table = Table(Rules(dealer_peeks=peeks), Shoe.stacked(f"A A K {second}"), dollars(10))
    table.deal(dollars(10))
    events = table.play(Action.INSURE)
    assert events[0] == ev.EvenMoneyTaken((0, 0))
    assert (table.bankroll, len(table.round.drawn)) == (dollars(20), 4)


def test_at_six_to_five_a_blackjack_is_offered_plain_insurance():
    table = Table(Rules(blackjack_pays="6:5"), Shoe.stacked("A A K 5"), dollars(15))
    table.deal(dollars(10))
    assert table.play(Action.INSURE)[0] == ev.Insured(0, dollars(5))
    assert table.net == dollars(7)
