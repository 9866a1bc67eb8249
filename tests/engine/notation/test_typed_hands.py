import pytest

from blackjack_gui.engine.cards import DECK, cards_text, parse_card, parse_cards
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.notation.typed_hands import read_hand

FULL = (24,) * 9 + (96,)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        *(
            (typed, "AS 7S")
            for typed in ("A7", "a-7", "A, 7", "A - 7", "As7", "A+7", "\uff21\uff17")
        ),
        ("KsQh", "KS QH"),
        ("1010", "10S 10S"),
        ("T10dA2c", "10S 10D AS 2C"),
        ("10♠ 6♦", "10S 6D"),
        ("10♠\ufe0f6♦\ufe0f", "10S 6D"),
        ("2♤3♡4♢5♧", "2S 3H 4D 5C"),
        ("K ♥ Q❤\ufe0f", "KH QH"),
        ("", ""),
    ],
)
def test_cards_as_players_write_them(typed, cards):
    assert cards_text(parse_cards(typed)) == cards


def test_stored_cards_come_back():
    assert tuple(parse_cards(cards_text(DECK))) == DECK
    assert parse_card("q♥\ufe0f") == ("Q", "H")


@pytest.mark.parametrize("word", ["11", "1", "A7x", "100", "KSS", "16"])
def test_what_is_not_a_card_is_named(word):
    with pytest.raises(InputError, match=f"'{word}' is not a card"):
        parse_cards(f"A {word}")


@pytest.mark.parametrize(
    ("typed", "ranks", "taken_for"),
    [
        ("88 v T", "8 8", None),
        ("8,8 VS. 10", "8 8", None),
        ("88vT", "8 8", None),
        ("22 against 10♦", "2 2", None),
        ("pair of 8s v T", "8 8", None),
        ("pair A v T", "A A", None),
        ("soft 18 v T", "A 7", "soft 18"),
        ("Soft21 v T", "A 5 5", "soft 21"),
        ("hard 16 v T", "10 6", "hard 16"),
        ("16 v T", "10 6", "hard 16"),
        ("12 v T", "10 2", "hard 12"),
        ("11 v T", "6 5", "hard 11"),
        ("10 v T", "6 4", "hard 10"),
        ("20 v T", "10 10", "hard 20"),
    ],
)
def test_hands_as_players_say_them(typed, ranks, taken_for):
    hand = read_hand(typed, None, FULL)
    assert [card.rank for card in hand.cards] == ranks.split()
    assert (hand.up.rank, hand.taken_for) == ("10", taken_for)


def test_every_total_is_made_of_cards_that_add_up_to_it():
    for kind, least, spare in (("hard", 4, 0), ("soft", 12, 10)):
        for total in range(least, 22):
            values = [card.value for card in read_hand(f"{kind} {total}", "5", FULL).cards]
            assert sum(values) + spare == total and (1 in values) == (kind == "soft")


def test_a_total_is_made_of_cards_that_the_shoe_has():
    one_six = (4, 4, 4, 4, 4, 1, 4, 4, 4, 16)
    assert cards_text(read_hand("16", "6", one_six).cards) == "9S 7S"
    with pytest.raises(InputError, match="lacks the cards for soft 18"):
        read_hand("soft 18", "6", (0, *one_six[1:]))


@pytest.mark.parametrize(
    ("text", "up", "values"),
    [
        ("pair of aces v 6", None, [1, 1, 6]),
        ("10 6 vs ace", None, [10, 6, 1]),
        ("Ace-seven against a nine", None, [1, 7, 9]),
        ("sixes v dealer's five", None, [6, 6, 5]),
        ("a pair of 8's", "king", [8, 8, 10]),
        ("A 7 v a", None, [1, 7, 1]),
    ],
)
def test_cards_may_be_named_in_words(text, up, values):
    hand = read_hand(text, up, [24] * 10)
    assert [card.value for card in (*hand.cards, hand.up)] == values
