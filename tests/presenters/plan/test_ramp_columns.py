import numpy as np
import pytest

from blackjack_gui.counting.bankroll.bet_options import BetOptions
from blackjack_gui.counting.by_count import ByCount
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.engine.limits import Limits
from blackjack_gui.presenters.plan.ramp_columns import Stake, columns_of, moved, ramp_of, stakes_in

OPTIONS = BetOptions(Limits(10, 100), chip=5)


def even_table(counts):
    """Each count is as common as any other, and its advantage is a point for each of it."""
    counts = np.array(counts)
    shares, ones = np.full(len(counts), 1 / len(counts)), np.ones(len(counts))
    return ByCount(counts, shares, counts / 100, 0 * ones, ones, *[np.diag(0 * ones)] * 2, 1000)


def test_the_first_column_holds_all_the_lower_counts():
    ramp = parse_ramp("0=1,1=2,2=4")
    columns = columns_of(even_table(range(-5, 5)), ramp)
    assert [column.counts[0] for column in columns] == [-3, -2, -1, 0, 1, 2, 3, 4]
    assert columns[0][1:] == pytest.approx((30, -4))
    assert [each for _, each in stakes_in(columns, ramp, 500)] == [5, 5, 5, 5, 10, 20, 20, 20]
    assert ramp_of(columns, stakes_in(columns, ramp, 500))[0] == ramp


def test_a_wide_count_is_grouped_and_loses_no_round():
    columns = columns_of(even_table(range(-300, 300)), parse_ramp("0=1,10=2,80=12"))
    assert columns[-1].counts[0] > 250
    assert len(columns) <= 24 and len(columns[1].counts) > 1
    assert sum(column.frequency_percent for column in columns) == pytest.approx(100)


def test_a_count_that_never_comes_has_an_empty_column():
    columns = columns_of(even_table([-2, 0, 2, 4]), parse_ramp("0=1,2=4"))
    assert [column.frequency_percent for column in columns] == [25, 0, 25, 0, 25, 0, 25]


@pytest.mark.parametrize(
    ("place", "bet", "after"),
    [
        (1, 31, [10, 30, 30, 80]),
        (2, 5, [0, 0, 0, 80]),
        (2, 6, [10, 10, 10, 80]),
        (3, 15, [10, 15, 15, 15]),
        (3, 0, [10, 10, 10, 10]),
        (2, 900, [10, 20, 100, 100]),
    ],
)
def test_a_bar_pushes_its_neighbours_and_some_bet_is_left(place, bet, after):
    stakes = moved([Stake(1, each) for each in (10, 20, 25, 80)], place, bet, OPTIONS)
    assert [each for _, each in stakes] == after


def test_a_round_on_two_spots_never_totals_less_than_one_at_a_lower_count():
    stakes = [Stake(1, 10), Stake(1, 30), Stake(2, 25)]
    assert moved(stakes, 1, 75, OPTIONS) == [(1, 10), (1, 75), (2, 40)]
    assert moved(stakes, 2, 0, OPTIONS) == [(1, 10), (1, 20), (2, 10)]


@pytest.mark.parametrize("text", ["0=1,1=2,2=3,5=8,8=12", "-8=0,-7=1,15=4", "20=1,21=2,35=4"])
def test_the_tails_give_way_before_counts_are_grouped(text):
    ramp = parse_ramp(text)
    columns = columns_of(even_table(range(-30, 31)), ramp)
    assert len(columns) <= 24 and all(len(column.counts) == 1 for column in columns)
    assert ramp_of(columns, stakes_in(columns, ramp, 500))[0].changes == [
        at for at, _ in ramp.steps[1:]
    ]
    assert sum(column.frequency_percent for column in columns) == pytest.approx(100)


def test_grouped_counts_still_show_each_step_where_it_is():
    ramp = parse_ramp("0=1,1=2,2=3,17=8,40=12")
    columns = columns_of(even_table(range(-50, 51)), ramp)
    assert len(columns) <= 24 and ramp_of(columns, stakes_in(columns, ramp, 500))[0] == ramp


def test_a_ramp_with_more_steps_than_columns_is_grouped_evenly():
    ramp = parse_ramp(",".join(f"{count}={count}" for count in range(1, 60)))
    columns = columns_of(even_table(range(60)), ramp)
    assert [column.counts[0] for column in columns] == list(range(0, 60, 3))
