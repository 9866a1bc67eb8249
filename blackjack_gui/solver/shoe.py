"""Hold a shoe as ten counts, and compute the dealer's chances with any cards out of it."""

from collections import Counter, defaultdict
from functools import cache
from threading import Lock
from typing import TypeAlias

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import Shape
from ..engine.settlement import Dealer, Outcome
from ..strategy.hands import Floats, Ints, counts_of
from . import kernels
from .kernels import DealerTree, Remainders

_Orders: TypeAlias = dict[tuple[tuple[int, ...], Shape], Counter[int]]  # of a hand, by upcard
_ROOM, _ROOM_FOR_SPLITS = 3200, 20_000  # remainders: those of a chart, and of most whole solves


class CountedShoe:
    """The shoe caches the dealer's chances, since computing them is most of a solve."""

    def __init__(self, counts: tuple[int, ...], depletion: int, dealer: Dealer) -> None:
        self.counts, self.dealer = counts, dealer
        self.depletion = depletion  # 1, or 0 for an infinite shoe
        self._lock = Lock()
        self.forget()

    def forget(self) -> None:
        # The keys are sorted, and the last is higher than any that is looked for.
        self._keys, self._rows = np.array([np.iinfo(np.int64).max]), np.array([-1], np.int64)
        self._left = np.empty((_ROOM, len(VALUES)))
        self._chances = np.empty((_ROOM, len(self.dealer.outcomes), len(VALUES)))

    @property
    def cached_bytes(self) -> int:
        return self._left.nbytes + self._chances.nbytes

    def without(self, removed: Ints) -> Floats:
        """Return the cards left, never below 0. A hand that needs more has no chance anyway."""
        return np.maximum(np.array(self.counts, np.float64) - self.depletion * removed, 0)

    def next_card(self, removed: Ints) -> Floats:
        """Return [card, up]: the chance of the next card, with these and the upcard out."""
        left = self.without(removed + np.eye(len(VALUES), dtype=np.int64)).T
        size: Floats = np.maximum(left.sum(axis=0), 1)
        return left / size

    def dealer_chances(self, removed: Ints) -> Remainders:
        """Return the chances with each set of cards out. A set is given as counts @ DIGITS."""
        keys, key_of = np.unique(removed * self.depletion, return_inverse=True)
        with self._lock:
            places = np.searchsorted(self._keys, keys)
            rows, missing = self._rows[places], self._keys[places] != keys
            if missing.any():
                rows[missing] = self._work_out(keys[missing], places[missing])
            row_of = rows[key_of].reshape(removed.shape)
            return Remainders(row_of, self._left, self._chances, float(self.depletion))

    def _work_out(self, keys: Ints, places: Ints) -> Ints:
        start, end = len(self._keys) - 1, len(self._keys) - 1 + len(keys)
        if end > len(self._left):
            self._left, self._chances = _grown(self._left, end), _grown(self._chances, end)
        left, chances = self._left[start:end], self._chances[start:end]
        left[:] = self.without(counts_of(keys))
        work = _aligned(kernels.WORK)
        kernels.dealer_chances(_tree(self.dealer), left, float(self.depletion), chances, work)
        rows = np.arange(start, end, dtype=np.int64)
        self._keys = np.insert(self._keys, places, keys)
        self._rows = np.insert(self._rows, places, rows)
        return rows


def _grown(rows: Floats, needed: int) -> Floats:
    more = np.empty((max(_ROOM_FOR_SPLITS, 3 * needed // 2), *rows.shape[1:]))
    more[: len(rows)] = rows
    return more


def _aligned(size: int) -> Floats:
    """Return zeros that start on a cache line, so that no vector straddles two."""
    room = np.zeros(size + 8)
    return room[-room.ctypes.data % 64 // room.itemsize :][:size]


@cache
def _tree(dealer: Dealer) -> DealerTree:
    nodes, slots = [], []
    orderings: list[int] = []
    finals = _final_multisets(dealer)
    for cards in sorted({final[:n] for final in finals for n in range(1, len(final) + 1)}):
        outcome, by_upcard = finals.get(cards, (0, {}))
        slots += [outcome * len(VALUES) + up - 1 for up in by_upcard]
        orderings += by_upcard.values()
        nodes.append((len(cards) - 1, cards[-1] - 1, cards.count(cards[-1]) - 1, len(slots)))
    return DealerTree(
        np.array(nodes, np.int64), np.array(slots, np.int64), np.array(orderings, np.float64)
    )


def _final_multisets(dealer: Dealer) -> dict[tuple[int, ...], tuple[int, dict[int, int]]]:
    """Map each multiset on which the dealer ends, other than a plain bust, to its outcome and its
    number of legal orders by upcard."""
    finals = {}
    drawing: _Orders = {((up,), Shape.of([up])): Counter({up: 1}) for up in VALUES}
    while drawing:
        longer: _Orders = defaultdict(Counter)
        for (cards, hand), orders in drawing.items():
            if (outcome := dealer.outcome(hand)) is not None:
                finals[cards] = int(outcome), dict(orders)
                continue
            for value in VALUES:
                if dealer.outcome(after := hand.plus(value)) is Outcome.BUST:
                    break
                longer[tuple(sorted((*cards, value))), after].update(orders)
        drawing = longer
    return finals
