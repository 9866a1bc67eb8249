"""The course in basic strategy, and the drills on the chart."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from math import floor, log10
from typing import Any, NamedTuple

from ...analysis.jobs import Job, SolveJob
from ...analysis.ladder_job import LadderJob
from ...engine.errors import InputError
from ...engine.notation.presets import PRESETS, Preset
from ...play.application import Application
from ...storage.presets import saved_presets
from ...strategy.ladder import Ladder
from ...strategy.rows import Cell
from ...trainer.course.lessons import (
    EXAM,
    EXAM_PASS,
    LESSON_PASS,
    REAL_TABLE,
    Lesson,
    course_of,
    exam_cells,
    is_done,
    lesson_cells,
)
from ...trainer.course.other_game import OtherGame
from ...trainer.course.syllabus import Syllabus, syllabus_of
from ...trainer.drills.chart_drills import Drill, chart_cells, due_cells
from ...trainer.drills.chart_questions import ChartQuestions
from ...trainer.drills.pages import LessonPage
from ...trainer.drills.pickers import AdaptivePicker, Picker, TablePicker
from ...trainer.drills.questions import DrillPlan
from ...trainer.drills.quiz import QuizQuestions
from ...trainer.grading.standards import fresh_shoe_standard
from ...trainer.teaching.chart_pages import chart_pages
from ...trainer.teaching.real_table import (
    ShortPay,
    games_to_price,
    real_table_pages,
    real_table_quizzes,
)
from .course import Course, CourseStep, DrillTile
from .running import RunPresenter


class ExamProgress(NamedTuple):
    answered: int
    total: int


class ChartCourse(Course):
    title = "Basic strategy"

    def __init__(self, application: Application, running: RunPresenter) -> None:
        super().__init__(application, running)
        self._rival: Preset | None = None  # the game to compare with, while it is being solved
        self._due: tuple[object, list[Cell]] = None, []  # with what it was worked out from

    @property
    def about(self) -> str:
        return "The best play for every hand, the most valuable rules first."

    @property
    def lessons(self) -> list[Lesson]:
        if not (self._application.solved and (ladder := self._ladder)):
            return []
        *rules, exam = course_of(ladder)
        return [*rules, REAL_TABLE, exam]

    @property
    def steps(self) -> list[CourseStep]:
        milestones = self._application.statistics.milestones
        return [
            CourseStep(
                lesson.name,
                lesson.title,
                self._note(lesson),
                is_done(lesson, milestones),
                partial(self.take, lesson),
                "Working out its figures…"
                if lesson is REAL_TABLE and not self._short_pay
                else None,
            )
            for lesson in self.lessons
        ]

    @property
    def tiles(self) -> list[DrillTile]:
        return list(map(self._tile, Drill)) if self._application.solved else []

    @property
    def due(self) -> list[Cell]:
        statistics = self._application.statistics
        if self._due[0] != statistics and statistics.solved:
            recalls = dict(self._application.recorder.tallies.recalls.items())
            self._due = statistics, due_cells(self._syllabus, recalls, statistics.today)
        return self._due[1]

    @property
    def open_exam(self) -> ExamProgress | None:
        """The exam that was left unfinished at this table, if there is one."""
        answered = self._application.statistics.exam_answers
        return ExamProgress(answered, len(exam_cells(self._syllabus))) if answered else None

    def enter(self) -> None:
        self._rival = None

    def wanted(self) -> Sequence[Job[Any]]:
        rules, rival = self.venue.rules, [SolveJob(self._rival.rules)] if self._rival else []
        return [*rival, LadderJob(rules), *map(SolveJob, games_to_price(rules))]

    def update(self) -> bool:
        """Start the drill on rule differences once the other game is solved."""
        theirs = self._rival and self._application.analyst.answer(SolveJob(self._rival.rules))
        if not (self._rival and theirs and self._application.solved):
            return False
        other = OtherGame(self._rival.title, theirs.chart)
        self._rival = None
        if not self._application.drill:  # the player may have started another while waiting
            self.start(Drill.DIFFERENCES, self._syllabus.differences(other), other)
        return True

    def compare_with(self, game: Preset) -> None:
        self._rival = game

    def start(
        self, drill: Drill, cells: Collection[Cell] | None = None, other: OtherGame | None = None
    ) -> None:
        """A drill asks its own cells unless it is given some."""
        if not (cells := self._cells(drill) if cells is None else cells):
            raise InputError(drill.when_empty)
        application, syllabus = self._application, self._syllabus
        chance, length = application.drill_chance, self.settings.drill_length
        source = replace(self._questions(TablePicker(syllabus, chance)), other_game=other)
        if drill is Drill.ADAPTIVE:
            recalls = dict(application.recorder.tallies.recalls.items())
            source.picker = AdaptivePicker(syllabus, recalls, application.stopwatch.today, chance)
        elif drill is not Drill.TIMED:
            cells = syllabus.teachable(cells)
            if drill is Drill.MISTAKES:  # any other hand would ask the opposite
                cells = [c for c in cells if c not in source.misses or source.retest(c)]
            if not cells:
                raise InputError("Those hands turned on other cards at the table: see the review")
            once = (
                drill is Drill.DUE
            )  # a review ends when each of its hands has been answered right
            source.picker = Picker(cells[:length] if once else cells, chance, once=once)
        length = 0 if drill in (Drill.DUE, Drill.TIMED) else length
        self._running.start(DrillPlan(drill.title, source, length, timed=drill is Drill.TIMED))

    def take(self, lesson: Lesson) -> None:
        application, syllabus = self._application, self._syllabus
        chance = application.drill_chance
        if lesson is REAL_TABLE:
            cost = self._short_pay
            assert cost
            quiz = QuizQuestions(real_table_quizzes(cost.venue.rules, cost), chance)
            pages = real_table_pages(cost.venue.rules, cost)
            plan = DrillPlan(lesson.title, quiz, 0, pages, lesson.name, LESSON_PASS)
            self._running.start(plan, lambda: self.venue)
            return
        cells = lesson_cells(lesson, syllabus, chance, application.statistics.milestones)
        source = self._questions(Picker(cells, chance, once=True, retries=lesson is not EXAM))
        if lesson is EXAM:
            source.misses, pages = {}, [LessonPage(lesson.title, lesson.idea)]
            plan = DrillPlan(lesson.title, source, 0, pages, lesson.name, EXAM_PASS, is_exam=True)
        else:
            pages = chart_pages(lesson, syllabus.solved.chart, self._note(lesson).capitalize())
            plan = DrillPlan(lesson.title, source, 0, pages, lesson.name, LESSON_PASS)
        self._running.start(plan)

    @property
    def _syllabus(self) -> Syllabus:
        assert self._application.solved
        return syllabus_of(self._application.solved)

    @property
    def _ladder(self) -> Ladder | None:
        return self._application.analyst.answer(LadderJob(self.venue.rules))

    @property
    def _short_pay(self) -> ShortPay | None:
        full, short = map(self._application.adviser.solved, games_to_price(self.venue.rules))
        return (
            ShortPay(short.edge_percent - full.edge_percent, self.venue) if full and short else None
        )

    def _note(self, lesson: Lesson) -> str:
        if lesson is EXAM and (exam := self.open_exam):
            return f"Paused at {exam.answered} of {exam.total}"
        if not (ladder := self._ladder) or lesson.edge_percent is None:
            return ""
        if (points := lesson.edge_percent - ladder.best_percent) < 1e-6:
            return "then as good as the full chart"
        return f"then {points:.{max(2, -floor(log10(points)))}f} points behind the full chart"

    def _questions(self, picker: Picker[Cell]) -> ChartQuestions:
        syllabus, skill = self._syllabus, self._application.statistics.skill
        assert skill
        misses = {cell: miss for cell in skill.leaks if (miss := skill.cells[cell].last_miss)}
        return ChartQuestions(
            picker,
            syllabus,
            lambda: fresh_shoe_standard(self.settings.standard, syllabus.solved),
            self._application.drill_chance,
            misses,
        )

    def _cells(self, drill: Drill) -> Collection[Cell]:
        if drill is Drill.MISTAKES and (skill := self._application.statistics.skill):
            return skill.leaks
        return self.due if drill is Drill.DUE else chart_cells(drill, self._syllabus)

    def _tile(self, drill: Drill) -> DrillTile:
        tile = DrillTile(drill.name, drill.title, drill.about)
        if drill in (Drill.PICKED, Drill.DIFFERENCES):
            return tile if drill is Drill.PICKED else tile._replace(options=self._other_games)
        about = f"{drill.about}: {len(self.due):,}" if drill is Drill.DUE else drill.about
        why_not = None if self._cells(drill) else drill.when_empty
        return tile._replace(about=about, start=partial(self.start, drill), why_not=why_not)

    def _other_games(self) -> list[DrillTile]:
        application = self._application
        edited = Preset("", "The rules that you are editing", application.draft.rules.as_dict())
        return [
            DrillTile(game.name, game.title, game.rules.summary(), partial(self.compare_with, game))
            for game in (edited, *PRESETS, *saved_presets(application.store.folder))
            if game.rules != self.venue.rules
        ]
