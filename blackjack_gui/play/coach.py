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
from ..trainer.grading import Advice, Grade, Verdict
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
        self.corrections: list[Grade] = []  # of the round on the table, in the order played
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
        if advice and judgement.first:
            self.recent.appendleft(advice.grade(action))
        if advice and not judgement.stopped:
            self._correct(advice.grade(earlier.action if earlier and not wrong else action))
        self.stop = Stop(action, standard) if judgement.stopped else None
        self.hinted &= judgement.stopped
        return judgement

    def note_late(self, grade: Grade, *, on_table: bool) -> None:
        """Of a play made before its rules were solved, whose round may have been swept away."""
        self.recent.appendleft(grade)
        if on_table:
            self._correct(grade)

    @property
    def _standards(self) -> list[StandardName]:
        """The first that is ready applies. A player who is shown the shoe's values is held to
        them, and a play that was stopped stays under the standard that stopped it."""
        if self.stop:
            return [self.stop.standard]
        settings = self._settings()
        shown = settings.show_shoe_values and settings.mode is not Mode.EXAM
        return [StandardName.SHOE] * shown + [settings.standard]

    def _correct(self, grade: Grade) -> None:
        if grade.verdict is not Verdict.RIGHT:
            self.corrections.append(grade)
