"""Counts are worked out by hand beside each case. Six decks are 312 cards."""

import csv
from random import Random

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.formats.reading.indices import parse_indices
from blackjack_gui.play.recorder import count_record
from blackjack_gui.presenters.table.exam import chart_cells_missed
from blackjack_gui.queries.stored_history import read_history, table_stats
from blackjack_gui.storage.history.tallies import needs_recount
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.trainer.counting.skills import CountingSkill
from blackjack_gui.trainer.grading.strips import strip_of
from blackjack_gui.trainer.reasons.explanations import explain
from tests.counter import COUNTING, open_counter, seen_already, to_running
from tests.play.test_recorder import assert_same
from tests.playing import change_settings, open_window, settle
from tests.storage.stored_play import change

TWELVE_V_3 = "T 3 2 T T T"  # the hand and the upcard add +1
AT_PLUS_4 = to_running(17, 101)  # with them, +18 over 4 decks


def dealt(home, seen, cards, **options):
    game, window = open_counter(home, **options)
    seen_already(game, seen, cards)
    window.table.deal()
    return game, window


def test_a_beginner_is_held_to_the_chart_whatever_the_count(home):
    game, window = dealt(home, AT_PLUS_4, TWELVE_V_3, counting=False, grade_bets=True)
    assert window.table.choose(Action.HIT)
    assert not (window.table_count.notice or window.table_count.figures(window.table.view))
    assert not (game.statistics.counting or game.statistics.ledger.has_counting)


def test_a_missed_index_is_stopped_with_the_count_and_the_index(home):
    _, window = dealt(home, AT_PLUS_4, TWELVE_V_3)
    assert window.table.choose(Action.HIT) is False
    advice = window.table.advice
    assert explain(advice, Action.HIT) == (
        "You hit.",
        "Stand is right.",
        "With hard 12 against a 3, stand at a count of +2 or above, otherwise hit.",
        "True count +4: running +18 over 4 decks.",
    )
    strip = strip_of(advice)
    assert (strip.title, "".join(strip.letters.values())) == ("At a true count of +4", "SSSSSHHHHH")
    assert next(iter(advice.values)) is Action.STAND


def test_what_is_missed_at_the_table_is_missed_in_its_drill(home):
    """The bet is at +17 over 4.06 decks, which is +4; the drill asks +1 and +3."""
    _, window = dealt(home, AT_PLUS_4, TWELVE_V_3, grade_bets=True, ramp="0=1,1=4")
    window.table.deal()
    window.table.choose(Action.HIT)
    drills = window.learn.counting
    assert [item.name for item in drills.weakest] == ["Hard 12 v 3 from +2", "The bet at +3"]
    for skill in CountingSkill.INDICES, CountingSkill.BETS:
        assert (drills.mastery[skill].answers, drills.at_table[skill].unhinted) == (1, 1)


@pytest.mark.parametrize(("counting", "never"), [(False, "Never"), (True, "By the chart, never")])
def test_a_counter_whose_indices_may_break_a_rule_is_told_whose_rule_it_is(home, counting, never):
    game, _ = dealt(home, AT_PLUS_4, "T 2 T T", counting=counting)
    assert explain(game.play.advice, Action.SPLIT).rule == f"{never} split 5s or 10s."


def test_below_its_index_a_play_of_the_chart_is_wrong(home):
    _, window = dealt(home, to_running(-14, 101), "T 4 2 T T T")
    assert window.table.choose(Action.STAND) is False
    assert window.table.advice.best is Action.HIT
    assert explain(window.table.advice).cause.endswith(
        "−4: running −13 over 4 decks, rounded down."
    )


@pytest.mark.parametrize(("running", "best"), [(10, Action.DECLINE), (15, Action.INSURE)])
def test_insurance_goes_by_the_hand_and_the_upcard_but_not_the_hole_card(home, running, best):
    """Two 5s and the ace add +1: +11 and +16, over 4 decks."""
    game, _ = dealt(home, to_running(running, 101), "5 A 5 2")
    assert game.play.advice.best is best
    assert f"running +{running + 1} over 4 decks" in explain(game.play.advice).cause


