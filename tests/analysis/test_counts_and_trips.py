from collections import deque
from contextlib import closing
from dataclasses import replace
from math import exp
from statistics import NormalDist

import numpy as np
import pytest

from blackjack_gui import api
from blackjack_gui.analysis import counts_and_trips
from blackjack_gui.analysis.checks import Run
from blackjack_gui.analysis.jobs import EdgeJob
from blackjack_gui.analysis.planning_jobs import TripJob
from blackjack_gui.counting.by_count import CardCounter
from blackjack_gui.counting.conventions import Conventions, Resolution
from blackjack_gui.counting.index_plays.indices import Index, Indices
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.counting.ramp import FLAT, parse_ramp
from blackjack_gui.counting.systems import HI_LO, SYSTEMS
from blackjack_gui.counting.trips import PERCENTILES, Trip
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.formats.reading.indices import parse_indices
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator import trips
from blackjack_gui.simulator.counters import with_spots_and_leaving
from blackjack_gui.simulator.devices import Processor, check_logs
from blackjack_gui.simulator.logs import Logging
from blackjack_gui.strategy.rows import INSURANCE
from tests.figures import figures

REFERENCE = figures("counters")
RAMP = parse_ramp("0=1,1=2,2=4,3=8,4=12")
INSURES = CardCounter(HI_LO, Indices((Index(INSURANCE, Action.INSURE, Action.DECLINE, 3),)))
T_15 = 2.131  # Student's, for the 16 batches of a first answer
DOUBLE_DECK = Rules(decks=2)


def last(answers):
    return deque(answers, maxlen=1)[0]


@pytest.mark.parametrize("row", REFERENCE["simulations"], ids=lambda row: row["ramp"])
def test_a_counter_wins_what_a_plain_simulation_found(row):
    indices = parse_indices("\n".join(row["indices"]))
    counter = CardCounter(
        SYSTEMS[row["system"]], indices, Conventions(Resolution(row["resolution"]))
    )
    run = Run(rounds=2_000_000, seed=1, players=row["players"])
    found = last(
        counts_and_trips.count(Rules(**row["rules"]), counter, parse_ramp(row["ramp"]), run)
    )
    assert found.margin_per_100 < 0.065  # a plain average's would be 0.54 or more
    assert (
        abs(found.win_per_100 - row["win_per_100"]) < 3 * row["se_per_100"] + found.margin_per_100
    )
    assert found.standard_deviation == pytest.approx(row["standard_deviation"], rel=0.005)
    assert found.average_bet == pytest.approx(row["average_bet"], rel=0.005)
    by_count = {each.count: each for each in found.by_count}
    for theirs in row["by_count"]:
        ours = by_count[theirs["count"]]
        allowed = 3 * theirs["se_percent"] + ours.margin_percent
        assert ours.advantage_percent == pytest.approx(theirs["advantage_percent"], abs=allowed)
        assert ours.frequency_percent == pytest.approx(theirs["frequency_percent"], abs=0.1)


@pytest.mark.parametrize("row", figures("bets")["counts"], ids=lambda row: str(row["options"]))
def test_spots_leaving_and_conventions_win_what_a_plain_simulation_found(row, tmp_path):
    (tmp_path / "i.csv").write_text("\n".join(figures("bets")["indices"]))
    indices = tmp_path / "i.csv" if row["with_indices"] else "none"
    found = api.count(
        Rules(**row["rules"]), indices=indices, rounds=2_000_000, seed=1, **row["options"]
    )
    allowed = 3 * row["se_per_100"] + found.margin_per_100
    assert found.win_per_100 == pytest.approx(row["win_per_100"], abs=allowed)
    for name in "standard_deviation", "average_bet", "played_percent":
        assert getattr(found, name) == pytest.approx(row[name], rel=0.005)
    seen = found.rounds / found.table.frequencies.sum()
    plain = 196 * row["standard_deviation"] / seen**0.5
    assert found.margin_per_100 < plain / 10


def test_margins_are_as_wide_as_the_results_scatter():
    """Each run stops at its first answer, so that many are cheap."""
    runs = [Run(rounds=30_000, seed=seed, threads=1) for seed in range(150)]
    found = [next(counts_and_trips.count(DOUBLE_DECK, INSURES, RAMP, run)) for run in runs]
    scatter = np.std([each.win_per_100 for each in found], ddof=1)
    assert np.mean([each.margin_per_100 for each in found]) == pytest.approx(
        T_15 * scatter, rel=0.15
    )


def test_a_seed_gives_one_result_on_any_threads():
    runs = [Run(rounds=200_000, seed=7, threads=threads) for threads in (1, 3)]
    one, three = (last(counts_and_trips.count(DOUBLE_DECK, INSURES, 8, run)) for run in runs)
    assert (one.by_count, one.margin_per_100) == (three.by_count, three.margin_per_100)
    one, three = (
        next(counts_and_trips.trip(Rules(cut_card=0), Trip(50, 5, 40), Run(seed=7, threads=n)))
        for n in (1, 3)
    )
    assert (one.ruin_percent, one.ahead_percent) == (three.ruin_percent, three.ahead_percent)


