"""The kernel's source is plain Python too, so each card that it draws can be watched."""

from collections import Counter

import numpy as np
import pytest

from blackjack_gui.engine.rules import Rules
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.devices import Processor
from blackjack_gui.simulator.simulation import Simulation
from blackjack_gui.simulator.tables import new_record, sums_size
from blackjack_gui.solver.solve import Problem, Solver
from tests.figures import random_rules, seeds
from tests.simulator.engine_rounds import STRATEGIES, pays, played_round, player_of, shoe_of


def watched(simulation, schedule, monkeypatch):
    """One stream, uncompiled: its sums, and each round's profit, cards and the shoe before it."""
    rounds, cards, deal, play_round = [], [], k._deal, k.play_round

    def watch_deal(game, shoe):
        cards.append(deal(game, shoe))
        return cards[-1]

    def watch_round(game, moves, shoe, weighs):
        cards.clear()
        undealt = Counter(shoe.cards[: shoe.undealt].tolist())
        k._count_off(game, shoe)
        assert [undealt[card] for card in range(k.CARDS)] == list(shoe.left[: k.CARDS])
        profit, luck = play_round(game, moves, shoe, weighs)
        rounds.append((profit, list(map(int, cards)), undealt))
        return profit, luck

    monkeypatch.setattr(k, "_deal", watch_deal)
    monkeypatch.setattr(k, "play_round", watch_round)
    sums = np.zeros(sums_size(schedule))
    with np.errstate(over="ignore"):
        k.play.__wrapped__(*simulation.tables, new_record(k.SHOE), schedule, 0, 1, sums)
    monkeypatch.undo()
    return sums, rounds


@pytest.mark.parametrize("seed", seeds(20, usual=10))
def test_each_round_is_dealt_and_paid_as_the_engine_does_it(seed, monkeypatch):
    seed += 100  # other rules than the packed kernel's
    rules, players = random_rules(seed), [1, 2, 7, 4][seed % 4]
    basic = Solver(Problem(rules))
    user = Solver(Problem(rules, STRATEGIES[seed % len(STRATEGIES)]))
    simulation = Simulation(user.plan(), seed, Processor(1), players, basic.plan())
    schedule = simulation.schedule(forking=True)
    schedule.shoes, schedule.endings = 1 + schedule.shoes // (4 + players), min(schedule.endings, 3)
    sums, rounds = watched(simulation, schedule, monkeypatch)
    seated = [player_of(basic)] * (players - 1) + [player_of(user)]
    full = Counter(dict(enumerate(rules.shoe_counts)))
    for profit, cards, undealt in rounds:
        finished = played_round(rules, shoe_of(cards), seated)
        assert len(finished.drawn) == len(cards)
        assert pays(finished, profit)
        if not rules.infinite:
            assert Counter(cards[: undealt.total()]) <= undealt
            assert Counter(cards[undealt.total() :]) <= full - undealt
    (compiled,) = Processor(1).play(simulation.tables, schedule, [range(1)])
    assert compiled == pytest.approx(sums, rel=1e-5, abs=1e-2)


def test_every_ending_starts_from_the_same_cards_even_after_the_discards_are_taken(monkeypatch):
    simulation = Simulation(Solver(Problem(Rules(decks=1, cut_card=52))).plan(), 1)
    schedule = simulation.schedule(forking=True)
    schedule.shoes, schedule.endings, shared = 1, 30, schedule.controls[52]
    _, rounds = watched(simulation, schedule, monkeypatch)
    at_fork = rounds[shared][2]
    assert sum(undealt == at_fork for *_, undealt in rounds) == 30
    assert all(undealt <= at_fork for *_, undealt in rounds[shared:])
    assert sum(len(cards) > undealt.total() for _, cards, undealt in rounds) > 15
