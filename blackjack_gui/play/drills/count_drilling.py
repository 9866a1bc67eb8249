"""A counting drill or lesson in progress: one problem after another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random
from statistics import median

from ...engine.cards import Card
from ...engine.errors import InputError
from ...trainer.counting.skills import CountingSkill
from ...trainer.course.lessons import LESSON_PASS
from ...trainer.drills.counting_course import (
    Attempt,
    CountSummary,
    NeedPicker,
    Subjects,
    due_items,
    lesson_name,
)
from ...trainer.drills.subjects import Item, Prompted, Reply, Subject
from ...trainer.record.decisions import Source
from ...trainer.record.exercises import Exercise
from ..recorder import Recorder
from ..stopwatch import Stopwatch


class CountRun:
    def __init__(
        self,
        recorder: Recorder,
        stopwatch: Stopwatch,
        subjects: Subjects,
        title: str,
        items: Sequence[Item],
        length: int | None,
        chance: Random,
    ) -> None:
        """With no length it is a lesson, which ends when each item has been answered right."""
        self.asks_bets = any(item.skill is CountingSkill.BETS for item in items)
        self._recorder, self._stopwatch, self._chance = recorder, stopwatch, chance
        self.subjects, self.title, self.is_lesson = subjects, title, length is None
        recalls = dict(recorder.tallies.topic_recalls.items())
        self._picker = NeedPicker(items, recalls, stopwatch.today, chance, once=self.is_lesson)
        self._asked, self._length, self._stretch = 0, length or 0, length or 0
        self.attempts: list[Attempt] = []  # the unhinted
        self.correction: Attempt | None = None  # a miss, which is shown until the player goes on
        self.summary: CountSummary | None = None  # at an end, which is shown after any correction
        self.item = items[0]
        self.problem: Prompted | None = None  # the next to answer; None once there is no more
        self.hinted, self.last_was_hinted, self.seconds = False, False, 0.0
        self.turned = 0  # cards of its deck
        self.last_turned: Sequence[Card] = ()
        self.rules = self.subject.rules
        self._next()

    @property
    def subject(self) -> Subject:
        """Of the problem on show."""
        return self.subjects[(self.correction.item if self.correction else self.item).skill]

    @property
    def right(self) -> int:
        return sum(attempt.correct for attempt in self.attempts)

    @property
    def streak(self) -> list[Attempt]:
        """The right answers since the last miss, the latest first."""
        return list(takewhile(lambda attempt: attempt.correct, reversed(self.attempts)))

    @property
    def pace(self) -> float | None:
        """The seconds that an answer usually takes."""
        return median(each.millis for each in self.attempts) / 1000 if self.attempts else None

    @property
    def remaining(self) -> int:
        if self.is_lesson:
            return self._picker.remaining or 0
        return max(self._length - self._asked, len(self._picker.owed))

    @property
    def answered(self) -> int:
        return self._asked

    @property
    def passed(self) -> bool:
        return self.is_lesson and not self.remaining and self.right >= LESSON_PASS * self._asked

    @property
    def share_done(self) -> float:
        return max(0, 1 - self.remaining / (self._length or len(self._picker.items)))

    @property
    def turning(self) -> bool:
        """Whether there is a deck whose last card has yet to be turned."""
        return self.problem is not None and self.turned < len(self.problem.deck)

    @property
    def count_so_far(self) -> float:
        assert self.problem
        return sum(map(self.subject.count.system.tag, self.problem.deck[: self.turned]))

    def turn(self, cards: int) -> None:
        if self.problem and self.turning:
            self.last_turned = self.problem.deck[self.turned : self.turned + cards]
            self.turned += len(self.last_turned)

    def tick(self, seconds: float) -> None:
        """Time that the player has had to look. A deck's starts with its first card."""
        if self.problem and not (self.correction or self.summary):
            self.seconds += seconds if self.turned or not self.problem.deck else 0

    def hint(self) -> None:
        self.hinted = True

    def answer(self, given: Reply) -> Attempt:
        problem, item = self.problem, self.item
        if not problem or self.turning or given not in problem.choices:
            raise InputError("That is not one of the answers on offer")
        self.keep_going()
        attempt = Attempt(item, problem, given, round(1000 * self.seconds))
        self._record(attempt)
        self._picker.record(item, attempt.correct and not self.hinted)
        self._asked += 1
        if not self.hinted:
            self.attempts.append(attempt)
        if not attempt.correct:
            self.correction = attempt
        self.last_was_hinted = self.hinted
        self._next()
        if self.passed:
            with self._recorder.history.transaction():
                self._recorder.history.add_milestone(
                    lesson_name(self.subject), self._stopwatch.now()
                )
        if not self.remaining:
            self.finish()
        return attempt

    def go_on(self) -> None:
        """From a correction."""
        self.correction = None

    def finish(self) -> None:
        recalls = dict(self._recorder.tallies.topic_recalls.items())
        due = due_items(self.subjects, recalls, self._stopwatch.today + 1)
        self.summary = replace(
            CountSummary.of(self.attempts, due),
            answered=self._asked,
            hinted=self._asked - len(self.attempts),
            pass_mark=LESSON_PASS if self.is_lesson else None,
        )

    def keep_going(self) -> None:
        """From the summary: the rest of what was stopped, or as much again."""
        self.correction = self.summary = None
        if self._length and not self.remaining:
            self._length = self._asked + self._stretch

    def _record(self, attempt: Attempt) -> None:
        problem, stopwatch = attempt.problem, self._stopwatch
        self._recorder.add_exercise(
            Exercise(
                *(stopwatch.now(), stopwatch.today, Source.DRILL, *attempt.item.topic),
                *(problem.asked, problem.choices[problem.answer], problem.choices[attempt.given]),
                correct=attempt.correct,
                hinted=self.hinted,
                millis=attempt.millis,
            )
        )

    def _next(self) -> None:
        item = self._picker.pick(None if self.is_lesson else self._length - self._asked)
        self.item = item or self.item
        self.problem = item.deal(self._chance) if item else None
        self.hinted, self.seconds, self.turned = False, 0.0, 0
        self.last_turned = ()