def test_other_players_cards_are_counted(home):
    game, _ = dealt(home, to_running(5, 99), "4 T 3 6 2 T", other_players=1, seat=2)
    seen = game.sitting.table.seen[99:]
    tags = sum((2 <= card.value <= 6) - (card.value in (1, 10)) for card in seen)
    assert len(seen) > 4 and game.play.advice.standard.reading.running == 5 + tags


@pytest.mark.parametrize(
    ("resolution", "best", "right"),
    [
        ("exact", Action.HIT, {Action.HIT}),
        ("half", Action.HIT, {Action.HIT}),
        ("whole", Action.STAND, {Action.STAND, Action.HIT}),
    ],
)
def test_the_deck_estimate_that_was_chosen_is_allowed_for(home, resolution, best, right):
    """+12 with 228 cards unseen is +2.7; over 4.5 decks +2.7; and over 4 decks +3."""
    game, _ = dealt(home, to_running(11, 81), "T 2 2 T T T", count_resolution=resolution)
    advice = game.play.advice
    assert advice.best is best
    assert {play for play in advice.values if advice.grade(play).verdict.correct} == right


def test_a_count_that_turns_on_two_cards_in_the_tray_is_a_close_call(home):
    """+8 with 210 cards unseen is +1.98."""
    game, window = dealt(home, to_running(7, 99), TWELVE_V_3)
    advice = game.play.advice
    assert window.table.choose(Action.STAND) and advice.best is Action.HIT
    assert "+1: running +8 over 4.04 decks" in explain(advice, Action.STAND).cause
    assert "could make it +2" in explain(advice, Action.STAND).cause


def test_an_index_that_is_not_this_tables_does_not_make_the_right_play_wrong(home):
    late = parse_indices("hand,up,play,otherwise,index\nhard 12,3,stand,hit,9")
    game, _ = dealt(home, AT_PLUS_4, TWELVE_V_3, count_indices=late)
    grade = game.play.advice.grade(Action.STAND)
    assert (grade.verdict, grade.loss) == ("better", 0)
    assert "standing is better" in explain(grade.advice, Action.STAND).cause


def test_red_sevens_count_and_black_ones_do_not(home):
    game, window = open_counter(home, count_system="red-7", show_count=True, ready=False)
    seen_already(game, "7H 7D 7S 7H", "7D 7C 9 7H")
    window.table.deal()
    assert window.table_count.figures(window.table.view) == ["Running −8"]  # from −12
    window.table.choose(Action.STAND)
    (decision,) = game.store.history.decisions_of(1).values()
    assert decision.count.reading.count == -8


@pytest.mark.parametrize("play", [Action.HIT, Action.STAND])
def test_an_index_play_neither_teaches_nor_unteaches_the_chart(home, play):
    game, window = dealt(home, AT_PLUS_4, TWELVE_V_3, mode="after")
    window.table.choose(play)
    tallies = game.recorder.tallies
    assert not (tallies.cells or tallies.recalls or game.statistics.skill.decisions)
    assert game.statistics.counting[CountingSkill.INDICES].answers[:2] == (1, play is Action.STAND)


@pytest.mark.parametrize(("play", "of_the_count"), [(Action.HIT, True), (Action.DOUBLE, False)])
def test_results_tell_count_errors_from_chart_errors(home, play, of_the_count):
    game, window = dealt(home, AT_PLUS_4, TWELVE_V_3)
    window.table.choose(play)
    assert game.statistics.ledger.count_errors == game.statistics.ledger.mistakes == 0
    window.table.choose(play)
    ledger, cost = window.progress.results.ledger, window.table.correction.cost
    assert cost > 0
    paid = (-cost, 0) if of_the_count else (0, -cost)
    assert (ledger.count_errors, ledger.mistakes) == pytest.approx(paid)


def test_a_stop_the_review_and_the_export_keep_the_count_once_counting_is_off(home):
    game, window = dealt(home, AT_PLUS_4, TWELVE_V_3)
    window.table.choose(Action.HIT)
    said = explain(window.table.advice, Action.HIT), window.table.advice.grade(Action.HIT).loss
    change_settings(game, counting=False, count_system="zen", count_indices="none")
    game.close()
    game, window = open_window(home)
    stopped = window.table.advice
    window.table.choose(Action.HIT)
    window.progress.enter()
    for advice in (stopped, window.progress.review.grade.advice):
        assert (explain(advice, Action.HIT), advice.grade(Action.HIT).loss) == said
    list(window.data.export(home / "out.csv"))
    (row,) = csv.DictReader((home / "out.csv").read_text().splitlines())
    wanted = {"graded_on": "count", "best": "stand", "correct": "0", "count_system": "hi-lo"}
    assert row.items() >= {**wanted, "running_count": "18", "count": "4", "index": "2"}.items()