def test_a_flat_counter_at_each_depth_has_the_edge_of_that_cut_card():
    row = next(r for r in figures("cut_card_edges") if r["rules"] == {"decks": 1, "cut_card": 26})
    rules = Rules(**row["rules"])
    found = next(
        counts_and_trips.by_depth(replace(rules, cut_card=37), CardCounter(HI_LO), Run(seed=1))
    )
    assert 37 in found.cuts and list(found.cuts) == sorted(found.cuts)
    won = found.tables[found.cuts.index(rules.cut_card)].price(FLAT)
    assert -won.win_per_100 == pytest.approx(row["edge_percent"], abs=1.5 * won.margin_per_100)
    scores = [table.price(RAMP).score for table in found.tables]
    assert scores[-1] > 2 * scores[0] > 0


@pytest.mark.parametrize("row", REFERENCE["trips"], ids=lambda row: str(row["rounds"]))
def test_a_trip_turns_out_as_a_plain_simulation_found(row):
    asked = Trip(15 * row["bankroll_units"], 15, row["rounds"])
    counted = () if row["ramp"] == "0=1" else (CardCounter(HI_LO), parse_ramp(row["ramp"]))
    found = last(counts_and_trips.trip(Rules(**row["rules"]), asked, Run(seed=1), *counted))
    three_errors = 3 / row["trips"] ** 0.5
    noise = 50 * three_errors
    assert found.ruin_margin_percent <= 0.5
    assert abs(found.ruin_percent - row["ruin_percent"]) < noise + found.ruin_margin_percent
    assert abs(found.ahead_percent - row["ahead_percent"]) < noise + found.ahead_margin_percent
    allowed = three_errors * row["standard_deviation"] + found.expected_margin / 15
    assert found.expected_net / 15 == pytest.approx(row["expected_net"], abs=allowed)
    assert found.standard_deviation / 15 == pytest.approx(row["standard_deviation"], rel=0.01)
    fan = found.fan
    assert (fan.rounds[0], fan.rounds[-1]) == (0, asked.rounds)
    assert (fan.bands[:, 0] == asked.bankroll).all() and (np.diff(fan.bands, axis=0) >= 0).all()
    ruined = fan.bands < asked.bet
    assert (ruined == np.maximum.accumulate(ruined, axis=1)).all()
    for percentile, ends_ruined in zip(PERCENTILES, ruined[:, -1], strict=True):
        if abs(percentile - row["ruin_percent"]) > 2:
            assert ends_ruined == (percentile < row["ruin_percent"])


@pytest.mark.parametrize(
    ("rounds", "bets", "leaving"),
    [
        (3, "-2=0,-1=1,1=2.5,3=8", None),
        (80, "-2=0,-1=1,1=2.5,3=8", None),
        (40, "0=1,1=2x3,3=3x5", Leaving(-3, 4)),
    ],
)
def test_a_counted_trip_turns_out_like_rounds_played_straight_through(rounds, bets, leaving):
    ramp, units = parse_ramp(bets), 4 if rounds < 10 else 25
    counter = replace(INSURES, leaving=leaving)
    pages = counts_and_trips._pages(DOUBLE_DECK, INSURES, 1)
    pages = trips.with_replays(with_spots_and_leaving(pages, counter.with_spots_of(ramp), 4))
    logging = Logging(pages, np.uint64(9), 78, 2 * rounds * ramp.most_spots)
    (logs,) = Processor().log(logging, [range(12_000)], lambda logs: logs)
    cash, luck = np.full(len(logs), float(units)), np.zeros(len(logs))
    trip, place = np.arange(len(logs)), np.zeros(len(logs), int)
    for _ in range(rounds):
        bets = np.array([ramp.bet(c) for c in range(-99, 100)])[logs[trip, place]["count"] + 99]
        bets = np.where(bets <= cash, bets, np.floor(cash)) * (cash >= 1)
        while (short := bets * logs[trip, place]["stakes"] / 2 > cash).any():
            place += short
        cash += bets * logs[trip, place]["profit"] / 10
        luck += bets * logs[trip, place]["luck"] / 10
        place += 1
        while (unused := logs[trip, place]["replayed"]).any():
            place += unused
    nets, ruined = cash - units, cash < 1
    luckless = nets - luck
    found = last(
        counts_and_trips.trip(DOUBLE_DECK, Trip(units, 1, rounds), Run(seed=2), counter, ramp)
    )
    assert found.ruin_percent == pytest.approx(100 * ruined.mean(), abs=1.5)
    assert found.ahead_percent == pytest.approx(100 * (~ruined & (nets > 1e-9)).mean(), abs=1.5)
    assert found.standard_deviation == pytest.approx(nets.std(), rel=0.04)
    allowed = found.expected_margin + 3 * luckless.std() / len(luckless) ** 0.5
    assert found.expected_net == pytest.approx(luckless.mean(), abs=allowed)


