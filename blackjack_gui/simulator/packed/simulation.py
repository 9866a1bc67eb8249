"""Estimate the edge by an ordinary average, as fast as rounds can be played."""

import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count
from math import ceil

import numpy as np

from ...strategy.estimates import Estimate
from ...strategy.hands import Ints
from ...strategy.plan import Plan
from ..chunks import in_order
from ..kernels import LUCKLESS, PLAIN, ROUNDS, SHOES
from ..statistics import control_rounds, estimate_of, plain_edge
from . import kernels as k
from .machine import build_machine

_CHUNK_ROUNDS = 1_000_000
_ENDLESS_DECKS, _ENDLESS_CUT = 20, 600  # with cards put back, these stand in for an infinite shoe


class PackedSimulation:
    def __init__(self, plan: Plan, seed: int | None = None, threads: int | None = None) -> None:
        self._threads, self._entropy = threads, np.random.SeedSequence(seed).entropy
        self._depletion, self._rules = int(not plan.rules.infinite), plan.rules
        if plan.rules.infinite:
            self._rules = replace(plan.rules, decks=_ENDLESS_DECKS, cut_card=_ENDLESS_CUT)
        self.machine = build_machine(plan)
        self.schedule = k.Schedule(self._rules.cut_card, 0)
        if plan.rules.cut_card:
            size, cut = self._rules.shoe_size, self._rules.cut_card
            pilot = self._chunk(k.Schedule(size, 0), 10_000, 0)
            cards_a_round = size / (pilot[PLAIN + ROUNDS] / pilot[SHOES] - 0.5)
            self.schedule = k.Schedule(cut, control_rounds(cut, size, cards_a_round))

    def edge(self, precision: float, rounds: int | None = None) -> Generator[Estimate, None, None]:
        """Yield ever better estimates, until so many rounds are played or the margin is met."""
        started = time.perf_counter()
        sums = np.zeros(LUCKLESS)
        with closing(self._parts(rounds)) as parts:
            for part in parts:
                sums += part
                edge, margin = map(float, plain_edge(sums))
                precise = (precision / max(margin, precision)) ** 2 if not rounds else 0
                progress = sums[PLAIN + ROUNDS] / rounds if rounds else precise
                yield estimate_of(sums, edge, margin, time.perf_counter() - started, progress)
                if progress >= 1:
                    return

    def shoes(self, chunk: int) -> k.Shoes:
        seed = np.random.SeedSequence(self._entropy, spawn_key=(chunk,))
        return k.new_shoes(self._rules.shoe_counts, self._depletion, seed)

    def _parts(self, rounds: int | None) -> Generator[Ints, None, None]:
        """Yield the sums of one part of the run after another, until they hold so many rounds."""
        chunks = ceil(rounds / _CHUNK_ROUNDS) if rounds else 0
        work = partial(
            self._chunk, self.schedule, ceil(rounds / chunks) if rounds else _CHUNK_ROUNDS
        )
        return in_order(work, range(1, chunks + 1) or count(1), self._threads)

    def _chunk(self, schedule: k.Schedule, rounds: int, number: int) -> Ints:
        sums = np.zeros(LUCKLESS, np.int64)
        k.play(self.machine, self.shoes(number), schedule, rounds, sums)
        return sums
