"""Find the decisions that a player of the chart meets in a round, and how often."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...engine.cards import VALUES
from ...engine.hand import DRAWING_PLAYS, ONE_BET, Action, Shape, Stake
from ...strategy.chart import Chart
from ...strategy.hands import BUST, Bools, Floats, Ints, all_hands
from ...strategy.rows import Cell

_ONE_OF_EACH = np.eye(len(VALUES))


class IndexedHand(NamedTuple):
    """An index sees only a hand's cell and its legal plays."""

    cell: Cell
    legal: tuple[Action, ...]


class _Hands(NamedTuple):
    """These are hands against upcards, each with the number of its decision."""

    hands: Ints
    ups: Ints
    numbers: Ints
    chances: Floats


@dataclass(frozen=True, eq=False)
class Decisions:
    """Each array has a row for each decision in `kinds`."""

    kinds: list[IndexedHand]
    after_check: Bools  # whether the dealer has by then looked for blackjack
    _by_stake: Mapping[Stake, _Hands]

    @property
    def chances(self) -> Floats:
        """Return how many times each decision is met in a round, on average."""
        found = np.zeros(len(self.kinds))
        for met in self._by_stake.values():
            np.add.at(found, met.numbers, met.chances)
        return found

    @property
    def cards(self) -> Floats:
        """Return [kind, card]: each decision's mean hand, with its upcard."""
        cards = all_hands().counts[:, None] + _ONE_OF_EACH
        return self.means(dict.fromkeys(self._by_stake, cards))

    def means(self, by_stake: Mapping[Stake, Floats]) -> Floats:
        """Average each stake's [hand, up, anything] over the hands, to give [kind, anything]."""
        sums = np.zeros((len(self.kinds), by_stake[ONE_BET].shape[-1]))
        for stake, met in self._by_stake.items():
            each = np.nan_to_num(by_stake[stake][met.hands, met.ups]) * met.chances[:, None]
            np.add.at(sums, met.numbers, each)
        return sums / self.chances[:, None]


def decisions_under(chart: Chart) -> Decisions:
    """Return the decisions met from a full shoe. Resplits and their hands are left out."""
    return _ForwardPass(chart).decisions()


class _ForwardPass:
    """Chances flow from hand to hand, a card at a time. A `past` is a `Shape` with no cards."""

    def __init__(self, chart: Chart) -> None:
        self._chart, self._rulebook, self._hands = chart, chart.rulebook, all_hands()
        self._shoe = np.array(chart.rules.shoe_counts, np.float64)
        self._chances: dict[Shape, Floats] = defaultdict(
            lambda: np.zeros((len(self._hands), len(VALUES)))
        )
        self._numbers: dict[IndexedHand, int] = {}
        self._after_check: list[bool] = []
        self._met: dict[Stake, list[tuple[Ints, Ints, Ints, Floats]]] = defaultdict(list)

    def decisions(self) -> Decisions:
        upcard = self._shoe / self._shoe.sum()
        for first, drawn in enumerate(self._next_card(np.zeros(len(VALUES)))):
            self._deal_second(Shape(), first, upcard * drawn)
        for cards in range(2, int(self._hands.cards.max()) + 1):
            self._play(Shape(), cards)  # before the hands that its splits make
            for past in [past for past in self._chances if past != Shape()]:
                self._play(past, cards)
        by_stake = {
            stake: _Hands(*map(np.concatenate, zip(*met, strict=True)))
            for stake, met in self._met.items()
        }
        return Decisions(list(self._numbers), np.array(self._after_check), by_stake)

    def _next_card(self, out: Floats) -> Floats:
        """Return [..., card, up]: the chance of the next card, with these and the upcard out."""
        left = np.maximum(self._shoe[:, None] - out[..., None] - _ONE_OF_EACH, 0)
        chances: Floats = left / left.sum(axis=-2, keepdims=True)
        return chances

    def _deal_second(self, past: Shape, first: int, chance: Floats) -> None:
        drawn = self._next_card(_ONE_OF_EACH[first] * (1 + bool(past.split_from)))
        self._chances[past][self._hands.first_two[first]] += chance * drawn

    def _play(self, past: Shape, cards: int) -> None:
        hands, chances = self._hands, self._chances[past]
        held = np.flatnonzero((hands.cards == cards) & chances.any(axis=1))
        for shape in np.unique(hands.shape_of[held]).tolist():
            alike = held[hands.shape_of[held] == shape]
            self._decide(hands.shapes[shape].with_past(past), past, alike, chances[alike])

    def _decide(self, hand: Shape, past: Shape, alike: Ints, chances: Floats) -> None:
        row = self._chart.cell_of(hand, 1).row
        numbers = np.full(len(VALUES), -1)
        making: dict[Action, Floats] = defaultdict(lambda: np.zeros(len(VALUES)))
        for up, legal in zip(VALUES, self._rulebook.choices_by_upcard(hand, VALUES), strict=True):
            if len(legal) < 2 or not chances[:, up - 1].any():
                continue
            cell = Cell(row, up)
            play = self._chart.ranking(cell).among(legal)[0]
            if play is not Action.SPLIT or not past.split_from:
                making[play][up - 1] = 1
                numbers[up - 1] = self._number(IndexedHand(cell, legal), hand)
        which, ups = np.nonzero(chances * (numbers >= 0))
        if len(which):
            self._met[hand.stake].append((alike[which], ups, numbers[ups], chances[which, ups]))
        for play, by_up in making.items():
            if play is Action.SPLIT:
                for stake in (hand.stake, self._rulebook.new_hand_stake(hand.pair)):
                    split = self._rulebook.state(Shape(split_from=hand.pair, hands=2, stake=stake))
                    self._deal_second(split, hand.pair - 1, chances[0] * by_up)
            elif play in DRAWING_PLAYS:
                after = past._replace(stake=self._rulebook.after(hand, play).stake)
                self._draw(after, alike, chances * by_up)

    def _number(self, decision: IndexedHand, hand: Shape) -> int:
        if decision not in self._numbers:
            self._numbers[decision], up = len(self._numbers), decision.cell.up
            early = self._rulebook.asks_early_surrender(hand, up)
            self._after_check.append(self._rulebook.checks_under(up) and not early)
        return self._numbers[decision]

    def _draw(self, past: Shape, alike: Ints, chances: Floats) -> None:
        drawn = chances[:, None] * self._next_card(self._hands.counts[alike].astype(np.float64))
        after = self._hands.successor[alike]
        np.add.at(self._chances[past], after[after != BUST], drawn[after != BUST])
