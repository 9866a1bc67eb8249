import subprocess
import sys

import pytest

from blackjack_gui.engine.errors import IllegalActionError
from blackjack_gui.engine.hand import Action
from blackjack_gui.presenters.progress.progress import Part
from blackjack_gui.presenters.window import Screen
from blackjack_gui.trainer.grading.offers import offer_of
from blackjack_gui.trainer.reasons.explanations import explain
from tests.playing import discard, open_window, settle, stack

SMALL = "2 3 4 5 6 "


def dealt(home, cards, gone="", bets=(0, 500, 0), **options):
    game, window = open_window(home, **options)
    discard(game, gone)
    stack(game, cards)
    game.sitting.bets.amounts = list(bets)
    window.table.deal()
    return window


def test_presenters_need_no_pygame():
    script = "import sys, blackjack_gui.presenters.window; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize(
    ("decks", "gone", "cards", "best", "by_chart"),
    [  # the published Hi-Lo indices are +2 and +3
        (6, SMALL * 4, "T 9 5 8", Action.SURRENDER, Action.HIT),
        (2, SMALL * 3, "A A 2 8", Action.INSURE, Action.DECLINE),
    ],
)
def test_the_button_marked_best_is_the_right_play(home, decks, gone, cards, best, by_chart):
    window = dealt(home, cards, gone, rules={"decks": decks}, show_shoe_values=True)
    table = window.table
    settle(window)
    assert next(iter(table.shoe_values)) is best
    assert table.choose(by_chart) is False and table.advice.best is best
    assert "cards left" in str(explain(table.advice, by_chart)) and table.advice.strip is None
    table.choose(best)
    assert table.stopped is None and table.summary[:3] == (0, 0, 1)
    while table.in_round:
        table.choose(Action.STAND)
    window.go(Screen.PROGRESS)
    window.progress.part = Part.REVIEW
    settle(window)
    assert window.progress.review.grade.advice.best is best


def test_values_that_arrive_after_a_stop_do_not_contradict_it(home):
    window = dealt(home, "T 9 5 8", SMALL * 4, show_shoe_values=True)
    window.table.choose(Action.SURRENDER)
    settle(window)
    assert (window.table.advice.best, window.table.shoe_values) == (Action.HIT, {})


def test_insurance_has_one_chance_for_all_the_spots_of_a_round(home):
    table = dealt(home, "T 5 A A  T 6 K 9", bets=(500, 500, 500)).table
    offers = []
    for _ in range(3):
        table.hint()
        assert (
            f"{93 / 305:.1%}" in explain(table.advice).cause
        )  # three tens are among the seven cards
        offers.append(
            (offer_of(table.view.rules, table.situation).words, explain(table.advice).right)
        )
        table.choose(Action.DECLINE)
    assert offers[1:] == [
        ("Insurance?", "Declining is right."),
        ("Even money?", "Declining is right."),
    ]


def test_the_bet_is_made_on_the_count_of_the_shoe_that_will_be_dealt(home):
    table = dealt(home, "2 T 3 9", SMALL * 4 + "7 7 7", rules={"decks": 1}).table
    table.choose(Action.STAND)
    table.choose(Action.STAND)
    assert (table.in_round, sum(table.view.seen), table.view.cut_card_out) == (False, 0, False)
    assert len(table.view.on_table) == 4


def test_a_refused_bet_raises_its_reason_and_changes_nothing(home):
    betting = open_window(home)[1].betting
    for amount, why in ((3, "minimum"), (501, "maximum")):
        with pytest.raises(IllegalActionError, match=why):
            betting.put_typed(str(amount))
    assert betting.take(2) and not betting.take(2)
    betting.leave(1)
    assert (betting.amounts, betting.why_not_deal()) == ([0, 0, 500], None)
