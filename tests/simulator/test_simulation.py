import threading
from functools import cache

import numpy as np
import pytest

from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.settlement import TENTHS
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.simulation import Simulation
from blackjack_gui.simulator.statistics import edge_and_margin
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.strategies import Strategy
from tests.figures import figures, random_rules

SIGNATURE = 294426050


@cache
def plan(rules, strategy=Strategy.BASIC):
    return Solver(Problem(rules, strategy)).plan()


def last(steps):
    *_, final = steps
    return final


@pytest.mark.parametrize("row", figures("cut_card_edges"), ids=lambda row: str(row["rules"]))
def test_cut_card_edges(row):
    solved = plan(Rules(**row["rules"]))
    effect = abs(row["edge_percent"] + 100 * solved.mean)
    # At 8 cards the edge is back at a fresh shoe's: that row stands against the one at 5.
    tells_from_none = row["rules"]["cut_card"] != 8
    precision = min(0.008, (effect / 2 - row["tolerance"]) / 2) if tells_from_none else 0.008
    found = last(Simulation(solved, seed=1).edge(precision))
    allowed = row["tolerance"] + 2 * found.margin_percent
    assert abs(found.edge_percent - row["edge_percent"]) <= allowed
    assert allowed <= effect / 2 or not tells_from_none


@pytest.mark.parametrize("seed", range(9))
def test_with_no_cut_card_it_agrees_with_the_solver(seed):
    solved = plan(random_rules(seed, cut_card=0), list(Strategy)[seed % 3])
    found = last(Simulation(solved, seed).edge(0.05))
    assert found.edge_percent == found.plain_edge_percent
    assert abs(found.edge_percent + 100 * solved.mean) < 1.6 * found.margin_percent


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_a_seed_fixes_the_result_on_any_number_of_threads(threads):
    assert last(Simulation(plan(Rules()), 21, threads).edge(0.01)).signature == SIGNATURE


@cache
def true_edge(decks):
    return last(Simulation(plan(Rules(decks=decks)), seed=8).edge(0.003)).edge_percent


@pytest.mark.parametrize(("decks", "forking"), [(1, False), (6, False), (6, True)])
def test_margins_cover_the_truth_95_times_in_100(decks, forking):
    solved, runs = plan(Rules(decks=decks)), 1000
    simulation = Simulation(solved, seed=7)
    truth = true_edge(decks)
    schedule = simulation.schedule(forking=forking)
    sums = np.array([simulation.chunk(schedule, 50_000, seed) for seed in range(runs)])
    known = schedule.endings * schedule.control * solved.mean * TENTHS
    controlled = edge_and_margin(sums, k.CONTROLLED, known)
    plain = edge_and_margin(sums, k.PLAIN, 0)
    for edges, margins in (controlled, plain):
        assert 0.93 <= (abs(edges - truth) <= margins).mean() <= 0.97
    assert controlled[1].mean() < plain[1].mean() / 2


@pytest.mark.parametrize("decks", [1, 2, 6])
def test_the_control_rounds_all_but_never_exhaust_the_shoe(decks):
    rules = Rules(decks=decks, cut_card=52 * decks, max_hands=8, hit_split_aces=True, charlie=5)
    simulation = Simulation(plan(rules), seed=1)
    sums = simulation.chunk(simulation.schedule(forking=False), 20_000_000, 1)
    assert sums[k.SHORT] / sums[k.PLAIN + k.ROUNDS] < 1e-5


def test_the_spread_and_the_shares_of_rounds():
    found = last(Simulation(plan(Rules(surrender="none")), 1).edge(0, rounds=5_000_000))
    assert 5_000_000 <= found.rounds < 5_100_000
    assert found.standard_deviation == pytest.approx(1.16, abs=0.005)
    shares = found.win_percent, found.push_percent, found.loss_percent
    assert shares == pytest.approx((43.3, 8.7, 48.0), abs=0.15)


def test_a_run_can_be_cancelled():
    before = threading.active_count()
    estimates = Simulation(plan(Rules()), threads=2).edge(1e-5)
    assert next(estimates).progress < 1
    estimates.close()
    assert threading.active_count() == before


def test_one_deck_oscillates_with_the_cut_card():
    curve = last(Simulation(plan(Rules(decks=1)), seed=1).curve(0.02)).positions
    assert [position.cut_card for position in curve] == list(range(53))
    assert max(position.margin_percent for position in curve) <= 0.02
    assert curve[4].edge_percent == pytest.approx(curve[0].edge_percent)
    for row in figures("cut_card_edges"):
        if row["rules"].get("decks") == 1:
            _, edge, margin = curve[row["rules"]["cut_card"]]
            assert abs(edge - row["edge_percent"]) <= row["tolerance"] + 2 * margin
    assert curve[5].edge_percent > curve[8].edge_percent + 0.1 < curve[11].edge_percent
