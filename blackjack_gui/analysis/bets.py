"""Simulate all that a ramp for a bankroll is chosen from. Importing this loads numba."""

from collections import deque
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import cache
from math import ceil

import numpy as np

from ..counting.bankroll.bet_options import BetOptions
from ..counting.bankroll.bet_plans import BetMenu, BetPlan
from ..counting.by_count import ByCount, CardCounter
from ..counting.index_plays.choose_indices import PlayWinnings
from ..counting.index_plays.indices import NO_INDICES
from ..counting.leaving import Leaving
from ..counting.ramp import EVERY_COUNT, Ramp, check_spots
from ..counting.systems import HI_LO
from ..engine.rules import Rules
from ..engine.venue import Venue
from ..simulator.counts import LAP_ROUNDS, Stop
from . import counts_and_trips
from .checks import Run
from .indices import play_winnings

_OWN_SEED = 1  # of the shuffles that ramps are chosen from
_ROUNDS = 8 * LAP_ROUNDS
_LEAVING_COUNTS = 9  # that are tried
_COMMON = 0.001  # the share of rounds that a count needs, for its frequency to be of use


def menu_tables(
    rules: Rules, counter: CardCounter, leave_costs: int | None, run: Run
) -> Generator[list[ByCount], None, None]:
    """Yield a menu's results on one spot as they improve, one for each way of leaving."""
    counters = _leaving_counters(rules, counter, leave_costs)
    stops = [Stop(rules.cut_card, each.leaving) for each in counters]
    return counts_and_trips.tables(rules, counters[-1], stops, _own_run(run, _ROUNDS))


def bet_menu(
    rules: Rules, counter: CardCounter, options: BetOptions, tables: list[ByCount], run: Run
) -> BetMenu:
    """Make the menu from the last of `menu_tables`."""
    check_spots(options.spots, run.players)
    counters = _leaving_counters(rules, counter, options.leave_costs)
    covariance = _covariance(rules, counters[-1], tables[-1], run) if options.spots > 1 else 0
    return BetMenu(counters, tables, options, covariance, run.players)


def own_tables(rules: Rules, counter: CardCounter, run: Run) -> Generator[ByCount, None, None]:
    """Yield ever better results for a counter, from the same shuffles every time.

    On one spot, a shoe that is left is dealt on to its end, as it is for a menu. A ramp then has
    the very figures that it was chosen by.
    """
    stops = [Stop(rules.cut_card, counter.leaving)]
    stops += [Stop(rules.cut_card)] if counter.leaving and not counter.spots else []
    with closing(counts_and_trips.tables(rules, counter, stops, _own_run(run, _ROUNDS))) as each:
        for table, *_ in each:
            yield table


def spot_correlation(rules: Rules, run: Run) -> float:
    """Return the correlation between the results of two spots in one round."""
    one = _short_table(rules, counter := CardCounter(HI_LO), run)
    return _covariance(rules, counter, one, run) / float(one.frequencies @ one.squares)


def best_plan(
    venue: Venue,
    counter: CardCounter,
    options: BetOptions,
    bankroll: float,
    risk_percent: float,
    run: Run,
) -> BetPlan:
    """Return the plan, with figures from the shuffles that it was chosen on. If the run has a seed,
    a length or a precision in least bets per 100 rounds, they are from that run instead."""
    rules, run = venue.rules, replace(run, players=venue.players)
    (tables,) = deque(menu_tables(rules, counter, options.leave_costs, run), maxlen=1)
    menu = bet_menu(rules, counter, options, tables, run)
    plan = menu.choose(venue, bankroll, risk_percent)
    if plan.is_estimate:
        plan = menu.settle(plan, deque(own_tables(rules, plan.counter, run), maxlen=1)[0])
    if run.precision:
        least = min(spots * bet for _, spots, bet in plan.ramp.rows if bet)
        run = replace(run, precision=run.precision * least)
    elif run.rounds or run.seed is not None:
        run = replace(run, rounds=run.rounds or _ROUNDS)
    else:
        return plan
    reports = counts_and_trips.count(rules, plan.counter, plan.ramp, run)
    return plan.priced_by(deque(reports, maxlen=1)[0].table)


def index_winnings(rules: Rules, counter: CardCounter, ramp: Ramp, run: Run) -> PlayWinnings:
    """Return what each play wins with this ramp, in its units.

    Spots and leaving change how often each count comes, by as much as they do in a simulation.
    """
    count, counter = counter.at(rules), replace(counter, indices=NO_INDICES, spots=ramp.spot_steps)
    plain = replace(counter, leaving=None, spots=())
    if counter == plain:
        return play_winnings(count, cache(ramp.total))
    own, usual = (_short_table(rules, each, run) for each in (counter, plain))
    common = usual.frequencies >= _COMMON
    often = dict(zip(own.counts.tolist(), own.frequencies.tolist(), strict=True))
    counts = usual.counts[common]
    ratios = np.array([often.get(at, 0) for at in counts.tolist()]) / usual.frequencies[common]
    return play_winnings(
        count, cache(lambda at: ramp.total(at) * float(np.interp(at, counts, ratios)))
    )


def _own_run(run: Run, rounds: int) -> Run:
    return replace(run, seed=_OWN_SEED, precision=None, rounds=rounds)


def _short_table(rules: Rules, counter: CardCounter, run: Run) -> ByCount:
    stop = Stop(rules.cut_card, counter.leaving)
    tables = counts_and_trips.tables(rules, counter, [stop], _own_run(run, LAP_ROUNDS))
    return deque(tables, maxlen=1)[0][0]


def _leaving_counters(rules: Rules, counter: CardCounter, costs: int | None) -> list[CardCounter]:
    """Return the counter on one spot. If leaving is to be chosen, return one for each count to
    leave at, down from a fresh shoe's and further apart for large tags, and one who stays."""
    count, counter = counter.at(rules), replace(counter, spots=())
    if costs is None:
        return [counter]
    apart = ceil(np.std([count.system.tag(card) for card in count.rules.deck]) / 2)
    leavings = [Leaving(count.off_the_top - n * apart, costs) for n in range(_LEAVING_COUNTS)]
    return [replace(counter, leaving=each) for each in (*leavings, None)]


def _covariance(rules: Rules, counter: CardCounter, one: ByCount, run: Run) -> float:
    """Return the covariance of two spots in a round, at the counts where the money is bet."""
    two = _short_table(rules, replace(counter, spots=((EVERY_COUNT, 2),)), run)
    _, in_one, in_two = np.intersect1d(one.counts, two.counts, return_indices=True)
    weights = two.frequencies[in_two].clip(0) * one.advantages[in_one].clip(1e-9)
    return float(np.average(two.squares[in_two] / 2 - one.squares[in_one], weights=weights))
