"""The Learn screen as a whole: which course is in front, and where a finished run leads."""

from collections.abc import Sequence
from typing import Any

from ...analysis.jobs import Job
from ...play.application import Application
from ...trainer.course.lessons import EXAM
from ..base import Presenter
from .chart_course import ChartCourse
from .counting_course import CountingCourse
from .course import Course, CourseStep
from .running import EndView, RunPresenter


class LearnPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.running = RunPresenter(application)
        self.strategy = ChartCourse(application, self.running)
        self.counting = CountingCourse(application, self.running)
        self.course: Course = self.counting if self.settings.counting else self.strategy

    def enter(self) -> None:
        self.strategy.enter()

    def wanted(self) -> Sequence[Job[Any]]:
        return self.course.wanted()

    def update(self) -> bool:
        return self.running.update() | self.strategy.update()

    def show(self, course: Course) -> None:
        self.running.stop()
        self.course = course

    def step_after(self, ending: EndView) -> CourseStep | None:
        """Return the lesson that was not passed, to take again, or else the next one."""
        if not ending.milestone:
            return None
        if ending.success:
            return self.course.next_step(ending.milestone)
        return next((step for step in self.course.steps if step.name == ending.milestone), None)

    def start_exam_again(self) -> None:
        self._application.recorder.history.end_exam(self.venue.rules)
        self.strategy.take(EXAM)
        self.running.go_on()
