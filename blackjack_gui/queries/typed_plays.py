"""Gets the trainer's advice on a hand that was typed in, not dealt."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..engine.cards import Card, count_values
from ..engine.errors import InputError, quoted
from ..engine.hand import PLAYS, Action, Question, Shape, first_plays, why_not
from ..engine.money import dollars
from ..engine.notation.typed_hands import TypedHand
from ..engine.rules import Rules
from ..engine.situation import Counts, Situation
from ..strategy.solution import SolvedGame
from ..strategy.values import HandValues
from ..trainer.grading.grades import Advice, advise
from ..trainer.grading.standards import ExactShoe, PrintedChart


@dataclass(frozen=True)
class _AnySuits(PrintedChart):
    """A hand that was typed without its suits is valued by its ranks alone."""

    def values_of(self, now: Situation, up: int) -> HandValues:
        return self.solved.exact.values_of(now.values, up)


@dataclass(frozen=True)
class _GivenShoe(ExactShoe):
    counts: Counts = ()  # before the deal

    def unseen(self, now: Situation) -> Counts:
        dealt = count_values((*now.cards, now.up))
        return tuple(held - out for held, out in zip(self.counts, dealt, strict=True))


def read_play(word: str, rules: Rules, cards: Sequence[Card], up: Card) -> Action:
    name = str(word).strip().lower()
    if name not in PLAYS:
        raise InputError(f"{quoted(word)} is not a play: use {', '.join(PLAYS)}")
    play, hand = Action(name), Shape.of(card.value for card in cards)
    if play not in first_plays(rules, hand, up.value):
        raise InputError(f"this hand cannot {play}. {why_not(rules, hand, up.value, play)}")
    return play


def advise_typed(
    solved: SolvedGame, typed: TypedHand, shoe: tuple[Counts, HandValues] | None = None
) -> Advice:
    """Advise by the chart or, given a shoe and the hand's values in it, by those."""
    cards, up, by_chart = typed.cards, typed.up, PrintedChart if typed.suited else _AnySuits
    legal = first_plays(solved.rules, Shape.of(card.value for card in cards), up.value)
    standard = _GivenShoe(solved, shoe[1], shoe[0]) if shoe else by_chart(solved)
    return advise(standard, Situation(Question.PLAY, tuple(cards), up, legal, dollars(1)))
