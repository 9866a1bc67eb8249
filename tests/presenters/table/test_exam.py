import pytest

from blackjack_gui.engine.hand import Action
from blackjack_gui.storage.settings.values import Mode
from tests.playing import open_window, settle, stack, start_exam


def stand_on(game, cards, times=1):
    for _ in range(times):
        game.sitting.table.shoe.shuffle()
        stack(game, cards)
        game.play.deal()
        game.play.choose(Action.STAND)


RIGHT, WRONG = "T 9 K 8", "T 9 3 8"  # 20 stands against a 9, and 13 hits


@pytest.mark.parametrize(("misses", "passed"), [(2, True), (3, False)])
def test_an_exam_survives_a_restart_and_ends_in_a_score(home, misses, passed):
    game, window = open_window(home, mode=Mode.EXAM)
    stand_on(game, WRONG, misses)
    game.close()
    game, window = open_window(home)
    assert window.exam.answered == misses
    stand_on(game, RIGHT, 39 - misses)
    assert not window.exam.end_if_over()
    stand_on(game, RIGHT)
    assert window.exam.end_if_over() and not window.exam.end_if_over()
    summary = window.exam.summary()
    assert (summary.answered, summary.right, summary.passed) == (40, 40 - misses, passed)
    assert [cell.short for cell in summary.missed_items] == ["Hard 13 v 9"]
    stand_on(game, RIGHT)
    assert window.exam.answered == 1


def test_the_last_round_is_played_out_before_the_score(home):
    game, window = open_window(home, mode=Mode.EXAM)
    stand_on(game, RIGHT, 39)
    stack(game, "T 9 2 8 2")
    game.play.deal()
    game.play.choose(Action.HIT)
    assert not window.exam.end_if_over()
    game.play.choose(Action.STAND)
    assert window.exam.end_if_over()
    assert (window.exam.summary().answered, window.exam.summary().right) == (40, 40)


@pytest.mark.parametrize("by_mode", [False, True])
def test_an_exam_ended_early_is_scored_but_not_passed(home, by_mode):
    game, window = open_window(home, mode=Mode.EXAM)
    stand_on(game, RIGHT, 2)
    window.table.set_mode(Mode.AFTER) if by_mode else window.exam.hand_in()
    assert window.exam.end_if_over()
    assert (window.exam.summary().right, window.exam.summary().pass_mark) == (2, None)


def test_the_courses_exam_and_the_tables_leave_each_other_alone(home):
    game, window = open_window(home, mode=Mode.EXAM)
    start_exam(game)
    game.drill.answer(game.drill.question.advice.best)
    stand_on(game, RIGHT, 2)
    assert (window.learn.strategy.open_exam.answered, window.exam.answered) == (1, 2)
    window.learn.start_exam_again()
    assert (window.learn.strategy.open_exam, window.exam.answered) == (None, 2)


def test_an_exam_does_not_show_the_shoes_values(home):
    game, window = open_window(home, mode=Mode.EXAM, show_shoe_values=True)
    stack(game, WRONG)
    window.table.deal()
    settle(window)
    assert not window.table.shoe_values
    window.table.choose(Action.STAND)
    assert window.exam.answered == 1
