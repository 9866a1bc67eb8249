"""What is taught of Free Bet and Spanish 21 agrees with their charts, and says what is free."""

from dataclasses import replace

import pytest

from blackjack_gui.counting.price import Price
from blackjack_gui.engine.hand import FREE_BET as FREE_STAKE
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.rulebook import Rulebook
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.venue import Venue
from blackjack_gui.strategy.free_plays import free_plays
from blackjack_gui.trainer.course.lessons import course_of, letters_taught
from blackjack_gui.trainer.reasons.explanations import explain
from blackjack_gui.trainer.teaching.real_table import (
    Illustration,
    real_table_pages,
    real_table_quizzes,
)
from blackjack_gui.trainer.teaching.rule_ideas import idea_of
from tests.analysis.test_ladder import ODD
from tests.charts.games import FREE_BET, SPANISH_21
from tests.ladders import ladder_of
from tests.solved import solve
from tests.trainer.reasons.test_reasons import advice_for

STAND, HIT, DOUBLE, SPLIT = list(Action)[:4]


def test_only_what_the_table_allows_is_called_free():
    assert not free_plays(Rules())
    assert list(free_plays(FREE_BET).values()) == [
        "Doubling two-card hard 9 to 11 is free.",
        "Splitting any pair but 10s is free.",
    ]
    narrow = free_plays(replace(FREE_BET, double_on="10-11", max_hands=1))
    assert list(narrow.values()) == ["Doubling two-card hard 10 and 11 is free."]


def test_lessons_say_what_is_free_and_what_a_free_hand_is():
    ideas = {rung.words: idea_of(Rulebook(ODD), rung) for rung in ladder_of(ODD).rungs[1:]}
    assert "is free" in next(ideas[rule] for rule in ideas if "double hard 9 to 11" in rule)
    free = [ideas[rule] for rule in ideas if "On a free hand" in rule]
    assert free and all("A free hand is" in idea for idea in free)


@pytest.mark.parametrize("rules", [Rules(), ODD], ids=["default", "odd"])
def test_a_lessons_picture_has_the_plays_that_it_names_in_the_charts_order(rules):
    chart = solve(rules).chart
    for lesson in course_of(ladder_of(rules)):
        assert list(lesson.rows) == sorted(lesson.rows, key=chart.rows.index)
        picture = letters_taught(lesson, chart)
        assert all(chart.text(chart.printed(cell))[0] == text[0] for cell, text in picture.items())
        for clause in (clause for clause in lesson.clauses if not clause.unless):
            assert set(clause.cells) <= picture.keys()


@pytest.mark.parametrize(
    ("rules", "cards", "up", "chosen", "rule"),
    [
        (FREE_BET, "5 5", "6", SPLIT, "Always double hard 9 to 11."),
        (FREE_BET, "T T", "6", SPLIT, "Never split 10s."),
        (FREE_BET, "A 8", "6", DOUBLE, "Never double soft 19 or more, except for some free hands."),
        (SPANISH_21, "6 5", "6", HIT, "Always double hard 11, except for some longer hands."),
        (Rules(), "2 3 6 9", "3", HIT, "Never hit hard 17 or more."),
        (Rules(), "2 3", "6", STAND, "Never stand on hard 11 or less."),
    ],
)
def test_a_rule_has_just_the_exceptions_that_it_needs(rules, cards, up, chosen, rule):
    assert explain(advice_for(rules, cards, up), chosen).rule == rule


def test_a_free_hands_own_rule_has_no_exception():
    advice = advice_for(FREE_BET, "8 A", "6", hands=2, stake=FREE_STAKE)
    assert (
        explain(advice, STAND).rule == "On a free hand, double soft 19 against a dealer’s 5 or 6."
    )


@pytest.mark.parametrize(("pays", "better"), [("3:2", "Declining"), ("6:5", "Taking it")])
def test_even_money_is_weighed_against_this_tables_blackjack(pays, better):
    cost = Price.of_flat_bet(Venue(Rules(blackjack_pays=pays)), 1000, 1.36)
    (quiz,) = (each for each in real_table_quizzes(cost) if each.exhibit is Illustration.EVEN_MONEY)
    mean = {"3:2": 15, "6:5": 12}[pays] * (1 - 95 / 309)  # 95 tens are left in six decks
    assert quiz.right == better and better not in quiz.wrong and f"${mean:.2f}" in quiz.because
    assert ("Decline even money" in str(real_table_pages(cost))) == (better == "Declining")
