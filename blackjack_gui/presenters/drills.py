"""The drills screen: the course, the drills on offer, and the one in progress."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from ..analysis.jobs import Job, SolveJob
from ..engine.errors import InputError
from ..engine.presets import PRESETS, Preset
from ..play.application import Application
from ..play.drilling import DrillRun
from ..storage.rules_files import saved_presets
from ..strategy.chart import Chart
from ..strategy.rows import Cell
from ..trainer.course import LESSONS, Lesson
from ..trainer.drills import Drill, chart_cells
from ..trainer.syllabus import syllabus_of
from .base import Presenter


class Standing(Enum):
    DONE = auto()
    NEXT = auto()
    LATER = auto()


class ExamProgress(NamedTuple):
    answered: int
    total: int


class DrillsPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self._rival: SolveJob | None = None  # the game to compare with, while it is being solved

    @property
    def chart(self) -> Chart | None:
        solved = self._application.solved
        return solved.chart if solved else None

    @property
    def run(self) -> DrillRun | None:
        return self._application.drill

    @property
    def course(self) -> dict[Lesson, Standing]:
        done = self._application.statistics.milestones
        course = {each: Standing.DONE if each.name in done else Standing.LATER for each in LESSONS}
        upcoming = [lesson for lesson in LESSONS if lesson.name not in done]
        return course | dict.fromkeys(upcoming[:1], Standing.NEXT)

    @property
    def open_exam(self) -> ExamProgress | None:
        """One that was left unfinished at this table."""
        solved, answered = self._application.solved, self._application.statistics.exam_answers
        return (
            ExamProgress(answered, len(syllabus_of(solved).topics)) if solved and answered else None
        )

    @property
    def other_games(self) -> list[Preset]:
        application = self._application
        edited = Preset("", "The rules that you are editing", application.draft.rules.as_dict())
        games = [edited, *PRESETS, *saved_presets(application.store.folder)]
        return [game for game in games if game.rules != application.sitting.rules]

    def enter(self) -> None:
        self._rival = None

    def wanted(self) -> Sequence[Job[Any]]:
        return [self._rival] if self._rival else []

    def update(self) -> bool:
        ours = self._application.solved
        theirs = self._rival and self._application.analyst.answer(self._rival)
        if not (ours and theirs):
            return False
        self._rival, topics = None, syllabus_of(ours).topics
        differing = map(ours.chart.printed, ours.chart.differences(theirs.chart))
        self.start(Drill.DIFFERENCES, [cell for cell in dict.fromkeys(differing) if cell in topics])
        return True

    def why_not(self, drill: Drill) -> str | None:
        chosen_later = drill in (Drill.PICKED, Drill.DIFFERENCES)
        return None if chosen_later or self._cells(drill) else drill.when_empty

    def start(self, subject: Drill | Lesson, cells: Collection[Cell] | None = None) -> None:
        """A drill asks its own cells unless it is given some."""
        if isinstance(subject, Drill):
            cells = self._cells(subject) if cells is None else cells
            if not cells:
                raise InputError(subject.when_empty)
        self._application.start_drill(subject, cells or ())

    def compare_with(self, game: Preset) -> None:
        self._rival = SolveJob(game.rules)

    def give_up_exam(self) -> None:
        self._application.recorder.history.end_exam(self._application.sitting.rules)

    def stop(self) -> None:
        self._application.drill = None

    def shown(self) -> None:
        self._application.stopwatch.start()

    def _cells(self, drill: Drill) -> Collection[Cell]:
        solved, skill = self._application.solved, self._application.statistics.skill
        assert solved and skill
        return skill.leaks if drill is Drill.MISTAKES else chart_cells(drill, syllabus_of(solved))
