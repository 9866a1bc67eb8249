"""The hands that a drill can deal: as dealt, split for free, or doubled and open to rescue."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from ...engine.cards import ACE, VALUES, Card
from ...engine.hand import Action, Shape
from ...engine.rulebook import Rulebook
from ...strategy.chart import Chart
from ...strategy.hands import all_hands
from ...strategy.rows import Row

_LONGEST = 5  # cards, unless the rules give longer hands rows of their own


class DrillHand(NamedTuple):
    """A hand to deal. If it was split, that card comes first; if doubled, the draw comes last."""

    values: tuple[int, ...]
    shape: Shape

    def dealt(self, rulebook: Rulebook, upcard: int, chance: Random) -> list[Card]:
        """Return the upcard, then the hand, in mixed suits if a bonus could change the play."""
        values = self._in_order(chance)
        while True:
            cards = cards_of(rulebook, [upcard, *values], chance)
            if len({card.suit for card in cards[1:]}) > 1 or not rulebook.state(self.shape).run:
                return cards

    def _in_order(self, chance: Random) -> list[int]:
        """Order the cards to deal. Aces come last, or the hand would have stood on the way."""
        if self.shape.stake.doubled:
            return list(self.values)
        split, drawn = self.values[: self.shape.hands - 1], self.values[self.shape.hands - 1 :]
        if len(self.values) == 2:
            return [*split, *chance.sample(drawn, len(drawn))]
        return [*split, *sorted(drawn, key=lambda value: value == ACE)]


def cards_of(rulebook: Rulebook, values: list[int], chance: Random) -> list[Card]:
    """Return cards of these values, all different if one deck has enough."""
    cards: list[Card] = []
    for value in values:
        fitting = [card for card in rulebook.rules.deck if card.value == value]
        cards.append(chance.choice([card for card in fitting if card not in cards] or fitting))
    return cards


def hands_by_row(chart: Chart) -> dict[Row, list[DrillHand]]:
    """Group the drill hands by the printed row that each is played by."""
    rows, found = defaultdict(list), dict[Shape, Row]()
    for hand in _drill_hands(chart.rulebook):
        if (shape := hand.shape) not in found:
            found[shape] = chart.printed(chart.cell_of(shape, ACE)).row
        rows[found[shape]].append(hand)
    return dict(rows)


def _drill_hands(rulebook: Rulebook) -> Iterator[DrillHand]:
    hands, longest = all_hands(), max(_LONGEST, *rulebook.long_hands.cards, 0)
    free = {
        pair: stake
        for pair in VALUES
        if (stake := rulebook.new_hand_stake(pair)).house
        and Action.SPLIT in rulebook.plays(Shape.of((pair, pair)), ACE)
    }
    halves = {pair: Shape.of([pair], 2, stake) for pair, stake in free.items()}
    split = cache(lambda number, pair: hands.shapes[number].with_past(halves[pair]))
    for values, number in zip(hands.values, hands.shape_of.tolist(), strict=True):
        if len(values) <= longest:
            yield DrillHand(values, hands.shapes[number])
            for pair in sorted(free.keys() & values):
                at = values.index(pair)
                yield DrillHand((pair, *values[:at], *values[at + 1 :]), split(number, pair))
    starts = [DrillHand(two, Shape.of(two)) for two in combinations_with_replacement(VALUES, 2)]
    starts += [DrillHand((pair, v), half.plus(v)) for pair, half in halves.items() for v in VALUES]
    for values, shape in starts:
        if Action.DOUBLE in rulebook.plays(shape, ACE):
            doubled = rulebook.after(shape, Action.DOUBLE)
            drawn = (DrillHand((*values, value), doubled.plus(value)) for value in VALUES)
            yield from (hand for hand in drawn if not hand.shape.bust)
