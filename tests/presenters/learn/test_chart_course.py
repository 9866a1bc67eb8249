import re

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.notation.presets import Preset
from blackjack_gui.engine.rules import Rules
from blackjack_gui.presenters.window import Screen
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.strategy.rows import Cell, Kind, Row
from blackjack_gui.trainer.course.lessons import EXAM, REAL_TABLE
from blackjack_gui.trainer.drills.chart_drills import Drill
from blackjack_gui.trainer.reasons.explanations import explain
from tests.playing import answer, open_window, settle, stack, start_exam

SEVENTEEN, SOFT_18 = Cell(Row(Kind.HARD, 17), 1), Cell(Row(Kind.SOFT, 18), 4)


def first_waiting(course):
    return next(step for step in course.steps if step.is_waiting)


def at_the_drills(home, **options):
    game, window = open_window(home, **options)
    window.go(Screen.LEARN)
    settle(window)
    return game, window


def is_done(course, lesson):
    return next(step.done for step in course.steps if step.name == lesson.name)


@pytest.mark.parametrize(
    ("cell", "best", "wrong"),
    [
        (SEVENTEEN, Action.SURRENDER, Action.STAND),
        (SOFT_18, Action.DOUBLE, Action.STAND),
        (SOFT_18, Action.STAND, Action.HIT),
    ],
)
def test_a_retest_tests_the_same_thing(home, cell, best, wrong):
    game, window = open_window(home)
    drills = window.learn.strategy
    drills.start(Drill.PICKED, [cell])
    while game.drill.question.advice.best is not best:
        game.drill.answer(game.drill.question.advice.best)
    for _ in range(25):
        grade = game.drill.answer(wrong).grade
        assert grade.advice.best is best and not grade.verdict.correct


def test_a_miss_at_the_table_is_drilled_as_it_was_missed(home):
    game, window = open_window(home, mode=Mode.AFTER)
    stack(game, "T A 7 9")
    window.table.deal()
    window.table.choose(Action.DECLINE)
    window.table.choose(Action.STAND)
    window.learn.strategy.start(Drill.MISTAKES)
    assert all(game.drill.answer(Action.SURRENDER).grade.verdict == "right" for _ in range(25))


def test_an_exam_is_taken_up_where_it_was_left_even_after_a_restart(home):
    game, window = open_window(home)
    asked = []

    def answer(run, count):
        for _ in range(count):
            asked.append(run.question.advice.cell)
            run.answer(
                list(run.question.advice.values)[-1]
                if len(asked) == 2
                else run.question.advice.best
            )

    start_exam(game)
    answer(game.drill, 40)
    window.learn.running.stop()
    game.close()
    game, window = at_the_drills(home, seed=2)
    drills = window.learn.strategy
    assert drills.open_exam == (40, 341)
    start_exam(game)
    answer(game.drill, 301)
    assert (len(set(asked)), game.drill.right, game.drill.summary.missed_items) == (
        341,
        340,
        [asked[1]],
    )
    assert game.drill.passed and not drills.open_exam and is_done(drills, EXAM)
    assert first_waiting(drills).name == drills.lessons[0].name


def test_an_exam_belongs_to_its_table_and_can_be_given_up(home):
    game, window = open_window(home)
    start_exam(game)
    game.drill.answer(game.drill.question.advice.best)
    for rules, progress in ((Rules(decks=2), None), (Rules(), (1, 341))):
        game.play.change_rules(rules)
        settle(window)
        assert (game.drill, window.learn.strategy.open_exam) == (None, progress)
    window.learn.start_exam_again()
    assert game.drill.answered == 0


def test_a_drill_with_nothing_to_ask_says_so(home):
    game, window = open_window(home)
    with pytest.raises(InputError, match="No recent mistakes"):
        window.learn.strategy.start(Drill.MISTAKES)
    window.go(Screen.LEARN)
    window.learn.strategy.compare_with(Preset("", "", {"cut_card": 0}))
    settle(window)
    assert (window.take_remarks(), game.drill) == (["The charts are the same"], None)


def test_a_drill_ends_after_its_length_and_can_keep_going(home):
    game, window = open_window(home)
    drills = window.learn.strategy
    drills.length_tile.options()[0].start()
    drills.start(Drill.ALL)
    for number in range(10):
        assert game.drill.summary is None
        answer(game.drill, right=number != 3)
    assert (game.drill.summary.right, game.drill.summary.answered) == (9, 10)
    game.drill.keep_going()
    assert (game.drill.summary, game.drill.remaining) == (None, 10)
    game.close()
    assert open_window(home)[1].settings.settings.drill_length == 10


