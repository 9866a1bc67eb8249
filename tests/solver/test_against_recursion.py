"""With an infinite shoe, a plain recursion over whole hands gives any rules' edge."""

from functools import cache
from random import Random

import pytest

from blackjack_gui.engine.cards import UPCARDS, VALUES
from blackjack_gui.engine.hand import DRAWING_PLAYS, PLAYS, Action, Shape
from blackjack_gui.engine.rulebook import Rulebook
from blackjack_gui.engine.rules import Rules
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.rows import MAIN_ROWS, Cell, Row, row_of
from blackjack_gui.strategy.strategies import Strategy
from tests.figures import random_rules

NO_SPLITS = frozenset([Action.SPLIT])


def mean_by_recursion(rules, choose):
    rulebook = Rulebook(rules)
    share = {v: n / sum(rules.shoe_counts) for v, n in zip(VALUES, rules.shoe_counts, strict=True)}

    @cache
    def chances(dealer):
        if (outcome := rulebook.dealer.outcome(dealer)) is not None:
            return [float(outcome is each) for each in rulebook.dealer.outcomes]
        by_card = [[p * chance for chance in chances(dealer.plus(v))] for v, p in share.items()]
        return [sum(column) for column in zip(*by_card, strict=True)]

    def value(hand, up, action):
        hand = rulebook.after(hand, action)
        if action in DRAWING_PLAYS:
            return sum(p * played(hand.plus(card), up) for card, p in share.items())
        return sum(
            suits * chance * profit / 10
            for suits, suited in rulebook.by_suits(hand)
            for chance, profit in zip(
                chances(Shape.of([up])), rulebook.pay(suited, up).alone, strict=True
            )
        )

    @cache
    def played(hand, up):
        legal = [action for action in rulebook.choices(hand, up) if action is not Action.SPLIT]
        return max(value(hand, up, action) for action in choose(rulebook, hand, up, legal))

    return sum(
        share[a] * share[b] * share[up] * played(Shape.of((a, b)), up)
        for a in VALUES
        for b in VALUES
        for up in VALUES
    )


@pytest.mark.parametrize("seed", range(6))
def test_the_best_play_of_each_hand(seed):
    rules = random_rules(seed, decks="infinite")
    expected = mean_by_recursion(rules, lambda rulebook, hand, up, legal: legal)
    assert Solver(Problem(rules, Strategy.HAND, NO_SPLITS)).mean() == pytest.approx(
        expected, abs=1e-12
    )


@pytest.mark.parametrize("seed", range(6, 10))
def test_any_given_chart_is_priced_as_it_is_played(seed):
    rules, chance = random_rules(seed, decks="infinite"), Random(seed)
    given = {Cell(row, up): chance.sample(PLAYS, 2) for row in MAIN_ROWS for up in UPCARDS}

    def follow(rulebook, hand, up, legal):
        row = row_of(rulebook, hand)
        plays = given.get(Cell(Row(row.kind, row.value), up), [])
        return [next(play for play in (*plays, Action.STAND) if play in legal)]

    priced = Solver(Problem(rules, never=NO_SPLITS), given=given).mean()
    assert priced == pytest.approx(mean_by_recursion(rules, follow), abs=1e-12)


def test_the_basic_chart_given_back_is_worth_the_same_and_one_that_never_splits_less():
    basic = Solver(Problem(Rules()))
    given = {cell: basic.chart.plays(cell) for cell in basic.chart.cells}
    assert Solver(Problem(Rules()), given=given).mean() == pytest.approx(basic.mean(), abs=1e-14)
    unsplit = {cell: [p for p in plays if p is not Action.SPLIT] for cell, plays in given.items()}
    assert Solver(Problem(Rules()), given=unsplit).mean() == pytest.approx(
        Solver(Problem(Rules(), never=NO_SPLITS)).mean(), abs=1e-14
    )
