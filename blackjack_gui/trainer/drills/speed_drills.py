"""The drills on counting at a dealer's speed: cards that turn by themselves, and a whole table."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from random import Random

from ...counting.typed_numbers import count_text
from ...engine.cards import Card
from ...engine.hand import Action, Shape
from ..counting.skills import CountingSkill
from ..record.exercises import Exercise
from .count_subject import MOST_CHOICES, Item, number_choices
from .exhibits import CountedCards, WholeTable
from .questions import DrillQuestion, Reply
from .tag_drills import CardSubject

FIRST_PACE, _FASTEST, _SLOWEST = 1.2, 0.2, 3.0  # in seconds a card
_FASTER, _SLOWER = 0.9, 1.35  # at which about three answers in four are right
_PACE = re.compile(r"([0-9]+\.[0-9]+) s each")
_FEWEST_CARDS, _MOST_CARDS = 14, 20
_HANDS = (3, 5, 7)
_DEALER_STANDS, _DECKS = 17, 2
_LONGEST_HAND = 5  # that has room to show each card's rank


def at_pace(question: DrillQuestion, seconds: float) -> DrillQuestion:
    return replace(question, asked=f"{question.asked}, {seconds:.2f} s each", turn_seconds=seconds)


def next_pace(seconds: float, *, right: bool, hinted: bool) -> float:
    """Follow the player by a staircase: faster after a right count, and slower after a miss."""
    factor = _SLOWER if not right else 1 if hinted else _FASTER
    return round(min(_SLOWEST, max(_FASTEST, seconds * factor)), 2)


def pace_after(last: Exercise | None) -> float:
    if not (last and (found := _PACE.search(last.asked))):
        return FIRST_PACE
    return next_pace(float(found[1]), right=last.correct, hinted=last.hinted)


class _SpeedSubject(CardSubject):
    has_lesson = False

    def _choices(self, answer: float, chance: Random) -> dict[Reply, str]:
        grain = 1 if all(tag == int(tag) for tag in self._by_tag) else 0.5
        near = (answer + grain * step for step in range(-MOST_CHOICES, MOST_CHOICES + 1))
        return number_choices(near, answer, chance)


class KeepingUp(_SpeedSubject):
    skill, title, about = CountingSkill.KEEPING_UP, "Keep up", "Cards that turn by themselves"
    prompt, effort = "What is the count?", 4

    def _items(self) -> Iterator[Item]:
        yield Item((self.skill, str(self.count.system)), "Keeping up with the cards", self._deal)

    def _deal(self, chance: Random) -> DrillQuestion:
        cards = tuple(chance.sample(self.rules.deck, chance.randint(_FEWEST_CARDS, _MOST_CARDS)))
        *_, total = counts = list(accumulate(map(self._tag, cards)))
        return DrillQuestion(
            f"{len(cards)} cards",
            self._choices(total, chance),
            total,
            CountedCards(cards, tuple(map(count_text, counts))),
            working=f"These {len(cards)} cards come to {count_text(total)}.",
            deck=cards,
            turn_seconds=FIRST_PACE,
            hint_after=lambda n: f"Hint: the count so far is {count_text(self._sum(cards[:n]))}.",
        )


class TableAtOnce(_SpeedSubject):
    skill, title, about = "whole_table", "A whole table", "Every hand of a round at once"
    prompt, effort = "What do all these cards count?", 2

    def _items(self) -> Iterator[Item]:
        for hands in _HANDS:
            topic = self.skill, f"{self.count.system} {hands}"
            yield Item(topic, f"A table of {hands} hands", partial(self._deal, hands))

    def _deal(self, hands: int, chance: Random) -> DrillQuestion:
        shoe = chance.sample(self.rules.deck * _DECKS, len(self.rules.deck) * _DECKS)
        dealer = [shoe.pop()]
        played = tuple(self._played(shoe, dealer[0]) for _ in range(hands))
        while Shape.of(card.value for card in dealer).total < _DEALER_STANDS:
            dealer.append(shoe.pop())
        total = self._sum([*dealer, *(card for hand in played for card in hand)])
        each = ", ".join(count_text(self._sum(hand)) for hand in played)
        return DrillQuestion(
            f"A table of {hands} hands",
            self._choices(total, chance),
            total,
            WholeTable(tuple(dealer), played),
            working=f"From the left, the hands count {each}. With the dealer’s "
            f"{count_text(self._sum(dealer))}, that makes {count_text(total)}.",
        )

    def _played(self, shoe: list[Card], up: Card) -> tuple[Card, ...]:
        """Return a hand that has hit and stood by the chart."""
        cards, chart = [shoe.pop(), shoe.pop()], self.syllabus.solved.chart
        while (shape := Shape.of(card.value for card in cards)).total < 21:
            if (
                shape.cards == _LONGEST_HAND
                or chart.play(shape, up.value, (Action.HIT, Action.STAND)) is Action.STAND
            ):
                break
            cards.append(shoe.pop())
        return tuple(cards)
