"""A ladder's prices are those of a player who reads nothing but its words."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from blackjack_gui.analysis.ladder_job import LadderJob
from blackjack_gui.engine.cards import UPCARDS, VALUES
from blackjack_gui.engine.hand import Action, Shape
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.settlement import Outcome, payoffs
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.clauses import clause_for, in_words
from blackjack_gui.strategy.rows import MAIN_ROWS, Cell, Kind, Row
from tests.ladders import ladder_of
from tests.recursion import Recursion
from tests.rule_reader import HIT_OR_STAND, contradictions, read
from tests.solved import solve

SIMPLE = Rules(decks="infinite", max_hands=2)
ODD = Rules(decks="infinite", charlie=5, free_bets=True, double_rescue=True, double_split_aces=True)


def plays_said(words):
    """What a rule says to do, by kind of hand, total or pair card, and upcard."""
    for rule in read(words):
        play = rule.play
        if rule.never:
            (play,) = set(HIT_OR_STAND) - {play}
        for up in rule.ups - set(rule.after):  # every first play is allowed in this game
            yield from (((rule.kind, value, up), play) for value in rule.values)


def edge_by_recursion(rules, sentences):
    said = [each for sentence in sentences for each in plays_said(sentence)]
    share = {v: n / sum(rules.shoe_counts) for v, n in zip(VALUES, rules.shoe_counts, strict=True)}
    mean = 0
    for up in VALUES:
        here = frozenset((key[:2], play) for key, play in said if key[2] == up)
        mean += share[up] * mean_against(rules, up, here, tuple(share.items()))
    return -100 * mean


@cache
def mean_against(rules, up, said, shares):
    def choose(hand, legal):
        total = "soft" if hand.soft else "hard", hand.total
        pair = "pair", hand.pair
        order = Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.HIT, Action.STAND
        plays = [play for key in (pair, total) for play in order if (key, play) in said]
        plays += [Action.HIT] * (hand.total < 17) + [Action.STAND]
        return [next(play for play in plays if play in legal)]

    recursion, mean = Recursion(rules, up, choose), 0
    checked = recursion.blackjack()
    for a, first in shares:
        for b, second in shares:
            hand = Shape.of((a, b))
            lost = payoffs(rules, hand)[Outcome.BLACKJACK] / 10
            mean += first * second * (checked * lost + (1 - checked) * recursion.played(hand, ()))
    return mean


def test_rungs_cost_what_their_words_do():
    rungs = ladder_of(SIMPLE).rungs
    for count in (0, 1, 4, 8, len(rungs) - 1):
        sentences = [rung.words for rung in rungs[1 : count + 1]]
        assert rungs[count].edge_percent == pytest.approx(
            edge_by_recursion(SIMPLE, sentences), abs=1e-9
        )


def test_a_rung_of_a_real_shoe_costs_what_the_solver_makes_of_its_chart():
    rung = ladder_of(Rules()).rungs[5]
    priced = -100 * Solver(Problem(Rules()), given=rung.plays).mean()
    assert rung.edge_percent == pytest.approx(priced, abs=1e-9)


@pytest.mark.parametrize("rules", [Rules(), ODD], ids=["default", "odd"])
def test_it_climbs_to_the_full_chart(rules):
    ladder = ladder_of(rules)
    assert ladder.best_percent == pytest.approx(solve(rules).edge_percent, abs=1e-9)
    assert ladder.rungs[0].wrong and not ladder.rungs[-1].wrong
    assert all(a.edge_percent >= b.edge_percent for a, b in pairwise(ladder.rungs))


def test_the_most_valuable_rules_come_first_and_eight_are_enough():
    (ladder,) = LadderJob(SIMPLE).run()
    gains = [rung.gain_percent for rung in ladder.rungs[1:]]
    assert gains == sorted(gains, reverse=True)
    ladder = ladder_of(Rules())
    assert ladder.rungs[1].words.startswith("Stand on hard 13 to 16 against a dealer’s 2 to 6. ")
    assert ladder.summary() == "These 8 rules bring you within 0.1 points of the full chart."
    gaps = [rung.edge_percent - ladder.best_percent for rung in ladder.rungs]
    assert gaps[7] > 0.1 >= gaps[8]


@pytest.mark.parametrize("rules", [Rules(), ODD], ids=["default", "odd"])
def test_no_rung_contradicts_the_rule_that_a_correction_quotes(rules):
    chart = solve(rules).chart
    for clause in (clause for rung in ladder_of(rules).rungs for clause in rung.clauses):
        for row in clause.rows:
            quoted = clause_for(chart, row, clause.action, clause.unless)
            assert set(clause.ups) <= set(quoted.ups), clause


@pytest.mark.long
@pytest.mark.parametrize("rules", [*dict.fromkeys([Rules(), ODD, *(p.rules for p in PRESETS)])])
def test_each_rule_is_true_alone_and_together_they_name_every_departure(rules):
    chart, named = solve(rules).chart, set()
    for rung in ladder_of(rules).rungs[1:]:
        for words in {in_words(rung.clauses), *map(str, rung.clauses)}:
            assert not contradictions(words, chart), words
        for rule in read(in_words(rung.clauses)):
            play = Action.HIT if rule.never and rule.play is Action.STAND else rule.play
            play = Action.STAND if rule.never and rule.play is Action.HIT else play
            if not (rule.free or rule.cards.start):
                rows = [Row(rule.kind, value) for value in rule.values]
                named |= {(Cell(row, up), play) for row in rows for up in rule.ups}
    for cell in (Cell(row, up) for row in MAIN_ROWS for up in UPCARDS):
        total = cell._replace(row=cell.row.as_total) if cell.row.kind is Kind.PAIR else cell
        start = Action.HIT if total.row.value < 17 else Action.STAND
        first, *others = chart.plays(cell)
        assert first is start or (cell, first) in named, cell
        for play in others if first is not Action.SPLIT else ():
            assert play is start or {(cell, play), (total, play)} & named, cell


def test_8s_against_an_ace_have_a_rule_for_either_case():
    assert ladder_of(Rules()).rungs[-1].words == (
        "Surrender a pair of 8s against a dealer’s ace. "
        "If you cannot surrender a pair of 8s against a dealer’s ace, split."
    )


def test_the_manual_shows_the_default_ladder():
    page = (Path(__file__).parents[2] / "docs" / "ladder.md").read_text(encoding="utf-8")
    for number, rung in enumerate(ladder_of(Rules()).rungs):
        assert f"| {number} | {rung.words} | {rung.edge_percent:.3f} |" in page
