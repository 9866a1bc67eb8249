from datetime import date, datetime, timedelta

import pytest

from blackjack_gui.presenters.window import Screen
from blackjack_gui.trainer.drills.chart_drills import Drill
from tests.playing import answer, open_window, settle, stack

FIRST_DAY = date(2031, 3, 1)


class Learner:
    def __init__(self, home, days_to_trip=None):
        self.home, self.day = home, FIRST_DAY
        self.open()
        if days_to_trip is not None:
            self.learn.set_trip_date(FIRST_DAY + timedelta(days_to_trip))

    def open(self):
        noon = datetime(self.day.year, self.day.month, self.day.day, 12).timestamp()
        self.game, self.window = open_window(self.home, clock=lambda: noon)
        self.landed_on, self.learn = self.window.screen, self.window.learn
        self.window.go(Screen.LEARN)
        settle(self.window)

    def come_back(self, days=1):
        self.game.close()
        self.day += timedelta(days)
        self.open()

    def do_today(self):
        done = []
        while not (today := self.learn.today()).is_done:
            done.append(today.step.title)
            today.step.start()
            while self.learn.first_hand.shown:
                self.learn.first_hand.go_on()
            while self.game.drill and not self.game.drill.summary:
                answer(self.game.drill)
        return done


def test_twelve_days_are_enough_for_the_course_its_reviews_and_the_exam(home):
    learner, days = Learner(home, 12), []
    assert learner.learn.today().words.startswith("12 days to your trip. Lessons 1 to 3: ")
    lessons = [step.title for step in learner.learn.strategy.steps]
    for _ in range(12):
        days.append(learner.do_today())
        learner.come_back()
    assert [title for day in days for title in day if title in lessons] == lessons
    assert all(days) and sum("review" in " ".join(day) for day in days) >= 6
    assert max(sum(title in lessons for title in day) for day in days[1:]) <= 2
    assert learner.learn.today().words.startswith("Your trip is today. ")
    learner.come_back()
    assert "trip" not in learner.learn.today().words


def test_one_day_teaches_the_rules_that_save_most_and_how_to_behave_at_a_table(home):
    learner = Learner(home, 1)
    assert "time for 4 of the 10 lessons" in learner.learn.today().note
    assert learner.do_today() == [
        "Your first hands",
        "Play like the dealer",
        "Standing on hard 12 to 16",
        "Doubling hard 10 and 11",
        "At a real table",
    ]


def test_with_no_trip_there_is_a_lesson_a_day_and_then_the_reviews(home):
    learner = Learner(home)
    learner.learn.first_hand.start()
    learner.learn.first_hand.skip()
    assert learner.do_today() == ["Play like the dealer"]
    assert learner.learn.today().words == "You are done for today."
    learner.come_back(5)
    due = len(learner.learn.strategy.due)
    assert due and learner.learn.today().words.startswith(f"Lesson 3, then {due} reviews: ")


@pytest.mark.parametrize(
    ("drills", "then_plays_on_days", "mid_round", "screen"),
    [
        (False, 0, False, Screen.TABLE),
        (False, 1, False, Screen.TABLE),
        (True, 0, False, Screen.LEARN),
        (True, 1, False, Screen.LEARN),
        (True, 0, True, Screen.TABLE),
        (True, 4, False, Screen.TABLE),
    ],
)
def test_where_a_returning_user_lands(home, drills, then_plays_on_days, mid_round, screen):
    learner = Learner(home)
    if drills:
        learner.learn.strategy.start(Drill.ALL)
        answer(learner.game.drill)
    for day in range(then_plays_on_days + mid_round):
        stack(learner.game, "T 9 T 9")
        learner.game.play.deal()
        if day < then_plays_on_days:
            learner.game.play.choose(learner.game.play.advice.best)
            learner.come_back()
    learner.come_back()
    assert learner.landed_on is screen


def test_a_learner_lands_at_the_table_until_their_rehearsal_ends(home):
    learner = Learner(home, days_to_trip=12)
    learner.window.plan.rehearse()
    learner.come_back()
    assert learner.landed_on is Screen.TABLE
    learner.window.rehearsal.end()
    learner.come_back()
    assert learner.landed_on is Screen.LEARN