def test_small_pools_do_not_shrink_a_counters_swings(monkeypatch):
    """Weighting a pool to its mean takes from its variance, and the more the smaller it is.
    Rounds are all but uncorrelated, so 40,000 of them swing 200 times as far as one."""
    monkeypatch.setattr(trips, "_POOL_STREAMS", 1)
    monkeypatch.setattr(trips, "_MOST_GROWTH", 1)
    monkeypatch.setattr(trips, "_LEAST_POOLS", 128)
    monkeypatch.setattr(trips, "_POOL_TRIPS", 100)
    found = last(counts_and_trips.trip(Rules(), Trip(10**5, 1, 40_000), Run(seed=1), INSURES, RAMP))
    assert found.standard_deviation == pytest.approx(
        200 * found.winnings.standard_deviation, rel=0.01
    )


def test_a_first_answer_for_a_ramp_of_rare_bets_is_near_rounds_played_straight_through():
    """150,000 such trips, dealt from first round to last, gave 45.2% ahead and 1.07% ruined."""
    ramp, counter = parse_ramp("0=1,13=300"), CardCounter(HI_LO, Indices(()))
    with closing(TripJob(Rules(), Trip(100, 1, 500), 1, counter, ramp).run()) as answers:
        first = next(answers)
    assert first.ahead_percent == pytest.approx(45.2, abs=2)
    assert first.ruin_percent == pytest.approx(1.07, abs=0.7)


def test_the_window_prices_a_flat_trip_at_the_edge_that_it_shows():
    rules = Rules(cut_card=100)
    found, edge = last(TripJob(rules, Trip(30_000, 15, 836)).run()), last(EdgeJob(rules).run())[-1]
    assert found.progress == 1
    assert found.expected_net == pytest.approx(-15 * 836 * edge.edge_percent / 100, rel=1e-9)


@pytest.mark.parametrize("field", ["count", "profit", "luck"])
def test_a_device_must_write_the_rounds_that_the_processor_does(field):
    class Faulty:
        def log(self, *work):
            for logs in Processor(1).log(*work):
                assert logs.dtype == k.ROUND
                logs[field][1, 5] += 1
                yield logs

    with pytest.raises(InputError, match="differ from the processor's"):
        check_logs(Faulty(), counts_and_trips._pages(DOUBLE_DECK, INSURES, 1), 78)


def test_a_long_trip_has_the_ruin_and_spread_of_a_brownian_path():
    """The drift is the exact edge, and the deviation that of the outside trips."""
    found = last(counts_and_trips.trip(Rules(cut_card=0), Trip(200, 1, 30_000), Run(2, seed=1)))
    drift, spread, room = -0.0053 * 30_000, 1.14 * 30_000**0.5, 199.7
    below = NormalDist(0, spread).cdf
    ruin = below(-room - drift) + exp(-2 * drift * room / spread**2) * below(drift - room)
    assert found.ruin_percent == pytest.approx(100 * ruin, abs=found.ruin_margin_percent + 0.3)
    kept = np.linspace(-room, 6 * spread, 4001)  # the paths that were never ruined, by reflection
    density, mirrored = NormalDist(drift, spread).pdf, exp(-2 * drift * room / spread**2)
    shares = np.array([density(x) - mirrored * density(x + 2 * room) for x in kept])
    shares *= kept[1] - kept[0]
    mean, square = (shares @ kept**n + ruin * (-room) ** n for n in (1, 2))
    assert found.expected_net == pytest.approx(mean, abs=found.expected_margin + 0.5)
    assert found.standard_deviation == pytest.approx((square - mean**2) ** 0.5, rel=0.03)


@pytest.mark.parametrize(("least", "floor"), [(0, 15), (40, 40)])
def test_a_trip_that_is_sure_to_be_ruined_loses_its_cash_down_to_the_least_bet(least, floor):
    asked = Trip(300, 15, 10**6, least)
    found = last(
        counts_and_trips.trip(Rules(cut_card=0, blackjack_pays="1:1"), asked, Run(5, seed=1))
    )
    assert found.ruin_percent == 100
    assert max(0, floor - 30) < 300 + found.expected_net < floor


def test_a_trip_that_ends_before_the_cut_card_has_the_edge_of_a_fresh_shoe():
    rules = Rules(decks=1)
    one, four = (
        next(counts_and_trips.trip(rules, Trip(9000, 100, n), Run(seed=1))) for n in (1, 4)
    )
    fresh = api.edge(rules, exact=True).exact.edge_percent
    assert one.expected_net == pytest.approx(-fresh)
    # Four rounds nearly always come before the cut card.
    assert four.expected_net == pytest.approx(-4 * fresh, abs=four.expected_margin + 0.02)


def test_a_trip_takes_no_longer_for_larger_bets_and_answers_while_it_waits(monkeypatch):
    monkeypatch.setattr(counts_and_trips, "_PATIENCE", -1)
    large, asked = parse_ramp("0=25,2=300"), Trip(50_000, 1, 100)
    found = next(counts_and_trips.trip(DOUBLE_DECK, asked, Run(seed=1), INSURES, large))
    assert found.winnings.margin_per_100 > 0.5
    waiting = next(counts_and_trips.trip(DOUBLE_DECK, Trip(80, 1, 10_000), Run(0.001, seed=1)))
    assert waiting.progress < 0.01
