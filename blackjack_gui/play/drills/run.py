"""A drill, a lesson or an exam in progress: any pages, the questions, and then a summary."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ...engine.cards import Card
from ...engine.errors import InputError
from ...strategy.solution import SolvedGame
from ...trainer.drills.chart_questions import past_attempt
from ...trainer.drills.pages import LessonPage
from ...trainer.drills.questions import Attempt, DrillPlan, DrillQuestion, Reply
from ...trainer.drills.summary import Summary
from ...trainer.record.decisions import Decision
from ..recorder import Recorder
from ..stopwatch import Stopwatch
from .sprint import Sprint

_UNAIDED = 6  # questions, at the end of a lesson


class DrillRun:
    def __init__(
        self, plan: DrillPlan, solved: SolvedGame, recorder: Recorder, stopwatch: Stopwatch
    ) -> None:
        self.plan, self.rules, self._picker = plan, solved.rules, plan.source.picker
        self._recorder, self._stopwatch = recorder, stopwatch
        self.place = 0  # the page that is open; the questions come after the last
        self.attempts: list[Attempt] = []
        self.correction: Attempt | None = None  # a miss, which is shown until the player goes on
        self.summary: Summary | None = None  # at an end, which is shown after any correction
        self.sprint = Sprint() if plan.timed else None
        self.turned: tuple[Card, ...] = ()
        self.last_turned: tuple[Card, ...] = ()
        self._length = plan.length
        self._exam_id = self._take_up_exam(solved) if plan.is_exam else None
        self._ask()

    @property
    def page(self) -> LessonPage | None:
        return self.plan.pages[self.place] if self.place < len(self.plan.pages) else None

    @property
    def answered(self) -> int:
        return len(self.attempts)

    @property
    def right(self) -> int:
        return sum(each.correct and not each.hinted for each in self.attempts)

    @property
    def streak(self) -> list[Attempt]:
        """The unhinted right answers since the last miss, the latest first."""
        own = (each for each in reversed(self.attempts) if not each.hinted)
        return list(takewhile(lambda attempt: attempt.correct, own))

    @property
    def remaining(self) -> int | None:
        """The number of questions to go, unless the clock ends the run."""
        if not self._length:
            return self._picker.remaining
        return max(self._length - self.answered, len(self._picker.owed))

    @property
    def share_done(self) -> float:
        return max(0, 1 - (self.remaining or 0) / (self._length or len(self._picker.items)))

    @property
    def passed(self) -> bool:
        return self.question is None and self.right >= (self.plan.pass_mark or 0) * self.answered

    @property
    def to_turn(self) -> int:
        """The number of cards in the question's deck that are still face down."""
        return len(self.question.deck) - len(self.turned) if self.question else 0

    @property
    def rules_shown(self) -> Sequence[str]:
        """The rules to keep beside the felt. A lesson takes them away for its last questions."""
        aided = self.answered < len(self._picker.items) - _UNAIDED
        rules_for = self.plan.rules_for
        return rules_for(self.question) if rules_for and self.question and aided else ()

    @property
    def why_no_hint(self) -> str | None:
        if self.sprint:
            return "There are no hints against the clock"
        return "There are no hints in the exam" if self.plan.is_exam else None

    def hint(self) -> None:
        self.hinted = not self.why_no_hint

    def turn(self, cards: int) -> None:
        if self.question and self.to_turn:
            self.last_turned = self.question.deck[len(self.turned) :][:cards]
            self.turned += self.last_turned

    def tick(self, seconds: float) -> None:
        """Count time that the player has had to look at the question. Reading is free, and a
        deck's clock starts with its first card."""
        if not self.question or self.page or self.correction or self.summary:
            return
        self.seconds += seconds if self.turned or not self.question.deck else 0
        pace = self.question.turn_seconds
        if pace and self.turned and self.seconds >= pace * len(self.turned):
            self.turn(1)
        if self.sprint:
            self.sprint.tick(seconds)
            if not self.sprint.seconds_left:
                self.finish()

    def answer(self, given: Reply) -> Attempt:
        if not self.question or self.to_turn or not self.question.takes(given):
            raise InputError("That is not one of the answers on offer")
        self.keep_going()
        attempt = Attempt(self._item, self.question, given, round(1000 * self.seconds), self.hinted)
        self._count(attempt)
        self.plan.source.learn_from(attempt)
        if not (attempt.correct or self.plan.is_exam):
            self.correction = attempt
        self._ask()
        self._record(attempt)
        if not self.question or self.remaining == 0:
            self.finish()
        return attempt

    def finish(self) -> None:
        source = self.plan.source
        due = source.due(self._recorder.tallies, self._stopwatch.today + 1)
        self.summary = Summary.of(self.attempts, due, source.noun, self.plan.pass_mark)

    def go_on(self) -> None:
        """Leave a page or a correction."""
        self.place, self.correction = min(self.place + 1, len(self.plan.pages)), None

    def go_back(self) -> None:
        self.place = max(0, self.place - 1)

    def keep_going(self) -> None:
        """Leave the summary, for the rest of what was stopped or for as much again."""
        self.place, self.correction, self.summary = len(self.plan.pages), None, None
        if self._length and not self.remaining:
            self._length = self.answered + self.plan.length
        if self.sprint and not self.sprint.seconds_left:
            self.sprint.start_again()

    def _count(self, attempt: Attempt) -> None:
        known = attempt.correct and not attempt.hinted
        self.attempts.append(attempt)
        self._picker.record(attempt.item, known)
        if self.sprint:
            self.sprint.count(right=known)

    def _ask(self) -> None:
        self._item = self._picker.pick(self._length - self.answered if self._length else None)
        self.question: DrillQuestion | None = (
            None if self._item is None else self.plan.source.ask(self._item)
        )
        self.hinted, self.seconds = False, 0.0
        self.turned = self.last_turned = ()

    def _record(self, attempt: Attempt) -> None:
        recorder, history, at = self._recorder, self._recorder.history, self._stopwatch.now()
        with history.transaction():
            made = self.plan.source.record_of(attempt, at)
            if isinstance(made, Decision):
                recorder.add_decision(replace(made, exam_id=self._exam_id), attempt.question.advice)
            elif made:
                recorder.add_exercise(made)
            if self.passed and self.plan.milestone:
                history.add_milestone(self.plan.milestone, at)
            if self.plan.is_exam and not self.question:
                history.end_exam(self.rules)

    def _take_up_exam(self, solved: SolvedGame) -> int:
        history = self._recorder.history
        number = history.open_exam(self.rules)
        if number is None:
            return history.begin_exam(self.rules, self._stopwatch.now())
        for decision in history.decisions_of_exam(number):
            self._count(past_attempt(decision, solved))
        return number
