"""Cards and their text form. A card's value is 1 for an ace and 10 for a court card."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .errors import InputError, quoted

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
UPCARDS = (*range(2, TEN + 1), ACE)  # the order of a chart's columns
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
_VALUE = {rank: min(place, TEN) for place, rank in enumerate(RANKS, start=1)}
_CARD = re.compile(r"(10|[2-9ATJQK])([SHDC]?)")


class Card(NamedTuple):
    rank: str
    suit: str

    @property
    def value(self) -> int:
        return _VALUE[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def words(text: str) -> list[str]:
    """The items of a list typed with commas or spaces between them."""
    return [word for word in re.split(r"[,\s]+", text) if word]


def parse_card(word: str) -> Card:
    """`A`, `10`, `t` or, with a suit, `QH`. A card without a suit is a spade."""
    found = _CARD.fullmatch(word.strip().upper())
    if not found:
        raise InputError(f"{quoted(word)} is not a card: use A, 2 to 10, J, Q or K")
    return Card("10" if found[1] == "T" else found[1], found[2] or SUITS[0])


def parse_cards(text: str) -> list[Card]:
    return [parse_card(word) for word in words(text)]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def value_name(value: int) -> str:
    return RANKS[value - 1]


def a_value(value: int) -> str:
    """`an ace`, `a 6`, `an 8`."""
    return "an ace" if value == ACE else f"an {value}" if value == 8 else f"a {value}"


def value_plural(value: int) -> str:
    return "aces" if value == ACE else f"{value}s"


def count_values(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many of the cards have each value, ace to ten."""
    values = [card.value for card in cards]
    return tuple(values.count(value) for value in VALUES)