@pytest.mark.parametrize("closed", [False, True])
def test_a_play_made_before_the_indices_are_known_is_graded_by_them_later(home, closed):
    game, window = dealt(home, AT_PLUS_4, TWELVE_V_3, counting=False)
    game.analyst.link.paused = True
    change_settings(game, counting=True)
    assert window.table.choose(Action.STAND) is None
    change_settings(game, counting=False)
    settle(window)
    assert game.statistics.table_answers.decisions == 0
    if closed:
        game.close()
        with read_history(home) as history:
            assert table_stats(history, home)[-2:] == (1, 1)
        game, window = open_window(home)
    game.analyst.link.paused = False
    settle(window)
    assert game.statistics.counting[CountingSkill.INDICES].answers[:2] == (1, 1)


def test_an_exam_is_scored_by_the_indices(home):
    _, window = dealt(home, AT_PLUS_4, TWELVE_V_3, mode=Mode.EXAM)
    window.table.choose(Action.HIT)
    summary = window.exam.summary()
    assert (summary.right, chart_cells_missed(summary)) == (0, [])
    assert (
        summary.missed[0].attempt.rule
        == "With hard 12 against a 3, stand at a count of +2 or above, otherwise hit."
    )


def at_the_bet(home, running=13, **options):
    """With 4 decks left: a true count of +3, where the usual ramp bets 8 units."""
    game, window = open_counter(home, grade_bets=True, **options)
    seen_already(game, to_running(running, 104), "T 7 T T")
    return game, window


def test_a_bet_off_the_ramp_is_stopped_and_costs_nothing_once_mended(home):
    game, window = at_the_bet(home)
    window.table.deal()
    grade = window.table_count.stopped
    assert not window.table.in_round
    assert (grade.title, grade.rule) == (
        "$40 is right.",
        "At a count of +3 your ramp bets 8 units of $5.",
    )
    assert "True count +3: running +13 over 4 decks." in grade.cause
    assert 0.007 * 3500 < grade.cost < 0.017 * 3500  # half a point a count, from −0.56 at 0
    game.close()
    game, window = open_window(home)
    window.table_count.make_right_bet()
    window.table.deal()
    assert window.table.situation.bet == 4000
    answers, cost = game.statistics.counting[CountingSkill.BETS]
    assert (answers[:2], cost) == ((1, 0), 0)


def test_a_bet_that_is_insisted_on_is_a_count_error_even_in_a_resumed_round(home):
    game, window = at_the_bet(home)
    window.table.deal()
    window.table.deal()
    cost = window.table_count.remark.cost
    game.close()
    game, window = open_window(home)
    window.table.choose(Action.STAND)
    results = window.progress.results
    assert results.ledger.count_errors == pytest.approx(-cost)
    # Perfect play would have bet $40 with that edge, where $35 of it was left off.
    assert results.ledger.house + results.ledger.count_gain == pytest.approx(cost * 40 / 35)
    assert results.curve[-1].expected == pytest.approx(cost * 40 / 35)
    window.progress.enter()
    assert window.progress.review.bet[5:9] == ("a true count of +3", "$40", "$5", False)


@pytest.mark.parametrize(
    ("options", "best", "because"),
    [
        ({"max_bet": 25}, 25, "the table maximum is $25"),
        ({"starting_bankroll": 33}, 33, "you can afford $33"),
        ({"min_bet": 50}, 50, "the table minimum is $50"),
        ({"ramp": "2=0,3=0.2"}, 5, "the table minimum is $5"),
        ({"ramp": "0=1,3=2.5"}, 13, "2.5 units"),
    ],
)
def test_the_right_bet_is_always_one_that_can_be_made(home, options, best, because):
    _, window = at_the_bet(home, **options)
    window.table.hint()
    assert because in window.table_count.hint.rule
    window.table_count.make_right_bet()
    window.table.deal()
    assert window.table.situation.bet == 100 * best


