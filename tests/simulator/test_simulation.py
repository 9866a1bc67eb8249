import threading
from functools import cache

import numpy as np
import pytest

from blackjack_gui.engine.bonuses import ODDS_BY_SUITS
from blackjack_gui.engine.hand import Suits
from blackjack_gui.engine.rules import Rules
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.devices import Processor
from blackjack_gui.simulator.packed.simulation import PackedSimulation
from blackjack_gui.simulator.simulation import Simulation
from blackjack_gui.simulator.statistics import plain_edge
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.strategies import Strategy
from tests.charts.games import FREE_BET
from tests.figures import figures, random_rules

PACKED_SIGNATURE = 391138775  # of the first release


@cache
def plan(rules, strategy=Strategy.BASIC):
    return Solver(Problem(rules, strategy)).plan()


def last(steps):
    *_, final = steps
    return final


def agree(found, edge, margin=0):
    """Within 3.3 standard errors, which one comparison in a thousand is not."""
    return abs(found.edge_percent - edge) < 1.7 * np.hypot(found.margin_percent, margin)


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


@pytest.mark.parametrize("seed", range(16))
def test_with_no_cut_card_both_kernels_agree_with_the_solver(seed):
    rules = random_rules(seed, cut_card=0)
    solved = plan(rules, list(Strategy)[seed % 4])
    simulation = Simulation(solved, seed, players=1 + seed % 3, others=plan(rules))
    assert agree(last(simulation.edge(0.02)), -100 * solved.mean)
    if seed < 8:
        assert agree(last(PackedSimulation(solved, seed).edge(0.07)), -100 * solved.mean)


@pytest.mark.parametrize("takes", ["busted_plus_one", "original_and_busted", "original"])
def test_what_a_late_blackjack_takes_is_valued_as_it_is_simulated(takes):
    """Always splitting against a ten or an ace makes the most of it."""
    rules = Rules(decks=2, cut_card=0, dealer_peeks=False, twenty_one_wins=True)
    chart = Solver(Problem(rules)).chart
    given = {
        cell: ["split"] * (cell.row.kind == "pair" and cell.up in (1, 10)) + list(chart.plays(cell))
        for cell in chart.cells
    }
    solved = Solver(Problem(rules.changed("blackjack_takes", takes)), given=given).plan()
    found = last(Simulation(solved, 1).edge(0.02))
    assert agree(found, -100 * solved.mean)
    assert not agree(found, -100 * Solver(Problem(rules), given=given).mean())


@pytest.mark.parametrize("kind", [Simulation, PackedSimulation])
def test_a_kernel_draws_the_suits_of_a_bonus_by_their_chances(kind, monkeypatch):
    """A shoe of little but 6s, 7s and 8s makes so many that the suits are worth half a point."""
    monkeypatch.setattr(Rules, "shoe_counts", (8, 8, 8, 8, 8, 84, 88, 88, 4, 8))
    solved = Solver(Problem(Rules(cut_card=0, spanish_bonuses=True, max_hands=1))).plan()
    found = last(kind(solved, 1).edge(0.1))
    assert agree(found, -100 * solved.mean)
    monkeypatch.setitem(ODDS_BY_SUITS, Suits.SUITED, ODDS_BY_SUITS[Suits.MIXED])
    assert not agree(found, -100 * Solver(Problem(solved.rules)).mean())


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_a_seed_fixes_the_result_on_any_number_of_threads(threads):
    packed = last(PackedSimulation(plan(Rules()), 21, threads).edge(0, rounds=3_000_000))
    assert packed.signature == PACKED_SIGNATURE
    one, many = (Simulation(plan(Rules()), 21, Processor(n)) for n in (1, threads))
    found = [last(each.edge(0.01)) for each in (one, many)]
    assert len({(each.signature, each.edge_percent, each.margin_percent) for each in found}) == 1
    assert last(one.curve(0.05)) == last(many.curve(0.05))


