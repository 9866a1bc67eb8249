from itertools import product

import numpy as np
import pytest

from blackjack_gui.engine.cards import RANKS, Card
from blackjack_gui.engine.hand import Action, Question, first_plays, legal_plays
from blackjack_gui.engine.round import Round
from blackjack_gui.engine.shoe import Shoe
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.simulation import Simulation
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.strategies import Strategy
from tests.figures import random_rules

SEEDS = range(45)
STRATEGIES = [Strategy.BASIC, Strategy.BASIC, Strategy.FIRST_TWO, Strategy.FIRST_TWO_AND_TOTAL]
CARDS = [Card(rank, "S") for rank in RANKS]


def by_chart(chart):
    def play(cards, hand, up, legal):
        resplit = hand.hands > 1 and Action.SPLIT in legal
        return Action.SPLIT if resplit else chart.play(hand, up, legal)

    return play


def played_round(rules, shoe, play):
    """The engine's round on a bet of ten cents, so that its net is in tenths of the bet."""
    table = Round(rules, shoe, [10])
    table.start()
    while table.turn:
        (hand, question), up = table.turn, table.dealer[0].value
        shape, cards = table.shape(hand), [card.value for card in hand.cards]
        if question is Question.PLAY:
            table.play(play(cards, shape, up, legal_plays(rules, shape, up)))
        else:
            gives_up = question is Question.EARLY_SURRENDER and Action.SURRENDER is play(
                cards, shape, up, first_plays(rules, shape, up)
            )
            table.play(Action.SURRENDER if gives_up else Action.DECLINE)
    return table


def nets_in_other_suits(finished):
    """The cards here are all spades, and the simulator draws the suits of a bonus for itself."""
    runs = [hand for hand in finished.hands if finished.shape(hand).run and hand.net == 30]
    return {finished.net - sum(less) for less in product((0, 10, 15), repeat=len(runs))}


def test_the_random_rules_vary_every_rule():
    tables = [random_rules(seed).as_dict() for seed in SEEDS]
    assert all(len({table[key] for table in tables}) > 1 for key in tables[0])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_shoes_pay_the_same_in_every_round(seed):
    rules = random_rules(seed)
    strategy = STRATEGIES[seed % len(STRATEGIES)]
    solver = Solver(Problem(rules, strategy))
    plan = solver.plan()
    play = by_chart(solver.chart) if strategy is Strategy.BASIC else plan.action
    simulation = Simulation(plan, seed)
    shoes, schedule, rounds = simulation.shoes(1), simulation.schedule(forking=False), 0
    while rounds < 2500:
        sums = np.zeros(k.SUMS, np.int64)
        k.play(simulation.machine, shoes, schedule, 1, sums)
        played = won = 0
        lanes = zip(
            shoes.cards.reshape(-1, k.LANES).T, shoes.trace.reshape(-1, k.LANES).T, strict=True
        )
        for cards, states in lanes:
            shoe = Shoe(map(CARDS.__getitem__, cards.tolist()))
            while not shoe.dealt or shoe.dealt < schedule.cut:
                finished = played_round(rules, shoe, play)
                net = int(states[shoe.dealt]) - k.EVEN
                assert net == finished.net or net in nets_in_other_suits(finished)
                played, won = played + 1, won + net
            if not rules.infinite:
                counts, size = np.array(rules.shoe_counts), rules.shoe_size
                assert (np.bincount(cards[: min(shoe.dealt, size)], minlength=10) <= counts).all()
                last_round = cards[shoe.round_start : shoe.dealt]
                assert (np.bincount(last_round, minlength=10) <= counts).all()
        assert (sums[k.PLAIN + k.ROUNDS], sums[k.PLAIN + k.PROFIT]) == (played, won)
        rounds += played
