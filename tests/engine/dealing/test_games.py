"""Rounds under the less usual rules, each worked out from the rule's wording. The bet is $10."""

from random import Random

import pytest

from blackjack_gui.engine.cards import parse_cards
from blackjack_gui.engine.dealing import events as ev
from blackjack_gui.engine.dealing.replay import replay
from blackjack_gui.engine.dealing.shoe import Shoe
from blackjack_gui.engine.errors import IllegalActionError
from blackjack_gui.engine.hand import parse_actions
from blackjack_gui.engine.notation.shorthand import read_listing
from blackjack_gui.engine.rules import Rules

# The rules, the cards, the actions; then the net in dollars and the cards used, or the refusal.
ROUNDS = [
    ("21 wins", "5 T 6 6 T 5", "hit", (10, 5)),
    ("21 wins ENHC", "5 T 6 T A", "double", (20, 4)),
    ("21 wins", "A T K A", "", (0, 4)),
    ("21 wins", "A 6 A T K 9 5", "split", (0, 7)),
    ("22 pushes", "T 6 T T 6", "stand", (0, 5)),
    ("22 pushes", "T 6 T T 7", "stand", (10, 5)),
    ("22 pushes", "5 6 6 T T 6", "double", (0, 6)),
    ("22 pushes", "A 6 K T 6", "", (15, 4)),
    ("22 pushes", "8 6 8 T 5 T T 6", "split hit stand", (-10, 8)),
    ("22 pushes charlie=5", "2 6 2 T 2 2 2 6", "hit hit hit", (10, 7)),
    ("DAN", "2 6 4 T 5 9 T", "hit double", (20, 7)),
    ("DAN D10", "2 6 4 T 3 9 T", "hit double", "only on hard 10"),
    ("DAN NDAS", "4 6 4 T 2 5 9", "split hit double", "after a split"),
    ("DAN", "2 6 4 T 5 2 T", "hit double", (20, 7)),
    ("peek_under_ten=false", "6 T 5 A T", "double", (-20, 5)),
    ("peek_under_ten=false", "6 A 5 T", "decline", (-10, 4)),
    ("peek_under_ten=false LS", "T T 6 A", "surrender", (-10, 4)),
    ("peek_under_ten=false ES", "T T 6 A", "surrender", (-5, 4)),
    ("peek_under_ten=false", "A T K A", "", (0, 4)),
    # A split: the first hand doubles and busts, the second doubles, and the third stands.
    ("ENHC", "8 T 8 8 4 T 3 9 T A", "split split double double stand", (-50, 10)),
    ("OBO", "8 T 8 8 4 T 3 9 T A", "split split double double stand", (-10, 10)),
    ("BB+1", "8 T 8 8 4 T 3 9 T A", "split split double double stand", (-30, 10)),
    ("OBBO", "8 T 8 8 4 T 3 9 T A", "split split double double stand", (-40, 10)),
    # Both hands bust, so only under OBO does the dealer's second card matter.
    ("OBO", "8 T 8 5 T 6 T A", "split hit hit", (-10, 8)),
    ("OBO", "8 T 8 5 T 6 T 5 5", "split hit hit", (-20, 8)),
    ("BB+1", "8 T 8 5 T 6 T A", "split hit hit", (-20, 7)),
    ("OBO", "T T 6 T A", "hit", (-10, 4)),
    ("OBO 21 wins", "8 T 8 3 T T A", "split hit stand", (0, 7)),
    ("OBO 21 wins", "A T A K K A", "split", (20, 5)),
    ("peek_under_ten=false blackjack_takes=original", "6 T 5 A 9", "double", (-10, 5)),
    ("LS10", "T A 6 9", "decline surrender", "against an ace"),
    ("LS10", "T T 6 9", "surrender", (-5, 4)),
    ("ES surrender_vs_ace=false", "T A 6 K", "decline", (-10, 4)),
    ("D8", "5 6 3 T T T", "double", (20, 6)),
    ("D8", "4 6 3 T T T", "double", "only on hard 8 to 11"),
    ("D11", "6 6 4 T T T", "double", "only on hard 11$"),
    ("DDR", "6 T 5 9 2", "double surrender", (-10, 5)),
    ("DDR", "6 T 5 9 2", "double stand", (-20, 5)),
    ("DDR", "6 T 5 9 T", "double", (20, 5)),
    ("DDR", "T T 2 9 T", "double", (-20, 5)),
    ("DDR", "6 T 5 9 2 2", "double hit", "gets one card"),
    ("DDR ENHC", "6 T 5 2 A", "double surrender", (-10, 4)),
    ("DDR OBO", "8 T 8 3 2 T A", "split double surrender stand", (-20, 7)),
    ("DDR LS10", "6 A 5 9 2", "decline double", (-20, 5)),
    ("blackjack wins ties", "A T K A", "", (15, 4)),
    ("blackjack wins ties", "A A K K", "insure", (25, 4)),
    ("blackjack wins ties ENHC", "A T K A", "", (15, 3)),
    ("free bets", "6 T 5 T 2", "double", (-10, 5)),
    ("free bets", "6 T 5 9 T", "double", (20, 5)),
    ("free bets", "A T 7 T 6", "double", (-20, 5)),
    ("free bets DAN", "2 T 4 T 5 2", "hit double", (-20, 6)),
    ("free bets", "8 T 8 T 9 9", "split stand stand", (-10, 6)),
    ("free bets", "8 T 8 7 T T", "split stand stand", (20, 6)),
    ("free bets", "T T K T 9 9", "split stand stand", (-20, 6)),
    ("free bets", "8 T 8 T 9 5 T", "split stand hit", (-10, 7)),
    ("free bets", "8 T 8 T 9 3 2", "split stand double", (-10, 7)),
    ("free bets", "8 T 8 T 9 A 5", "split stand double", (-20, 7)),
    ("free bets", "8 T 8 7 9 A 2", "split stand double", (20, 7)),
    ("free bets ENHC", "8 T 8 3 9 3 9 A", "split double double", (-10, 8)),
    ("free bets OBO 21 wins", "8 T 8 3 T T A", "split hit stand", (10, 7)),
    ("free bets DDR", "8 T 8 T 9 3 2", "split stand double surrender", (-10, 7)),
    ("bonus 21s", "2 T 3 T 4 5 7", "hit hit hit", (15, 7)),
    ("bonus 21s", "2 T 3 T 4 5 2 5", "hit hit hit hit", (20, 8)),
    ("bonus 21s", "2 T 3 T 2 2 2 5 5", "hit hit hit hit hit", (30, 9)),
    ("bonus 21s", "2 T 3 T 2 2 2 2 3 5", "hit hit hit hit hit hit", (30, 10)),
    ("bonus 21s", "A T 2 T 2 3 3", "hit hit hit", (15, 7)),
    ("bonus 21s", "2 T 3 T 4 T 2", "hit hit hit", (15, 7)),
    ("bonus 21s", "2 T 3 T 6 T", "hit hit", (10, 6)),
    ("bonus 21s", "6H T 7H T 8D", "hit", (15, 5)),
    ("bonus 21s", "8H T 6H T 7H", "hit", (20, 5)),
    ("bonus 21s", "7S T 7S T 7S", "hit", (30, 5)),
    ("bonus 21s", "7S T 7S T 7S", "double", (20, 5)),
    ("bonus 21s", "9S T 6S T 6S", "hit", (10, 5)),
    ("bonus 21s", "6S T 7S 6 8S 5", "hit", (0, 6)),
    ("bonus 21s", "7S T 7H T 6S 8S T", "split hit stand", (20, 7)),
    ("bonus 21s charlie=5", "2 T 3 6 4 5 7", "hit hit hit", (15, 7)),
]  # fmt: skip


