"""Ramps are chosen here from an outside simulation's figures, and judged by plain sums."""

from functools import cache
from itertools import combinations_with_replacement
from math import exp, log

import numpy as np
import pytest

from blackjack_gui.counting.bankroll.bet_options import BetOptions
from blackjack_gui.counting.bankroll.bet_plans import BetMenu, ranked
from blackjack_gui.counting.by_count import ByCount, CardCounter
from blackjack_gui.counting.systems import HI_LO
from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.venue import Pace, Venue
from tests.figures import figures

ROWS = figures("bets")["one_unit"]["by_count"]
COUNTS, SHARES, MEANS, SQUARES = (np.array([row[name] for row in ROWS]) for name in ROWS[0])
VENUE = Venue(Rules())
QUARTERS = BetOptions(Limits(25, 300), chip=25, spread=8)


@cache
def menu(options, worse=0):
    exact = np.zeros((1, len(COUNTS)))
    table = ByCount(COUNTS, SHARES, MEANS - worse, exact[0], SQUARES, exact, exact, 1)
    return BetMenu([CardCounter(HI_LO)], [table], options, covariance=0.48)


def win_and_ruin(plan):
    bets = np.array([plan.ramp.bet(count) for count in COUNTS]) * plan.unit / 100
    win = SHARES * MEANS @ bets
    return win, 100 * exp(-2 * win * plan.bankroll / (SHARES * SQUARES @ bets**2 - win**2))


@cache
def every_ramp(sit_out):
    """The win and the variance of each ramp of `QUARTERS` with its steps from +1 to +6."""
    band = COUNTS.clip(0, 6)
    bets = 25 * np.array(list(combinations_with_replacement(range(not sit_out, 13), 7)))
    least = np.where(bets > 0, bets, 999).min(axis=1)
    bets = bets[(bets[:, -1] <= 8 * least) & (np.count_nonzero(np.diff(bets), axis=1) < 6)]
    wins = bets @ np.bincount(band, SHARES * MEANS)
    return wins, bets**2 @ np.bincount(band, SHARES * SQUARES) - wins**2


@pytest.mark.parametrize(
    ("bankroll", "risk", "sit_out"),
    [
        *((31_000, 5, False), (40_000, 2, False), (25_000, 13.5, False), (10**6, 1, False)),
        *((7_000, 5, True), (12_000, 5, True), (40_000, 1, True)),
    ],
)
def test_no_ramp_within_the_risk_wins_more(bankroll, risk, sit_out):
    plan = menu(BetOptions(**vars(QUARTERS) | {"sit_out": sit_out})).choose(VENUE, bankroll, risk)
    (win, ruin), (wins, variances) = win_and_ruin(plan), every_ramp(sit_out)
    assert plan.risk_met and plan.lifetime_ruin_percent == pytest.approx(ruin) and ruin <= risk
    assert plan.price.hourly / 100 == pytest.approx(80 * win)
    assert win >= 0.99 * wins[2 * wins * bankroll >= -log(risk / 100) * variances].max()


@pytest.mark.parametrize(
    "options",
    [
        BetOptions(),
        BetOptions(Limits(15, 110), chip=10, spread=30, spots=3),
        BetOptions(Limits(10, 2000), spread=4, spots=2, sit_out=True),
    ],
)
def test_every_ramp_is_one_that_can_be_bet(options):
    for bankroll in np.geomspace(20, 2e6, 60):
        rows = menu(options).choose(VENUE, bankroll, 5).rows
        totals = [spots * bet for _, spots, bet in rows]
        assert totals == sorted(totals) and len(totals) <= 6 and (totals[0] or options.sit_out)
        assert totals[-1] <= options.spread * min(filter(None, totals))
        for _, spots, bet in rows:
            assert bet % options.chip == 0 and 1 <= spots <= options.spots
            assert not bet or options.limits.min_bet <= bet <= options.limits.max_bet


def test_a_risk_that_cannot_be_met_gets_the_safest_ramp_and_what_would_meet_it():
    plan, (wins, variances) = menu(QUARTERS).choose(VENUE, 12_000, 5), every_ramp(False)
    least_ruin = 100 * exp(-2 * 12_000 * (wins / variances).max())
    assert not plan.risk_met and 5 < win_and_ruin(plan)[1] <= least_ruin * 1.001
    assert f"${plan.bankroll_needed:,} would do, or a table minimum of $10" in plan.shortfall
    for less, met in (0, True), (100, False):
        assert menu(QUARTERS).choose(VENUE, plan.bankroll_needed - less, 5).risk_met is met
    for least, met in (10, True), (15, False):
        lower = BetOptions(Limits(least, 300), plan.lower_minimum.chip, spread=8)
        assert menu(lower).choose(VENUE, 12_000, 5).risk_met is met


def test_where_nothing_wins_the_bet_is_the_minimum_and_no_bankroll_is_enough():
    plan = menu(QUARTERS, worse=0.014).choose(VENUE, 10**6, 5)
    assert (plan.rows, plan.risk_met, plan.bankroll_needed) == ([(0, 1, 25)], False, None)
    assert plan.lifetime_ruin_percent == 100 and "no bankroll is enough" in plan.shortfall


def test_at_equal_risk_the_freedom_to_sit_out_wins_more():
    plans = [menu(BetOptions(sit_out=each)).choose(VENUE, 10_000, 5) for each in (False, True)]
    assert plans[1].price.hourly > 1.5 * plans[0].price.hourly


def test_games_are_ranked_by_the_hour_and_those_that_are_too_risky_come_last():
    fast = Venue(Rules(), pace=Pace(1))
    plans = {
        "too risky": menu(QUARTERS).choose(fast, 10_000, 5),
        "slow": menu(BetOptions()).choose(VENUE, 10_000, 5),
        "fast": menu(BetOptions()).choose(fast, 10_000, 5),
    }
    assert plans["too risky"].price.hourly > plans["fast"].price.hourly
    assert ranked(plans) == ["fast", "slow", "too risky"]
