from dataclasses import replace
from math import exp

import numpy as np
import pytest

from blackjack_gui import api
from blackjack_gui.analysis import bets, counts_and_trips
from blackjack_gui.analysis.checks import Run
from blackjack_gui.analysis.planning_jobs import BetMenuJob, CountJob, IndexWinningsJob
from blackjack_gui.counting.bankroll.bet_options import BetOptions
from blackjack_gui.counting.by_count import CardCounter
from blackjack_gui.counting.conventions import Conventions
from blackjack_gui.counting.index_plays.indices import NO_INDICES, Indices
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.counting.systems import HI_LO
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.venue import Venue
from blackjack_gui.formats.reading.indices import parse_indices
from blackjack_gui.simulator.counts import LAP_ROUNDS, Stop
from tests.analysis.test_counts_and_trips import DOUBLE_DECK, INSURES, RAMP, last
from tests.figures import figures

REFERENCE = figures("bets")


@pytest.fixture
def short_runs(monkeypatch):
    monkeypatch.setattr(bets, "_ROUNDS", LAP_ROUNDS // 2)


def test_a_ramp_that_leaves_is_priced_afterwards_by_the_figures_that_chose_it(short_runs):
    counter, options = CardCounter(HI_LO), BetOptions(leave_costs=6)
    plan = bets.best_plan(Venue(Rules()), counter, options, 10_000, 5, Run())
    again = last(bets.own_tables(Rules(), plan.counter, Run()))
    assert plan.counter.leaving and again.advantages == pytest.approx(plan.by_count.advantages)
    assert again.price(plan.ramp).win_per_100 == pytest.approx(plan.winnings.win_per_100)


def test_a_ramp_has_the_win_and_the_risk_that_a_plain_simulation_gives_it(tmp_path):
    (tmp_path / "i.csv").write_text("\n".join(REFERENCE["indices"]))
    outside = REFERENCE["one_unit"]
    found = api.bets(Rules(**outside["rules"]), bankroll=30_000, risk=2, indices=tmp_path / "i.csv")
    win = square = 0
    for row in outside["by_count"]:
        reached = [step for step in found["ramp"] if step["count"] <= row["count"]]
        bet = (reached or found["ramp"][:1])[-1]["bet"]
        win += row["share"] * row["mean"] * bet
        square += row["share"] * row["mean_square"] * bet**2
    # The outside figures are of 1.5 billion rounds, and so have a standard error of 0.5%.
    assert found["win_per_100"] == pytest.approx(100 * win, rel=0.025)
    assert found["standard_deviation"] == pytest.approx(square**0.5, rel=0.005)
    assert found["risk_met"] and 1.8 < found["lifetime_ruin_percent"] <= 2
    assert 100 * exp(-2 * win * 30_000 / square) == pytest.approx(1.9, abs=0.2)


def test_the_seed_and_the_threads_change_no_ramp(short_runs):
    asked = {"bankroll": 20_000, "indices": 0, "leave_at": "best", "rounds": 100_000}
    one, other = (api.bets(DOUBLE_DECK, seed=n, threads=n, **asked) for n in (1, 2))
    assert (one["ramp"], one["leave_at"]) == (other["ramp"], other["leave_at"])
    assert 0 < abs(one["win_per_100"] - other["win_per_100"]) < 2 * one["margin_per_100"]


def test_the_precision_is_in_least_bets(short_runs):
    found = api.bets(DOUBLE_DECK, bankroll=60_000, indices=0, precision=0.03, seed=1)
    assert 0.02 < found["margin_per_100"] / found["ramp"][0]["bet"] <= 0.03


def test_several_spots_are_held_to_the_risk_as_dealt_and_the_jobs_answer_as_bets_does(short_runs):
    """With one deck and five spots, the estimate from one spot is far off."""
    rules, counter = Rules(decks=1, cut_card=26), CardCounter(HI_LO)
    found = api.bets(rules, bankroll=40_000, indices=0, spots=5, spread=6)
    assert max(step["spots"] for step in found["ramp"]) > 1
    assert found["risk_met"] and 4 < found["lifetime_ruin_percent"] <= 5
    again = api.count(rules, indices=0, ramp=found["ramp_in_units"], rounds=500_000, seed=5)
    allowed = 1.5 * found["margin_per_100"]
    assert found["win_per_100"] == pytest.approx(found["unit"] * again.win_per_100, abs=allowed)
    menu = last(BetMenuJob(rules, counter, BetOptions(spots=5, spread=6)).run())
    plan = menu.choose(Venue(rules, menu.options.limits), 40_000, 5)
    assert plan.is_estimate
    plan = menu.settle(plan, last(CountJob(rules, plan.counter).run()))
    assert not plan.is_estimate and plan.as_dict() == found


def test_one_deal_prices_each_count_to_leave_at_as_its_own_deal_would():
    stops = [Stop(78, Leaving(-1)), Stop(78, Leaving(-4)), Stop(78)]
    tables = last(counts_and_trips.tables(DOUBLE_DECK, INSURES, stops, Run(rounds=10**6, seed=1)))
    for stop, table in zip(stops, tables, strict=True):
        counter, shared = replace(INSURES, leaving=stop.leaving), table.price(RAMP)
        own = last(counts_and_trips.count(DOUBLE_DECK, counter, RAMP, Run(rounds=10**6, seed=2)))
        allowed = own.margin_per_100 + shared.margin_per_100
        assert shared.win_per_100 == pytest.approx(own.win_per_100, abs=allowed)
        assert shared.played_percent == pytest.approx(own.played_percent, abs=0.2)


def test_leaving_is_chosen_only_where_it_is_worth_its_cost(short_runs):
    asked = {"bankroll": 10_000, "indices": 0, "leave_at": "best"}
    free, dear = (api.bets(Rules(), leave_costs=costs, **asked) for costs in (0, 1000))
    assert free["leave_at"] in (-1, -2) and dear["leave_at"] is None
    assert free["win_per_hour"] > 1.5 * dear["win_per_hour"]


@pytest.mark.parametrize(
    ("ramp", "leaving"), [(RAMP, None), (parse_ramp("0=1,2=2x6"), Leaving(-1))]
)
def test_what_indices_add_is_what_a_simulation_wins_with_them(ramp, leaving):
    rules, indices = Rules(**REFERENCE["one_unit"]["rules"]), REFERENCE["indices"]
    indices = parse_indices("\n".join(indices))
    (winnings,) = IndexWinningsJob(rules, HI_LO, Conventions(), ramp, leaving).run()
    adds = [winnings.adds_per_100(index, indices) for index in indices]
    without, with_them = (
        last(counts_and_trips.count(rules, counter, ramp, Run(0.035, seed=1))).win_per_100
        for counter in (CardCounter(HI_LO, each, leaving=leaving) for each in (NO_INDICES, indices))
    )
    assert sum(adds) == pytest.approx(with_them - without, rel=0.15)
    assert set(np.argsort(adds)[-2:]) == {0, 1}  # insurance and 16 v 10 lead published rankings
    insurance = indices.entries[0]
    assert winnings.adds_per_100(replace(insurance, index=-3), Indices((insurance,))) < 0
