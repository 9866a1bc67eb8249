"""Whether the simulator confirms the computed indices: moved by two, none may win more.

    python benchmarks/index_check.py [GAME [SYSTEM [MILLIONS OF ROUNDS]]]

Each round is played again from the same cards with each index for its upcard moved, and the
difference is taken with each card's luck subtracted. Bets follow the best ramp from 1 to 12.
"""

import sys
from dataclasses import replace

import numba
import numpy as np

from blackjack_gui import api
from blackjack_gui.analysis import counts_and_trips
from blackjack_gui.counting.index_plays.indices import Indices
from blackjack_gui.engine.notation.shorthand import read_listing
from blackjack_gui.engine.settlement import TENTHS
from blackjack_gui.queries.typed_counter import TypedCounter
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.counters import counted_pages
from blackjack_gui.simulator.counts import count_range
from blackjack_gui.strategy.estimates import Z_95

STEPS = (-2, 2)
SIGNIFICANT = 1.5  # margins, since many are looked at


@numba.njit
def copy(game, source, target):
    target.random, target.next_bits = source.random, source.next_bits
    target.bottom, target.undealt, target.ran_out = source.bottom, source.undealt, source.ran_out
    target.sevens, target.red_sevens = source.sevens, source.red_sevens
    k._copy(source.left, target.left)
    for at in range(np.uint64(game.shoe_size)):
        target.cards[at] = source.cards[at]


@numba.njit
def compare(games, moves, ups, bets, lowest, cut, rounds, shoes, sums):
    """The tables are: as computed, then one for each move."""
    game, shoe, played = games[0, 0], shoes[0], 0
    k._start_stream(game, shoe, np.uint64(1), 0)
    while played < rounds:
        k._put_back(game, shoe, game.full, np.int64(game.shoe_size))
        shoe.sevens = shoe.red_sevens = 0
        while k._cards_out(game, shoe) < cut:
            shoe.unseen, played = k.NO_CARD, played + 1
            bet = bets[k._count(game, shoe) - lowest]
            page, mean_tag = 0, k._tags_left(game, shoe) / shoe.undealt
            while page < games.shape[1] - 1 and mean_tag < games[0, page].richest:
                page += 1
            copy(game, shoe, shoes[1])
            profit, luck = k.play_round(games[0, page], moves[0, page], shoe, True)
            up = shoe.cards[shoes[1].undealt - 2]
            for moved in range(len(ups)):
                if ups[moved] == up:
                    copy(game, shoes[1], shoes[2])
                    table = 1 + moved
                    other, lucky = k.play_round(
                        games[table, page], moves[table, page], shoes[2], True
                    )
                    gain = bet * (other - lucky - (profit - luck))
                    sums[moved, 0] += gain
                    sums[moved, 1] += gain * gain
    return played


def check(rules, system, rounds):
    counter = TypedCounter(system).at(rules)
    entries, counts = list(counter.indices), count_range(counter.at(rules))
    ramp = api.count(rules, system=system, precision=0.1, seed=1).ramp

    def tables(moved, step):
        indices = (replace(e, index=e.index + step * (e in moved)) for e in entries)
        changed = replace(counter, indices=Indices(tuple(indices)))
        return counted_pages(*counts_and_trips._solved(rules), changed, 1)

    singly = [([entry], step) for entry in entries for step in STEPS]
    built = [tables(*each) for each in [([], 0), *singly]]
    games = np.stack([each.game for each in built]).astype(k.GAME)
    for name in ("first_values", "up_values"):  # that luck must cancel: the upcard picks the rounds
        games[name] = games[name][0]
    moves = np.zeros((*games.shape, max(each.moves.shape[1] for each in built)), k.MOVE)
    for row, each in zip(moves, built, strict=True):
        row[:, : each.moves.shape[1]] = each.moves
    ups, sums = np.array([e.cell.up - 1 for (e,), _ in singly]), np.zeros((len(singly), 2))
    bets, shoes = np.array([ramp.bet(count) for count in counts], float), np.zeros(3, k.SHOE)
    played = compare(games, moves, ups, bets, counts.start, rules.cut_card, rounds, shoes, sums)
    gains, margins = 100 / TENTHS / played * np.array([sums[:, 0], Z_95 * np.sqrt(sums[:, 1])])
    print(f"{rules.summary()}, {system}, {ramp}: units per 100 rounds gained at -2 and at +2")
    for number, entry in enumerate(entries):
        either = (f"{gains[at]:+.5f} ± {margins[at]:.5f}" for at in (2 * number, 2 * number + 1))
        print(f"{entry!s:68}", *either, sep="   ")
    better = int((gains > SIGNIFICANT * margins).sum())
    print(f"Of {len(gains)} moves, {(gains < -margins).sum()} lose, and {better} clearly win.")
    return better


if __name__ == "__main__":
    game, system, millions = [*sys.argv[1:], *["6D H17 DAS LS", "hi-lo", 10][len(sys.argv) - 1 :]]
    sys.exit(
        check(api.Rules(**read_listing(game).settings), system, int(float(millions) * 1e6)) > 0
    )
