"""All that can be said of every cell and every play, in the games that casinos deal."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from blackjack_gui.counting.conventions import Conventions, Resolution, Rounding
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.engine.cards import UPCARDS, parse_card, parse_cards, value_name
from blackjack_gui.engine.hand import ANSWERS, Action, Question
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.situation import Situation
from blackjack_gui.trainer.counting.bet_grades import LEAVING, SITTING_OUT, BetAdvice
from blackjack_gui.trainer.counting.readings import Reading
from blackjack_gui.trainer.counting.setup import CountSetup
from blackjack_gui.trainer.grading.grades import advise
from blackjack_gui.trainer.grading.index_plays import call_for
from blackjack_gui.trainer.grading.standards import (
    ExactCards,
    PrintedChart,
    StandardName,
    standard_for,
)
from blackjack_gui.trainer.reasons.explanations import explain
from blackjack_gui.ui.panels.feedback import cost_line
from tests.counter import open_counter
from tests.rule_reader import contradictions
from tests.solved import solve
from tests.trainer.reasons.test_reasons import advice_for, hands_of

GAMES = {
    "default": Rules(),
    **{p.name: p.rules for p in PRESETS if p.name in ("spanish-21", "free-bet", "european")},
    "early surrender": Rules(surrender="early"),
}


@cache
def every_advice(rules):
    found = [
        advice_for(rules, cards, value_name(up), **history)
        for cards, history in hands_of(rules)
        for up in UPCARDS
    ]
    pairs = (f"{value_name(v)} {value_name(v)}" for v in UPCARDS)
    for cards in (*pairs, "T 2", "T 6", "A 7", "6 5"):
        for up in map(value_name, UPCARDS):
            found.append(advice_for(rules, cards, up, standard=ExactCards))
            found.append(advice_for(rules, cards, up, without=(Action.DOUBLE, Action.SPLIT)))
    asked = [Question.INSURANCE, *[Question.EARLY_SURRENDER] * (rules.surrender == "early")]
    for question in asked:
        for cards in ("K 6", "8 8", "3 3", "5 4", *["A K"] * (question is Question.INSURANCE)):
            held = tuple(parse_cards(cards))
            now = Situation(question, held, parse_card("A"), ANSWERS[question], 1000)
            found.append(advise(PrintedChart(solve(rules)), now))
    return found


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_correction_has_at_most_45_words_and_one_percentage_and_a_true_rule(game):
    rules = set()
    for advice in every_advice(GAMES[game]):
        for chosen in (None, *advice.values):
            said = explain(advice, chosen)
            cost = cost_line(advice.grade(chosen), bet_in_view=False) if chosen else ""
            words = f"{said} {cost}"
            assert len(words.split()) <= 45 and words.count("%") <= 1, words
            assert words.startswith("You ") == bool(chosen) and "like winning" not in words
            if advice.strip and len(advice.values) > 1 and "exact cards" not in said.rule:
                rules.add(said.rule)
    chart = solve(GAMES[game]).chart
    assert len(rules) > 30
    assert not {rule: cells for rule in rules if (cells := contradictions(rule, chart))}


@pytest.mark.long
def test_a_counters_corrections_are_as_brief(home):
    game, _ = open_counter(home)
    solved, (indices, values) = solve(Rules()), game.study
    method, said = game.settings.count_setup.count_at(Rules()), set()
    readings = [Reading(method, running, 111) for running in (-13, -1, 7, 12, 21)]
    hands = (a.situation for a in every_advice(Rules()) if isinstance(a.standard, PrintedChart))
    for now in hands:
        for reading in readings:
            call = call_for(reading, indices.best, values, solved.chart, now)
            if call.play or call.values:
                advice = advise(standard_for(StandardName.CHART, solved, call), now)
                said |= {str(explain(advice, chosen)) for chosen in (None, *now.legal)}
    for reading in readings:
        own = Conventions(Resolution.HALF, Rounding.ROUND, ace_side_count=2)
        with_aces = replace(reading, method=replace(method, conventions=own), aces=5)
        ramps = map(parse_ramp, ("-3=0,-2=1,1=4,3=12", "-3=0,-2=1,1=2x4,3=3x12"))
        for each, edge, ramp in product((reading, with_aces), (-0.02, 0.01), ramps):
            setup = CountSetup(ramp=ramp, unit=1000, leaving=Leaving(-4))
            bets = BetAdvice(each, setup, (1500, 10_000), 28_000, 3, edge, 0.36)
            tries = SITTING_OUT, LEAVING, (1500,), (9000, 9000), (1500, 2000, 2500)
            said |= {str(bets.grade(tried)) for tried in tries}
    assert len(said) > 500
    assert not [words for words in said if len(words.split()) > 45 or words.count("%") > 1]


def test_a_correction_says_what_was_done_and_then_what_is_right():
    advice = advice_for(Rules(), "A 6", "8")
    assert explain(advice, Action.STAND).verdict == "You stood. Hit is right."
    assert explain(advice, Action.HIT).verdict == "You hit. That is right."
    assert explain(advice).verdict == "Hit is right."
    assert cost_line(advice.grade(Action.STAND)).startswith("Blunder: standing would cost $3.")
