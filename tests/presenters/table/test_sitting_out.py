"""Counts are worked out by hand beside each case. The ramp sits out below +1."""

from dataclasses import replace
from random import Random

import pytest

from blackjack_gui.engine.errors import IllegalActionError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.side_bets.bets import SIDE_BETS
from blackjack_gui.play.recorder import count_record
from blackjack_gui.play.table.side_offers import SideOffers
from blackjack_gui.trainer.counting.skills import CountingSkill
from blackjack_gui.trainer.course.syllabus import syllabus_of
from blackjack_gui.trainer.drills.bet_drill import BetSizes
from tests.counter import open_counter, seen_already, to_running
from tests.playing import open_window

# Eights against a 6 are split. The first makes 11 and doubles, the second 18, and the dealer busts.
SPLIT_AND_DOUBLE = "8 6 8 T  3 5 T  T"
MINUS_3, PLUS_3 = -12, 13  # running, with 4 decks left


def at_the_bet(home, running, cards=SPLIT_AND_DOUBLE, **options):
    game, window = open_counter(home, **{"grade_bets": True, "ramp": "0=0,1=1,3=8", **options})
    seen_already(game, to_running(running, 104), cards)
    return game, window


def hands_in(view):
    return [[card.value for _, card in hand.cards] for hand in view.hands]


def test_the_spot_is_played_by_the_chart_with_nothing_staked_and_its_cards_count(home):
    game, window = at_the_bet(home, MINUS_3, show_count=True)
    window.table.sit_out()
    view = window.table.view
    assert hands_in(view) == [[8, 3, 5], [8, 10]] and not window.table.in_round
    assert {step.view.bankroll for step in window.table.take_steps()} == {100_000}
    assert len(game.sitting.table.seen) == 104 + 8
    assert window.table_count.figures(view)[0] == "Running −12"  # 6, 3 and 5, and three tens
    assert game.statistics.ledger == (1, 0, 0, 0, 0, 0, 0, 0)
    assert not (game.statistics.table_answers.decisions or game.statistics.skill.decisions)
    assert game.statistics.counting[CountingSkill.BETS].answers[:2] == (1, 1)
    assert window.table.recent[0].brief == "You sat out"


def test_other_players_play_on_and_nobody_is_asked_to_insure(home):
    cards = "T 9 T A  T 7 9 6  4"  # the 16 surrenders to an ace, and the dealer makes 21
    game, window = at_the_bet(home, MINUS_3, cards, other_players=2, seat=2)
    window.table.sit_out()
    assert hands_in(window.table.view) == [[10, 10], [9, 7], [10, 9]]
    assert [hand.stake > 0 for hand in window.table.view.hands] == [True, False, True]
    assert (window.table.in_round, game.sitting.table.bankroll) == (False, 100_000)


def test_a_bet_where_the_ramp_sits_out_is_stopped_and_costs_the_edge_on_all_of_it(home):
    game, window = at_the_bet(home, MINUS_3, "T 7 T T")
    window.betting.put_typed("100")
    window.table.deal()
    grade = window.table_count.stopped
    assert (grade.title, grade.rule) == (
        "Sitting out is right.",
        "At a count of −3 your ramp sits out.",
    )
    assert grade.cause.endswith("so $100 is too much.")
    assert 0.015 * 10_000 < grade.cost < 0.028 * 10_000  # half a point a count, from −0.56 at 0
    window.table.deal()
    window.table.choose(Action.STAND)
    ledger = game.statistics.ledger
    assert window.table_count.remark.title == "Sitting out was right."
    assert ledger.count_errors == pytest.approx(-grade.cost)
    assert ledger.house + ledger.count_gain == pytest.approx(0, abs=1e-6)  # as if sat out


def test_sitting_out_a_good_count_is_stopped_and_its_cost_is_not_put_down_to_luck(home):
    game, window = at_the_bet(home, PLUS_3)
    window.table.sit_out()
    grade = window.table_count.stopped
    assert (grade.title, grade.brief) == ("$40 is right.", "You sat out; $40 was right")
    assert grade.cause.endswith("so sitting out wastes it.") and not window.table.view.hands
    assert 0.007 * 4000 < grade.cost < 0.017 * 4000
    game.close()
    game, window = open_window(home)
    game.update()
    window.table.sit_out()
    ledger = game.statistics.ledger
    assert window.table_count.remark.title == "$40 was right."
    assert ledger.count_errors == pytest.approx(-grade.cost)
    assert (ledger.net, ledger.house, ledger.luck) == (0, 0, 0)


def test_a_stop_is_shown_even_if_the_chips_that_were_down_were_right(home):
    _, window = at_the_bet(home, PLUS_3, ramp="0=0,1=1")
    window.table.sit_out()
    assert (
        window.table_count.stopped.title == "$5 is right."
        and window.table_count.stopped_bets == (0,)
    )


def test_a_round_sat_out_is_stored_whole_before_it_is_shown_and_keeps_the_last_bets(home):
    game, window = at_the_bet(home, MINUS_3, f"T 7 T T  {SPLIT_AND_DOUBLE}", grade_bets=False)
    game.play.offer_side_bets(SideOffers(SIDE_BETS[:1]))
    window.betting.put_typed("25")
    window.betting.take(1, SIDE_BETS[0])
    window.betting.put_typed("2")
    window.table.deal()
    window.table.choose(Action.STAND)
    bankroll = game.sitting.table.bankroll
    window.table.sit_out()
    game.sit_down()  # from what is stored, with no step shown and nothing saved at a close
    table = game.sitting.table
    assert (table.bankroll, len(table.seen), game.sitting.bets.total) == (bankroll, 116, 2700)
    assert not (table.in_round or game.store.notices)
    window.progress.enter()
    ((view, decision),) = window.progress.review.moments
    assert (hands_in(view), view.net, decision) == ([[8, 3, 5], [8, 10]], 0, None)
    (results,) = count_record(game.store.history).results.values()
    assert results[:3] == (2, 2500, bankroll - 100_000)


@pytest.mark.parametrize(("running", "presses"), [(MINUS_3, 1), (PLUS_3, 2)])
def test_the_chips_that_were_down_come_back_though_they_were_never_dealt_to(home, running, presses):
    _, window = at_the_bet(home, running)
    window.betting.put_typed("100")
    for _ in range(presses):
        window.table.sit_out()
    assert window.table.view.hands and sum(window.betting.amounts) == 10_000


def test_practice_that_begins_with_sitting_out_comes_back_in_with_one_unit(home):
    game, window = at_the_bet(home, MINUS_3)
    game.practise_count(replace(game.settings.count_setup, unit=1500))
    assert not any(window.betting.amounts)
    window.table.sit_out()
    assert sum(window.betting.amounts) == 1500


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"counting": False}, "Only a counter"), ({"ready": False}, "getting ready")],
)
def test_it_needs_counting_and_the_chart(home, options, reason):
    _, window = open_counter(home, **options)
    with pytest.raises(IllegalActionError, match=reason):
        window.table.sit_out()
    assert any(window.betting.amounts)


def test_the_drill_and_the_table_want_the_same_of_a_count(home):
    game, window = at_the_bet(home, -1)  # a true count of −1
    window.count_setup.use_ramp("-1=0,0=1")
    game.play.place_ramp_bet()
    assert not any(window.betting.amounts)
    window.table.sit_out()
    (bet,) = game.store.history.exercises()
    drill = BetSizes(game.settings.count_setup, syllabus_of(game.solved), None, None)
    (item,) = (each for each in drill.items if each.topic == (bet.skill, bet.topic))
    assert bet.correct and item.deal(Random(1)).answer == 0
