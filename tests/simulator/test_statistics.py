import numpy as np
import pytest

from blackjack_gui.simulator.statistics import ControlFit


def test_a_fit_finds_each_figure_where_the_error_is_zero_and_its_margin_covers_it():
    """The errors are lopsided and the figure bends, so a plain mean would be far off."""
    chance, covered = np.random.default_rng(1), []
    for _ in range(500):
        fit = ControlFit(2)
        for error in chance.exponential(size=12) - 0.5:
            fit.add(error, [5 + 4 * error - 3 * error**2 + chance.normal(0, 0.1), 7])
        (found, constant), (margin, none) = fit.at_zero()
        covered.append(abs(found - 5) <= margin)
        assert margin < 1 and (constant, none) == pytest.approx((7, 0), abs=1e-4)
    assert 0.93 <= np.mean(covered) <= 0.97


def test_a_fit_does_not_follow_its_parabola_beyond_what_any_trial_found():
    fit = ControlFit(1)
    for error, figure in (-0.9, 0.40), (-0.8, 0.41), (-0.7, 0.45), (-0.6, 0.52):
        fit.add(error, [figure])
    assert fit.at_zero()[0] == pytest.approx([0.52])
