from dataclasses import replace
from random import Random

import pytest

from blackjack_gui.engine.cards import parse_card, parse_cards
from blackjack_gui.engine.hand import ANSWERS, Action, Question, Shape, legal_plays
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.situation import ShoeAsSeen, Situation
from blackjack_gui.trainer.course.syllabus import syllabus_of
from blackjack_gui.trainer.grading.grades import Verdict, advise
from blackjack_gui.trainer.grading.standards import ExactCards, PrintedChart
from blackjack_gui.trainer.reasons.explanations import explain
from tests.figures import random_rules
from tests.solved import solve


def advice(cards, up, question=Question.PLAY, legal=None, hands=1, standard=PrintedChart, **rules):
    rules, held, upcard = Rules(**rules), tuple(parse_cards(cards)), parse_card(up)
    shape = Shape.of([card.value for card in held], hands)
    usual = (
        legal_plays(rules, shape, upcard.value) if question is Question.PLAY else ANSWERS[question]
    )
    now = Situation(question, held, upcard, legal or usual, 3500, hands)
    return advise(standard(solve(rules)), now)


def test_a_departure_has_its_right_play_and_cost():
    grade = advice("A 7", "9").grade(Action.STAND)
    assert (grade.advice.best, grade.verdict) == (Action.HIT, Verdict.MISTAKE)
    assert round(grade.cost) == 295
    assert explain(grade.advice).verdict == "Hit is right."


@pytest.mark.parametrize(
    ("cards", "up", "chosen", "verdict"),
    [
        ("T 6", "T", Action.SURRENDER, Verdict.RIGHT),
        ("T 2", "3", Action.STAND, Verdict.MISTAKE),
        ("9 3", "4", Action.HIT, Verdict.SLIP),
        ("T T", "6", Action.HIT, Verdict.BLUNDER),
        ("4 5 7", "T", Action.STAND, Verdict.BETTER),
        ("4 5 7", "T", Action.HIT, Verdict.RIGHT),
    ],
)
def test_the_verdict_goes_by_value_lost(cards, up, chosen, verdict):
    assert advice(cards, up, hit_soft_17=False).grade(chosen).verdict is verdict


def test_a_better_play_is_told_so_and_exact_grading_demands_it():
    assert "standing is better" in explain(advice("4 5 7", "T"), Action.STAND).cause
    assert advice("4 5 7", "T", standard=ExactCards).grade(Action.HIT).verdict is Verdict.SLIP


def test_advice_keeps_to_what_is_legal_and_affordable():
    assert advice("A 7", "4", legal=(Action.STAND, Action.HIT)).best is Action.STAND
    assert (
        advice("8 8", "T", legal=(Action.STAND, Action.HIT, Action.SURRENDER)).best
        is Action.SURRENDER
    )
    assert advice("8 8", "T", hands=4).best is Action.HIT
    assert advice("A 2", "2", hands=2, double_split_aces=True).best is Action.DOUBLE


def letters(advice):
    return "".join("P" if play == "split" else play[0].upper() for play in advice.strip.values())


def test_the_strip_shows_the_plays_that_the_verdict_goes_by():
    assert letters(advice("8 8", "9")) == "PPPPPPPPPS"  # the last surrenders
    assert letters(advice("8 8", "9", hands=4)) == "SSSSSHHHHH"
    assert letters(advice("A 2 5", "4")) == "SSSSSSSHHH"
    assert letters(advice("4 5 7", "T")) == "SSSSSHHHHH"
    assert letters(advice("4 5 7", "T", standard=ExactCards)) == "SSSSSHHHSH"


@pytest.mark.parametrize("standard", [PrintedChart, ExactCards])
@pytest.mark.parametrize("seed", range(3))
def test_no_verdict_disagrees_with_its_strip(standard, seed):
    solved, chance = solve(random_rules(seed)), Random(seed)
    for cell in syllabus_of(solved).topics:
        now = syllabus_of(solved).deal(cell, chance)
        poor = tuple(action for action in now.legal if action not in ("double", "split"))
        for legal in (now.legal, poor):
            found = advise(standard(solved), replace(now, legal=legal))
            assert (found.strip or {1: "decline"})[cell.up] == found.best


def test_a_pair_that_cannot_be_split_is_a_question_about_its_total():
    assert [advice("8 8", "9", hands=n).cell.short for n in (2, 4)] == ["8,8 v 9", "Hard 16 v 9"]


def test_a_hint_with_nothing_else_affordable():
    assert (
        "only play"
        in explain(advice("T 9", "A", Question.INSURANCE, legal=(Action.DECLINE,))).cause
    )


def test_insurance_is_graded():
    grade = advice("T T", "A", Question.INSURANCE).grade(Action.INSURE)
    assert grade.advice.best is Action.DECLINE
    assert grade.loss == pytest.approx((1 - 3 * 94 / 309) / 2)


def test_early_surrender_counts_the_blackjacks_that_it_escapes():
    offer = advice("4 2", "A", Question.EARLY_SURRENDER, surrender="early")
    assert offer.best is Action.SURRENDER
    assert offer.values[Action.SURRENDER] == pytest.approx(-0.5)
    assert (
        advice("4 2", "A", surrender="early").values[Action.HIT]
        > -0.5
        > offer.values[Action.DECLINE]
    )


@pytest.mark.parametrize(
    ("loss", "verdict"),
    [(0.0199, "slip"), (0.02, "mistake"), (0.0999, "mistake"), (0.1, "blunder")],
)
def test_a_mistake_starts_at_2_cents_in_the_dollar_and_a_blunder_at_10(loss, verdict):
    found = replace(advice("A 7", "9"), values={Action.HIT: 0, Action.STAND: -loss})
    assert found.grade(Action.STAND).verdict == verdict


def test_the_strip_at_an_early_offer_shows_the_plays_that_come_after_it():
    strip = advice("T 6", "A", Question.EARLY_SURRENDER, surrender="early").strip
    assert (strip[6], strip[7], strip[1]) == ("stand", "hit", "surrender")


def test_a_drill_that_offers_early_surrender_values_every_play_before_the_check():
    legal = (Action.STAND, Action.HIT, Action.SURRENDER)
    values = advice("4 2", "A", legal=legal, surrender="early").values
    assert values[Action.HIT] < values[Action.SURRENDER] == pytest.approx(-0.5)


@pytest.mark.parametrize(("standard", "best"), [(PrintedChart, "decline"), (ExactCards, "insure")])
def test_insurance_goes_by_the_table_and_not_the_discards_and_the_chart_never_insures(
    standard, best
):
    offer = advice("2 3", "A", Question.INSURANCE, standard=standard, decks=1)
    seen = ShoeAsSeen(discards=(*[0] * 9, 12), on_table=(1, 2, 2, 2, 0, 0, 0, 0, 0, 0))
    now = replace(offer.situation, shoe=seen)
    found = advise(offer.standard, now)
    assert found.best == best
    assert found.values[Action.INSURE] == pytest.approx((3 * 16 / 45 - 1) / 2)
    assert offer.standard.unseen(now) == (3, 3, 3, 4, 4, 4, 4, 4, 4, 16)
