"""Kernels that read logs of rounds: to file them by count, and to string them into trips.

Profits are in tenths of a unit. Counts are given from the lowest that has a place.
"""

from typing import Any

import numpy as np
from numpy import float64, int32, uint32, uint64
from numpy.typing import NDArray

from ..jit import kernel, kernel_part

ROUNDS, LUCKLESS, SQUARES, FILED = range(4)
LEAST_BLOCK = 32  # rounds

# A block is a few whole shoes, and a step is how one stands after some of its rounds.
STEP = np.dtype([("net", float64), ("lowest", float64), ("luckless", float64)])
BLOCK = np.dtype([
    ("first", int32),  # its first step
    ("rounds", int32),
    ("net", float64),
    ("lowest", float64),
    ("luckless", float64),
    ("squares", float64),  # of its rounds' nets
    ("streaks", float64),  # 2 Σ a round's luck × the net before it: with those, about net²
])  # fmt: skip
ENDING = np.dtype([
    ("net", float64),
    ("lowest", float64),
    ("luckless", float64),
    ("luckless_to_come", float64),  # in the rest of its last block
    ("rounds_to_come", float64),
])  # fmt: skip


@kernel
def file_rounds(logs: Any, depths: NDArray[Any], lowest: int, sums: NDArray[float64]) -> None:
    """Add to sums[stream, depths[cards out], count]."""
    for stream in range(len(logs)):
        for entry in logs[stream]:
            if entry.out < 0:
                break
            place = uint32(min(max(entry.count - lowest, 0), sums.shape[2] - 1))
            filed = sums[stream, uint32(depths[uint32(entry.out)]), place]
            filed[ROUNDS] += 1
            filed[LUCKLESS] += entry.profit - float64(entry.luck)
            filed[SQUARES] += entry.profit * entry.profit


@kernel
def file_drifts(
    logs: Any, depths: NDArray[Any], lowest: float, band: float, sums: NDArray[float64]
) -> None:
    """Add to sums[stream, depths[cards out], band of the mean tag]."""
    for stream in range(len(logs)):
        for entry in logs[stream]:
            if entry.out < 0:
                break
            place = uint32(min(max((entry.mean_tag - lowest) / band, 0), sums.shape[2] - 1))
            sums[stream, uint32(depths[uint32(entry.out)]), place] += entry.drift


@kernel
def cut_blocks(logs: Any, bets: NDArray[float64], lowest: int, steps: Any, blocks: Any) -> int:
    """Stake the rounds, and part them into blocks. Returns the number of those."""
    made = at = 0
    block = blocks[0]
    for stream in range(len(logs)):
        for entry in logs[stream]:
            if entry.out < 0:
                break
            if made == 0 or (entry.out == 0 and block.rounds >= LEAST_BLOCK):
                block, made = blocks[made], made + 1
                block.first = at
            bet = bets[min(max(entry.count - lowest, 0), len(bets) - 1)]
            block.rounds += 1
            block.squares += (bet * entry.profit) ** 2
            block.streaks += 2 * bet * entry.luck * block.net
            block.net += bet * entry.profit
            block.luckless += bet * (entry.profit - float64(entry.luck))
            block.lowest = min(block.lowest, block.net)
            step, at = steps[at], at + 1
            step.net, step.lowest, step.luckless = block.net, block.lowest, block.luckless
    return made


@kernel
def make_trips(
    steps: Any,
    blocks: Any,
    lots: NDArray[Any],
    rounds: int,
    random: uint64,
    endings: Any,
    paths: NDArray[float64],
    points: NDArray[Any],
    ruin: float,
) -> None:
    """String blocks together, by drawing `lots`, for each ending. The first trips also fill `paths`
    with their net after each of the `points`; one that falls below `ruin` stays where it fell."""
    for trip in range(len(endings)):
        ending, played = endings[trip], 0
        net = lowest = luckless = 0.0
        point = 0 if trip < len(paths) else len(points)
        while played < rounds:
            random = _next(random)
            block = blocks[lots[(random >> uint64(32)) * uint64(len(lots)) >> uint64(32)]]
            if point < len(points):
                point = _trace(steps, block, played, net, ruin, points, point, paths[trip])
            if played + block.rounds < rounds:
                lowest = min(lowest, net + block.lowest)
                net, luckless = net + block.net, luckless + block.luckless
            else:
                last = steps[block.first + rounds - played - 1]
                ending.net, ending.luckless = net + last.net, luckless + last.luckless
                ending.lowest = min(lowest, net + last.lowest)
                ending.luckless_to_come = block.luckless - last.luckless
                ending.rounds_to_come = played + block.rounds - rounds
            played += block.rounds


@kernel_part
def _trace(
    steps: Any,
    block: Any,
    played: int,
    net: float,
    ruin: float,
    points: NDArray[Any],
    point: int,
    path: NDArray[float64],
) -> int:
    """Fill in the points that this block reaches, or all if it ruins. Returns the next to fill."""
    length, ruined = int(block.rounds), net + block.lowest < ruin
    if ruined:
        length = 1
        while net + steps[block.first + length - 1].net >= ruin:
            length += 1
    while point < len(points) and (ruined or points[point] <= played + length):
        path[point] = net + steps[block.first + min(points[point] - played, length) - 1].net
        point += 1
    return point


@kernel_part
def _next(random: uint64) -> uint64:
    """Knuth's linear congruential generator, of which only the high half is used."""
    return random * uint64(6364136223846793005) + uint64(1442695040888963407)