def played(line, cards, actions):
    rules = Rules(
        **read_listing(f"6D {line}").settings | {"double_after_split": "NDAS" not in line}
    )
    return replay(rules, parse_cards(cards), parse_actions(actions), [1000])


@pytest.mark.parametrize(("line", "cards", "actions", "expected"), ROUNDS)
def test_a_round(line, cards, actions, expected):
    if isinstance(expected, str):
        with pytest.raises(IllegalActionError, match=expected):
            played(line, cards, actions)
    else:
        finished, _ = played(line, cards, actions)
        assert (finished.net / 100, len(finished.drawn)) == expected


@pytest.mark.parametrize("decks", [1, "infinite"])
def test_a_spanish_shoe_deals_every_card_but_the_tens(decks):
    shoe = Shoe.for_rules(Rules(decks=decks, spanish_deck=True), Random(1))
    dealt = {shoe.draw() for _ in range(48 if decks == 1 else 1000)}
    assert len(dealt) == 48
    assert {card.rank for card in dealt} == {*"A23456789JQK"}


def test_the_cut_card_follows_the_shoe_to_a_spanish_deck():
    assert Rules(cut_card=300).changed("spanish_deck", True).cut_card == 6 * 48 - 78
    assert Rules(spanish_deck=True, cut_card="75%").cut_card == 216


@pytest.mark.parametrize(
    ("line", "cards", "actions", "remarks"),
    [
        ("H17", "5 T 6 T T", "double", [None]),
        ("21 wins", "5 T 6 T T", "double", [("21 wins", None)]),
        ("22 pushes", "T 6 T T 6", "stand", [("Dealer 22", None)]),
        ("22 pushes", "T 6 T T 4", "stand", [None]),
        ("DDR", "6 T 5 9 2", "double surrender", [("Rescued", None)]),
        ("LS", "T T 6 9", "surrender", [None]),
        ("OBO", "8 T 8 3 9 T A", "split double stand",
         [("Double returned", None), ("Bet returned", None)]),
        ("free bets", "8 T 8 T 9 9", "split stand stand", [None, None]),
        ("bonus 21s 21 wins", "8H T 6H T 7H", "hit", [("Suited 6-7-8", 2)]),
        ("bonus 21s", "7S T 7S T 7S", "hit", [("7-7-7 of spades", 3)]),
        ("bonus 21s", "2 T 3 T 4 5 7", "hit hit hit", [("5-card 21", 1.5)]),
    ],
)  # fmt: skip
def test_an_unusual_result_is_remarked_on(line, cards, actions, remarks):
    settled = (e for e in played(line, cards, actions)[1] if isinstance(e, ev.HandSettled))
    assert [event.remark and event.remark[1:] for event in settled] == remarks


def test_a_free_stake_takes_no_chips():
    _, events = played("free bets", "8 T 8 T 3 9 A 2", "split double double")
    staked = [(e.stake, e.free) for e in events if isinstance(e, ev.HandSplit | ev.Doubled)]
    assert staked == [(0, 1000), (0, 1000), (1000, 0)]
