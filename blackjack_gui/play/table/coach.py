"""The trainer at the table: judges each answer, and remembers what it has said."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...engine.hand import Action
from ...engine.rules import Rules
from ...engine.situation import Situation
from ...storage.history.stored_game import StoppedPlay
from ...storage.settings.values import Mode, Settings
from ...trainer.counting.bet_grades import LEAVING, BetAdvice, Stakes
from ...trainer.counting.count_grades import CountGrade, with_aces
from ...trainer.grading.grades import Advice, Grade, Verdict
from ...trainer.grading.index_plays import CountCall
from ...trainer.grading.standards import StandardName
from ..adviser import Adviser

RECENT = 16  # grades that are kept at hand, to be listed


class Judgement(NamedTuple):
    advice: Advice | None  # None while the rules are being solved
    standard: StandardName
    first: bool  # the first answer to this question, and so the one that counts
    hinted: bool
    stopped: bool
    call: CountCall | None


class Coach:
    def __init__(
        self, adviser: Adviser, settings: Callable[[], Settings], mode: Callable[[], Mode]
    ) -> None:
        self._adviser, self._settings, self._mode = adviser, settings, mode
        self.stop: StoppedPlay | None = None
        self.hinted = False
        self.corrections: list[Grade] = []  # of the round on the table, in the order played
        self.recent: deque[Grade | CountGrade] = deque(maxlen=RECENT)  # first answers, latest first
        self.stopped_bets: Stakes = ()  # the first try, until the round is dealt
        self.is_leaving = False  # that try was to leave, and no bet has been put right since
        self.count_remark: CountGrade | None = None  # on the last bet, or on the count as said
        self.count_gain = 0.0  # of the round in play

    def wanted(self, rules: Rules, now: Situation) -> list[Job[Any]]:
        return self._adviser.wanted(rules, now, self._standards[0])

    def advice(self, rules: Rules, now: Situation, call: CountCall | None) -> Advice | None:
        call = self._settled(now, call)
        found = (self._adviser.advice(rules, now, standard, call) for standard in self._standards)
        return next(filter(None, found), None)

    def judge(
        self, rules: Rules, now: Situation, action: Action, call: CountCall | None
    ) -> Judgement:
        """A wrong play may be stopped. The same play again then goes through."""
        advice, earlier = self.advice(rules, now, call), self.stop
        standard = advice.standard.name if advice else self._standards[-1]
        call = None if standard is StandardName.SHOE else self._settled(now, call)
        wrong = advice is not None and not advice.grade(action).verdict.correct
        insists = earlier is not None and action is earlier.action
        judgement = Judgement(
            advice,
            standard,
            first=earlier is None and len(now.legal) > 1,
            hinted=self.hinted or standard is StandardName.SHOE,
            stopped=wrong and not insists and self._mode() is Mode.STOP,
            call=call,
        )
        if advice:
            grade = replace(advice.grade(action), made=not judgement.stopped)
            if judgement.first:
                self.recent.appendleft(grade)
            elif insists and self.recent and self.recent[0] == grade:
                self.recent[0] = grade
            if not judgement.stopped:
                self._add_correction(
                    advice.grade(earlier.action) if earlier and not wrong else grade
                )
        self.stop = StoppedPlay(action, standard, call) if judgement.stopped else None
        self.hinted &= judgement.stopped
        return judgement

    def stops_bets(self, advice: BetAdvice, bets: Stakes) -> bool:
        """Only a first try is stopped, so dealing again insists."""
        if self.stopped_bets:
            return False
        self.recent.appendleft(grade := advice.grade(bets))
        if not grade.correct and self._mode() is Mode.STOP:
            self.stopped_bets, self.is_leaving, self.count_remark = bets, bets == LEAVING, None
            self.corrections.clear()
        return bool(self.stopped_bets)

    def begin_round(self, bet: CountGrade | None, count_gain: float) -> None:
        self.corrections.clear()
        self.forget_bets()
        self.count_remark, self.count_gain = bet if bet and not bet.correct else None, count_gain

    def forget_bets(self) -> None:
        """Forget what was said of the bets, once they are dealt to or their shoe has gone."""
        self.stopped_bets, self.hinted, self.count_remark = (), False, None
        self.is_leaving = False

    def note_count(self, grade: CountGrade) -> None:
        self.corrections.clear()
        self.recent.appendleft(grade)
        self.count_remark = grade

    def note_aces(self, grade: CountGrade) -> CountGrade:
        """Return the word on the aces, joined to that on the running count just before."""
        self.recent.appendleft(grade)
        self.count_remark = with_aces(self.count_remark, grade) if self.count_remark else grade
        return self.count_remark

    def note_late(self, grade: Grade, *, on_table: bool) -> None:
        """Note a play that was graded late, whose round may have left the table by now."""
        grade = replace(grade, made=True)
        self.recent.appendleft(grade)
        if on_table:
            self._add_correction(grade)

    @property
    def _standards(self) -> list[StandardName]:
        """The standards to try; the first that is ready applies. A player who is shown the shoe's
        values is held to them, and a stopped play stays under the standard that stopped it."""
        if self.stop:
            return [self.stop.standard]
        settings = self._settings()
        shown = settings.show_shoe_values and settings.mode is not Mode.EXAM
        return [StandardName.SHOE] * shown + [settings.standard]

    def _settled(self, now: Situation, call: CountCall | None) -> CountCall | None:
        return self.stop.call if self.stop else call and self._adviser.settled(now, call)

    def _add_correction(self, grade: Grade) -> None:
        if grade.verdict is not Verdict.RIGHT or grade.advice.unaffordable:
            self.corrections.append(grade)
