import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.notation.presets import Preset
from blackjack_gui.engine.rules import Rules
from blackjack_gui.presenters.drills.menu import Standing
from blackjack_gui.presenters.window import Screen
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.strategy.rows import Cell, Kind, Row
from blackjack_gui.trainer.course.lessons import EXAM
from blackjack_gui.trainer.course.real_table import REAL_TABLE
from blackjack_gui.trainer.drills.chart_drills import Drill
from blackjack_gui.trainer.reasons.explanations import explain
from tests.playing import open_window, settle, stack

SEVENTEEN, SOFT_18 = Cell(Row(Kind.HARD, 17), 1), Cell(Row(Kind.SOFT, 18), 4)


def at_the_drills(home, **options):
    game, window = open_window(home, **options)
    window.go(Screen.DRILLS)
    settle(window)
    return game, window


def answer(drills, *, right=True):
    advice = drills.run.advice
    return drills.answer(advice.best if right else list(advice.values)[-1])


@pytest.mark.parametrize(
    ("cell", "best", "wrong"),
    [
        (SEVENTEEN, Action.SURRENDER, Action.STAND),
        (SOFT_18, Action.DOUBLE, Action.STAND),
        (SOFT_18, Action.STAND, Action.HIT),
    ],
)
def test_a_retest_tests_the_same_thing(home, cell, best, wrong):
    drills = open_window(home)[1].drills
    drills.start(Drill.PICKED, [cell])
    while drills.run.advice.best is not best:
        drills.run.answer(drills.run.advice.best)
    for _ in range(25):
        grade = drills.run.answer(wrong)
        assert grade.advice.best is best and not grade.verdict.correct


def test_a_miss_at_the_table_is_drilled_as_it_was_missed(home):
    game, window = open_window(home, mode=Mode.AFTER)
    stack(game, "T A 7 9")
    window.table.deal()
    window.table.choose(Action.DECLINE)
    window.table.choose(Action.STAND)
    window.drills.start(Drill.MISTAKES)
    assert all(window.drills.run.answer(Action.SURRENDER).verdict == "right" for _ in range(25))


def test_an_exam_is_taken_up_where_it_was_left_even_after_a_restart(home):
    game, window = open_window(home)
    asked = []

    def answer(run, count):
        for _ in range(count):
            asked.append(run.advice.cell)
            run.answer(list(run.advice.values)[-1] if len(asked) == 2 else run.advice.best)

    window.drills.start(EXAM)
    answer(window.drills.run, 40)
    window.drills.stop()
    game.close()
    drills = at_the_drills(home, seed=2)[1].drills
    assert drills.open_exam == (40, 341)
    drills.start(EXAM)
    answer(drills.run, 301)
    assert (len(set(asked)), drills.run.right, drills.run.summary.cells) == (341, 340, [asked[1]])
    assert drills.run.passed and not drills.open_exam and drills.course[EXAM] is Standing.DONE
    assert next(iter(drills.course.values())) is Standing.NEXT


def test_an_exam_belongs_to_its_table_and_can_be_given_up(home):
    game, window = open_window(home)
    window.drills.start(EXAM)
    window.drills.run.answer(window.drills.run.advice.best)
    for rules, progress in ((Rules(decks=2), None), (Rules(), (1, 341))):
        game.play.change_rules(rules)
        settle(window)
        assert (window.drills.run, window.drills.open_exam) == (None, progress)
    window.drills.give_up_exam()
    window.drills.start(EXAM)
    assert window.drills.run.answered == 0


def test_a_drill_with_nothing_to_ask_says_so(home):
    _, window = open_window(home)
    with pytest.raises(InputError, match="No recent mistakes"):
        window.drills.start(Drill.MISTAKES)
    window.go(Screen.DRILLS)
    window.drills.compare_with(Preset("", "", {"cut_card": 0}))
    settle(window)
    assert (window.take_remarks(), window.drills.run) == (["The charts are the same"], None)


def test_a_drill_ends_after_its_length_and_can_keep_going(home):
    game, window = open_window(home)
    drills = window.drills
    drills.set_length(10)
    drills.start(Drill.ALL)
    for number in range(10):
        assert drills.run.summary is None
        answer(drills, right=number != 3)
    assert (drills.run.summary.right, drills.run.summary.answered) == (9, 10)
    drills.keep_going()
    assert (drills.run.summary, drills.run.remaining) == (None, 10)
    game.close()
    assert open_window(home)[1].drills.length == 10


def test_a_summary_has_the_miss_with_its_rule_and_what_is_due_is_drilled_tomorrow(home):
    now = [1_750_000_000.0]
    drills = open_window(home, clock=lambda: now[0])[1].drills
    thirteen, twenty = Cell(Row(Kind.HARD, 13), 5), Cell(Row(Kind.HARD, 20), 5)
    drills.start(Drill.PICKED, [twenty])
    drills.answer(Action.STAND)
    drills.start(Drill.PICKED, [thirteen])
    for play in (Action.HIT, Action.HIT, Action.STAND):
        drills.answer(play)
    drills.finish()
    (miss,) = drills.run.summary.missed
    assert (miss.times, miss.grade.chosen, drills.run.summary.due) == (2, "hit", [thirteen])
    assert "against 2 to 6" in miss.rule
    assert drills.why_not(Drill.DUE) == "Nothing is due today"
    now[0] += 24 * 3600
    drills.start(Drill.DUE)
    assert answer(drills).advice.cell == thirteen
    assert drills.run.summary.answered == 1 and not drills.due


