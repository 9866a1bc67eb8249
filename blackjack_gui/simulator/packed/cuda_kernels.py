"""The packed kernel for a graphics card, where each thread deals shoes of its own.

It follows the same table of states as `kernels.py`, and draws the same cards from the same
generator. The table is copied to the card's shared memory, and a shoe lives in five registers:

    register     0         1         2         3         4
    halves       A  ≤2     ≤3  ≤4    ≤5  ≤6    ≤7  ≤8    ≤9  all     cards left, plus _BIAS

Subtracting the number of the card picked leaves a half's top bit set if the card is of that value
or lower. Those bits give the card's value, and are what dealing it takes from the counts.

Importing this needs the `cuda` extra. The casts keep numba's arithmetic to 32 bits.
"""

from typing import Any

import numpy as np
from numpy import int16, int32, int64, uint32, uint64
from numpy.typing import NDArray

from ... import jit
from .kernels import (
    CARDS,
    EVEN,
    LANES,
    PICK_BITS,
    PLAIN,
    PUSHES,
    RANDOM_WORDS,
    SHOES,
    SPLIT_SIZE,
    SQUARES,
    STARTS,
    WINS,
    random_word,
    take_step,
)

cuda = jit.cuda()
_random_word, _take_step = jit.for_cuda(random_word), jit.for_cuda(take_step)

_SHARED_ENTRIES = 48 * 1024 // 2  # every card gives a block of threads 48 KB
_BIAS = 0x7FFF  # one less than a half's top bit, which any count above 0 then sets
_HALF, _BOTH_HALVES = 16, 0x1_0001
# `random_word` expects room for every lane. Only lane 0 is used, which takes four registers.
_GENERATOR_SIZE = RANDOM_WORDS * LANES
_Shoe = tuple[uint32, uint32, uint32, uint32, uint32]


def packed_counts(counts: tuple[int, ...]) -> tuple[uint32, ...]:
    return tuple((np.cumsum(counts) + _BIAS).astype("<u2").view("<u4"))


@jit.cuda_kernel
def play(
    machine: Any,
    full: _Shoe,
    depletion: uint32,
    cut: int32,
    shoes: int32,
    generators: NDArray[uint32],
    lanes: int32,
    sums: NDArray[int64],
) -> None:
    """Deal so many shoes in each of the first `lanes` threads, and add them to `sums[block]`."""
    shared = cuda.shared.array(_SHARED_ENTRIES, int16)
    for entry in range(cuda.threadIdx.x, min(len(machine.table), _SHARED_ENTRIES), cuda.blockDim.x):
        shared[entry] = machine.table[entry]
    cuda.syncthreads()
    lane = cuda.grid(1)
    if lane >= lanes:
        return
    random, split = cuda.local.array(_GENERATOR_SIZE, uint32), cuda.local.array(SPLIT_SIZE, int64)
    for word in range(RANDOM_WORDS):
        random[word * LANES] = generators[word, lane]

    n_sum = nn_sum = y_sum = yy_sum = yn_sum = squares = wins = pushes = int32(0)
    for _ in range(shoes):
        shoe = before_round = full
        n = y = state = int32(0)  # the shoe's rounds, and its profit
        to_cut = cut
        while True:
            if _left(shoe) == 0:
                shoe = _discards(full, before_round)
            card, shoe = _draw(shoe, _random_word(random, uint64(0)), depletion)
            at = uint32(uint32(state) * uint32(CARDS) + card)
            state = int32(shared[at] if at < uint32(_SHARED_ENTRIES) else machine.table[at])
            while state < 0:
                state = int32(_take_step(machine, uint64(~state), split, random, uint64(0)))
            to_cut = int32(to_cut - 1)
            if state < STARTS:
                profit, before_round = int32(state - EVEN), shoe
                n, y, squares = int32(n + 1), int32(y + profit), int32(squares + profit * profit)
                wins, pushes = int32(wins + (profit > 0)), int32(pushes + (profit == 0))
                if to_cut <= 0:
                    break
        n_sum, nn_sum = int32(n_sum + n), int32(nn_sum + n * n)
        y_sum, yy_sum, yn_sum = int32(y_sum + y), int32(yy_sum + y * y), int32(yn_sum + y * n)

    for word in range(RANDOM_WORDS):
        generators[word, lane] = random[word * LANES]
    own, moments = sums[cuda.blockIdx.x], (n_sum, nn_sum, y_sum, yy_sum, yn_sum)
    for moment in range(len(moments)):
        cuda.atomic.add(own, PLAIN + moment, moments[moment])
    cuda.atomic.add(own, SHOES, shoes)
    cuda.atomic.add(own, SQUARES, squares)
    cuda.atomic.add(own, WINS, wins)
    cuda.atomic.add(own, PUSHES, pushes)


@jit.cuda_part
def _left(shoe: _Shoe) -> uint32:
    return uint32((shoe[4] >> uint32(_HALF)) - uint32(_BIAS))


@jit.cuda_part
def _draw(shoe: _Shoe, word: uint32, depletion: uint32) -> tuple[uint32, _Shoe]:
    """Return a card, and the shoe without it. `depletion` is 1, or 0 if the card goes back."""
    pick = uint32(uint32(uint32(word >> uint32(32 - PICK_BITS)) * _left(shoe)) >> uint32(PICK_BITS))
    a, b, c = _reached(shoe[0], pick), _reached(shoe[1], pick), _reached(shoe[2], pick)
    d, e = _reached(shoe[3], pick), _reached(shoe[4], pick)
    both = uint32(uint32(a + b + c + d + e) * uint32(_BOTH_HALVES))  # the top half sums both
    return uint32(uint32(CARDS) - (both >> uint32(_HALF))), (
        uint32(shoe[0] - a * depletion),
        uint32(shoe[1] - b * depletion),
        uint32(shoe[2] - c * depletion),
        uint32(shoe[3] - d * depletion),
        uint32(shoe[4] - e * depletion),
    )


@jit.cuda_part
def _reached(counts: uint32, pick: uint32) -> uint32:
    """Return 1 in each half whose count includes the card picked."""
    less_the_pick = uint32(counts - pick * uint32(_BOTH_HALVES))
    return uint32(uint32(less_the_pick >> uint32(_HALF - 1)) & uint32(_BOTH_HALVES))


@jit.cuda_part
def _discards(full: _Shoe, before_round: _Shoe) -> _Shoe:
    """Return the cards that finished rounds have used, for a shoe that has run out."""
    bias = uint32(_BIAS * _BOTH_HALVES)
    return (
        uint32(full[0] - before_round[0] + bias),
        uint32(full[1] - before_round[1] + bias),
        uint32(full[2] - before_round[2] + bias),
        uint32(full[3] - before_round[3] + bias),
        uint32(full[4] - before_round[4] + bias),
    )
