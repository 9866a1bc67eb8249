"""Simulated counters with known faults, whose results follow from an outside simulation's."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from blackjack_gui.analysis.checks import Run
from blackjack_gui.analysis.faults import faulty_winnings
from blackjack_gui.analysis.planning_jobs import FaultsJob
from blackjack_gui.counting.by_count import CardCounter
from blackjack_gui.counting.faults import Faults, Weakness, WrongBet
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.counting.systems import HI_LO
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.rules import Rules
from blackjack_gui.formats.reading.indices import parse_indices
from tests.analysis.test_counts_and_trips import RAMP, last
from tests.figures import figures

REFERENCE = figures("bets")
RULES, ROWS = Rules(**REFERENCE["one_unit"]["rules"]), REFERENCE["one_unit"]["by_count"]
COUNTS, SHARES, MEANS, SQUARES = (np.array([row[name] for row in ROWS]) for name in ROWS[0])
COUNTER = CardCounter(HI_LO, parse_indices("\n".join(REFERENCE["indices"])))


@cache
def found(faults, ramp=RAMP, counter=COUNTER):
    return last(faulty_winnings(RULES, counter, ramp, faults, Run(rounds=10**6, seed=1)))


def test_a_counter_without_faults_wins_what_a_plain_simulation_found():
    result, bets = found(Faults()), np.array([RAMP.bet(count) for count in COUNTS])
    allowed = result.own.margin_per_100 + 0.03
    assert result.own.win_per_100 == pytest.approx(100 * SHARES * MEANS @ bets, abs=allowed)
    assert result.own == result.perfect and not any(cost.per_100 for cost in result.costs.values())


def test_wrong_bets_and_chart_errors_cost_what_they_stake():
    """A quarter of the bets are the other of two sizes."""
    faults = Faults(wrong_bets=(WrongBet(1, 8, 0.25), WrongBet(8, 1, 0.25)), chart_cost_percent=0.2)
    result, right = found(faults, parse_ramp("0=1,2=8")), np.where(COUNTS < 2, 1, 8)
    mean, square = (0.75 * right**n + 0.25 * (9 - right) ** n for n in (1, 2))
    bets = result.costs[Weakness.BETS]
    lost = 100 * SHARES * MEANS @ (right - mean)
    assert bets.per_100 == pytest.approx(lost, abs=bets.margin_per_100 + 0.02)
    assert result.costs[Weakness.CHART].per_100 == pytest.approx(0.2 * SHARES @ right, rel=0.01)
    assert result.own.standard_deviation**2 == pytest.approx(SHARES * SQUARES @ square, rel=0.01)
    assert result.total.per_100 == pytest.approx(lost + 0.2 * SHARES @ mean, abs=0.05)


def test_missing_half_the_indices_costs_half_of_what_they_add():
    added = (
        found(Faults()).own.win_per_100
        - found(Faults(), counter=CardCounter(HI_LO)).own.win_per_100
    )
    costs = found(Faults(missed_index_share=0.5)).costs
    assert added > 0.3 and costs[Weakness.INDEX_PLAYS].per_100 == pytest.approx(added / 2)


def test_a_record_margin_is_what_the_fault_would_cost_more_at_its_margin():
    measured, at_margin = Faults(chart_cost_percent=0.1), Faults(0.5, 2, chart_cost_percent=0.3)
    run = Run(rounds=10**6, seed=1)
    result = last(faulty_winnings(RULES, COUNTER, RAMP, measured, run, at_margin))
    bets, margins = np.array([RAMP.bet(count) for count in COUNTS]), result.record_margins
    assert margins[Weakness.CHART] == pytest.approx(0.2 * SHARES @ bets, rel=0.01)
    assert margins[Weakness.RUNNING_COUNT] > 0.05 and margins[Weakness.TRAY] == 0
    assert result.own == found(measured).own


def test_a_counter_who_has_lost_the_count_altogether_has_the_edge_of_a_flat_bettor():
    """The count is noise from a shoe's second round on, so each bet meets the mean advantage."""
    basic = CardCounter(HI_LO)
    result = found(Faults(slips_per_deck=52, slip_size=5000), counter=basic)
    flat = found(Faults(), parse_ramp("0=1"), basic).own.win_per_100
    assert result.own.average_bet == pytest.approx(6.4, abs=0.1)
    assert result.own.win_per_100 == pytest.approx(6.4 * flat, abs=2 * result.own.margin_per_100)
    assert result.costs[Weakness.RUNNING_COUNT] == result.total and result.total.per_100 > 3


def test_the_job_gives_the_cost_of_each_weakness_that_there_is():
    first = next(FaultsJob(RULES, COUNTER, RAMP, Faults(tray_bias=3)).run())
    assert [name for name, cost in first.costs.items() if cost.per_100] == [Weakness.TRAY]
    assert first.progress < 1 and first.total.per_100 > first.total.margin_per_100


@pytest.mark.parametrize("wrong", [{"slip_size": 0}, {"missed_index_share": 2}, {"tray_bias": "1"}])
def test_an_impossible_fault_is_refused_by_name(wrong):
    with pytest.raises(InputError, match=next(iter(wrong))):
        Faults(**wrong)


def test_one_who_never_leaves_wins_what_a_counter_who_stays_does():
    leaver = replace(COUNTER, leaving=Leaving(-1))
    result = found(Faults(missed_leaving_share=1), counter=leaver)
    assert result.own == found(Faults()).own and result.costs[Weakness.LEAVING].per_100 > 0.5
