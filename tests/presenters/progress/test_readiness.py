import time

import pytest

from blackjack_gui.engine.hand import Action
from blackjack_gui.presenters.window import Screen
from blackjack_gui.storage.settings.values import Mode
from blackjack_gui.trainer.course.readiness import Readiness, Stage
from blackjack_gui.trainer.drills.chart_drills import Drill
from tests.playing import change_settings, open_window, settle, stack, start_drill


def drill(game, answers):
    start_drill(game, Drill.ADAPTIVE)
    for _ in range(answers):
        game.drill.answer(game.drill.question.advice.best)


def test_a_player_with_no_record_does_not_look_perfect(home):
    game, window = open_window(home)
    window.go(Screen.PROGRESS)
    settle(window)
    fresh = window.progress.readiness
    assert fresh.stage is Stage.UNTESTED and fresh.unmet > 1
    assert window.progress.price.edge_percent == window.table_edge
    assert window.learn.today().label == "Lesson 1"
    drill(game, 10)
    after = window.progress.readiness
    assert after.stage is Stage.LEARNING and 1 < after.unmet + after.mistakes < fresh.unmet


def test_an_hour_follows_neither_the_last_bet_nor_the_practice_tables_players(home):
    window = open_window(home, trip_bet=25)[1]
    window.betting.put_typed("500")
    change_settings(window.settings, other_players=5)
    settle(window)
    assert window.progress.price.hourly_cost_of(2) == 4_000  # 80 rounds of $25 are $2,000


def test_a_miss_at_the_table_is_in_the_next_days_plan(home):
    now = [time.time()]
    game, window = open_window(home, clock=lambda: now[0], mode=Mode.AFTER)
    stack(game, "T T K 8 9")
    game.play.deal()
    game.play.choose(Action.HIT)
    window.go(Screen.PROGRESS)
    settle(window)
    assert "review" not in window.learn.today().words
    now[0] += 86400
    assert window.learn.today().words.startswith("Lesson 2, then 1 review: ")


@pytest.mark.parametrize(
    ("mistakes", "unmet", "decisions", "stage"),
    [
        (0.04, 0.05, 200, Stage.READY),
        (0.04, 0.05, 199, Stage.NEARLY),
        (0, 0.2, 900, Stage.NEARLY),
        (0.3, 0.3, 900, Stage.LEARNING),
    ],
)
def test_ready_takes_little_given_away_and_enough_evidence(mistakes, unmet, decisions, stage):
    assert Readiness(mistakes, unmet, decisions).stage is stage


def test_the_goal_is_acknowledged_once_a_day_and_a_short_day_ends_the_run(home):
    now = [time.time()]
    game, window = open_window(home, clock=lambda: now[0], daily_goal=3)
    seen = []
    for answers in (3, 4, 2, 3):
        now[0] += 86400
        remarks = 0
        for _ in range(answers):
            drill(game, 1)
            remarks += window.goal.just_met()
        seen.append((window.goal.done, remarks, window.goal.days))
    assert seen == [(3, 1, 1), (4, 1, 2), (2, 0, 2), (3, 1, 1)]
    game.close()
    assert not open_window(home, clock=lambda: now[0])[1].goal.just_met()
