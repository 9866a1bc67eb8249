import pytest

from blackjack_gui.trainer.record.error_margins import margin_of_mean, share_at_margin


@pytest.mark.parametrize(("errors", "chi_square"), [(0, 5.024), (2, 12.833), (10, 35.479)])
def test_rare_errors_of_one_size_have_the_limit_of_a_poisson_count(errors, chi_square):
    """These are the 97.5% points, from SciPy, with 2 × errors + 1 degrees of freedom."""
    amounts = [3] * errors + [0] * (5000 - errors)
    most = errors + 5000 * margin_of_mean(amounts, 3) / 3
    assert most == pytest.approx(chi_square / 2, abs=0.07)


@pytest.mark.parametrize(
    ("wrong", "tries", "end"),
    [(0, 20, 0.1611), (81, 263, 0.3662), (1, 29, 0.1718), (20, 20, 0.8389)],
)
def test_a_share_goes_to_the_far_end_of_wilsons_interval(wrong, tries, end):
    """The ends are those of SciPy's `binomtest`, by Wilson's method."""
    assert share_at_margin(wrong, tries) == pytest.approx(end, abs=1e-4)
