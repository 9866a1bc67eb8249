"""The drills screen: the course, the drills on offer, and the one in progress."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum, auto
from math import floor, log10
from random import Random
from typing import Any, NamedTuple

from ...analysis.jobs import Job, SolveJob
from ...analysis.ladder_job import LadderJob
from ...engine.errors import InputError
from ...engine.hand import Action
from ...engine.money import dollars, money
from ...engine.notation.presets import PRESETS, Preset
from ...engine.venue import Venue
from ...play.application import Application
from ...play.drills.run import DrillRun
from ...play.drills.table_lesson import TableLesson
from ...storage.presets import saved_presets
from ...strategy.chart import Chart
from ...strategy.ladder import Ladder
from ...strategy.rows import Cell
from ...trainer.course.lessons import Lesson, course_of, exam_cells, is_done
from ...trainer.course.other_game import OtherGame
from ...trainer.course.real_table import REAL_TABLE, ShortPay, games_to_price, leaves, quizzes
from ...trainer.course.syllabus import syllabus_of
from ...trainer.drills.chart_drills import Drill, chart_cells, due_cells
from ...trainer.grading.grades import Grade
from ..base import Presenter

NO_POINTS = 1e-6  # less is not worth writing
_LEAST_HUNDREDTH = 0.005


def points_text(points: float) -> str:
    """`0.17`, or the first figure of one that would be written as 0.00."""
    return f"{points:.{2 if points >= _LEAST_HUNDREDTH else -floor(log10(points))}f}"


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
        self.table_lesson: TableLesson | None = None
        self._priced: Venue | None = None
        self.pricing = False  # that lesson waits for the solver to price its figures
        self._due: tuple[object, list[Cell]] = None, []  # with what it was worked out from

    @property
    def chart(self) -> Chart | None:
        solved = self._application.solved
        return solved.chart if solved else None

    @property
    def run(self) -> DrillRun | None:
        drill = self._application.drill
        return drill if isinstance(drill, DrillRun) else None

    @property
    def busy(self) -> bool:
        """With a drill or a lesson."""
        return bool(self.run or self.table_lesson or self.pricing)

    @property
    def show_totals(self) -> bool:
        return self.settings.show_totals

    @property
    def length(self) -> int:
        return self.settings.drill_length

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
    def ladder(self) -> Ladder | None:
        return self._application.analyst.answer(LadderJob(self._application.sitting.rules))

    @property
    def course(self) -> dict[Lesson, Standing]:
        """Empty until the table's ladder is worked out."""
        if not (ladder := self.ladder):
            return {}
        *rules, exam = course_of(ladder)
        milestones = self._application.statistics.milestones
        course = {
            lesson: Standing.DONE if _is_done(lesson, milestones) else Standing.LATER
            for lesson in (*rules, REAL_TABLE, exam)
        }
        upcoming = [lesson for lesson in course if course[lesson] is Standing.LATER]
        return course | dict.fromkeys(upcoming[:1], Standing.NEXT)

    def points_behind(self, lesson: Lesson) -> float | None:
        """How much more edge than the full chart one gives the house, knowing the course so far."""
        ladder = self.ladder
        if not ladder or lesson.edge_percent is None:
            return None
        return max(0, lesson.edge_percent - ladder.best_percent)

    def worth(self, lesson: Lesson) -> str:
        points = self.points_behind(lesson)
        if points is None:
            return ""
        if points < NO_POINTS:
            return "The rules so far are as good as the full chart."
        cents = points / 100 * dollars(100)
        cost = money(cents, cents=True) if points >= _LEAST_HUNDREDTH else "under 1¢"
        return (
            f"The rules so far leave you {points_text(points)} points behind the full chart: "
            f"{cost} in every $100 that you bet."
        )

    @property
    def open_exam(self) -> ExamProgress | None:
        """One that was left unfinished at this table."""
        solved, answered = self._application.solved, self._application.statistics.exam_answers
        return (
            ExamProgress(answered, len(exam_cells(syllabus_of(solved))))
            if solved and answered
            else None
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
        rules = self._application.sitting.rules
        prices = map(SolveJob, games_to_price(rules) if self.pricing else ())
        return [*filter(None, [self._rival]), *prices, LadderJob(rules)]

    def update(self) -> bool:
        if self.table_lesson and self._priced != self.venue:
            self.stop()  # its figures are those of another table
        return self._open_table_lesson() or self._open_differences()

    def _open_table_lesson(self) -> bool:
        if not self.pricing:
            return False
        application, rules = self._application, self._application.sitting.rules
        full, short = (application.analyst.answer(SolveJob(each)) for each in games_to_price(rules))
        if not (full and short):
            return False
        cost = ShortPay(short.edge_percent - full.edge_percent, self.venue)
        self._priced = self.venue
        pages = leaves(rules, cost), quizzes(rules, cost)
        self.table_lesson, self.pricing = TableLesson(*pages, Random(), self._remember_it), False
        return True

    def _remember_it(self) -> None:
        history = self._application.recorder.history
        with history.transaction():
            history.add_milestone(REAL_TABLE.name, self._application.stopwatch.now())

    def _open_differences(self) -> bool:
        ours = self._application.solved
        theirs = self._rival and self._application.analyst.answer(self._rival)
        if not (ours and theirs):
            return False
        self._rival, other = None, OtherGame(self._rival_title, theirs.chart)
        self.start(Drill.DIFFERENCES, syllabus_of(ours).differences(other))
        self._running.compare_with(other)
        return True

    def about(self, drill: Drill) -> str:
        return f"{drill.about}: {len(self.due):,}" if drill is Drill.DUE else drill.about

    def why_not(self, drill: Drill) -> str | None:
        chosen_later = drill in (Drill.PICKED, Drill.DIFFERENCES)
        return None if chosen_later or self._cells(drill) else drill.when_empty

    def start(self, subject: Drill | Lesson, cells: Collection[Cell] | None = None) -> None:
        """A drill asks its own cells unless it is given some."""
        if subject is REAL_TABLE:
            self.stop()
            self.pricing = True
            return
        if isinstance(subject, Drill):
            cells = self._cells(subject) if cells is None else cells
            if not cells:
                raise InputError(subject.when_empty)
        self.stop()
        self._application.start_drill(subject, cells or ())

    def compare_with(self, game: Preset) -> None:
        self._rival, self._rival_title = SolveJob(game.rules), game.title

    def set_length(self, hands: int) -> None:
        self.save_settings(replace(self.settings, drill_length=hands))

    def lesson_after(self, lesson: Lesson) -> Lesson | None:
        lessons = list(self.course)
        later = lessons[lessons.index(lesson) + 1 :] if lesson in lessons else []
        return later[0] if later else None

    def give_up_exam(self) -> None:
        self._application.recorder.history.end_exam(self._application.sitting.rules)

    def answer(self, action: Action) -> Grade:
        return self._running.answer(action)

    def hint(self) -> None:
        self._running.hint()

    def tick(self, seconds: float) -> None:
        self._running.tick(seconds)

    def go_on(self) -> None:
        self._running.go_on()

    def keep_going(self) -> None:
        self._running.keep_going()

    def finish(self) -> None:
        """By way of the summary, if there is anything to sum up. The exam is only paused."""
        run = self.run
        if run and run.answered and not run.is_exam and (run.correction or not run.summary):
            run.go_on()
            run.finish()
        else:
            self.stop()

    def stop(self) -> None:
        self._application.drill, self.table_lesson, self.pricing = None, None, False

    def shown(self) -> None:
        self._application.stopwatch.start()

    @property
    def _running(self) -> DrillRun:
        assert self.run
        return self.run

    def _cells(self, drill: Drill) -> Collection[Cell]:
        solved, skill = self._application.solved, self._application.statistics.skill
        assert solved and skill
        if drill is Drill.DUE:
            return self.due
        return skill.leaks if drill is Drill.MISTAKES else chart_cells(drill, syllabus_of(solved))


def _is_done(lesson: Lesson, milestones: Collection[str]) -> bool:
    return lesson.name in milestones if lesson is REAL_TABLE else is_done(lesson, milestones)
