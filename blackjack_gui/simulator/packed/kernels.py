"""The packed kernel follows a table of states, and knows of blackjack only that hands split.

`LANES` shoes are played in step, one card each per turn. Drawing and tallying then vectorise, and
the look-ups of different shoes overlap. A turn is `_draw`, `_look_up`, `_take_steps` and `_tally`.

An entry of the table says where a card leads:

    below 0               the step ~entry, for what a table cannot hold: splits and suits
    0 … STARTS − 1        the round has ended, with a profit of entry − EVEN tenths of the bet;
                          as a state, each of these deals the next round's first card
    STARTS and above      a state within a round

All that belongs to the shoes is kept in rows, with a column for each lane: `array[ROW + lane]`.

                 lane 0  1  2  …  127
    random       A, B, C, COUNTER         the four words of each lane's generator
    memory       PLAYED … PUSHES          the shoe's tallies; SQUARES overflows into CARRIED
                 COUNTING                 all ones until its last round has ended, then 0
                 LEFT, PICK               how many cards are left, and which of them comes next
                 UP_TO, nine rows         how many of those are aces, are twos or less, …
    cards        a row for each turn      the card that was dealt, ace to ten as 0 to 9
    trace        a row for each turn      the state before that card

A split round adds up its hands' profits for all the dealer's outcomes at once, in one word:

    byte         7   6   5   4   3   2   1   0     one for each outcome; each hand adds its profit
                 ·   BJ bust 21  20  19  18  17    in SPLIT_UNITs, and SPLIT_OFFSET to stay positive

A mask is 0 or all ones, and `x & mask` stands for an `if` that would stop a loop from vectorising.
The casts keep numba from widening the arithmetic to 64 bits, or checking for negative indices.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import int16, int64, uint16, uint32, uint64
from numpy.typing import NDArray

from ...jit import kernel, kernel_part

LANES = 128
CARDS = 10
OVERRUN = 200  # more cards than one round takes

EVEN = 240  # tenths of the bet: no round wins or loses more
STARTS = 2 * EVEN + 1
SPLIT_UNIT, SPLIT_OFFSET = 5, 4  # in tenths of the bet; in those units
CERTAIN = 1 << 32  # a chance of 1

# The kinds of step, with their operands.
OPEN_SPLIT = 0  # the dealer's row of `dealer`, the pair's row of `second`
RESPLIT = 1
FINISH_HAND = 2  # its packed profits, how much it needs to know of the dealer
FORFEIT = 3  # the entry if it is the spot's first hand to forfeit to a blackjack, the entry if not
SETTLE = 4  # the dealer's outcome
BY_CHANCE = 5  # an entry, another, the chance of the first

# Where things are among the sums, which are laid out as the other kernel's.
SHOES, PLAIN, SQUARES, WINS, PUSHES = 0, 1, 6, 7, 8

RANDOM_WORDS = 4
_A, _B, _C, _COUNTER = (uint64(row * LANES) for row in range(RANDOM_WORDS))
_PLAYED, _ROUNDS, _PROFIT, _SQUARES, _CARRIED, _WINS, _PUSHES, _COUNTING, _LEFT, _PICK, _UP_TO = (
    uint64(row * LANES) for row in range(11)
)
_LANES = uint64(LANES)
_OUT_OF_CARDS = 1 << 12  # set in PLAYED, it passes any number of rounds
PICK_BITS = 21  # of a random word; times the cards left, they still fit 32 bits
# A lane's memory of a split round. It is rarely needed, so it is a stretch of `splits`, not rows.
_MADE, _WAITING, _PACKED, _NEED, _FORFEITED, _DEALER, _PAIR, SPLIT_SIZE = range(8)


class Machine(NamedTuple):
    table: NDArray[int16]  # [state × CARDS + card] -> entry
    steps: NDArray[int64]  # [step] -> its kind and three operands
    second: NDArray[int16]  # [pair, hands made, is the first] -> entry that deals its second card
    dealer: NDArray[int16]  # [dealer's hand, need] -> entry that finishes a split round


class Schedule(NamedTuple):
    cut: int
    # A batch deals on, uncounted, until each shoe has played so many rounds. That is part of which
    # shoes a seed gives, and so of the signature.
    least_rounds: int


class Shoes(NamedTuple):
    depletion: int  # 1, or 0 to put each card back
    random: NDArray[uint32]
    fresh: NDArray[int16]  # `memory` as a batch starts
    memory: NDArray[int16]
    splits: NDArray[int64]
    cards: NDArray[int16]
    trace: NDArray[int16]


def new_shoes(counts: tuple[int, ...], depletion: int, seed: np.random.SeedSequence) -> Shoes:
    fresh, memory = np.zeros((2, int(_UP_TO) + (CARDS - 1) * LANES), int16)
    fresh[int(_COUNTING) :][:LANES] = -1
    fresh[int(_LEFT) :][:LANES] = sum(counts)
    fresh[int(_UP_TO) :] = np.repeat(np.cumsum(counts[:-1]), LANES)
    splits = np.zeros(LANES * SPLIT_SIZE, int64)
    cards, trace = np.zeros((2, (sum(counts) + OVERRUN) * LANES), int16)
    random = seed.generate_state(RANDOM_WORDS * LANES).astype(uint32)
    return Shoes(depletion, random, fresh, memory, splits, cards, trace)


@kernel
def play(
    machine: Machine, shoes: Shoes, schedule: Schedule, rounds: int, sums: NDArray[int64]
) -> None:
    """Play batches of shoes until `sums` holds so many rounds."""
    while sums[PLAIN] < rounds:
        _play_batch(machine, shoes, schedule)
        _add_up(shoes.memory, sums)


@kernel_part
def _play_batch(machine: Machine, shoes: Shoes, schedule: Schedule) -> None:
    depletion, random, fresh, memory, splits, cards, trace = shoes
    size, turn = int64(fresh[_LEFT]), 0
    for at in range(uint64(len(fresh))):
        memory[at] = fresh[at]
    while True:
        if turn == size:
            _take_discards(memory, cards, trace, turn)
        here, after = uint64(turn * LANES), uint64((turn + 1) * LANES)
        dealt, states = cards[here:after], trace[after : after + _LANES]
        _draw(random, memory, int16(-depletion), dealt)
        _look_up(machine.table, trace[here:after], dealt, states)
        _take_steps(machine, random, splits, states)
        _tally(memory, states)
        turn += 1
        if turn >= schedule.cut:
            _close(memory, states, int16(_OUT_OF_CARDS * (turn >= size)))
            if _all_done(memory, int16(schedule.least_rounds)):
                return


@kernel_part
def _add_up(memory: NDArray[int16], sums: NDArray[int64]) -> None:
    """Add a batch's moments to `sums`. A shoe has n rounds and a profit of y."""
    n_sum = nn_sum = y_sum = yy_sum = yn_sum = squares = wins = pushes = int64(0)
    for lane in range(_LANES):
        n, y = int64(memory[_ROUNDS + lane]), int64(memory[_PROFIT + lane])
        n_sum, nn_sum = n_sum + n, nn_sum + n * n
        y_sum, yy_sum, yn_sum = y_sum + y, yy_sum + y * y, yn_sum + y * n
        squares = squares + uint16(memory[_SQUARES + lane]) + (memory[_CARRIED + lane] << 16)
        wins, pushes = wins + memory[_WINS + lane], pushes + memory[_PUSHES + lane]
    moments = n_sum, nn_sum, y_sum, yy_sum, yn_sum
    for moment in range(len(moments)):
        sums[PLAIN + moment] += moments[moment]
    sums[SHOES] += LANES
    sums[SQUARES] += squares
    sums[WINS] += wins
    sums[PUSHES] += pushes


