import numpy as np
import pytest

from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rules import Rules
from blackjack_gui.simulator.kernels import LUCKLESS, PLAIN, PROFIT, ROUNDS
from blackjack_gui.simulator.packed import kernels as k
from blackjack_gui.simulator.packed.simulation import PackedSimulation
from blackjack_gui.solver.solve import Problem, Solver
from tests.figures import random_rules, seeds
from tests.simulator.engine_rounds import STRATEGIES, pays, played_round, player_of, shoe_of

SEEDS = range(45)
ROUNDS_CHECKED = 2500


def test_the_random_rules_vary_every_rule():
    tables = [random_rules(seed).as_dict() for seed in SEEDS]
    assert all(len({table[key] for table in tables}) > 1 for key in tables[0])


def lanes_played(simulation):
    """Each shoe's cards and states, batch after batch, once the batch's sums have been checked."""
    shoes, cut = simulation.shoes(1), max(1, simulation.schedule.cut)
    while True:
        sums = np.zeros(LUCKLESS, np.int64)
        k.play(simulation.machine, shoes, simulation.schedule, 1, sums)
        cards, trace = shoes.cards.reshape(-1, k.LANES).T, shoes.trace.reshape(-1, k.LANES).T
        profits = []
        for states in trace:
            (ends,) = np.nonzero(states[1:] < k.STARTS)
            profits += list(states[1 + ends[: 1 + np.searchsorted(ends + 1, cut)]] - k.EVEN)
        assert sums[PLAIN + ROUNDS] == len(profits)
        assert sums[PLAIN + PROFIT] == sum(map(int, profits))
        assert sums[k.SQUARES] == sum(int(profit) ** 2 for profit in profits)
        yield from zip(cards, trace, strict=True)


@pytest.mark.parametrize("seed", seeds(len(SEEDS), usual=15))
def test_the_same_shoes_pay_the_same_in_every_round(seed):
    rules = random_rules(seed)
    solver = Solver(Problem(rules, STRATEGIES[seed % len(STRATEGIES)]))
    simulation, player, rounds = PackedSimulation(solver.plan(), seed), player_of(solver), 0
    for cards, states in lanes_played(simulation):
        shoe = shoe_of(cards.tolist())
        while not shoe.dealt or shoe.dealt < simulation.schedule.cut:
            finished, rounds = played_round(rules, shoe, [player]), rounds + 1
            assert pays(finished, int(states[shoe.dealt]) - k.EVEN)
        if not rules.infinite:
            counts, size = np.array(rules.shoe_counts), rules.shoe_size
            assert (np.bincount(cards[: min(shoe.dealt, size)], minlength=10) <= counts).all()
            last_round = cards[shoe.round_start : shoe.dealt]
            assert (np.bincount(last_round, minlength=10) <= counts).all()
        if rounds >= ROUNDS_CHECKED:
            return


def test_a_long_shoe_of_doubles_keeps_its_whole_sum_of_squares():
    problem = Problem(Rules(decks=20, cut_card=1040))
    always = dict.fromkeys(Solver(problem).chart.cells, (Action.DOUBLE, Action.STAND))
    _, states = next(lanes_played(PackedSimulation(Solver(problem, given=always).plan(), 1)))
    profits = states[1:1040][states[1:1040] < k.STARTS].astype(int) - k.EVEN
    assert (profits**2).sum() > 1 << 16
