"""The kernel, uncompiled and watched, against the engine's rounds played by the trainer's rule."""

from collections import Counter as Tally
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from blackjack_gui.counting.by_count import CardCounter
from blackjack_gui.counting.conventions import Resolution
from blackjack_gui.counting.indices import Index, Indices
from blackjack_gui.counting.systems import SYSTEMS
from blackjack_gui.engine.cards import count_values
from blackjack_gui.engine.dealing.round import Round
from blackjack_gui.engine.hand import ANSWERS, Action, Question, legal_plays
from blackjack_gui.engine.rules import Rules
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.counters import counted_pages
from blackjack_gui.simulator.counts import count_range
from blackjack_gui.simulator.devices import Processor
from blackjack_gui.simulator.logs import Logging
from blackjack_gui.simulator.tables import new_record
from blackjack_gui.simulator.trips import with_replays
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.rows import INSURANCE
from tests.figures import random_rules
from tests.simulator.engine_rounds import pays, shoe_of

ROUNDS = 200
CASES = [
    ("halves", 1, {"dealer_peeks": True, "surrender": "early", "surrender_vs_ace": True}),
    ("ko", 2, {"dealer_peeks": False, "spanish_deck": False, "free_bets": True}),
    ("zen", 1, {"spanish_deck": True, "spanish_bonuses": True, "double_rescue": True}),
]


def indices_everywhere(chart, middle, chance):
    """Between the best two plays of every cell, near the usual count, so that both are made."""
    found = [Index(INSURANCE, Action.INSURE, Action.DECLINE, middle)]
    for cell in chart.cells:
        if len(plays := chart.ranking(cell)) > 1:
            found.append(Index(cell, *chance.sample(plays[:2], 2), middle + chance.randint(-2, 2)))
    return Indices(tuple(found))


def watched(logging, monkeypatch):
    """One stream's log, with the cards of each round and those that were left before it."""
    rounds, deal, play_round = [], k._deal, k.play_round

    def watch_deal(game, shoe):
        rounds[-1][0].append(card := deal(game, shoe))
        return card

    def watch_round(game, moves, shoe, weighs):
        rounds.append(([], shoe.left[: k.CARDS].astype(int), shoe.most_stakes))
        return play_round(game, moves, shoe, weighs)

    monkeypatch.setattr(k, "_deal", watch_deal)
    monkeypatch.setattr(k, "play_round", watch_round)
    log, pages = np.zeros(logging.room, k.ROUND).view(np.recarray), logging.pages
    games, moves = (list(each.view(np.recarray)) for each in pages)
    with np.errstate(over="ignore"):
        k.log_rounds.__wrapped__(games, moves, new_record(k.SHOE), logging.key, 0, logging.cut, log)
    monkeypatch.undo()
    # After its replays, a round is played in full once more.
    rounds = [b for a, b in pairwise([None, *rounds]) if not (a and a[2] < b[2] == k.ANY_STAKES)]
    return log[: len(rounds)], rounds


def count_after(count, seen):
    return count.of(count.running(seen.tolist()), int(seen.sum()))


def cost(chart, hand, action):
    """In half bets, by the rules of Free Bet as the manual gives them."""
    free = chart.rules.free_bets
    return {
        Action.INSURE: 1,
        Action.DOUBLE: 0 if free and hand.cards == 2 and 9 <= hand.total <= 11 else 2,
        Action.SPLIT: 0 if free and hand.pair != 10 else 2,
    }.get(action, 0)


def played_by_count(chart, counter, players, cards, discards, cash=1000):
    table, count = Round(chart.rules, shoe_of(cards), [10] * players), counter.at(chart.rules)
    table.start()
    while table.turn:
        (hand, question), up = table.turn, table.dealer[0].value
        shape = table.shape(hand)
        plays = question is Question.PLAY
        legal = legal_plays(chart.rules, shape, up) if plays else ANSWERS[question]
        if hand.spot == players - 1:
            legal = [a for a in legal if not 0 < cost(chart, shape, a) > cash]
        face_up = count_values([*table.dealer, *(c for each in table.hands for c in each.cards)])
        indices = counter.indices if hand.spot == players - 1 else Indices()
        action = indices.decide(chart, shape, up, legal, count_after(count, discards + face_up))[0]
        action = action if plays or Action.DECLINE not in legal or len(legal) > 1 else legal[0]
        cash -= cost(chart, shape, action) * (hand.spot == players - 1)
        table.play(action)
    return table


@pytest.mark.parametrize("case", range(len(CASES)))
def test_a_counter_bets_and_plays_as_at_the_table_with_any_cash(case, monkeypatch):
    system, players, fixed = CASES[case]
    rules = random_rules(case, decks=2, cut_card=66, charlie=0, **fixed)
    solver, counter = Solver(Problem(rules)), CardCounter(SYSTEMS[system])
    indices = indices_everywhere(solver.chart, counter.at(rules).off_the_top, Random(case))
    counter = CardCounter(SYSTEMS[system], indices, list(Resolution)[-case])
    pages = with_replays(counted_pages(solver.plan(), solver.chart, counter, players))
    logging, made = Logging(pages, np.uint64(case), rules.cut_card, ROUNDS), Tally()
    log, rounds = watched(logging, monkeypatch)
    dealt = None
    for entry, (cards, left, most_stakes) in zip(log, rounds, strict=True):
        discards, count = np.array(rules.shoe_counts) - left, counter.at(rules)
        assert entry.out == sum(discards) and entry.stakes <= most_stakes
        if entry.replayed:
            assert cards[:3] == dealt
        else:
            dealt = cards[:3]
            assert entry["count"] == count_after(count, discards)
            assert entry["count"] in count_range(count)
        if len(cards) <= sum(left):
            spare = most_stakes - k.ONE_BET
            finished = played_by_count(solver.chart, counter, players, cards, discards, spare)
            assert len(finished.drawn) == len(cards)
            assert pays(finished, entry.profit)
            made.update(finished.actions)
    assert (
        made[Action.INSURE] and made[Action.DECLINE] and made[Action.SPLIT] and log.replayed.any()
    )
    (compiled,) = Processor(1).log(logging, [range(1)], lambda logs: logs[0, : len(log)])
    assert (
        compiled[["out", "stakes", "profit"]].tolist() == log[["out", "stakes", "profit"]].tolist()
    )
    assert (compiled["count"] == log["count"])[~log.replayed].all()


def test_half_the_sevens_are_red_and_come_in_any_order():
    rules, counter = Rules(decks=1), CardCounter(SYSTEMS["red-7"])
    solver = Solver(Problem(rules))
    game = counted_pages(solver.plan(), solver.chart, counter, 1).game.view(np.recarray)[0]
    shoe, orders = new_record(k.SHOE), Tally()
    for _ in range(300):
        shoe.left[: k.CARDS] = game.full
        shoe.unseen, shoe.latest, shoe.sevens, shoe.red_sevens = k.NO_CARD, k.NO_CARD, 0, 0
        counts = [-2]
        for _ in range(4):
            shoe.left[k.SEVEN] -= 1
            with np.errstate(over="ignore"):
                counts.append(k._count(game, shoe))
        orders[tuple(np.diff(counts))] += 1
    assert all(sorted(order) == [0, 0, 1, 1] for order in orders)
    assert len(orders) == 6 and all(28 < times < 72 for times in orders.values())
