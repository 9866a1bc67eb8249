"""Simulate a counter who has faults, beside one who has none. Importing this loads numba.

Slips of the count and misjudged trays change plays, and so are dealt. A slip lasts until the
shuffle, and the tray is judged afresh in each round. The other faults come independently of the
cards, so their means follow from the results by count. Every run deals the same shoes, so most of
the noise cancels in a cost.
"""

from collections.abc import Generator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import chain
from math import sqrt
from typing import NamedTuple

import numpy as np

from ..counting.by_count import ByCount, CardCounter
from ..counting.faults import NO_FAULTS, Cost, Faults, FaultyWinnings, Weakness
from ..counting.index_plays.indices import NO_INDICES
from ..counting.ramp import Ramp
from ..counting.risk import Winnings
from ..engine.rules import Rules
from ..simulator.counts import LAP_ROUNDS, Stop
from ..strategy.hands import Floats
from . import counts_and_trips
from .checks import Run

_ROUNDS = 4 * LAP_ROUNDS  # of each run


class _Dealt(NamedTuple):
    """This is what one run simulates."""

    faults: Faults
    plays_indices: bool
    leaves: bool


class _Round(NamedTuple):
    """These are means over rounds, in units."""

    win: float
    square: float
    bet: float
    played: float
    errors: Floats  # of the win, by batch


def faulty_winnings(
    rules: Rules,
    counter: CardCounter,
    ramp: Ramp,
    faults: Faults,
    run: Run,
    at_margin: Faults | None = None,
) -> Generator[FaultyWinnings, None, None]:
    """Yield ever better results, until each run has played the rounds asked for.

    Faults that were measured come with `at_margin`, which has each at the far end of its margin.
    """
    alone = {name: (faults.only(name), (at_margin or faults).only(name)) for name in Weakness}
    cases = dict.fromkeys([NO_FAULTS, faults, *chain(*alone.values())])
    needed = list(dict.fromkeys(dealt for case in cases for dealt in _shares(case)))
    seed = int(np.random.SeedSequence(run.seed).generate_state(1)[0])
    run = replace(run, precision=None, rounds=run.rounds or _ROUNDS, seed=seed)
    counter = counter.with_spots_of(ramp)
    with ExitStack() as stack:
        runs = []
        for dealt in needed:
            player = counter if dealt.plays_indices else replace(counter, indices=NO_INDICES)
            stop = Stop(rules.cut_card, counter.leaving if dealt.leaves else None)
            answers = counts_and_trips.tables(rules, player, [stop], run, dealt.faults)
            runs.append(stack.enter_context(closing(answers)))
        for found in zip(*runs, strict=True):
            tables = {dealt: table for dealt, (table,) in zip(needed, found, strict=True)}
            means = {case: _mixed(tables, ramp, case) for case in cases}
            perfect, own = means[NO_FAULTS], means[faults]
            yield FaultyWinnings(
                perfect=_winnings(perfect),
                own=_winnings(own),
                total=_cost(perfect, own),
                costs={name: _cost(perfect, means[near]) for name, (near, _) in alone.items()},
                record_margins={
                    name: 100 * abs(means[near].win - means[far].win)
                    for name, (near, far) in alone.items()
                },
                unit_wins=_unit_wins(tables[needed[0]], ramp),
                progress=tables[needed[0]].progress,
            )


def _shares(faults: Faults) -> dict[_Dealt, float]:
    """Return the runs that make up a player's rounds, each with its share."""
    slips = [Weakness.RUNNING_COUNT] * bool(faults.slips_per_deck)
    dealt, missed = faults.only(*slips, Weakness.TRAY), faults.missed_index_share
    stays = faults.missed_leaving_share
    shares = {
        _Dealt(dealt, by_index, leaves): plays_share * leaves_share
        for by_index, plays_share in ((True, 1 - missed), (False, missed))
        for leaves, leaves_share in ((True, 1 - stays), (False, stays))
    }
    return {run: share for run, share in shares.items() if share}


def _mixed(tables: Mapping[_Dealt, ByCount], ramp: Ramp, faults: Faults) -> _Round:
    shares = _shares(faults)
    parts = zip(*(_round(tables[dealt], ramp, faults) for dealt in shares), strict=True)
    return _Round(*(np.dot(list(shares.values()), each) for each in parts))


def _round(table: ByCount, ramp: Ramp, faults: Faults) -> _Round:
    right, often = table.bets_of(ramp), table.frequencies
    choices = np.array([right, *(each.made / table.spots for each in faults.wrong_bets)])
    wrong = [each.chance * (right * table.spots == each.right) for each in faults.wrong_bets]
    chances = np.array([1 - sum(wrong, np.zeros(len(right))), *wrong])
    bets = (chances * choices).sum(axis=0)
    staked = often * table.spots * bets
    return _Round(
        win=float(staked @ (table.advantages - faults.chart_cost_percent / 100)),
        square=float(often * table.squares @ (chances * choices**2).sum(axis=0)),
        bet=float(staked.sum()),
        played=float(often @ (chances * (choices > 0)).sum(axis=0)),
        errors=table.errors @ bets,
    )


def _unit_wins(table: ByCount, ramp: Ramp) -> dict[float, float]:
    totals, wins = table.bets_of(ramp) * table.spots, 100 * table.frequencies * table.advantages
    return {total: float(wins[totals == total].sum()) for total in totals.tolist()}


def _winnings(mean: _Round) -> Winnings:
    return Winnings(
        win_per_100=100 * mean.win,
        margin_per_100=100 * float(np.linalg.norm(mean.errors)),
        standard_deviation=sqrt(max(mean.square - mean.win**2, 0)),
        average_bet=mean.bet,
        played_percent=100 * mean.played,
    )


def _cost(perfect: _Round, faulty: _Round) -> Cost:
    margin = float(np.linalg.norm(perfect.errors - faulty.errors))
    return Cost(100 * (perfect.win - faulty.win), 100 * margin)
