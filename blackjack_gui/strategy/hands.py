"""List all 3,072 unbusted hands of two or more cards, as multisets of values."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import TEN, VALUES
from ..engine.hand import Shape

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Bools: TypeAlias = NDArray[np.bool_]
BUST = -1
_BITS = 6  # for each value's count, in a key
_PLACES = _BITS * np.arange(len(VALUES), dtype=np.int64)
DIGITS = 1 << _PLACES  # counts @ DIGITS is the key that names a multiset


class Hands:
    """The hands are in an order that puts each after all that it can become by drawing.

    Along an axis of cards or upcards, index 0 is the ace and index 9 the ten.
    """

    def __init__(self) -> None:
        found = sorted(_multisets((), Shape()), key=lambda hand: _sweep_order(hand[1]))
        self.values = [values for values, _ in found]
        self._index = {values: index for index, values in enumerate(self.values)}
        self.shapes = list(dict.fromkeys(shape for _, shape in found))
        numbers = {shape: number for number, shape in enumerate(self.shapes)}
        self.shape_of: Ints = np.array([numbers[shape] for _, shape in found], np.int64)
        self.counts: Ints = np.array([[h.count(v) for v in VALUES] for h in self.values], np.int64)
        self.cards: Ints = self.counts.sum(axis=1)
        self.keys: Ints = self.counts @ DIGITS
        keys = self.keys
        order = np.argsort(keys)
        drawn = keys[:, None] + DIGITS
        nearest = order[np.searchsorted(keys[order], drawn).clip(max=len(keys) - 1)]
        self.successor: Ints = np.where(keys[nearest] == drawn, nearest, BUST)
        self.first_two: Ints = np.array([[self.index((a, b)) for b in VALUES] for a in VALUES])

    def __len__(self) -> int:
        return len(self.values)

    def index(self, values: Iterable[int]) -> int:
        return self._index[tuple(sorted(values))]

    def shape(self, index: int) -> Shape:
        return self.shapes[int(self.shape_of[index])]


@cache
def all_hands() -> Hands:
    return Hands()


def counts_of(keys: Ints) -> Ints:
    return (keys[:, None] >> _PLACES) & ((1 << _BITS) - 1)


def _multisets(values: tuple[int, ...], shape: Shape) -> Iterator[tuple[tuple[int, ...], Shape]]:
    if len(values) >= 2:
        yield values, shape
    for value in range(values[-1] if values else 1, min(TEN, 21 - shape.hard) + 1):
        yield from _multisets((*values, value), shape.plus(value))


def _sweep_order(shape: Shape) -> tuple[int, ...]:
    """Sort hard 21 to 11, soft 21 to 12, then hard 10 to 4, keeping each chart row together."""
    stage = 1 if shape.soft else 0 if shape.total >= 11 else 2
    return stage, -shape.total, -shape.pair, shape.cards
