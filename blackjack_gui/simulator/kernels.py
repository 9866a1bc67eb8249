"""The simulator's inner loops. They follow a table, and know of blackjack only that hands split.

Shoes are played `LANES` at a time in step, one card each per turn. Drawing and tallying then
vectorise, and the table look-ups of different shoes overlap. The casts keep numba from widening
the arithmetic to 64 bits, or from checking for negative indices.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import int16, int32, int64, uint16, uint32, uint64
from numpy.typing import NDArray

from ..jit import kernel, kernel_part

LANES = 128
CARDS, TENTHS = 10, 10
OVERRUN = 200  # more cards than one round takes

# The first STARTS states all start a round. They differ in what the last one made: the state's
# number less EVEN, in tenths of the bet. A negative entry of the table is the split step ~entry.
EVEN = 160
STARTS = 2 * EVEN + 1
# A finished split hand adds its payoff for each dealer outcome, a byte each, offset so as to be
# positive; the outcome then picks the byte.
OPEN, RESPLIT, FINISH_HAND, SETTLE = range(4)
PAYOFF_OFFSET = 2
_MADE, _WAITING, _PAYOFFS, _NEED, _DEALER, _PAIR, _SPLIT_MEMORY = range(7)
# What is summed over shoes. Over all of a shoe's endings, N is rounds and D is profit less that of
# the control rounds. For its first ending alone, R is rounds and W is profit; SHORT counts the
# shoes that ran out before their control rounds were played. They are written and read in runs.
SHOES, N, NN, D, DD, DN, R, RR, W, WW, WR, SQUARES, WINS, PUSHES, SHORT, SUMS = range(16)

# Rows of one number for each lane: in `random`, then in `memory`. The nine rows from _UP_TO hold
# how many of the cards left are aces, are twos or less, and so on.
_A, _B, _C, _COUNTER, _RANDOM = range(0, 5 * LANES, LANES)
_PLAYED, _CONTROL, _ROUNDS, _PROFIT, _SQUARES, _WINS, _PUSHES = range(0, 7 * LANES, LANES)
_OPEN, _LEFT, _PICK, _UP_TO = range(7 * LANES, 11 * LANES, LANES)
_OUT_OF_CARDS = 1 << 12  # set in _PLAYED, it passes any number of control rounds


class Machine(NamedTuple):
    table: NDArray[int16]  # [state × 10 + card] -> entry
    steps: NDArray[int64]  # [split step] -> its kind and two operands
    second: NDArray[int16]  # [pair, hands made] -> entry that deals a split hand's second card
    dealer: NDArray[int16]  # [dealer's hand, need] -> entry that finishes a split round


class Schedule(NamedTuple):
    cut: int
    control: int  # a shoe goes on past its cut card, uncounted, until it has played so many rounds
    fork: int  # from this many cards on, each shoe is played ...
    endings: int  # ... this many times


class Shoes(NamedTuple):
    depletion: int  # 1, or 0 to put each card back
    random: NDArray[uint32]
    fresh: NDArray[int16]  # `memory` as a batch starts
    memory: NDArray[int16]
    splits: NDArray[int64]
    forked: NDArray[int16]  # `memory` and `splits` at the fork
    forked_splits: NDArray[int64]
    totals: NDArray[int32]  # [N or D, lane]
    cards: NDArray[int16]  # [place × LANES + lane] -> the card that was dealt
    trace: NDArray[int16]  # [(place + 1) × LANES + lane] -> the state that it led to


def new_shoes(counts: tuple[int, ...], depletion: int, seed: np.random.SeedSequence) -> Shoes:
    fresh, memory, forked = np.zeros((3, _UP_TO + (CARDS - 1) * LANES), int16)
    fresh[_OPEN : _OPEN + LANES], fresh[_LEFT : _LEFT + LANES] = -1, sum(counts)
    fresh[_UP_TO:] = np.repeat(np.cumsum(counts[:-1]), LANES)
    splits, forked_splits = np.zeros((2, LANES * _SPLIT_MEMORY), int64)
    cards, trace = np.zeros((2, (sum(counts) + OVERRUN) * LANES), int16)
    random, totals = seed.generate_state(_RANDOM).astype(uint32), np.zeros((2, LANES), int32)
    return Shoes(
        depletion, random, fresh, memory, splits, forked, forked_splits, totals, cards, trace
    )


@kernel
def play(
    machine: Machine, shoes: Shoes, schedule: Schedule, rounds: int, sums: NDArray[int64]
) -> None:
    """Play batches of shoes until `sums` holds so many rounds."""
    m, totals = shoes.memory, shoes.totals
    while sums[R] < rounds:
        for ending in range(schedule.endings):
            _play_batch(machine, shoes, schedule, ending > 0)
            if ending == 0:
                r_sum = rr = w_sum = ww = wr = squares = wins = pushes = short = int64(0)
                for lane in range(uint64(LANES)):
                    r, w = int64(m[uint64(_ROUNDS) + lane]), int64(m[uint64(_PROFIT) + lane])
                    r_sum = r_sum + r
                    rr = rr + r * r
                    w_sum = w_sum + w
                    ww = ww + w * w
                    wr = wr + w * r
                    squares += m[uint64(_SQUARES) + lane] & 0xFFFF
                    wins = wins + m[uint64(_WINS) + lane]
                    pushes = pushes + m[uint64(_PUSHES) + lane]
                    short += m[uint64(_PLAYED) + lane] & (_OUT_OF_CARDS - 1) < schedule.control
                    totals[0, lane] = totals[1, lane] = 0
                plain = r_sum, rr, w_sum, ww, wr, squares, wins, pushes, short
                for which in range(len(plain)):
                    sums[R + which] += plain[which]
            for lane in range(uint64(LANES)):
                totals[0, lane] += m[uint64(_ROUNDS) + lane]
                totals[1, lane] += m[uint64(_PROFIT) + lane] - m[uint64(_CONTROL) + lane]
        _add_controlled(totals, sums)


@kernel
def play_every_cut(
    machine: Machine,
    shoes: Shoes,
    controls: NDArray[int64],
    batches: int,
    running: NDArray[int16],
    sums: NDArray[int64],
) -> None:
    """Add shoes to sums[cut] as if each position were the cut card, with controls[cut] rounds.

    running[k × LANES + lane] becomes the profit of the lane's first k rounds, and row 0 counts
    rounds: with the cut at c, a shoe plays one more than have ended by its card c − 1.
    """
    trace, totals, deepest = shoes.trace, shoes.totals, len(controls) - 1
    for _ in range(batches):
        dealt = _play_batch(machine, shoes, Schedule(deepest, controls[deepest], 0, 1), False)
        for lane in range(uint64(LANES)):
            running[lane], totals[0, lane], totals[1, lane] = 0, uint64(LANES) + lane, 0
        for place in range(uint64(1), uint64(dealt + 1)):
            for lane in range(uint64(LANES)):
                state, at = trace[place * uint64(LANES) + lane], totals[0, lane]
                ended = (state - STARTS) >> 63
                profit = totals[1, lane] + ((state - EVEN) & ended)
                totals[0, lane], totals[1, lane] = at + (LANES & ended), profit
                running[uint64(uint32(at))] = profit
        for cut in range(1, len(controls)):
            before, control = uint64((cut - 1) * LANES), uint64(controls[cut] * LANES)
            for lane in range(uint64(LANES)):
                n = running[lane] + int64(trace[before + lane] < STARTS)
                totals[0, lane] = running[lane] = n
                totals[1, lane] = running[uint64(n * LANES) + lane] - running[control + lane]
            _add_controlled(totals, sums[cut])


@kernel_part
def _add_controlled(totals: NDArray[int32], sums: NDArray[int64]) -> None:
    n_sum = nn = d_sum = dd = dn = int64(0)
    for lane in range(uint64(LANES)):
        n, d = int64(totals[0, lane]), int64(totals[1, lane])
        n_sum, nn, d_sum, dd, dn = n_sum + n, nn + n * n, d_sum + d, dd + d * d, dn + d * n
    batch = LANES, n_sum, nn, d_sum, dd, dn
    for which in range(len(batch)):
        sums[which] += batch[which]


@kernel_part
def _play_batch(machine: Machine, shoes: Shoes, schedule: Schedule, again: bool) -> int:
    """Play fresh shoes, or the last ones again from the fork. Returns the cards dealt."""
    depletion, random, fresh, m, splits, forked, forked_splits, _, cards, trace = shoes
    table, steps, second, dealer = machine
    cut, control, fork, _ = schedule
    size, lanes = int64(fresh[_LEFT]), uint64(len(splits) // _SPLIT_MEMORY)
    _copy(forked if again else fresh, m)
    if again:
        _copy(forked_splits, splits)
    place = fork if again else 0
    while True:
        if place == fork and fork and not again:
            _copy(m, forked)
            _copy(splits, forked_splits)
        if place == size:
            _take_discards(m, cards, trace, place)
        here, after = uint64(place * LANES), uint64((place + 1) * LANES)
        _draw(random, m, int16(-depletion), cards[here:after])
        for lane in range(lanes):
            row = uint64(uint16(trace[here + lane])) * uint64(CARDS)
            trace[after + lane] = table[row + uint64(uint16(cards[here + lane]))]
        states = trace[after : after + uint64(LANES)]
        # Split steps are rare, so the sign bits of four lanes are tested at once.
        fours = states.view(uint64)
        for four in range(uint64(LANES // 4)):
            signs = fours[four] & uint64(0x8000_8000_8000_8000)
            while signs:
                lowest = signs & -signs
                signs ^= lowest
                which = ((lowest >> uint64(15)) * uint64(0x0000_0001_0002_0003)) >> uint64(48)
                lane = uint64(4) * four + which
                split = splits[lane * uint64(_SPLIT_MEMORY) :]
                states[lane] = _follow_split(steps, second, dealer, split, states[lane])
        _tally(m, states, int16(control))
        place += 1
        if place >= cut and _close(
            m, states, int16(control), int16(_OUT_OF_CARDS * (place >= size))
        ):
            return place


@kernel_part
def _copy(source: NDArray[Any], target: NDArray[Any]) -> None:
    for at in range(uint64(len(source))):
        target[at] = source[at]


@kernel_part
def _draw(random: NDArray[uint32], m: NDArray[int16], taken: int16, cards: NDArray[int16]) -> None:
    """Each lane's sfc32 generator picks one of the cards left, and comparing that with the
    cumulative counts gives its value. This deals just as a shuffled shoe does."""
    lanes = uint64(len(cards))
    for lane in range(lanes):
        a, b = random[uint64(_A) + lane], random[uint64(_B) + lane]
        c, counter = random[uint64(_C) + lane], random[uint64(_COUNTER) + lane]
        word = uint32(a + b + counter)
        random[uint64(_A) + lane] = b ^ (b >> uint32(9))
        random[uint64(_B) + lane] = c + (c << uint32(3))
        random[uint64(_C) + lane] = uint32((c << uint32(21)) | (c >> uint32(11))) + word
        random[uint64(_COUNTER) + lane] = counter + uint32(1)
        scaled = np.multiply(uint32(word >> uint32(11)), uint32(uint16(m[uint64(_LEFT) + lane])))
        m[uint64(_PICK) + lane] = np.right_shift(scaled, uint32(21))
    for lane in range(lanes):
        pick, drawn = m[uint64(_PICK) + lane], int16(CARDS - 1)
        m[uint64(_LEFT) + lane] += taken
        for card in range(CARDS - 1):
            at = uint64(_UP_TO + card * LANES) + lane
            below = int16(-int16(pick < m[at]))
            m[at] += below & taken
            drawn = int16(drawn + below)
        cards[lane] = drawn


@kernel_part
def _take_discards(
    m: NDArray[int16], cards: NDArray[int16], trace: NDArray[int16], size: int
) -> None:
    """Refill the empty shoes with the cards of their finished rounds."""
    for lane in range(uint64(LANES)):
        discarded = False
        for earlier in range(size - 1, -1, -1):
            discarded |= trace[uint64((earlier + 1) * LANES) + lane] < STARTS
            m[uint64(_LEFT) + lane] += discarded
            for card in range(cards[uint64(earlier * LANES) + lane], CARDS - 1):
                m[uint64(_UP_TO + card * LANES) + lane] += discarded


@kernel_part
def _follow_split(
    steps: NDArray[int64],
    second: NDArray[int16],
    dealer: NDArray[int16],
    split: NDArray[int64],
    entry: int16,
) -> int16:
    while entry < 0:
        step = uint64(~entry)
        kind, x, y = steps[step, 0], steps[step, 1], steps[step, 2]
        if kind == SETTLE:
            bets = (split[_PAYOFFS] >> 8 * x) & 255
            entry = int16(EVEN + TENTHS * (bets - PAYOFF_OFFSET * split[_MADE]))
            break
        if kind == OPEN:
            split[_DEALER], split[_PAIR] = x, y
            split[_MADE] = split[_WAITING] = 2
            split[_PAYOFFS] = split[_NEED] = 0
        elif kind == RESPLIT:
            split[_MADE] += 1
            split[_WAITING] += 1
        else:
            split[_PAYOFFS] += x
            split[_NEED] = max(split[_NEED], y)
            split[_WAITING] -= 1
        if split[_WAITING]:
            entry = second[uint64(split[_PAIR]), uint64(split[_MADE])]
        else:
            entry = dealer[uint64(split[_DEALER]), uint64(split[_NEED])]
    return entry


@kernel_part
def _tally(m: NDArray[int16], states: NDArray[int16], control: int16) -> None:
    """Masks are 0 or all ones."""
    for lane in range(uint64(len(states))):
        state, counts = states[lane], m[uint64(_OPEN) + lane]
        ended, played = int16(-int16(state < int16(STARTS))), m[uint64(_PLAYED) + lane]
        profit = np.bitwise_and(np.subtract(state, int16(EVEN)), ended)
        counted = np.bitwise_and(profit, counts)
        m[uint64(_CONTROL) + lane] += profit & int16(-int16(played < control))
        m[uint64(_PLAYED) + lane] = played - ended
        m[uint64(_ROUNDS) + lane] -= ended & counts
        m[uint64(_PROFIT) + lane] += counted
        m[uint64(_SQUARES) + lane] += counted * counted
        m[uint64(_WINS) + lane] += counted > int16(0)
        m[uint64(_PUSHES) + lane] += np.bitwise_and(state, counts) == int16(EVEN)


@kernel_part
def _close(m: NDArray[int16], states: NDArray[int16], control: int16, out_of_cards: int16) -> bool:
    """With the cut card out, a round that ends is its shoe's last. Are all shoes done?"""
    for lane in range(uint64(len(states))):
        ended = int16(-int16(states[lane] < int16(STARTS)))
        m[uint64(_OPEN) + lane] &= ~ended
        m[uint64(_PLAYED) + lane] |= ended & out_of_cards
    done = uint64(0)
    while done < LANES and not (m[uint64(_OPEN) + done] | (m[uint64(_PLAYED) + done] < control)):
        done += uint64(1)
    return bool(done == LANES)
