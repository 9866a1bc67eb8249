"""A decision that a player faces, apart from the table where it came up."""

from dataclasses import dataclass

from .cards import Card
from .hand import ANSWERS, Action, Question, Shape, legal_plays
from .money import Cents
from .rules import Rules


@dataclass(frozen=True)
class Situation:
    question: Question
    cards: tuple[Card, ...]
    up: Card
    legal: tuple[Action, ...]  # legal and affordable
    bet: Cents
    hands: int = 1  # how many hands the spot has

    @classmethod
    def under(
        cls, rules: Rules, question: Question, cards: tuple[Card, ...], up: Card, bet: Cents
    ) -> "Situation":
        """An unsplit hand of a player who can afford everything."""
        shape = Shape.of(card.value for card in cards)
        playing = question is Question.PLAY
        legal = legal_plays(rules, shape, up.value) if playing else ANSWERS[question]
        return cls(question, cards, up, legal, bet)

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(card.value for card in self.cards)

    @property
    def shape(self) -> Shape:
        return Shape.of(self.values, self.hands)
