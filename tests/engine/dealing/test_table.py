from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_gui.engine.cards import DECK, parse_cards
from blackjack_gui.engine.dealing import events as ev
from blackjack_gui.engine.dealing.replay import replay
from blackjack_gui.engine.dealing.shoe import Shoe
from blackjack_gui.engine.dealing.table import Table
from blackjack_gui.engine.errors import IllegalActionError, InputError
from blackjack_gui.engine.hand import Action, parse_actions
from blackjack_gui.engine.money import dollars, money
from blackjack_gui.engine.rules import Rules
from tests.figures import figures, random_rules


def played(cards, actions, bets=(1000,), **rules):
    return replay(Rules(**rules), parse_cards(cards), parse_actions(actions), bets)[0]


@pytest.mark.parametrize("row", figures("rounds"), ids=lambda row: row["cards"])
def test_scripted_rounds(row):
    script = row["cards"], row["actions"], [dollars(row["bet"])]
    if row.get("refused"):
        with pytest.raises(IllegalActionError):
            played(*script, **row["rules"])
    else:
        table = played(*script, **row["rules"])
        assert (table.net / 100, len(table.drawn)) == (row["net"], row["cards_used"])


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "net", "used"),
    [
        ({"dealer_peeks": False}, "T A 6 T K", "insure hit", 0, 5),
        ({"dealer_peeks": False}, "A 9 K 5", "", 15, 3),
        ({"dealer_peeks": False}, "A T K 5 5", "", 15, 4),
        ({"dealer_peeks": False}, "T T 6 5 5", "surrender", -5, 4),
        ({"dealer_peeks": False, "surrender": "early"}, "T A 6 K", "decline surrender", -5, 3),
        ({"dealer_peeks": False, "charlie": 5}, "2 T 2 2 2 2 A", "hit hit hit", -10, 7),
        ({"dealer_peeks": False, "charlie": 5}, "2 T 2 2 2 2 5 5", "hit hit hit", 10, 7),
        ({"charlie": 5}, "A T 2 T 3 5 K", "hit hit hit", 10, 7),
        ({"surrender": "early"}, "T A 6 K", "decline insure", 0, 4),
        ({"surrender": "early"}, "A A K K", "insure", 10, 4),
        ({"surrender": "early_vs_ten"}, "T K 6 A", "surrender", -5, 4),
        ({"double_split_aces": True}, "A 6 A T 5 4 K 9", "split double", 30, 8),
        ({"blackjack_pays": "7:5"}, "A 9 K 7", "", 14, 4),
    ],
)
def test_corners_of_the_rules(rules, cards, actions, net, used):
    table = played(cards, actions, **rules)
    assert (table.net, len(table.drawn)) == (dollars(net), used)


def test_declining_early_surrender_is_the_one_chance():
    with pytest.raises(IllegalActionError, match="came before"):
        played("T K 6 9", "decline surrender", surrender="early")


def test_three_spots_are_dealt_in_turn():
    table = played("2 3 4 T 5 6 7 9", "stand stand stand", bets=(500, 600, 700))
    assert [[card.value for card in h.cards] for h in table.hands] == [[2, 5], [3, 6], [4, 7]]
    assert table.net == -1800


def test_what_cannot_be_paid_for_is_refused_with_its_price():
    table = Table(Rules(), Shoe.stacked("8 A 8 5"), dollars(12))
    table.deal(dollars(10))
    assert table.why_not(Action.INSURE) == "You need $5 to insure, and have $2"
    table.play(Action.DECLINE)
    assert table.legal_actions() == [Action.STAND, Action.HIT, Action.SURRENDER]


@pytest.mark.parametrize("bets", [(), (0,), (150,), (-100, 500), (100,) * 4, (100_100,)])
def test_bad_bets_are_refused(bets):
    table = Table(Rules(), Shoe.for_rules(Rules()), dollars(1000))
    with pytest.raises(IllegalActionError):
        table.deal(*bets)
    assert (table.bankroll, table.shoe.dealt) == (dollars(1000), 0)


def test_too_few_cards():
    with pytest.raises(InputError, match="too few cards"):
        played("T 6 6 T", "stand")


def test_a_seed_fixes_the_shuffle_and_entropy_does_not():
    def order(chance):
        return Shoe.for_rules(Rules(), chance).order

    assert order(Random(1)) == order(Random(1)) != order(Random(2))
    assert order(None) != order(None)
    assert Counter(order(None)) == Counter(DECK * 6)


def test_money_reads_as_players_write_it():
    assert [money(104000), money(-720), money(500, signed=True)] == ["$1,040", "−$7.20", "+$5"]


def state(table):
    return repr(
        (table.bankroll, table.round.hands, table.round.dealer, table.shoe.dealt, table.situation)
    )


@settings(max_examples=150)
@given(st.integers(0, 10**6))
def test_no_card_and_no_cent_is_made_or_lost(seed):
    rules, chance = random_rules(seed), Random(seed)
    table = Table(rules, Shoe.for_rules(rules, chance), dollars(chance.choice([30, 2000])))
    owned, out = table.bankroll, Counter()
    for _ in range(150):
        before = state(table)
        try:
            if table.in_round:
                events = table.play(chance.choice([*Action, Action.SPLIT]))
            else:
                events = table.deal(*(dollars(chance.randint(0, 7)) for _ in range(3)))
        except IllegalActionError:
            assert state(table) == before
            continue
        owned += sum(e.net for e in events if isinstance(e, ev.HandSettled | ev.InsuranceSettled))
        now = table.round
        staked = sum(h.stake for h in now.hands if not h.result) + sum(now.insurance.values())
        assert table.bankroll >= 0
        assert table.bankroll + staked == owned
        if ev.Shuffled(mid_round=True) in events:
            out = Counter()
        if not table.in_round:
            shown = Counter(now.dealer + [card for hand in now.hands for card in hand.cards])
            assert shown == Counter(now.drawn)
            out += shown
            assert rules.infinite or max(out.values()) <= rules.decks
            assert rules.infinite or Counter(table.shoe.order) == Counter(rules.deck * rules.decks)
            out = Counter() if events[-1] == ev.Shuffled() else out


def test_the_shoe_is_shuffled_before_the_bets_once_the_cut_card_is_out():
    rules, out = Rules(decks=1, cut_card=20), 0
    table = Table(rules, Shoe.for_rules(rules, Random(3)), dollars(100))
    for _ in range(40):
        events = table.deal(dollars(1))
        while table.in_round:
            events = events + table.play(table.legal_actions()[0])
        out += len(table.round.drawn)
        assert ev.Shuffled() not in events[:-1]
        assert (events[-1] == ev.Shuffled()) == (out >= 20)
        out *= out < 20
        assert table.shoe.dealt == out


def test_a_round_that_would_use_up_the_deck_still_ends():
    rules = Rules(decks=1, max_hands=8, surrender="none")
    shoe = Shoe.for_rules(rules)
    shoe.order.sort(key=lambda card: card.value)
    tens, rest = shoe.order[36:], shoe.order[:36]
    shoe.order = [*tens[:3], rest.pop(), *tens[3:6], rest.pop(), *tens[6:], *rest[::-1]]
    table, reasons = Table(rules, shoe, dollars(100)), set()
    table.deal(100, 100, 100)
    while table.in_round:
        reasons.add(table.why_not(Action.HIT))
        table.play(
            next(a for a in (Action.SPLIT, Action.HIT, Action.STAND) if not table.why_not(a))
        )
    assert "Too few cards are left to finish the round" in reasons
    assert len(set(table.round.drawn)) == len(table.round.drawn) <= 52
