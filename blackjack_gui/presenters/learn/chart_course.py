"""The course in basic strategy, and the drills on the chart."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from ...analysis.jobs import Job, SolveJob
from ...analysis.ladder_job import LadderJob
from ...counting.price import Price
from ...engine.errors import InputError
from ...engine.money import dollars, money
from ...engine.notation.presets import PRESETS, Preset
from ...engine.plurals import counted
from ...play.application import Application
from ...storage.presets import saved_presets
from ...strategy.ladder import Ladder
from ...strategy.rows import Cell
from ...trainer.course.lessons import (
    CASINO_VISIT,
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
from ...trainer.course.today import minutes_for, review_until
from ...trainer.drills.chart_drills import Drill, chart_cells, due_cells
from ...trainer.drills.chart_questions import ChartQuestions
from ...trainer.drills.pages import LessonPage
from ...trainer.drills.pickers import AdaptivePicker, Picker, TablePicker
from ...trainer.drills.questions import DrillPlan
from ...trainer.drills.quiz import Quiz, QuizQuestions
from ...trainer.grading.standards import fresh_shoe_standard
from ...trainer.record.memory import not_asked_on
from ...trainer.teaching.casino_visit import VISIT_QUIZZES, visit_pages
from ...trainer.teaching.chart_pages import chart_pages, exam_page, rules_for
from ...trainer.teaching.first_hand import FIRST_HAND, FIRST_HAND_MINUTES, FIRST_HAND_TITLE
from ...trainer.teaching.real_table import (
    games_to_price,
    real_table_pages,
    real_table_quizzes,
)
from .course import Course, CourseStep, DrillTile, StepRole
from .run import RunPresenter

_USUAL_PAGES, _QUIZ_QUESTIONS = 5, 7  # of a lesson, to estimate its length


class ExamProgress(NamedTuple):
    answered: int
    total: int


class ChartCourse(Course):
    title = "Basic strategy"

    def __init__(
        self, application: Application, running: RunPresenter, first_hand: Callable[[], None]
    ) -> None:
        super().__init__(application, running)
        self._first_hand = first_hand
        self._steps: tuple[object, list[CourseStep]] = None, []  # with what they were made from
        self._rival: Preset | None = None  # the game to compare with, while it is being solved
        self._due: tuple[object, list[Cell]] = None, []  # with what it was worked out from

    @property
    def about(self) -> str:
        return f"The most valuable rules come first. Savings are at {self._price_of(0).terms}."

    @property
    def lessons(self) -> list[Lesson]:
        if not (self._application.solved and (ladder := self._ladder)):
            return []
        *rules, exam = course_of(ladder)
        return [*rules, REAL_TABLE, CASINO_VISIT, exam]

    @property
    def steps(self) -> list[CourseStep]:
        known = self._application.statistics, self._ladder, self._short_pay, self.settings
        if self._steps[0] != known:
            steps = list(map(self._step, self.lessons))
            self._steps = known, steps and [self._first_hand_step, *steps]
        return self._steps[1]

    @property
    def tiles(self) -> list[DrillTile]:
        return list(map(self._tile, Drill)) if self._application.solved else []

    @property
    def due(self) -> list[Cell]:
        statistics = self._application.statistics
        until = review_until(statistics.today, self.days_to_trip)
        if self._due[0] != (statistics, until) and statistics.solved:
            recalls = not_asked_on(statistics.today, self._application.recorder.tallies.recalls)
            self._due = (statistics, until), due_cells(self._syllabus, recalls, until)
        return self._due[1]

    @property
    def practice(self) -> DrillTile:
        return self._tile(Drill.ADAPTIVE)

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

    def drill_due(self) -> None:
        self.start(Drill.DUE)

    def compare_with(self, game: Preset) -> None:
        self._rival = game

    def start(
        self, drill: Drill, cells: Collection[Cell] | None = None, other: OtherGame | None = None
    ) -> None:
        """A drill asks its own cells unless it is given some."""
        if not (cells := self._cells(drill) if cells is None else cells):
            raise InputError(drill.when_empty)
        source = replace(self._questions(self._picker(drill, cells)), other_game=other)
        length = 0 if drill in (Drill.DUE, Drill.TIMED) else self.settings.drill_length
        self._running.start(DrillPlan(drill.title, source, length, timed=drill is Drill.TIMED))

    def take(self, lesson: Lesson) -> None:
        chance = self._application.drill_chance
        if lesson is REAL_TABLE:
            cost = self._short_pay
            assert cost
            self._take_quiz(lesson, real_table_pages(cost), real_table_quizzes(cost))
        elif lesson is CASINO_VISIT:
            self._take_quiz(lesson, visit_pages(self._price_of(0)), VISIT_QUIZZES)
        elif lesson is EXAM:
            cells = exam_cells(self._syllabus)
            source = replace(
                self._questions(Picker(cells, chance, once=True, retries=False)), misses={}
            )
            pages = [exam_page(len(cells), self._application.statistics.exam_answers)]
            self._running.start(
                DrillPlan(lesson.title, source, 0, pages, lesson.name, EXAM_PASS, is_exam=True)
            )
        else:
            cells = lesson_cells(
                lesson, self._syllabus, chance, self._application.statistics.milestones
            )
            source = self._questions(Picker(cells, chance, once=True))
            so_far = self.lessons[: self.lessons.index(lesson) + 1]
            rules = partial(rules_for, rungs=[rung for each in so_far for rung in each.rungs])
            pages = chart_pages(lesson, self._syllabus, self.worth(lesson))
            self._running.start(
                DrillPlan(lesson.title, source, 0, pages, lesson.name, LESSON_PASS, rules_for=rules)
            )

    def worth(self, lesson: Lesson) -> str:
        terms = self._price_of(0).terms
        return f"This lesson {self._saving(lesson)}, at {terms}." if lesson.clauses else ""

    def _take_quiz(
        self, lesson: Lesson, pages: Sequence[LessonPage], quizzes: Sequence[Quiz]
    ) -> None:
        source = QuizQuestions(quizzes, self._application.drill_chance)
        plan = DrillPlan(lesson.title, source, 0, pages, lesson.name, LESSON_PASS)
        self._running.start(plan, lambda: self._price_of(0))

    @property
    def _syllabus(self) -> Syllabus:
        assert self._application.solved
        return syllabus_of(self._application.solved)

    @property
    def _ladder(self) -> Ladder | None:
        return self._application.analyst.answer(LadderJob(self.venue.rules))

    @property
    def _short_pay(self) -> Price | None:
        """What 6 to 5 would add to the cost of this table, once both games are solved."""
        full, short = map(self._application.adviser.solved, games_to_price(self.venue.rules))
        return self._price_of(short.edge_percent - full.edge_percent) if full and short else None

    @property
    def _first_hand_step(self) -> CourseStep:
        statistics = self._application.statistics
        return CourseStep(
            FIRST_HAND,
            FIRST_HAND_TITLE,
            "How the game is played",
            FIRST_HAND in statistics.milestones,
            self._first_hand,
            minutes=FIRST_HAND_MINUTES,
            role=StepRole.INTRODUCTION,
            optional=bool(statistics.milestones or statistics.decisions_by_day),
        )

    def _price_of(self, points: float) -> Price:
        """Price so many points of house edge, at the player's own table and bet."""
        return Price.of_flat_bet(
            self.venue, dollars(self.venue.nearest_bet(self.settings.trip_bet)), points
        )

    def _saving(self, lesson: Lesson) -> str:
        cents = -self._price_of(lesson.gain_percent).hourly
        return f"saves {money(cents, cents=True) if cents >= 0.5 else 'under 1¢'} an hour"

    def _step(self, lesson: Lesson) -> CourseStep:
        done = is_done(lesson, self._application.statistics.milestones)
        step = CourseStep(lesson.name, lesson.title, "", done, partial(self.take, lesson))
        if lesson is EXAM:
            answered, total = self.open_exam or (0, len(exam_cells(self._syllabus)))
            minutes = minutes_for(total - answered)
            paused = f"Paused at {answered} of {total}" if answered else f"{total} hands"
            return step._replace(
                note=f"{paused}, about {counted(minutes, 'minute')}{' left' * bool(answered)}",
                minutes=minutes,
                role=StepRole.EXAM,
            )
        if lesson.rungs:
            questions = len(lesson_cells(lesson, self._syllabus, Random(0)))
            note = self._saving(lesson).capitalize() if lesson.clauses else "The starting point"
            return step._replace(note=note, minutes=minutes_for(questions, _USUAL_PAGES))
        step = step._replace(minutes=minutes_for(_QUIZ_QUESTIONS, _USUAL_PAGES))
        if lesson is CASINO_VISIT:
            return step._replace(note="Buying in, tipping and the card")
        why_not = None if self._short_pay else "Working out its figures…"
        return step._replace(
            note="Hand signals and chips", why_not=why_not, role=StepRole.ESSENTIAL
        )

    def _picker(self, drill: Drill, cells: Collection[Cell]) -> Picker[Cell]:
        application, syllabus = self._application, self._syllabus
        chance, cells = application.drill_chance, syllabus.teachable(cells)
        match drill:
            case Drill.TIMED:
                return TablePicker(syllabus, chance)
            case Drill.ADAPTIVE:
                recalls = dict(application.recorder.tallies.recalls.items())
                return AdaptivePicker(syllabus, recalls, application.stopwatch.today, chance)
            case Drill.DUE:  # a review ends when each of its hands has been answered right
                return Picker(cells[: self.settings.drill_length], chance, once=True)
            case Drill.MISTAKES if cells:  # any other hand would ask the opposite
                asking = self._questions(Picker(cells, chance))
                cells = [cell for cell in cells if cell not in asking.misses or asking.retest(cell)]
        if not cells:
            raise InputError("Those hands turned on other cards at the table: see the review")
        return Picker(cells, chance)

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
        if drill in (Drill.PICKED, Drill.DIFFERENCES):  # they are given their cells
            return ()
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
