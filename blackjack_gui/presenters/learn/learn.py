"""The Learn screen as a whole: which course is in front, and where a finished run leads."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from ...analysis.jobs import Job
from ...play.application import Application
from ...trainer.course.lessons import EXAM
from ..base import Presenter
from .chart_course import ChartCourse
from .counting_course import CountingCourse
from .course import Course, CourseStep
from .first_hand import FirstHandPresenter
from .run import EndView, RunPresenter
from .today import Today, today_in

_RECENT_DAYS = 3  # of those on which the program was used


class LearnPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.running, self.first_hand = RunPresenter(application), FirstHandPresenter(application)
        self.strategy = ChartCourse(application, self.running, self.first_hand.start)
        self.counting = CountingCourse(application, self.running)
        chart, counting = application.statistics.last_drilled
        counts = counting > chart or (self.settings.counting and counting == chart)
        self.course: Course = self.counting if counts else self.strategy

    @property
    def has_returning_learner(self) -> bool:
        """True for someone with a trip ahead, or who has lately studied and not only played."""
        statistics = self._application.statistics
        if self.strategy.days_to_trip is not None:
            return True
        lately = sorted(statistics.decisions_by_day)[-_RECENT_DAYS:]
        return max(statistics.last_drilled) in lately if lately else bool(statistics.milestones)

    def today(self, course: Course | None = None) -> Today | None:
        return today_in(course or self.course, self._application.statistics)

    def set_trip_date(self, day: date | None) -> None:
        self.save_settings(replace(self.settings, trip_date=day))

    @property
    def date_today(self) -> date:
        return date.fromordinal(self._application.stopwatch.today)

    def enter(self) -> None:
        self.strategy.enter()
        self.first_hand.enter()

    def wanted(self) -> Sequence[Job[Any]]:
        return self.course.wanted()

    def update(self) -> bool:
        return self.running.update() | self.strategy.update()

    def show(self, course: Course) -> None:
        self.running.stop()
        self.course, self.first_hand.shown = course, None

    def step_after(self, ending: EndView) -> tuple[str, CourseStep] | None:
        """Return the step that a finished run leads to, with the label of its button."""
        if ending.success is False and ending.milestone != EXAM.name:
            steps = (*self.strategy.steps, *self.counting.steps)
            return next((("Take it again", s) for s in steps if s.name == ending.milestone), None)
        if not (today := self.today()) or (today.is_done and not ending.milestone):
            return None
        if today.step.name == ending.milestone:  # an exam that was not passed
            return None
        return f"{'One more' if today.is_done else 'Next'}: {today.label}", today.step

    def saving_of(self, ending: EndView) -> str:
        """Say what a lesson that has just been passed is worth, if it is about the chart."""
        lessons = (each for each in self.strategy.lessons if each.name == ending.milestone)
        return next(map(self.strategy.worth, lessons), "") if ending.earns_medal else ""

    def start_exam_again(self) -> None:
        self._application.recorder.history.end_exam(self.venue.rules)
        self.strategy.take(EXAM)
        self.running.go_on()
