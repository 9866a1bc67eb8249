import numpy as np
import pytest

from blackjack_gui.engine.cards import RANKS, Card
from blackjack_gui.engine.hand import PLAYS, Action, Question
from blackjack_gui.engine.shoe import Shoe
from blackjack_gui.engine.table import Table
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.simulation import Simulation
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.rows import row_of
from blackjack_gui.strategy.strategies import Strategy
from tests.figures import random_rules

SEEDS = range(45)


def by_chart(chart, now):
    up = now.up.value
    if now.question is Question.PLAY:
        resplit = now.hands > 1 and Action.SPLIT in now.legal
        return Action.SPLIT if resplit else chart.play(now.shape, up, now.legal)
    gives_up = (
        Action.SURRENDER in now.legal and chart.play(now.shape, up, PLAYS) is Action.SURRENDER
    )
    return Action.SURRENDER if gives_up else Action.DECLINE


def by_plan(plan, now):
    first, second, up = now.values[0] - 1, now.values[1] - 1, now.up.value - 1
    if len(now.cards) > 2:
        hits = plan.hits[first, second, plan.rows[row_of(plan.rules, now.shape)], up]
        return Action.HIT if hits else Action.STAND
    ranked = [
        PLAYS[play] for play in np.argsort(-plan.preference[first, second, up], kind="stable")
    ]
    if now.question is not Question.PLAY:
        return ranked[0] if ranked[0] in now.legal else Action.DECLINE
    resplit = now.hands > 1 and Action.SPLIT in now.legal
    return Action.SPLIT if resplit else next(action for action in ranked if action in now.legal)


def test_the_random_rules_vary_every_rule():
    tables = [random_rules(seed).as_dict() for seed in SEEDS]
    assert all(len({table[key] for table in tables}) > 1 for key in tables[0])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_shoes_pay_the_same_in_every_round(seed):
    rules = random_rules(seed)
    strategy = [Strategy.BASIC, Strategy.BASIC, Strategy.FIRST_TWO, Strategy.FIRST_TWO_AND_TOTAL][
        seed % 4
    ]
    solver = Solver(Problem(rules, strategy))
    plan = solver.plan()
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
            shoe = Shoe(Card(RANKS[card], "S") for card in cards)
            table = Table(rules, shoe, 10**9)
            while not shoe.dealt or shoe.dealt < schedule.cut:
                table.deal(1000)
                while now := table.situation:
                    basic = strategy is Strategy.BASIC
                    table.play(by_chart(solver.chart, now) if basic else by_plan(plan, now))
                assert states[shoe.dealt] - k.EVEN == table.net // 100
                played, won = played + 1, won + table.net // 100
            if not rules.infinite:
                counts, size = np.array(rules.shoe_counts), rules.shoe_size
                assert (np.bincount(cards[: min(shoe.dealt, size)], minlength=10) <= counts).all()
                last_round = cards[shoe.round_start : shoe.dealt]
                assert (np.bincount(last_round, minlength=10) <= counts).all()
        assert (sums[k.R], sums[k.W]) == (played, won)
        rounds += played
