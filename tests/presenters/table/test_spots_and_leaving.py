"""Each case starts with 4 of 6 decks left, so the true count is a quarter of the running count."""

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.trainer.counting.skills import CountingSkill
from tests.counter import open_counter, seen_already, to_running
from tests.playing import change_settings, open_window, settle


def at_the_bet(home, running=13, leave_at="", aces=0, **options):
    game, window = open_counter(home, grade_bets=True, **options)
    seen_already(game, to_running(running, 104), "T 7 T T")
    window.count_setup.leave_at(leave_at)
    window.count_setup.editor.change_conventions(ace_side_count=aces)
    settle(window)
    return game, window


def grade_of(game, window, *bets):
    game.sitting.bets.amounts = [100 * bet for bet in (*bets, 0, 0)[:3]]
    settle(window)
    return game.play.bet_advice.grade(game.sitting.bets.placed)


def test_a_raise_may_be_spread_over_more_spots_only_at_the_same_risk(home):
    """Wong's rule is 73% of the bet on each of two spots, and 57% on each of three."""
    game, window = at_the_bet(home, ramp="0=1,3=20")
    right = [(100,), (75, 75), (70, 70), (55, 55, 55), (60, 60, 60)]
    wrong = [(100, 100), (100, 100, 100), (50, 50), (75,), (75, 75, 75), (75, 100)]
    assert [bets for bets in right + wrong if grade_of(game, window, *bets).correct] == right
    assert grade_of(game, window, 100, 100).title == "2 × $75 is right."


def test_the_least_bet_is_not_spread(home):
    game, window = at_the_bet(home, 0, ramp="0=4,3=20")
    grade = grade_of(game, window, 15, 15)
    assert (grade.correct, grade.rule) == (False, "At a count of 0 your ramp bets $20 on one spot.")


def test_a_ramps_spots_and_amount_are_graded_together_and_mended_together(home):
    game, window = at_the_bet(home, ramp="0=1,3=2x6")
    tried = (30,), (60,), (30, 30), (30, 30, 30), (25, 35)
    assert [bets for bets in tried if grade_of(game, window, *bets).correct] == [(30, 30)]
    window.table.deal()
    assert (
        window.table_count.stopped.rule == "At a count of +3 your ramp bets $30 on each of 2 spots."
    )
    window.table_count.make_right_bet()
    window.table.deal()
    assert sorted(game.sitting.table.round.bets) == [0, 3000, 3000]


@pytest.mark.parametrize(
    ("options", "best", "because"),
    [
        ({"other_players": 5}, (3000, 3000), "you have 2 spots"),
        ({"starting_bankroll": 70}, (3000, 3000), "you can afford 2 × $30"),
        ({"starting_bankroll": 20}, (2000,), "you can afford $20"),
        ({"max_bet": 25}, (2500,) * 3, "the table maximum is $25"),
    ],
)
def test_the_right_spots_are_always_ones_that_can_be_played(home, options, best, because):
    game, _ = at_the_bet(home, ramp="0=1,3=3x6", **options)
    assert game.play.bet_advice.best() == best and because in game.play.bet_advice.hint(1).rule


def test_staying_in_a_bad_shoe_is_stopped_and_leaving_brings_a_fresh_one(home):
    game, window = at_the_bet(home, -8, leave_at="-2")
    window.table.deal()
    assert window.table_count.stopped.title == "Leaving is right."
    window.table.leave()
    assert not game.sitting.table.seen and not window.table.view.dealt
    assert game.statistics.counting[CountingSkill.BETS].answers[:2] == (1, 0)
    assert game.statistics.ledger.rounds == 0 and game.play.bet_advice.best() == (500,)
    with pytest.raises(InputError, match="fresh"):
        window.table.leave()


def test_leaving_a_good_shoe_is_stopped_and_costs_its_edge_if_insisted_on(home):
    game, window = at_the_bet(home, leave_at="-2")
    window.table.leave()
    assert window.table_count.stopped.did == "You left." and game.sitting.table.seen
    game.close()
    game, window = open_window(home)
    assert window.table_count.stopped.did == "You left."
    window.table.leave()
    answers, cost = game.statistics.counting[CountingSkill.BETS]
    assert answers[:2] == (1, 0) and 0.007 * 4000 < cost < 0.017 * 4000
    assert not game.sitting.table.seen


def test_leaving_a_good_shoe_is_never_put_down_to_luck(home):
    """The round after it is off the top, where a count adds nothing."""
    game, window = at_the_bet(home, leave_at="-2")
    window.table.leave()
    window.table.leave()
    left = game.statistics.ledger
    assert left.count_gain == -left.count_errors > 0 and left.luck == 0
    game.play.place_ramp_bet()
    game.play.deal()
    while advice := game.play.advice:
        game.play.choose(advice.best)
    played = game.statistics.ledger
    assert (played.rounds, played.count_gain) == (1, pytest.approx(left.count_gain))


