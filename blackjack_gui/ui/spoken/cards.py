"""Names cards and hands as a player says them: `ten and six, sixteen`."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from ...engine.cards import RANKS, Card
from ...engine.hand import Shape
from ...engine.plurals import listed

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = {2: "twenty", 3: "thirty"}
_RANKS = dict(zip(RANKS, ("ace", *_SMALL[2:11], "jack", "queen", "king"), strict=True))
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


class Suits(Enum):
    """How much of a card's suit is said, which is as little as matters."""

    NONE = auto()
    COLOUR_OF_SEVENS = auto()  # as the Red 7 count needs
    ALL = auto()


def card_name(card: Card, suits: Suits = Suits.NONE) -> str:
    if suits is Suits.ALL:
        return f"{_RANKS[card.rank]} of {_SUITS[card.suit]}"
    if suits is Suits.COLOUR_OF_SEVENS and card.rank == "7":
        return f"{'red' if card.suit in 'HD' else 'black'} seven"
    return _RANKS[card.rank]


def a_card(card: Card, suits: Suits = Suits.NONE) -> str:
    name = card_name(card, suits)
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"


def card_names(cards: Iterable[Card | None], suits: Suits = Suits.NONE) -> str:
    return listed(card_name(card, suits) if card else "a card face down" for card in cards)


def total_words(hand: Shape) -> str:
    if hand.blackjack:
        return "blackjack"
    tens, units = divmod(hand.total, 10)
    total = _SMALL[hand.total] if tens < 2 else _TENS[tens] + f"-{_SMALL[units]}" * bool(units)
    return "soft " * (hand.soft and hand.total < 21) + total + ", bust" * hand.bust


def hand_words(cards: Sequence[Card], hand: Shape | None, suits: Suits = Suits.NONE) -> str:
    """Return the cards and, given the hand that they make, its total."""
    if len(cards) == 1:
        return a_card(cards[0], suits)
    return card_names(cards, suits) + (f", {total_words(hand)}" if hand else "")