def test_the_clock_runs_only_while_a_hand_waits(home):
    drills = open_window(home)[1].drills
    drills.start(Drill.TIMED)
    drills.tick(100)
    answer(drills)
    drills.tick(20)
    answer(drills, right=False)
    drills.tick(100)
    drills.go_on()
    drills.hint()
    assert (drills.run.sprint.seconds_left, drills.run.hinted) == (40, False)
    drills.tick(40)
    assert (drills.run.summary.answered, drills.run.sprint.right) == (2, 1)
    drills.keep_going()
    sprint = drills.run.sprint
    assert (sprint.seconds_left, sprint.right, sprint.best) == (60, 0, 1)


def test_each_hand_of_the_differences_is_one_that_the_other_game_plays_otherwise(home):
    _, window = at_the_drills(home)
    window.drills.compare_with(Preset("", "S17", {"hit_soft_17": False}))
    settle(window)
    run, seen = window.drills.run, set()
    for _ in range(18):
        advice = answer(window.drills).advice
        seen.add((advice.cell.short, advice.best, run.other_game.play(advice.situation)))
    assert seen == {
        ("Hard 11 v A", "double", "hit"),
        ("Hard 15 v A", "surrender", "hit"),
        ("Hard 17 v A", "surrender", "stand"),
        ("Soft 18 v 2", "double", "stand"),
        ("Soft 19 v 6", "double", "stand"),
        ("8,8 v A", "surrender", "split"),
    }


@pytest.mark.parametrize(
    ("cards", "wrong", "best"),
    [("8 6 8 9", Action.HIT, Action.STAND), ("5 6 5 9", Action.STAND, Action.HIT)],
)
def test_a_hand_that_could_not_pay_for_its_play_is_retested_without_it(home, cards, wrong, best):
    game, window = open_window(home, mode=Mode.AFTER, starting_bankroll=5)
    stack(game, cards)
    window.table.deal()
    window.table.choose(wrong)
    window.drills.start(Drill.MISTAKES)
    assert all(window.drills.answer(best).verdict == "right" for _ in range(10))


def test_the_real_table_is_priced_asked_again_when_missed_and_remembered(home):
    game, window = at_the_drills(home)
    window.drills.start(REAL_TABLE)
    settle(window)
    lesson = window.drills.table_lesson
    # With six decks, 0.3 of a bet on the 4.53% of rounds that are an unmatched blackjack.
    assert "adds 1.36 points" in lesson.leaves[-1].lead and "$10.88" in lesson.leaves[-1].lead
    # $15 but for the 95 tens among 309 cards.
    assert "$10.39" in lesson.leaves[-2].figures[-1].words
    while lesson.leaf:
        lesson.go_on()
    asked = []
    while quiz := lesson.quiz:
        assert window.drills.course[REAL_TABLE] is Standing.LATER
        lesson.answer(quiz.right if asked else quiz.wrong[0])
        lesson.go_on()
        asked.append(quiz)
    assert asked == [*lesson.quizzes, asked[0]] and lesson.missed == asked[:1]
    game.close()
    assert at_the_drills(home)[1].drills.course[REAL_TABLE] is Standing.DONE


def test_a_drill_does_not_end_until_every_miss_has_come_back(home):
    drills = at_the_drills(home, drill_length=10)[1].drills
    drills.start(Drill.ALL)
    owed = set()
    for number in range(30):
        grade = answer(drills, right=number not in (2, 8, 9))
        (owed.discard if grade.verdict.correct else owed.add)(grade.advice.cell)
        if drills.run.summary:
            break
    assert not owed and drills.run.summary.answered - drills.run.summary.right == 3


@pytest.mark.parametrize("hints", [True, False])
def test_a_lesson_is_not_done_on_hints_or_on_a_poor_score(home, hints):
    drills = at_the_drills(home)[1].drills
    lesson = next(iter(drills.course))
    drills.start(lesson)
    for _ in range(14):
        if hints:
            drills.hint()
        answer(drills, right=hints)
    while not drills.run.summary:
        answer(drills)
    assert drills.run.summary.percent < 80 and drills.run.summary.hinted == 14 * hints
    assert drills.course[lesson] is Standing.NEXT


def test_a_hit_for_want_of_money_says_that_doubling_was_better(home):
    game, window = open_window(home, starting_bankroll=5)
    stack(game, "6 6 5 T 9 T")
    window.table.deal()
    assert window.table.choose(Action.HIT)
    assert "Doubling is better" in explain(window.table.correction.advice, Action.HIT).cause


def test_new_rules_come_with_a_clear_felt(home):
    game, window = open_window(home)
    stack(game, "T 9 T 9")
    window.table.deal()
    window.table.choose(Action.STAND)
    assert window.table.view.on_table
    game.play.change_rules(Rules(decks=2))
    assert not window.table.view.on_table