def test_a_summary_has_the_miss_with_its_rule_and_what_is_due_is_drilled_tomorrow(home):
    now = [1_750_000_000.0]
    game, window = open_window(home, clock=lambda: now[0])
    drills = window.learn.strategy
    thirteen, twenty = Cell(Row(Kind.HARD, 13), 5), Cell(Row(Kind.HARD, 20), 5)
    drills.start(Drill.PICKED, [twenty])
    game.drill.answer(Action.STAND)
    drills.start(Drill.PICKED, [thirteen])
    for play in (Action.HIT, Action.HIT, Action.STAND):
        game.drill.answer(play)
    window.learn.running.finish()
    (miss,) = game.drill.summary.missed
    assert (miss.times, miss.attempt.given, game.drill.summary.due) == (2, "hit", ["Hard 13 v 5"])
    assert "against a dealer’s 2 to 6" in miss.attempt.rule
    assert "Nothing is due today" in [tile.why_not for tile in drills.tiles]
    now[0] += 24 * 3600
    drills.start(Drill.DUE)
    assert answer(game.drill).grade.advice.cell == thirteen
    assert game.drill.summary.answered == 1 and not drills.due


def test_the_clock_runs_only_while_a_hand_waits(home):
    game, window = open_window(home)
    drills = window.learn.strategy
    drills.start(Drill.TIMED)
    game.drill.tick(100)
    answer(game.drill)
    game.drill.tick(20)
    answer(game.drill, right=False)
    game.drill.tick(100)
    game.drill.go_on()
    game.drill.hint()
    assert (game.drill.sprint.seconds_left, game.drill.hinted) == (40, False)
    game.drill.tick(40)
    assert (game.drill.summary.answered, game.drill.sprint.right) == (2, 1)
    game.drill.keep_going()
    sprint = game.drill.sprint
    assert (sprint.seconds_left, sprint.right, sprint.best) == (60, 0, 1)


def test_each_hand_of_the_differences_is_one_that_the_other_game_plays_otherwise(home):
    game, window = at_the_drills(home)
    window.learn.strategy.compare_with(Preset("", "S17", {"hit_soft_17": False}))
    settle(window)
    seen = set()
    for _ in range(18):
        question = answer(game.drill).question
        there = re.fullmatch(r"S17: there you (\w+); here you \w+\.", question.afterword)[1]
        seen.add((question.asked, question.answer, there))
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
    window.learn.strategy.start(Drill.MISTAKES)
    assert all(game.drill.answer(best).grade.verdict == "right" for _ in range(10))


def test_the_real_table_is_priced_asked_again_when_missed_and_remembered(home):
    game, window = at_the_drills(home)
    window.learn.strategy.take(REAL_TABLE)
    run, pages = game.drill, game.drill.plan.pages
    # With six decks, 0.3 of a bet on the 4.53% of rounds that are an unmatched blackjack.
    assert "$16.3" in pages[-1].lead and "$15 a round, 80 rounds an hour" in pages[-1].lead
    # $15 but for the 95 tens among 309 cards.
    assert "$10.39" in pages[-2].figures[-1].words
    asked = []
    while run.question:
        assert not is_done(window.learn.strategy, REAL_TABLE)
        asked.append(answer(run, right=bool(asked)).item)
    assert len(set(asked)) == 7 and asked.count(asked[0]) > 1
    assert run.summary.missed_items == asked[:1]
    game.close()
    assert is_done(at_the_drills(home)[1].learn.strategy, REAL_TABLE)


def test_a_drill_does_not_end_until_every_miss_has_come_back(home):
    game, window = at_the_drills(home, drill_length=10)
    drills = window.learn.strategy
    drills.start(Drill.ALL)
    owed = set()
    for number in range(30):
        grade = answer(game.drill, right=number not in (2, 8, 9)).grade
        (owed.discard if grade.verdict.correct else owed.add)(grade.advice.cell)
        if game.drill.summary:
            break
    assert not owed and game.drill.summary.answered - game.drill.summary.right == 3


@pytest.mark.parametrize("hints", [True, False])
def test_a_lesson_is_not_done_on_hints_or_on_a_poor_score(home, hints):
    game, window = at_the_drills(home)
    drills = window.learn.strategy
    lesson = next(each for each in drills.lessons if each.cells)
    drills.take(lesson)
    for _ in range(14):
        if hints:
            game.drill.hint()
        answer(game.drill, right=hints)
    while not game.drill.summary:
        answer(game.drill)
    assert game.drill.summary.percent < 80 and game.drill.summary.hinted == 14 * hints
    assert not is_done(drills, lesson)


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


def test_a_review_asks_every_hand_that_is_due_however_many_are_missed(home):
    now = [1_750_000_000.0]
    game, window = open_window(home, clock=lambda: now[0])
    cells = [Cell(Row(Kind.HARD, total), 5) for total in range(12, 20)]
    for cell in cells:
        window.learn.strategy.start(Drill.PICKED, [cell])
        answer(game.drill, right=False)
    now[0] += 24 * 3600
    window.learn.strategy.start(Drill.DUE)
    while not game.drill.summary:
        answer(game.drill, right=game.drill.answered > 2)
    assert {attempt.item for attempt in game.drill.attempts} == set(cells)
