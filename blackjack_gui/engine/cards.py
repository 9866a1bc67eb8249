"""Read and write cards. A card's value is 1 for an ace and 10 for a court card."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from .errors import InputError, quoted

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
UPCARDS = (*range(2, TEN + 1), ACE)  # the order of a chart's columns
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
SPADES = SUITS[0]
_VALUE = {rank: min(place, TEN) for place, rank in enumerate(RANKS, start=1)}
_CARD = re.compile(r"(?:10|[2-9ATJQK])[SHDC]?")
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH")
# A space before a suit's sign, and the selectors that make a sign an emoji or plain text.
_AROUND_SIGNS = re.compile(r" (?=[♠-♧❤])|[\ufe0e\ufe0f]")
_BETWEEN_CARDS = re.compile(r"[-–,+/;\s]+")


class Card(NamedTuple):
    rank: str
    suit: str

    @property
    def value(self) -> int:
        return _VALUE[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
SPANISH_DECK = tuple(card for card in DECK if card.rank != "10")
_BY_NAME = {
    name + suit: Card(rank, suit or SUITS[0])
    for name, rank in [*zip(RANKS, RANKS, strict=True), ("T", "10")]
    for suit in ("", *SUITS)
}


def words(text: str) -> list[str]:
    """Split a list that was typed with commas or spaces between its items."""
    return [word for word in re.split(r"[,\s]+", text) if word]


def parse_card(word: str) -> Card:
    """Read `A`, `10`, `t` or, with a suit, `QH` or `Q♥`. A card without a suit is a spade."""
    card = _BY_NAME.get(word) or _BY_NAME.get(_in_letters(word).strip().upper())
    if not card:
        raise _not_a_card(word)
    return card


def parse_cards(text: str) -> list[Card]:
    """Read cards that are separated by commas, spaces, hyphens or nothing."""
    try:
        return [_BY_NAME[word] for word in text.split()]  # fast, for stored rounds
    except KeyError:
        typed = _BETWEEN_CARDS.split(_in_letters(text))
    return [card for word in typed for card in _run_of_cards(word)]


def have_suits(text: str) -> bool:
    """Return True if every card in the text is written with its suit."""
    return all(name.endswith(SUITS) for name in _CARD.findall(_in_letters(text).upper()))


def _run_of_cards(word: str) -> list[Card]:
    names = _CARD.findall(word.upper())
    if "".join(names) != word.upper():
        raise _not_a_card(word)
    return [_BY_NAME[name] for name in names]


def _in_letters(text: str) -> str:
    return _AROUND_SIGNS.sub("", unicodedata.normalize("NFKC", text)).translate(_SUIT_SIGNS)


def _not_a_card(word: str) -> InputError:
    return InputError(f"{quoted(word)} is not a card: use A, 2 to 10, J, Q or K")


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def value_name(value: int) -> str:
    return RANKS[value - 1]


def a_value(value: int) -> str:
    """Return the value with its article: `an ace`, `a 6`, `an 8`."""
    return "an ace" if value == ACE else f"an {value}" if value == 8 else f"a {value}"


def value_plural(value: int) -> str:
    return "aces" if value == ACE else f"{value}s"


def count_values(cards: Iterable[Card]) -> tuple[int, ...]:
    """Return how many of the cards have each value, ace to ten."""
    values = [card.value for card in cards]
    return tuple(values.count(value) for value in VALUES)
