"""A decision that a player faces, apart from the table where it came up."""

from dataclasses import dataclass

from .cards import Card
from .hand import Action, Question, Shape
from .money import Cents


@dataclass(frozen=True)
class Situation:
    question: Question
    cards: tuple[Card, ...]
    up: Card
    legal: tuple[Action, ...]  # legal and affordable
    bet: Cents
    hands: int = 1  # how many hands the spot has

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(card.value for card in self.cards)

    @property
    def shape(self) -> Shape:
        return Shape.of(self.values, self.hands)
