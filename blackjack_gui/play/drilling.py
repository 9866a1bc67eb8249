"""A drill, a lesson or the exam in progress: one decision after another."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import replace
from random import Random

from ..engine.errors import IllegalActionError
from ..engine.hand import Action, why_not
from ..engine.rules import Rules
from ..engine.situation import Situation
from ..storage.settings import Settings
from ..strategy.rows import Cell
from ..trainer.course import EXAM, EXAM_PASS, Lesson, lesson_cells
from ..trainer.drills import Drill
from ..trainer.grading import Advice, Grade, advise
from ..trainer.pickers import AdaptivePicker, Picker
from ..trainer.progress import Skill
from ..trainer.standards import Standard, fresh_shoe_standard
from ..trainer.syllabus import Syllabus
from ..trainer.tallies import Miss
from .coach import RECENT
from .recorder import Recorder
from .stopwatch import Stopwatch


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
        self._picker = self._new_picker(cells)
        self.total = len(self._picker.cells)
        self.answered = self.right = self.streak = 0
        self.missed: dict[Cell, Grade] = {}
        self.recent: deque[Grade] = deque(maxlen=RECENT)  # the latest first
        self.hinted = False
        self.situation: Situation | None = None  # None once it is over
        self._exam_id = self._take_up_exam() if self.is_exam else None
        self._retests = {} if self.is_exam else self._stored_misses()
        self._next()

    @property
    def rules(self) -> Rules:
        return self.syllabus.solved.rules

    @property
    def feedback(self) -> Grade | None:
        return self.recent[0] if self.recent and not self.is_exam else None

    @property
    def remaining(self) -> int | None:
        return self._picker.remaining

    @property
    def passed(self) -> bool:
        return self.situation is None and (not self.is_exam or self.right >= EXAM_PASS * self.total)

    @property
    def advice(self) -> Advice:
        assert self.situation
        return advise(self._standard, self.situation)

    def why_not(self, action: Action) -> str | None:
        now = self.situation
        if now and action in now.legal:
            return None
        ruled_out = now and why_not(self.rules, now.shape, now.up.value, action)
        return ruled_out or "That is not on offer now"

    def hint(self) -> None:
        self.hinted = not self.is_exam

    def answer(self, action: Action) -> Grade:
        if reason := self.why_not(action):
            raise IllegalActionError(reason)
        advice, history = self.advice, self._recorder.history
        grade = advice.grade(action)
        decision = self._stopwatch.decision(
            self.rules, advice.situation, action, advice.standard.name, hinted=self.hinted
        )
        self._count(grade, hinted=self.hinted)
        if self.hinted or not grade.verdict.correct:
            self._retests[advice.cell] = Miss(advice.best, action)
        self.hinted = False
        self._next()
        with history.transaction():
            self._recorder.add_decision(replace(decision, exam_id=self._exam_id), advice)
            if self.passed and isinstance(self.subject, Lesson):
                history.add_milestone(self.subject.name, decision.at)
            if self.is_exam and not self.situation:
                history.end_exam(self.rules)
        return grade

    @property
    def _standard(self) -> Standard:
        return fresh_shoe_standard(self._settings().standard, self.syllabus.solved)

    def _count(self, grade: Grade, *, hinted: bool) -> None:
        known = grade.verdict.correct and not hinted
        self._picker.record(grade.advice.cell, known)
        if not hinted:
            self.answered, self.right = self.answered + 1, self.right + known
            self.streak = self.streak + 1 if known else 0
        if not grade.verdict.correct:
            self.missed[grade.advice.cell] = grade
        self.recent.appendleft(grade)

    def _take_up_exam(self) -> int:
        history = self._recorder.history
        number = history.open_exam(self.rules)
        if number is None:
            return history.begin_exam(self.rules, self._stopwatch.now())
        for decision in history.decisions_of_exam(number):
            standard = fresh_shoe_standard(decision.standard, self.syllabus.solved)
            self._count(advise(standard, decision.situation).grade(decision.chosen), hinted=False)
        return number

    def _stored_misses(self) -> dict[Cell, Miss]:
        skill = Skill.of(self.syllabus, dict(self._recorder.tallies.cells.items()))
        return {cell: miss for cell in skill.leaks if (miss := skill.cells[cell].last_miss)}

    def _new_picker(self, cells: Collection[Cell]) -> Picker:
        if isinstance(self.subject, Lesson):
            cells = lesson_cells(self.subject, self.syllabus, self._chance)
            return Picker(cells, self._chance, once=True, retries=not self.is_exam)
        if self.subject is Drill.ADAPTIVE:
            recalls = dict(self._recorder.tallies.recalls.items())
            return AdaptivePicker(self.syllabus, recalls, self._stopwatch.today, self._chance)
        return Picker(cells, self._chance)

    def _next(self) -> None:
        cell = self._picker.pick()
        if cell and (miss := self._retests.get(cell)):
            self.situation = self.syllabus.retest(cell, miss, self._standard, self._chance)
        else:
            self.situation = cell and self.syllabus.deal(cell, self._chance)
