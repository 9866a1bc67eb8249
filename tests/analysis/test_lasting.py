from math import exp
from random import Random
from statistics import NormalDist

import pytest

from blackjack_gui.analysis import counts_and_trips
from blackjack_gui.analysis.checks import Run
from blackjack_gui.analysis.lasting import LastingJob
from blackjack_gui.analysis.planning_jobs import TripJob
from blackjack_gui.counting.trip_advice import advise
from blackjack_gui.counting.trips import Trip
from blackjack_gui.engine.dealing.shoe import Shoe
from blackjack_gui.engine.dealing.table import Table
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.rules import Rules
from tests.analysis.test_counts_and_trips import REFERENCE, last
from tests.solved import solve

FLAT_TRIPS = [row for row in REFERENCE["trips"] if row["ramp"] == "0=1"]


def lasts(table, chart, bet, rounds):
    for _ in range(rounds):
        table.deal(bet)
        while legal := table.legal_actions():
            if Action.DECLINE in legal:
                table.play(Action.DECLINE)
            else:
                hand = table.round.shape(table.round.turn[0])
                table.play(chart.play(hand, table.round.dealer[0].value, legal))
        if table.bankroll < bet:
            return False
    return True


@pytest.mark.long
def test_the_advised_cash_lasts_as_often_as_promised_when_the_engine_deals_the_trips():
    rules, chance, trips = Rules(decks=2), Random(3), 1500
    chart, needed = solve(rules).chart, last(LastingJob(rules, 25, 75).run())
    tables = (Table(rules, Shoe.for_rules(rules, chance), 1000 * needed) for _ in range(trips))
    percent = 100 * sum(lasts(table, chart, 1000, 25) for table in tables) / trips
    noise, one_bet = 2.2, 7  # two standard errors; what the rounding up to a whole bet may add
    assert 75 - noise < percent < 75 + one_bet + noise


@pytest.mark.parametrize("row", FLAT_TRIPS, ids=lambda row: str(row["rounds"]))
def test_the_bets_needed_are_those_of_a_plain_simulation_with_that_ruin(row):
    job = LastingJob(Rules(**row["rules"]), row["rounds"], 100 - row["ruin_percent"])
    assert 0 <= last(job.run()) - row["bankroll_units"] <= 1


@pytest.mark.parametrize(
    ("rounds", "chance", "mistakes"), [(1, 99, 0), (320, 99, 3), (1600, 50, 0), (320, 90, 130)]
)
def test_the_advice_is_the_least_that_the_trip_on_show_bears_out(rounds, chance, mistakes):
    needed = last(LastingJob(Rules(), rounds, chance, 1, mistakes).run())
    enough, short = (
        last(TripJob(Rules(), Trip(15 * bets, 15, rounds, 5, 80, mistakes)).run()).ruin_percent
        for bets in (needed, max(1, needed - 3))
    )
    assert enough <= 100 - chance < short


def test_mistakes_add_their_cost_to_the_drift_and_leave_the_swings_alone():
    asked = Trip(80, 1, 1000, mistakes_percent=4)
    found = last(counts_and_trips.trip(Rules(cut_card=0), asked, Run(seed=1)))
    drift, spread, room = -0.0453 * 1000, 1.14 * 1000**0.5, 79.7
    below = NormalDist(0, spread).cdf
    ruin = below(-room - drift) + exp(-2 * drift * room / spread**2) * below(drift - room)
    assert found.ruin_percent == pytest.approx(100 * ruin, abs=0.7)  # with none, it is 4%


@pytest.mark.parametrize(
    ("cash", "bet", "lasts", "expected"),
    [
        (300, 15, False, (False, 540, None, 360)),
        (500, 25, None, (False, 900, 10, 510)),
        (1000, 35, None, (False, 1300, 25, 1100)),
        (90_000, 15, True, (True, 540, 200, 540)),
        (535, 15, True, (True, 535, 15, 535)),
        (540, 15, False, (False, 550, 10, 550)),
    ],
)
def test_advice_is_in_round_sums_within_the_limits(cash, bet, lasts, expected):
    assert advise(36, cash, bet, Limits(10, 200), lasts) == expected
