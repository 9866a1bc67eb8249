"""A drill, a lesson or the exam in progress: one decision after another."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import takewhile
from random import Random
from statistics import median

from ...engine.errors import IllegalActionError, InputError
from ...engine.hand import Action, Question
from ...engine.rules import Rules
from ...engine.situation import Situation
from ...storage.settings.values import Settings
from ...strategy.rows import Cell
from ...trainer.course.chart_skill import ChartSkill
from ...trainer.course.lessons import EXAM, EXAM_PASS, LESSON_PASS, Lesson, lesson_cells
from ...trainer.course.other_game import OtherGame
from ...trainer.course.syllabus import Syllabus
from ...trainer.drills.chart_drills import Drill
from ...trainer.drills.pickers import AdaptivePicker, Picker, TablePicker
from ...trainer.drills.summary import Summary
from ...trainer.grading.grades import Advice, Grade, advise
from ...trainer.grading.standards import Standard, fresh_shoe_standard
from ...trainer.record.tallies import Miss
from ..recorder import Recorder
from ..stopwatch import Stopwatch
from .sprint import Sprint


class DrillRun:
    def __init__(
        self,
        recorder: Recorder,
        stopwatch: Stopwatch,
        settings: Callable[[], Settings],
        syllabus: Syllabus,
        subject: Drill | Lesson,
        cells: Collection[Cell],
        chance: Random,
    ) -> None:
        """A lesson and the adaptive drill choose their own cells. An exam goes on where it was."""
        self._recorder, self._stopwatch, self._settings = recorder, stopwatch, settings
        self.syllabus, self.subject, self._chance = syllabus, subject, chance
        self.is_exam = subject is EXAM
        self.other_game: OtherGame | None = None
        self._retests = {} if self.is_exam else self._stored_misses()
        self._missed_hands: dict[Cell, Situation] = {}
        self._picker = self._new_picker(cells)
        self.total = len(self._picker.items)
        self.sprint = Sprint() if subject is Drill.TIMED else None
        self.hinted = False
        self.situation: Situation | None = None  # the next to answer; None once there is no more
        self.correction: Grade | None = None  # a miss, which is shown until the player goes on
        self.summary: Summary | None = None  # at an end, which is shown after any correction
        self._grades: list[Grade] = []  # of the unhinted answers
        self._millis: list[int] = []
        self.last_was_hinted = False
        self._cell: Cell | None = None  # that was picked for the hand on show
        self._asked, self._length = 0, self._stretch()
        self._exam_id = self._take_up_exam() if self.is_exam else None
        self._next()

    @property
    def rules(self) -> Rules:
        return self.syllabus.solved.rules

    @property
    def answered(self) -> int:
        return self._asked

    @property
    def right(self) -> int:
        return sum(grade.verdict.correct for grade in self._grades)

    @property
    def streak(self) -> list[Grade]:
        """The right answers since the last miss, the latest first."""
        return list(takewhile(lambda grade: grade.verdict.correct, reversed(self._grades)))

    @property
    def pace(self) -> float | None:
        """The seconds that an answer usually takes."""
        return median(self._millis) / 1000 if self._millis else None

    @property
    def remaining(self) -> int | None:
        """Hands to go, unless it ends by the clock."""
        if not self._length:
            return self._picker.remaining
        return max(self._length - self._asked, len(self._picker.owed))

    @property
    def share_done(self) -> float:
        return max(0, 1 - (self.remaining or 0) / (self._length or self.total))

    @property
    def passed(self) -> bool:
        return self.situation is None and self.right >= (self._pass_mark or 0) * self.answered

    @property
    def _pass_mark(self) -> float | None:
        return (
            EXAM_PASS if self.is_exam else LESSON_PASS if isinstance(self.subject, Lesson) else None
        )

    @property
    def why_no_hint(self) -> str | None:
        if self.sprint:
            return "There are no hints against the clock"
        return "There are no hints in the exam" if self.is_exam else None

    @property
    def advice(self) -> Advice:
        assert self.situation
        return advise(self._standard, self.situation)

    def why_not(self, action: Action) -> str | None:
        now = self.situation
        if now and action in now.legal:
            return None
        rulebook = self.syllabus.solved.chart.rulebook
        ruled_out = now and rulebook.why_not(now.shape, now.up.value, action)
        return ruled_out or "That is not on offer now"

    @property
    def withheld(self) -> list[Action]:
        """Plays that the rules allow, but that were not open when this hand was missed."""
        now, rulebook = self.situation, self.syllabus.solved.chart.rulebook
        if not now or now.question is not Question.PLAY:
            return []
        return [play for play in rulebook.choices(now.shape, now.up.value) if play not in now.legal]

    def hint(self) -> None:
        self.hinted = not self.why_no_hint

    def compare_with(self, game: OtherGame) -> None:
        self.other_game = game
        self._next()

    def tick(self, seconds: float) -> None:
        """Time that the player has had to look at the hand. Reading a correction is free."""
        if self.sprint and not (self.correction or self.summary):
            self.sprint.tick(seconds)
            if not self.sprint.seconds_left:
                self.finish()

    def finish(self) -> None:
        recalls, today = dict(self._recorder.tallies.recalls.items()), self._stopwatch.today
        mark, hinted = self._pass_mark, self._asked - len(self._grades)
        self.summary = Summary.of(self._grades, self.syllabus, recalls, today, mark, hinted)

    def go_on(self) -> None:
        """From a correction."""
        self.correction = None

    def keep_going(self) -> None:
        """From the summary: the rest of what was stopped, or as much again."""
        self.correction = self.summary = None
        if self._length and not self.remaining:
            self._length = self._asked + self._stretch()
        if self.sprint and not self.sprint.seconds_left:
            self.sprint.start_again()

    def answer(self, action: Action) -> Grade:
        if reason := self.why_not(action):
            raise IllegalActionError(reason)
        self.keep_going()
        advice, history = self.advice, self._recorder.history
        grade = advice.grade(action)
        decision = self._stopwatch.decision(
            self.rules, advice.situation, action, advice.standard.name, hinted=self.hinted
        )
        cell = self._cell or advice.cell
        self._count(cell, grade, hinted=self.hinted)
        if self.hinted or not grade.verdict.correct:
            self._retests[cell] = Miss(advice.best, action)
            self._missed_hands[cell] = advice.situation
        if not self.hinted:
            self._millis.append(decision.millis)
        if not (grade.verdict.correct or self.is_exam):
            self.correction = grade
        self.last_was_hinted, self.hinted = self.hinted, False
        self._next()
        with history.transaction():
            self._recorder.add_decision(replace(decision, exam_id=self._exam_id), advice)
            if self.passed and isinstance(self.subject, Lesson):
                history.add_milestone(self.subject.name, decision.at)
            if self.is_exam and not self.situation:
                history.end_exam(self.rules)
        if not self.situation or self.remaining == 0:
            self.finish()
        return grade

    @property
    def _standard(self) -> Standard:
        return fresh_shoe_standard(self._settings().standard, self.syllabus.solved)

    def _count(self, cell: Cell, grade: Grade, *, hinted: bool) -> None:
        known = grade.verdict.correct and not hinted
        self._picker.record(cell, known)
        self._asked += 1
        if not hinted:
            self._grades.append(grade)
        if self.sprint:
            self.sprint.count(right=known)

    def _stretch(self) -> int:
        """How many hands it asks before a summary; 0 where something else ends it."""
        if self.sprint or isinstance(self.subject, Lesson):
            return 0
        length = self._settings().drill_length
        return min(length, self.total) if self.subject is Drill.DUE else length

    def _take_up_exam(self) -> int:
        history = self._recorder.history
        number = history.open_exam(self.rules)
        if number is None:
            return history.begin_exam(self.rules, self._stopwatch.now())
        for decision in history.decisions_of_exam(number):
            standard = fresh_shoe_standard(decision.standard, self.syllabus.solved)
            advice = advise(standard, decision.situation)
            self._count(advice.cell, advice.grade(decision.chosen), hinted=False)
        return number

    def _stored_misses(self) -> dict[Cell, Miss]:
        skill = ChartSkill.of(self.syllabus, dict(self._recorder.tallies.cells.items()))
        return {cell: miss for cell in skill.leaks if (miss := skill.cells[cell].last_miss)}

    def _new_picker(self, cells: Collection[Cell]) -> Picker[Cell]:
        if isinstance(self.subject, Lesson):
            cells = lesson_cells(
                self.subject, self.syllabus, self._chance, self._recorder.history.milestones()
            )
            return Picker(cells, self._chance, once=True, retries=not self.is_exam)
        if self.subject is Drill.ADAPTIVE:
            recalls = dict(self._recorder.tallies.recalls.items())
            return AdaptivePicker(self.syllabus, recalls, self._stopwatch.today, self._chance)
        cells = self.syllabus.teachable(cells)
        if self.subject is Drill.MISTAKES:  # any other hand would ask the opposite
            cells = [cell for cell in cells if cell not in self._retests or self._retest(cell)]
        if self.subject is Drill.TIMED:
            return TablePicker(self.syllabus, self._chance)
        if not cells:
            raise InputError("Those hands turned on other cards at the table: see the review")
        return Picker(cells, self._chance)

    def _next(self) -> None:
        self._cell = cell = self._picker.pick(self._length - self._asked if self._length else None)
        self.situation = cell and (
            self._retest(cell) or self.syllabus.deal(cell, self._chance, self.other_game)
        )

    def _retest(self, cell: Cell) -> Situation | None:
        miss = None if self.other_game else self._retests.get(cell)  # it may play alike there
        alike = miss and self.syllabus.retest(cell, miss, self._standard, self._chance)
        return alike or self._missed_hands.get(cell)
