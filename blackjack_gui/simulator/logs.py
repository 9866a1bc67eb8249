"""Specify a run whose rounds are logged one by one, to be read for counts and trips."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from . import kernels as k
from .tables import Tables

STREAM_ROUNDS = 8192


class Logging(NamedTuple):
    pages: Tables  # each array has a first axis of pages
    key: np.uint64  # with a stream's number, it fixes that stream's shuffles
    cut: int
    rounds: int = STREAM_ROUNDS  # of each stream, which then finishes its shoe

    @property
    def room(self) -> int:
        return self.rounds + k.MOST_ROUNDS + int(self.pages.game["leave_entries"][0])


def key_of(seed: int | None, purpose: int) -> np.uint64:
    """Return a random key for one purpose. Each has its own shuffles, so errors are independent."""
    return np.uint64(np.random.SeedSequence(seed, spawn_key=[purpose]).generate_state(1, "u8")[0])


def chunks_of(streams: int, start: int = 0) -> Iterator[range]:
    return (range(first, first + streams) for first in count(start, streams))