@pytest.mark.parametrize(
    ("rules", "players", "forking"),
    [
        (Rules(), 1, False),
        (Rules(), 1, True),
        (Rules(decks=1, cut_card=46), 1, True),
        (FREE_BET, 1, True),
        (Rules(), 7, True),
    ],
)
def test_margins_cover_the_truth_95_times_in_100(rules, players, forking):
    """A run here is a few streams, each with its own seed. The truth is all of them together."""
    simulation, streams = Simulation(plan(rules), seed=7, players=players), 3
    schedule = simulation.schedule(forking=forking)
    runs = (range(first, first + streams) for first in range(0, 1000 * streams, streams))
    sums = np.array(list(Processor().play(simulation.tables, schedule, runs)))
    truth, _ = simulation.read(sums.sum(axis=0), schedule)
    luckless, plain = simulation.read(sums, schedule), plain_edge(sums)
    for edges, margins in (luckless, plain):
        assert 0.93 <= (abs(edges - truth) <= margins).mean() <= 0.97
    assert luckless[1].mean() < plain[1].mean() / 4


@pytest.mark.parametrize(("decks", "less_variance"), [(6, 2000), (2, 300), (1, 300)])
def test_subtracting_luck_leaves_little_variance(decks, less_variance):
    found = last(Simulation(plan(Rules(decks=decks)), 1).edge(0, rounds=1_000_000))
    assert (found.plain_margin_percent / found.margin_percent) ** 2 > less_variance
    assert agree(found, found.plain_edge_percent, found.plain_margin_percent)


def test_wrong_values_widen_the_margin_and_leave_the_mean():
    """Every card is said to be worth a tenth of a bet more than the one below it."""
    solved = plan(Rules(decks=1, cut_card=8))
    right, wrong = Simulation(solved, 1), Simulation(solved, 2)
    game, moves = wrong.tables
    for values in (moves.values, game.up_values, game.second_values, game.hole_values):
        values += np.arange(k.CARDS, dtype=np.float32)
    truth, found = (last(each.edge(0, rounds=3_000_000)) for each in (right, wrong))
    assert found.margin_percent > 2 * truth.margin_percent
    assert agree(found, truth.edge_percent, truth.margin_percent)


def test_the_two_kernels_agree_where_the_shoe_runs_out():
    solved = plan(Rules(decks=1, cut_card=52))
    packed = last(PackedSimulation(solved, 1).edge(0.04))
    found = last(Simulation(solved, 1).edge(0.02))
    assert agree(found, packed.edge_percent, packed.margin_percent)
    assert not agree(found, -100 * solved.mean, packed.margin_percent)


@pytest.mark.parametrize(("players", "controls"), [(1, 9), (1, 11), (3, 5), (7, 3)])
def test_control_rounds_keep_their_mean_when_the_shoe_runs_out(players, controls):
    """With the cut card at 1 the solver has the answer, whatever the control rounds are. The game
    is a dear one, so that a round too many or too few would show."""
    solved = plan(Rules(decks=1, cut_card=1, blackjack_pays="1:1", dealer_22_pushes=True))
    simulation = Simulation(solved, seed=1, players=players)
    schedule = simulation.schedule(forking=False)
    schedule.controls[1] = controls
    sums = sum(Processor().play(simulation.tables, schedule, [range(200), range(200, 400)]))
    edge, margin = simulation.read(sums, schedule)
    assert abs(edge + 100 * solved.mean) < 1.7 * margin < -10 * solved.mean


@pytest.mark.parametrize("kind", [Simulation, PackedSimulation])
def test_the_spread_and_the_shares_of_rounds(kind):
    found = last(kind(plan(Rules(surrender="none")), 1).edge(0, rounds=5_000_000))
    assert 5_000_000 <= found.rounds < 5_110_000
    assert found.standard_deviation == pytest.approx(1.16, abs=0.005)
    shares = found.win_percent, found.push_percent, found.loss_percent
    assert shares == pytest.approx((43.3, 8.7, 48.0), abs=0.15)


def test_a_run_can_be_cancelled():
    before = threading.active_count()
    estimates = Simulation(plan(Rules()), device=Processor(2)).edge(1e-5)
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