@kernel_part
def _mask(condition: Any) -> int16:
    return int16(-int16(condition))


@kernel_part
def random_word(random: NDArray[uint32], lane: Any) -> uint32:
    """Step the lane's sfc32 generator."""
    a, b, c = random[_A + lane], random[_B + lane], random[_C + lane]
    counter = random[_COUNTER + lane]
    word = uint32(a + b + counter)
    random[_A + lane] = b ^ (b >> uint32(9))
    random[_B + lane] = c + (c << uint32(3))
    random[_C + lane] = uint32((c << uint32(21)) | (c >> uint32(11))) + word
    random[_COUNTER + lane] = counter + uint32(1)
    return word


@kernel_part
def _draw(
    random: NDArray[uint32], memory: NDArray[int16], taken: int16, cards: NDArray[int16]
) -> None:
    """Pick one of the cards left, and find its value among the cumulative counts. This deals just
    as a shuffled shoe does. `taken` is −1, or 0 if the card goes back."""
    lanes = uint64(len(cards))
    for lane in range(lanes):
        bits = uint32(random_word(random, lane) >> uint32(32 - PICK_BITS))
        scaled = np.multiply(bits, uint32(uint16(memory[_LEFT + lane])))
        memory[_PICK + lane] = np.right_shift(scaled, uint32(PICK_BITS))
    for lane in range(lanes):
        pick, drawn = memory[_PICK + lane], int16(CARDS - 1)
        memory[_LEFT + lane] += taken
        for card in range(CARDS - 1):
            at = _UP_TO + uint64(card * LANES) + lane
            this_or_lower = _mask(pick < memory[at])
            memory[at] += this_or_lower & taken
            drawn = int16(drawn + this_or_lower)
        cards[lane] = drawn


@kernel_part
def _look_up(
    table: NDArray[int16], states: NDArray[int16], cards: NDArray[int16], entries: NDArray[int16]
) -> None:
    for lane in range(_LANES):
        row = uint64(uint16(states[lane])) * uint64(CARDS)
        entries[lane] = table[row + uint64(uint16(cards[lane]))]


