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
from ..trainer.drills import Drill, chart_cells, due_cells
from ..trainer.other_game import OtherGame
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
        self._rival_title = ""
        self._due: tuple[object, list[Cell]] = None, []  # with what it was worked out from

    @property
    def chart(self) -> Chart | None:
        solved = self._application.solved
        return solved.chart if solved else None

    @property
    def run(self) -> DrillRun | None:
        return self._application.drill

    @property
    def show_totals(self) -> bool:
        return self._application.settings.show_totals

    @property
    def length(self) -> int:
        return self._application.settings.drill_length

    @property
    def due(self) -> list[Cell]:
        application = self._application
        statistics, today = application.statistics, application.stopwatch.today
        if self._due[0] != (statistics, today) and statistics.solved:
            recalls = dict(application.recorder.tallies.recalls.items())
            self._due = (
                (statistics, today),
                due_cells(syllabus_of(statistics.solved), recalls, today),
            )
        return self._due[1]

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
        assert self.run
        self.run.compare_with(OtherGame(self._rival_title, theirs.chart))
        return True

    def about(self, drill: Drill) -> str:
        return f"{drill.about}: {len(self.due):,}" if drill is Drill.DUE else drill.about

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
        self._rival, self._rival_title = SolveJob(game.rules), game.title

    def set_length(self, hands: int) -> None:
        self._application.change_settings(drill_length=hands)

    def lesson_after(self, lesson: Lesson) -> Lesson | None:
        lessons = list(self.course)
        return next(iter(lessons[lessons.index(lesson) + 1 :]), None)

    def give_up_exam(self) -> None:
        self._application.recorder.history.end_exam(self._application.sitting.rules)

    def finish(self) -> None:
        """By way of the summary, if there is anything to sum up. The exam is only paused."""
        run = self.run
        if run and run.answered and not run.is_exam and (run.correction or not run.summary):
            run.go_on()
            run.finish()
        else:
            self.stop()

    def stop(self) -> None:
        self._application.drill = None

    def shown(self) -> None:
        self._application.stopwatch.start()

    def _cells(self, drill: Drill) -> Collection[Cell]:
        solved, skill = self._application.solved, self._application.statistics.skill
        assert solved and skill
        if drill is Drill.DUE:
            return self.due
        return skill.leaks if drill is Drill.MISTAKES else chart_cells(drill, syllabus_of(solved))
