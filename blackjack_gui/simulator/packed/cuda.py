"""Take the ordinary average on a graphics card. Importing needs the `cuda` extra."""

from collections.abc import Generator
from math import ceil, inf
from typing import Any

import numpy as np

from ... import jit
from ...strategy.hands import Ints
from ...strategy.plan import Plan
from ..cuda import launch
from ..devices import check_agreement
from ..kernels import LUCKLESS
from . import cuda_kernels
from . import kernels as k
from .simulation import PackedSimulation

cuda = jit.cuda()
_BLOCK = 512  # threads
_MOST_THREADS = 1 << 18  # the same on every card, so that a seed deals the same shoes on all
_MOST_ROUNDS = 4096  # a thread's in one launch: its sums fit 32 bits, and no launch is long


class CudaPackedSimulation(PackedSimulation):
    def __init__(self, plan: Plan, seed: int | None = None) -> None:
        """Refuse a card that does not play one batch of shoes just as the processor does, or whose
        second launch does not go on from its first."""
        super().__init__(plan, seed)
        self._on_card = k.Machine(*map(cuda.to_device, self.machine))
        batch, sums = self.shoes(0), np.zeros(LUCKLESS, np.int64)
        words = batch.random.reshape(k.RANDOM_WORDS, k.LANES)
        generators, same_generators = cuda.to_device(words), cuda.to_device(words)
        k.play(self.machine, batch, self.schedule, 1, sums)
        first, second = (self._launch(generators, k.LANES, 1) for _ in range(2))
        both = self._launch(same_generators, k.LANES, 2)
        check_agreement(np.array_equal(first, sums) and np.array_equal(first + second, both))

    def _parts(self, rounds: int | None) -> Generator[Ints, None, None]:
        """Each launch doubles the run, up to a limit, so that a short run wastes little."""
        random = np.random.default_rng(self._entropy)
        generators = cuda.to_device(
            random.integers(1 << 32, size=(k.RANDOM_WORDS, _MOST_THREADS), dtype=np.uint32)
        )
        total, shoes = np.zeros(LUCKLESS, np.int64), k.LANES
        while shoes > 0:
            each = ceil(shoes / _MOST_THREADS)
            sums = self._launch(generators, ceil(shoes / each), each)
            yield sums
            total += sums
            dealt, played = int(total[k.SHOES]), int(total[k.PLAIN])
            still_wanted = (rounds - played) * dealt / played if rounds else inf
            shoes = ceil(min(dealt, still_wanted, _MOST_ROUNDS * dealt // played * _MOST_THREADS))

    def _launch(self, generators: Any, threads: int, shoes_each: int) -> Ints:
        sums = cuda.to_device(np.zeros((ceil(threads / _BLOCK), LUCKLESS), np.int64))
        full = cuda_kernels.packed_counts(self._rules.shoe_counts)
        taken, cut = np.uint32(self._depletion), np.int32(self.schedule.cut)
        arguments = full, taken, cut, np.int32(shoes_each), generators, np.int32(threads), sums
        launch(cuda_kernels.play, threads, _BLOCK, self._on_card, *arguments)
        total: Ints = sums.copy_to_host().sum(axis=0)
        return total