@kernel_part
def _take_steps(
    machine: Machine, random: NDArray[uint32], splits: NDArray[int64], entries: NDArray[int16]
) -> None:
    """Steps are rare, so the sign bits of four lanes are tested at once."""
    fours = entries.view(uint64)
    for four in range(uint64(LANES // 4)):
        signs = fours[four] & uint64(0x8000_8000_8000_8000)
        while signs:
            lowest = signs & -signs
            signs ^= lowest
            lane = uint64(4) * four + _which_of_four(lowest)
            split = splits[lane * uint64(SPLIT_SIZE) :]
            entry = entries[lane]
            while entry < 0:
                entry = take_step(machine, uint64(~entry), split, random, lane)
            entries[lane] = entry


@kernel_part
def _which_of_four(sign_bit: uint64) -> uint64:
    """Bit 15, 31, 47 or 63 gives 0, 1, 2 or 3: the product moves that number to the top."""
    return ((sign_bit >> uint64(15)) * uint64(0x0000_0001_0002_0003)) >> uint64(48)


@kernel_part
def take_step(
    machine: Machine, step: uint64, split: NDArray[int64], random: NDArray[uint32], lane: uint64
) -> int16:
    steps = machine.steps
    kind, first, second = steps[step, 0], steps[step, 1], steps[step, 2]
    if kind == FINISH_HAND:
        split[_PACKED] += first
        split[_NEED] = max(split[_NEED], second)
        split[_WAITING] -= 1
    elif kind == OPEN_SPLIT:
        split[_DEALER], split[_PAIR] = first, second
        split[_MADE] = split[_WAITING] = 2
        split[_PACKED] = split[_NEED] = split[_FORFEITED] = 0
    elif kind == SETTLE:
        units = (split[_PACKED] >> 8 * first) & 0xFF
        return int16(EVEN + SPLIT_UNIT * (units - SPLIT_OFFSET * split[_MADE]))
    elif kind == RESPLIT:
        split[_MADE] += 1
        split[_WAITING] += 1
    elif kind == FORFEIT:
        split[_FORFEITED] += 1
        return int16(first if split[_FORFEITED] == 1 else second)
    else:
        return int16(first if int64(random_word(random, lane)) < steps[step, 3] else second)
    if split[_WAITING]:
        is_first = uint64(split[_WAITING] == split[_MADE])
        return int16(machine.second[uint64(split[_PAIR]), uint64(split[_MADE]), is_first])
    return int16(machine.dealer[uint64(split[_DEALER]), uint64(split[_NEED])])


@kernel_part
def _tally(memory: NDArray[int16], states: NDArray[int16]) -> None:
    """Count the rounds that have just ended."""
    for lane in range(_LANES):
        state, counting, played = states[lane], memory[_COUNTING + lane], memory[_PLAYED + lane]
        ended = _mask(state < int16(STARTS))
        counted = np.bitwise_and(np.subtract(state, int16(EVEN)), np.bitwise_and(ended, counting))
        memory[_PLAYED + lane] = played - ended
        memory[_ROUNDS + lane] -= ended & counting
        memory[_PROFIT + lane] += counted
        square = uint16(counted * counted)
        squares = uint16(uint16(memory[_SQUARES + lane]) + square)
        memory[_SQUARES + lane] = squares
        memory[_CARRIED + lane] += squares < square
        memory[_WINS + lane] += counted > int16(0)
        memory[_PUSHES + lane] += np.bitwise_and(state, counting) == int16(EVEN)


@kernel_part
def _close(memory: NDArray[int16], states: NDArray[int16], out_of_cards: int16) -> None:
    """With the cut card out, a round that ends is its shoe's last."""
    for lane in range(_LANES):
        ended = _mask(states[lane] < int16(STARTS))
        memory[_COUNTING + lane] &= ~ended
        memory[_PLAYED + lane] |= ended & out_of_cards


@kernel_part
def _all_done(memory: NDArray[int16], rounds: int16) -> bool:
    lane = uint64(0)
    while lane < _LANES and not (memory[_COUNTING + lane] | (memory[_PLAYED + lane] < rounds)):
        lane += uint64(1)
    return bool(lane == _LANES)


@kernel_part
def _take_discards(
    memory: NDArray[int16], cards: NDArray[int16], trace: NDArray[int16], size: int
) -> None:
    """Refill the empty shoes with the cards of their finished rounds."""
    for lane in range(_LANES):
        discarded = False
        for turn in range(size - 1, -1, -1):
            discarded |= trace[uint64((turn + 1) * LANES) + lane] < STARTS
            memory[_LEFT + lane] += discarded
            for card in range(cards[uint64(turn * LANES) + lane], CARDS - 1):
                memory[_UP_TO + uint64(card * LANES) + lane] += discarded