def test_aces_count_for_the_bet_alone_and_are_asked_for(home):
    """The 104 cards hold 9 aces, one more than their share: +13 − 2 over 4 decks is +2."""
    game, window = at_the_bet(home, aces=2, ask_count_every=1, ramp="0=1,2=4,3=8", mode="after")
    assert sum(card.value == 1 for card in game.sitting.table.seen) == 9
    hint = game.play.bet_advice.hint(1)
    assert (
        hint.title == "$20 is right." and "running +13, and −2 for the aces, over 4" in hint.cause
    )
    window.table.deal()
    window.table.choose(Action.STAND)
    count = window.table_count
    assert count.due is CountingSkill.RUNNING_COUNT and count.say_count("10").correct
    with pytest.raises(InputError, match="aces"):
        count.say_aces("-1")
    assert count.due is CountingSkill.ACES
    assert count.say_aces("8").title == "You have seen 9 aces." and not count.due


def test_a_shoes_review_has_each_count_and_bet_and_where_the_count_was_lost(home):
    """Each round is 20 against 17, which counts −3. One deck is cut at 20 cards."""
    options = {"rules": {"decks": 1, "cut_card": 20}, "grade_bets": True, "mode": "after"}
    game, window = open_counter(home, ramp="0=1,1=2", **options)
    for shoe in range(2):
        seen_already(game, "", "T 7 T T " * 4 + "5 T 6 T T")
        for number, said in enumerate([None, "-3", None, "-8", "-12"]):
            if said and shoe:
                window.table_count.say_count(said)
            window.betting.put_typed(str(10 if number == 1 else 5))
            window.table.deal()
            window.table.choose(Action.STAND)
    assert window.table_count.offers_review
    review = window.table_count.review()
    assert [each.reading.count for each in review.rounds] == [0, -4, -8, -12, -18]
    assert [(each.staked, each.missed) for each in review.rounds[:2]] == [(500, None), (1000, 500)]
    (lost,) = review.lost
    assert "rounds 2 to 3, between the check after round 1" in lost.words
    assert [each.check.cards for each in review.checks] == [4, 8, 4]
    change_settings(game, mode=Mode.EXAM)
    assert not window.table_count.offers_review


def test_a_spread_bet_is_not_dealt_to_until_it_can_be_graded(home):
    game, window = at_the_bet(home, ramp="0=1,3=20")
    game.sitting.bets.set_all(10_000, 3)
    with pytest.raises(InputError, match="In a moment"):
        window.table.deal()
    settle(window)
    window.table.deal()
    assert window.table_count.stopped.title == "3 × $60 is right."


def test_a_ramp_is_priced_on_the_spots_that_the_venue_leaves_free(home):
    game, _ = open_window(home, ready=False, counting=True, ramp="0=1,2=3x4", venue_players=6)
    assert str(game.settings.count_setup.ramp_at(game.venue)) == "0=1,2=2x4"


def test_a_bet_is_typed_for_several_spots_at_once(home):
    game, window = at_the_bet(home, starting_bankroll=200)
    for typed, placed in {"3x25": (2500,) * 3, "2 × $40": (4000,) * 2, "1X5": (500,)}.items():
        window.betting.put_typed(typed)
        assert game.sitting.bets.placed == placed
    refused = {"4x5": "only 3 spots", "3x70": r"only \$200", "2x1": "minimum", "2x": "whole"}
    for typed, cause in refused.items():
        with pytest.raises(InputError, match=cause):
            window.betting.put_typed(typed)
    assert game.sitting.bets.placed == (500,)


def test_a_shoe_that_is_taken_up_part_way_tells_its_count_and_does_not_ask_for_it(home):
    game, window = open_counter(home, ask_count_every=1)
    seen_already(game, "2 3 4", "T 7 T T " * 2)
    window.table.deal()
    window.table.choose(Action.STAND)
    assert window.table_count.due and not window.table_count.notice
    window.count_setup.use_system("hi-opt-1")  # which does not count the 2
    assert window.table_count.notice.endswith("Go on from a running count of −1.")
    assert not window.table_count.due
    window.table.deal()
    window.table.choose(Action.STAND)
    assert window.table_count.due and not window.table_count.notice


def test_practising_a_plan_brings_a_fresh_shoe(home):
    game, _ = at_the_bet(home, ramp="0=1,3=20")
    game.practise_count(game.settings.count_setup)
    assert (len(game.sitting.table.seen), game.sitting.bets.placed) == (0, (500,))
