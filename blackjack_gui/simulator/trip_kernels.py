"""These kernels string logged shoes into trips, for a player who has only so much cash.

Money is in tenths of a unit. A block is a few whole shoes, and a step is one of its rounds. A trip
with cash to spare takes a block at one stride. Otherwise it goes round by round, and takes the
log's replay of any round whose stakes it cannot pay.
"""

from math import floor
from typing import Any

import numpy as np
from numpy import float64, int32, uint64
from numpy.typing import NDArray

from ..jit import kernel, kernel_part

LEAST_BLOCK = 32  # rounds
SLACK = 1e-6  # of a tenth, for the rounding of fractional bets
_UNIT, _HALF_UNIT = 10, 5

STEP = np.dtype([
    ("entry", int32),  # its place in the log
    ("bet", float64),  # in units
    ("net", float64),  # of the block so far, as is `luckless`
    ("luckless", float64),
], align=True)  # fmt: skip
BLOCK = np.dtype([
    ("first", int32),  # its first step
    ("rounds", int32),
    ("net", float64),
    ("luckless", float64),
    ("cash_needed", float64),  # to pay every stake, and never be ruined
    ("squares", float64),  # of its rounds' nets
    ("streaks", float64),  # 2 Σ a round's luck × the net before it: with those, about net²
])  # fmt: skip
TRIP = np.dtype([
    ("cash", float64),
    ("rounds", float64),  # that were played
    ("luckless", float64),  # of those, had there been cash for every stake
    ("shortfall", float64),  # what the lack of cash added to that
    ("luckless_to_come", float64),  # in the rest of its last block
    ("rounds_to_come", float64),
])  # fmt: skip


@kernel
def cut_blocks(
    logs: Any, bets: NDArray[float64], lowest: int, least_cash: float, steps: Any, blocks: Any
) -> int:
    """Stake the rounds, and part them into blocks. Return the number of those.

    The bets are by count, from the `lowest`. To have less than `least_cash` is ruin.
    """
    made = at = 0
    block = blocks[0]
    for stream in range(len(logs)):
        for place in range(logs.shape[1]):
            entry = logs[stream, place]
            if entry.out < 0:
                break
            if entry.replayed:
                continue
            if made == 0 or (entry.out == 0 and block.rounds >= LEAST_BLOCK):
                block, made = blocks[made], made + 1
                block.first = at
            bet = bets[min(max(entry.count - lowest, 0), len(bets) - 1)]
            needed = max(_HALF_UNIT * bet * entry.stakes, least_cash - bet * entry.profit)
            block.cash_needed = max(block.cash_needed, needed - block.net)
            block.rounds += 1
            block.squares += (bet * entry.profit) ** 2
            block.streaks += 2 * bet * entry.luck * block.net
            block.net += bet * entry.profit
            block.luckless += bet * _luckless(entry)
            step, at = steps[at], at + 1
            step.entry, step.bet = stream * logs.shape[1] + place, bet
            step.net, step.luckless = block.net, block.luckless
    return made


@kernel
def make_trips(
    log: Any,
    steps: Any,
    blocks: Any,
    lots: NDArray[Any],
    random: uint64,
    least_cash: float,
    points: NDArray[Any],
    trips: Any,
    paths: NDArray[float64],
) -> None:
    """Play each of the `trips` from the cash that it has, by drawing `lots` for blocks.

    A trip ends at ruin, or at the last of the `points`. The first trips also fill `paths` with
    their cash after each of those numbers of rounds.
    """
    rounds = points[-1]
    for number in range(len(trips)):
        trip, played = trips[number], 0
        point = 0 if number < len(paths) else len(points) - 1
        while played < rounds and trip.cash >= least_cash - SLACK:
            random = _next_random(random)
            block = blocks[lots[(random >> uint64(32)) * uint64(len(lots)) >> uint64(32)]]
            rich, done = trip.cash >= block.cash_needed, 0
            if rich and played + block.rounds < points[point]:
                trip.cash, trip.luckless = trip.cash + block.net, trip.luckless + block.luckless
                played += block.rounds
                continue
            while done < block.rounds and played < rounds and trip.cash >= least_cash - SLACK:
                first, length = block.first + done, min(block.rounds - done, points[point] - played)
                if rich:
                    trip.cash += steps[first + length - 1].net - (done and steps[first - 1].net)
                else:
                    length = _play_with_cash(log, steps, first, length, least_cash, trip)
                done, played = done + length, played + length
                if played == points[point] and played < rounds:
                    paths[number, point], point = trip.cash, point + 1
            luckless = steps[block.first + done - 1].luckless
            trip.luckless += luckless
            trip.luckless_to_come = block.luckless - luckless
            trip.rounds_to_come = block.rounds - done
        trip.rounds = played
        for later in range(point, len(points) if number < len(paths) else 0):
            paths[number, later] = trip.cash


@kernel_part
def _play_with_cash(
    log: Any, steps: Any, first: int, length: int, least_cash: float, trip: Any
) -> int:
    """Play so many steps with the trip's cash. Return how many came before any ruin ended it."""
    cash = trip.cash
    for played in range(length):
        step = steps[first + played]
        entry, bet = step.entry, step.bet
        if _HALF_UNIT * bet * log[entry].stakes > cash + SLACK:
            if _UNIT * bet > cash + SLACK:
                bet = max(float(floor((cash + SLACK) / _UNIT)), least_cash / _UNIT)
            while _HALF_UNIT * bet * log[entry].stakes > cash + SLACK and log[entry + 1].replayed:
                entry += 1
            trip.shortfall += bet * _luckless(log[entry]) - step.bet * _luckless(log[step.entry])
        cash += bet * log[entry].profit
        if cash < least_cash - SLACK:
            length = played + 1
            break
    trip.cash = cash
    return length


@kernel_part
def _luckless(entry: Any) -> float:
    return float(entry.profit - float64(entry.luck))


@kernel_part
def _next_random(random: uint64) -> uint64:
    """Step Knuth's linear congruential generator, of which only the high half is used."""
    return random * uint64(6364136223846793005) + uint64(1442695040888963407)
