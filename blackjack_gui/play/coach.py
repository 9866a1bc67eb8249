"""The trainer at the table: judges each answer, and remembers what it has said."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from ..analysis.jobs import Job
from ..engine.hand import Action
from ..engine.rules import Rules
from ..engine.situation import Situation
from ..storage.records import Stop
from ..storage.settings import Mode, Settings
from ..trainer.grading import Advice, Grade
from ..trainer.standards import StandardName
from .adviser import Adviser

RECENT = 16  # grades that are kept at hand, to be listed


class Judgement(NamedTuple):
    advice: Advice | None  # None while the rules are being solved
    standard: StandardName
    first: bool  # the first answer to this question, and so the one that counts
    hinted: bool
    stopped: bool


class Coach:
    def __init__(self, adviser: Adviser, settings: Callable[[], Settings]) -> None:
        self._adviser, self._settings = adviser, settings
        self.stop: Stop | None = None
        self.hinted = False
        self.feedback: Grade | None = None  # on the latest decision
        self.recent: deque[Grade] = deque(maxlen=RECENT)  # first answers, the latest first

    def wanted(self, rules: Rules, now: Situation) -> list[Job[Any]]:
        return self._adviser.wanted(rules, now, self._standards[0])

    def advice(self, rules: Rules, now: Situation) -> Advice | None:
        found = (self._adviser.advice(rules, now, standard) for standard in self._standards)
        return next(filter(None, found), None)

    def judge(self, rules: Rules, now: Situation, action: Action) -> Judgement:
        """A wrong play may be stopped. The same play again then goes through."""
        advice, earlier = self.advice(rules, now), self.stop
        standard = advice.standard.name if advice else self._standards[-1]
        wrong = advice is not None and not advice.grade(action).verdict.correct
        insists = earlier is not None and action is earlier.action
        judgement = Judgement(
            advice,
            standard,
            first=earlier is None and len(now.legal) > 1,
            hinted=self.hinted or standard is StandardName.SHOE,
            stopped=wrong and not insists and self._settings().mode is Mode.STOP,
        )
        if judgement.first:
            self._note(advice.grade(action) if advice else None)
        elif earlier:
            self.feedback = advice.grade(action if wrong else earlier.action) if advice else None
        self.stop = Stop(action, standard) if judgement.stopped else None
        self.hinted &= judgement.stopped
        return judgement

    def note_late(self, grade: Grade) -> None:
        """Several may come at once, and an error must not be hidden by a right play after it."""
        earlier = self.feedback
        self._note(grade)
        if earlier and not earlier.verdict.correct and grade.verdict.correct:
            self.feedback = earlier

    @property
    def _standards(self) -> list[StandardName]:
        """The first that is ready applies. A player who is shown the shoe's values is held to
        them, and a play that was stopped stays under the standard that stopped it."""
        if self.stop:
            return [self.stop.standard]
        settings = self._settings()
        return [StandardName.SHOE] * settings.show_shoe_values + [settings.standard]

    def _note(self, grade: Grade | None) -> None:
        self.feedback = grade
        if grade:
            self.recent.appendleft(grade)
