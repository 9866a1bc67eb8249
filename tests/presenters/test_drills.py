import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.hand import Action
from blackjack_gui.engine.presets import Preset
from blackjack_gui.engine.rules import Rules
from blackjack_gui.presenters.drills import Standing
from blackjack_gui.presenters.window import Screen
from blackjack_gui.storage.settings import Mode
from blackjack_gui.strategy.rows import Cell, Kind, Row
from blackjack_gui.trainer.course import EXAM, LESSONS
from blackjack_gui.trainer.drills import Drill
from tests.playing import open_window, settle, stack

SEVENTEEN, SOFT_18 = Cell(Row(Kind.HARD, 17), 1), Cell(Row(Kind.SOFT, 18), 4)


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
    drills = open_window(home, seed=2)[1].drills
    assert drills.open_exam == (40, 341)
    drills.start(EXAM)
    answer(drills.run, 301)
    assert (len(set(asked)), drills.run.right, drills.run.summary.cells) == (341, 340, [asked[1]])
    assert drills.run.passed and not drills.open_exam and drills.course[EXAM] is Standing.DONE
    assert drills.course[LESSONS[0]] is Standing.NEXT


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
