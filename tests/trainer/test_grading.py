import pytest

from blackjack_gui.engine.cards import parse_card, parse_cards
from blackjack_gui.engine.hand import ANSWERS, Action, Question, Shape, legal_plays
from blackjack_gui.engine.rules import Rules
from blackjack_gui.engine.situation import Situation
from blackjack_gui.trainer.counting import hi_lo
from blackjack_gui.trainer.grading import Standard, Verdict, advise
from blackjack_gui.trainer.reasons import headline, reason
from tests.solved import solve


def advice(
    cards, up, question=Question.PLAY, legal=None, hands=1, standard=Standard.CHART, **rules
):
    rules, held, upcard = Rules(**rules), tuple(parse_cards(cards)), parse_card(up)
    shape = Shape.of([card.value for card in held], hands)
    usual = (
        legal_plays(rules, shape, upcard.value) if question is Question.PLAY else ANSWERS[question]
    )
    return advise(
        solve(rules), Situation(question, held, upcard, legal or usual, 3500, hands), standard
    )


def test_a_departure_has_its_right_play_and_cost():
    grade = advice("A 7", "9").grade(Action.STAND)
    assert (grade.advice.best, grade.verdict) == (Action.HIT, Verdict.MISTAKE)
    assert round(grade.cost) == 295
    assert headline(grade.advice) == "Hit soft 18 against a 9"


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
    assert "standing is better" in reason(advice("4 5 7", "T"), Action.STAND)
    assert advice("4 5 7", "T", standard=Standard.EXACT).grade(Action.HIT).verdict is Verdict.SLIP


def test_advice_keeps_to_what_is_legal_and_affordable():
    assert advice("A 7", "4", legal=(Action.STAND, Action.HIT)).best is Action.STAND
    assert (
        advice("8 8", "T", legal=(Action.STAND, Action.HIT, Action.SURRENDER)).best
        is Action.SURRENDER
    )
    assert advice("8 8", "T", hands=4).best is Action.HIT
    assert advice("A 2", "2", hands=2, double_split_aces=True).best is Action.DOUBLE


def test_a_hint_with_nothing_else_affordable():
    assert "only play" in reason(advice("T 9", "A", Question.INSURANCE, legal=(Action.DECLINE,)))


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


def test_the_hi_lo_count():
    assert hi_lo((1, 3, 3, 3, 3, 2, 2, 2, 2, 5), 104) == (8, pytest.approx(8 / 1.5))
