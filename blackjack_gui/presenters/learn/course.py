"""What the Learn screen lists of any course: its steps in order, and the drills on offer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import ClassVar, NamedTuple

from ...play.application import Application
from ..base import Presenter
from .run import RunPresenter

_LENGTHS = (10, 20, 50, 100)


class StepRole(Enum):
    """How the day's plan treats a step."""

    INTRODUCTION = auto()  # it comes on top of the first day's lessons
    LESSON = auto()
    ESSENTIAL = auto()  # a lesson that is kept however few the days
    EXAM = auto()  # it has a day of its own


class CourseStep(NamedTuple):
    name: str  # the milestone that passing it stores
    title: str
    note: str
    done: bool
    start: Callable[[], None]
    why_not: str | None = None  # it may only be waiting for the worker
    applies: bool = True  # to this player at this table
    at_table: str = ""  # what to tell the player first, if it is taken at the table
    minutes: int = 0
    role: StepRole = StepRole.LESSON
    optional: bool = False  # it is never proposed as the next step

    @property
    def is_waiting(self) -> bool:
        return self.applies and not (self.done or self.optional)


class DrillTile(NamedTuple):
    """A tile starts a drill or offers more tiles. With neither, cells are picked on the chart."""

    name: str
    title: str
    about: str
    start: Callable[[], None] | None = None
    why_not: str | None = None
    options: "Callable[[], Sequence[DrillTile]] | None" = None


class Course(Presenter):
    title: ClassVar[str]

    def __init__(self, application: Application, running: RunPresenter) -> None:
        super().__init__(application)
        self._running = running

    @property
    def about(self) -> str:
        raise NotImplementedError

    @property
    def steps(self) -> Sequence[CourseStep]:
        """The steps in order. There are none until the worker has answered what they depend on."""
        raise NotImplementedError

    @property
    def tiles(self) -> Sequence[DrillTile]:
        """The drills on offer, the most useful first."""
        raise NotImplementedError

    @property
    def due(self) -> Sequence[object]:
        """What is due for review, the likeliest to be forgotten first."""
        raise NotImplementedError

    @property
    def practice(self) -> DrillTile:
        """The drill to propose on a day with no lesson and no review."""
        raise NotImplementedError

    @property
    def days_to_trip(self) -> int | None:
        trip = self.settings.trip_date
        days = trip.toordinal() - self._application.stopwatch.today if trip else -1
        return days if days >= 0 else None

    @property
    def progress(self) -> tuple[int, int]:
        """The number of steps done, and the number that apply."""
        steps = self.steps
        return sum(step.done for step in steps), sum(step.applies for step in steps)

    @property
    def length_tile(self) -> DrillTile:
        def choose(length: int) -> None:
            self.save_settings(replace(self.settings, drill_length=length))

        def options() -> list[DrillTile]:
            return [DrillTile(str(n), f"{n} questions", "", partial(choose, n)) for n in _LENGTHS]

        about = f"{self.settings.drill_length} questions"
        return DrillTile("length", "The length of a drill", about, options=options)

    def drill_due(self) -> None:
        raise NotImplementedError
