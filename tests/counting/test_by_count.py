from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np
import pytest

from blackjack_gui.counting.by_count import ByCount
from blackjack_gui.counting.ramp import Ramp, parse_ramp
from blackjack_gui.counting.risk import Winnings


def table(frequencies, advantages, lowest=-1):
    size = len(frequencies)
    counts, squares = np.arange(lowest, lowest + size), np.full(size, 1.3)
    shares = np.array(frequencies), np.array(advantages)
    return ByCount(counts, *shares, np.zeros(size), squares, *[np.eye(size) / 1000] * 2, 1000)


def test_a_count_too_rare_to_measure_is_quoted_from_the_line_of_the_rest():
    """Half a point a count. The last count has a wide margin, and the first came up ten times."""
    found = table([1e-5, 0.3, 0.4, 0.29, 0.01], [0.3, -0.005, 0, 0.005, -0.2])
    found = replace(found, rounds=10**6, margins=np.array([0, 0.001, 0.001, 0.001, 0.3]))
    assert found.quoted_advantages == pytest.approx([-0.01, -0.005, 0, 0.005, 0.01])
    assert found.advantage_at(9) == pytest.approx(0.04)


def test_a_ramp_is_priced_over_all_rounds_with_those_sat_out():
    won = table([0.5, 0.3, 0.2], [-0.01, 0.0, 0.02]).price(parse_ramp("-1=0,0=3,1=4"))
    assert (won.win_per_100, won.average_bet) == pytest.approx((1.6, 1.7))
    assert won.standard_deviation**2 == pytest.approx(1.3 * (0.3 * 9 + 0.2 * 16) - 0.016**2)
    assert won.margin_per_100 == pytest.approx(0.5)
    assert (won.n0, won.score) == pytest.approx((29_960, 33.378), rel=1e-4)


@pytest.mark.parametrize("spread", [1, 4, 8])
def test_no_rising_ramp_scores_more_than_the_best(spread):
    found = table([0.4, 0.3, 0.15, 0.1, 0.05], [-0.008, 0.0005, 0.006, 0.013, 0.024])
    every = combinations_with_replacement(range(1, spread + 1), 5)
    most = max(found.price(Ramp(tuple(enumerate(bets, -1)))).score for bets in every)
    assert found.price(best := found.best_ramp(spread)).score == pytest.approx(most)
    assert best.top == spread


def test_the_best_ramp_never_falls_at_a_rare_count_and_never_raises_a_losing_bet():
    assert str(table([0.6, 0.3999, 1e-4], [-0.01, 0.02, -0.3]).best_ramp(6)) == "-1=1,0=6"
    assert str(table([0.6, 0.4], [-0.02, -0.01]).best_ramp(6)) == "0=1"
    assert table([0.6, 0.4], [-0.01, 0.02]).best_ramp(6, sit_out=True).bet(-1) == 0


def test_lifetime_ruin_is_that_of_the_gambler_who_bets_on_a_coin():
    """One who wins a unit with chance p loses n of them with chance ((1 − p) / p)ⁿ."""
    won = Winnings(2, 0, (1 - 0.02**2) ** 0.5, 1)
    assert won.lifetime_ruin_percent(50) == pytest.approx(100 * (0.49 / 0.51) ** 50, rel=1e-3)
    assert won.bankroll_for(100 * (0.49 / 0.51) ** 80) == pytest.approx(80, rel=1e-3)
    loser = Winnings(-0.5, 0, 1.1, 1)
    assert (loser.lifetime_ruin_percent(1e6), loser.bankroll_for(5), loser.score) == (100, None, 0)


@pytest.mark.parametrize(("mean", "units"), [(0.02, 15), (-0.01, 25)])
def test_the_rough_figures_of_a_trip_are_those_of_a_random_walk(mean, units):
    nets = np.random.default_rng(1).normal(mean, 1.2, (8000, 300)).cumsum(axis=1)
    ruined, won = units + nets.min(axis=1) < 1, Winnings(100 * mean, 0, 1.2, 1)
    ahead = ~ruined & (nets[:, -1] > 0)
    assert won.rough_ruin_percent(units, 300) == pytest.approx(100 * ruined.mean(), abs=1.5)
    assert won.rough_ahead_percent(units, 300) == pytest.approx(100 * ahead.mean(), abs=1.5)
    assert won.rough_ruin_percent(1e9, 1_000_000) == 0