def test_the_count_is_asked_for_until_it_is_given_and_then_not_again(home):
    game, window = at_the_bet(home, ask_count_every=1, mode="off")
    window.table.deal()
    window.table.choose(Action.STAND)
    count = window.table_count
    with pytest.raises(InputError, match="ten"):
        count.say_count("ten")
    assert count.due
    assert count.say_count("+11").title == "The running count is +10."
    assert not count.due
    assert game.statistics.counting[CountingSkill.RUNNING_COUNT].answers[:4] == (1, 0, 1, 0)
    game.close()
    assert "Go on from a running count of +10." in open_window(home)[1].table_count.notice


@pytest.mark.parametrize("rules", [{"decks": "infinite"}, {"cut_card": 0}])
def test_a_table_that_cannot_be_counted_says_so_and_goes_by_the_chart(home, rules):
    game, window = open_counter(home, rules=rules, grade_bets=True, ask_count_every=1, ready=False)
    assert "chart" in window.table_count.notice and window.count_setup.notes
    window.betting.put_typed("100")
    window.table.deal()
    while window.table.in_round:
        window.table.choose(window.table.situation.legal[0])
    assert game.statistics.ledger.rounds == 1
    assert not (window.table_count.due or game.statistics.counting)


def test_a_long_sitting_never_disagrees_with_itself_and_is_counted_again_alike(home):
    options = {"count_indices": "all", "grade_bets": True, "ask_count_every": 4, "show_count": True}
    game, window = open_window(home, **{**COUNTING, **options, "other_players": 2, "mode": "after"})
    chance, count, by_index = Random(5), window.table_count, 0
    for _ in range(45):
        if count.due:
            assert count.say_count(count.figures(window.table.view)[0].split()[1]).correct
        if chance.random() < 0.7:
            count.make_right_bet()
        window.table.deal()
        while advice := game.play.advice:
            if advice.standard.name == "count":
                by_index += 1
                shown = count.figures(window.table.view)[1].split()[1]
                assert f"True count {shown}:" in explain(advice).cause
                assert advice.values[advice.best] > max(advice.values.values()) - 0.005
                assert not advice.strip or advice.strip[advice.cell.up] is advice.best
            window.table.choose(
                advice.best if chance.random() < 0.7 else chance.choice([*advice.values])
            )
    counting = game.statistics.counting
    assert by_index > 15 and 6 < counting[CountingSkill.RUNNING_COUNT].answers.decisions < 18
    assert counting[CountingSkill.BETS].cost and counting[CountingSkill.INDICES].cost
    kept = count_record(game.store.history)
    assert_same(game.recorder.tallies, kept)
    assert not needs_recount(game.store.history)
    game.close()
    change(home, "DELETE FROM tallies")
    assert_same(open_window(home, ready=False)[0].recorder.tallies, kept)


@pytest.mark.parametrize("garbled", ["NULL", "'{}'", "'[1'", "replace(count, 'stand', 'split')"])
def test_a_garbled_count_loses_only_its_decision(home, garbled):
    game, window = dealt(home, AT_PLUS_4, TWELVE_V_3)
    window.table.choose(Action.STAND)
    game.close()
    change(home, f"UPDATE decisions SET count = {garbled}")
    _, window = open_window(home)
    window.progress.enter()
    assert [moment.decision for moment in window.progress.review.moments] == [None]


def test_a_play_that_is_right_at_this_count_needs_no_index(home):
    """Published: hit 12 against 4 below 0. Here it is −8 over 4 decks."""
    game, window = dealt(home, to_running(-9, 101), "T 4 2 T 5 T", count_indices="none")
    assert window.table.choose(Action.HIT)
    grade = window.table.correction
    assert grade.advice.values[Action.HIT] > grade.advice.values[Action.STAND]
    assert (
        "At a true count of −2, though, hitting is better"
        in explain(grade.advice, Action.HIT).cause
    )
    window.table.choose(Action.STAND)
    assert not (game.statistics.skill.leaks or game.statistics.ledger.mistakes)
    window.progress.enter()
    assert window.progress.review.grade.verdict.correct
