"""A situation is a decision that a player faces, apart from the table where it came up."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from .cards import VALUES, Card, count_values
from .hand import ONE_BET, Action, Question, Shape, Stake
from .money import Cents
from .rules import Rules

Counts: TypeAlias = tuple[int, ...]  # of cards by value, ace to ten
NO_CARDS: Counts = (0,) * len(VALUES)


class ShoeAsSeen(NamedTuple):
    """These are the cards that a player has seen since the shuffle, never the hole card."""

    discards: Counts = NO_CARDS
    on_table: Counts = NO_CARDS

    @property
    def seen(self) -> Counts:
        return tuple(map(sum, zip(self.discards, self.on_table, strict=True)))

    @property
    def off_the_top(self) -> "ShoeAsSeen":
        """Return the shoe as a non-counter sees it: this round, dealt from a fresh shoe."""
        return ShoeAsSeen(on_table=self.on_table)

    def unseen(self, rules: Rules) -> Counts:
        """Return the unseen cards of each value. An infinite shoe keeps its proportions."""
        if rules.infinite:
            return rules.shoe_counts
        return tuple(full - out for full, out in zip(rules.shoe_counts, self.seen, strict=True))


@dataclass(frozen=True)
class Situation:
    question: Question
    cards: tuple[Card, ...]
    up: Card
    legal: tuple[Action, ...]  # legal and affordable
    bet: Cents
    hands: int = 1  # how many hands the spot has
    # Left out, it is these cards alone, from a fresh shoe.
    shoe: ShoeAsSeen = field(default_factory=ShoeAsSeen, repr=False)
    stake: Stake = field(default=ONE_BET, repr=False)  # what rides on the hand, in bets

    def __post_init__(self) -> None:
        if self.shoe == ShoeAsSeen():
            object.__setattr__(self, "shoe", self.alone)

    @property
    def alone(self) -> ShoeAsSeen:
        """Return the shoe as if nothing had been seen but this hand and the upcard."""
        return ShoeAsSeen(on_table=count_values((*self.cards, self.up)))

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(card.value for card in self.cards)

    @property
    def shape(self) -> Shape:
        return Shape.of(self.values, self.hands, self.stake)
