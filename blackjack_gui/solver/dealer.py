"""The dealer's chances, for many shoes at once."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import Shape
from ..engine.rules import Rules
from ..engine.settlement import Outcome, dealer_outcome
from ..strategy.hands import DIGITS, Floats, Ints
from .kernels import WORK, DealerTree, dealer_chances


@dataclass(frozen=True)
class Source:
    """The shoe that a round is dealt from, and the one rule that the dealer's chances depend on."""

    counts: tuple[int, ...]
    depletion: int  # 1, or 0 for an infinite shoe
    hit_soft_17: bool

    @classmethod
    def of(cls, rules: Rules, counts: tuple[int, ...] | None = None) -> "Source":
        depletion = int(counts is not None or not rules.infinite)
        return cls(counts or rules.shoe_counts, depletion, rules.hit_soft_17)

    def without(self, removed: Ints) -> Floats:
        """What is left. Removing more than there is leaves none; such hands have no chance."""
        return np.maximum(np.array(self.counts, np.float64) - self.depletion * removed, 0)

    def draw(self, removed: Ints) -> Floats:
        """[up, card]: the chance of the next card, with these cards and the upcard out."""
        left = self.without(removed + np.eye(len(VALUES), dtype=np.int64))
        size: Floats = np.maximum(left.sum(axis=1, keepdims=True), 1)
        return left / size

    def face(self, removed: Ints) -> tuple[Ints, Floats, Floats]:
        """For rows of removed cards: which distinct shoe each leaves, those shoes, and the
        dealer's chances in them."""
        keys = removed @ (DIGITS * self.depletion)
        _, first, shoe_of = np.unique(keys, return_index=True, return_inverse=True)
        left = self.without(removed[first])
        chances = np.empty((len(left), len(Outcome), len(VALUES)))
        work = _aligned(WORK)
        dealer_chances(_tree(self.hit_soft_17), left, float(self.depletion), chances, work)
        return shoe_of.astype(np.int64), left, chances


def _aligned(size: int) -> Floats:
    """Zeros that start on a cache line, so that no vector straddles two."""
    room = np.zeros(size + 8)
    return room[-room.ctypes.data % 64 // room.itemsize :][:size]


@cache
def _tree(hit_soft_17: bool) -> DealerTree:
    nodes, slots = [], []
    orderings: list[int] = []
    finals = _final_multisets(hit_soft_17)
    for cards in sorted({final[:n] for final in finals for n in range(1, len(final) + 1)}):
        outcome, by_upcard = finals.get(cards, (0, {}))
        slots += [outcome * len(VALUES) + up - 1 for up in by_upcard]
        orderings += by_upcard.values()
        nodes.append((len(cards) - 1, cards[-1] - 1, cards.count(cards[-1]) - 1, len(slots)))
    return DealerTree(
        np.array(nodes, np.int64), np.array(slots, np.int64), np.array(orderings, np.float64)
    )


def _final_multisets(hit_soft_17: bool) -> dict[tuple[int, ...], tuple[int, dict[int, int]]]:
    """Each multiset on which the dealer stands: its outcome and its legal orders by upcard."""
    finals = {}
    drawing: dict[tuple[int, ...], Counter[int]] = {(up,): Counter({up: 1}) for up in VALUES}
    while drawing:
        longer: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        for cards, orders in drawing.items():
            outcome = dealer_outcome(hit_soft_17, Shape.of(cards))
            if outcome is not None:
                finals[cards] = int(outcome), dict(orders)
                continue
            for value in VALUES[: 21 - sum(cards)]:
                longer[tuple(sorted((*cards, value)))].update(orders)
        drawing = longer
    return finals
