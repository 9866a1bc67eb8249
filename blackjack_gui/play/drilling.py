"""A drill, a lesson or the exam in progress: one decision after another."""

from collections import deque
from collections.abc import Collection
from random import Random

from ..engine.errors import IllegalActionError
from ..engine.hand import Action, why_not
from ..engine.situation import Situation
from ..strategy.rows import Cell
from ..trainer.course import EXAM, EXAM_PASS, Lesson, lesson_cells
from ..trainer.drills import Drill
from ..trainer.grading import Advice, Grade, advise
from ..trainer.memory import day_of
from ..trainer.pickers import AdaptivePicker, Picker
from ..trainer.syllabus import Syllabus
from .coach import RECENT, Coach


class DrillRun:
    def __init__(
        self,
        coach: Coach,
        syllabus: Syllabus,
        subject: Drill | Lesson,
        cells: Collection[Cell] = (),
        chance: Random | None = None,
    ) -> None:
        """A lesson and the adaptive drill choose their own cells."""
        self._coach, self.syllabus, self.subject = coach, syllabus, subject
        self._chance = chance or Random()
        self.is_exam = subject is EXAM
        self._picker = self._new_picker(cells)
        self.total = len(self._picker.cells)
        self.answered = self.right = self.streak = 0
        self.missed: dict[Cell, Grade] = {}
        self.recent: deque[Grade] = deque(maxlen=RECENT)  # the latest first
        self.hinted = False
        self.situation: Situation | None = None  # None once it is over
        self._next()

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
        return advise(self.syllabus.solved, self.situation, self._coach.store.settings.standard)

    def why_not(self, action: Action) -> str | None:
        now = self.situation
        if now and action in now.legal:
            return None
        ruled_out = now and why_not(self.syllabus.solved.rules, now.shape, now.up.value, action)
        return ruled_out or "That is not on offer now"

    def hint(self) -> None:
        self.hinted = not self.is_exam

    def answer(self, action: Action) -> Grade:
        if reason := self.why_not(action):
            raise IllegalActionError(reason)
        grade, history = self.advice.grade(action), self._coach.store.history
        known = grade.verdict.correct and not self.hinted
        decision = self._coach.decision(
            self.syllabus.solved.rules, grade.advice.situation, action, self.hinted
        )
        self._picker.record(grade.advice.cell, known)
        if not self.hinted:
            self.answered, self.right = self.answered + 1, self.right + known
            self.streak = self.streak + 1 if known else 0
        if not grade.verdict.correct:
            self.missed[grade.advice.cell] = grade
        self.recent.appendleft(grade)
        self.hinted = False
        self._next()
        with history.transaction():
            self._coach.record(decision, grade)
            if self.passed and isinstance(self.subject, Lesson):
                history.add_milestone(self.subject.name, decision.at)
        return grade

    def _new_picker(self, cells: Collection[Cell]) -> Picker:
        if isinstance(self.subject, Lesson):
            cells = lesson_cells(self.subject, self.syllabus, self._chance)
            return Picker(cells, self._chance, once=True, retries=not self.is_exam)
        if self.subject is Drill.ADAPTIVE:
            today = day_of(self._coach.clock())
            return AdaptivePicker(
                self.syllabus, self._coach.store.history.recalls(), today, self._chance
            )
        return Picker(cells, self._chance)

    def _next(self) -> None:
        cell = self._picker.pick()
        self.situation = cell and self.syllabus.deal(cell, self._chance)
