"""Grades decisions and records them, at the table and in drills alike."""

from collections.abc import Callable

from ..analysis.analyst import Analyst
from ..analysis.jobs import SolveJob
from ..engine.hand import Action
from ..engine.rules import Rules
from ..engine.situation import Situation
from ..storage.records import Decision
from ..storage.store import Store
from ..strategy.solution import SolvedGame
from ..trainer.grading import Advice, Grade, advise

RECENT = 16  # grades that are kept at hand, to be listed


class Coach:
    def __init__(self, store: Store, analyst: Analyst, clock: Callable[[], float]) -> None:
        self.store, self.clock, self._analyst = store, clock, analyst
        self._unsolved = store.history.unsolved_rules()
        self._asked_at = clock()

    def solved(self, rules: Rules) -> SolvedGame | None:
        return self._analyst.answer(SolveJob(rules))

    def advice(self, rules: Rules, now: Situation) -> Advice | None:
        solved = self.solved(rules)
        return advise(solved, now, self.store.settings.standard) if solved else None

    def start_timing(self) -> None:
        """The player has just been shown a question."""
        self._asked_at = self.clock()

    def decision(self, rules: Rules, now: Situation, chosen: Action, hinted: bool) -> Decision:
        at = self.clock()
        millis = max(0, round(1000 * (at - self._asked_at)))
        return Decision(at, rules, now, chosen, hinted, millis, self.store.settings.standard)

    def record(self, decision: Decision, grade: Grade | None) -> None:
        self.store.history.add_decision(decision, grade)
        if not grade:
            self.expect(decision.rules)

    def expect(self, rules: Rules) -> None:
        """Something stored under these rules may be waiting for them to be solved."""
        if rules not in self._unsolved:
            self._unsolved.append(rules)

    @property
    def wanted(self) -> list[SolveJob]:
        return [SolveJob(rules) for rules in self._unsolved[:3]]

    def catch_up(self) -> list[tuple[Decision, Grade]]:
        """Grade the decisions that were made before the solver was ready."""
        graded = []
        for rules in list(self._unsolved):
            if solved := self.solved(rules):
                self._unsolved.remove(rules)
                graded += self.store.history.catch_up(solved)
        return graded
