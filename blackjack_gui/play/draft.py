"""The rules being edited, and what is known of them so far."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias

from ..analysis.analyst import Analyst
from ..analysis.jobs import CurveJob, EdgeJob, EffectsJob, Job, SolveJob
from ..engine.limits import Limits
from ..engine.rules import Rules, Value
from ..engine.venue import Pace, Venue
from ..strategy.estimates import Curve, Estimate
from ..strategy.solution import SolvedGame

Change: TypeAlias = tuple[str, Value]  # a rule's key, and another value for it
# The fewer the decks, the larger the swings, and the less precision it takes to see them.
_CURVE_PRECISION: dict[Value, float] = {1: 0.015, 2: 0.012}
_FINEST_CURVE = 0.008
_QUICK_ROUNDS = 3_000_000


class Draft:
    """Every figure is looked up by the current rules, so none can belong to an earlier draft."""

    def __init__(self, analyst: Analyst, rules: Rules, at_table: Callable[[], Venue]) -> None:
        self._analyst, self.rules, self._at_table = analyst, rules, at_table
        self.limits: Limits | None = None  # None leaves the table's as they are
        self.pace: Pace | None = None  # as does this
        self._asked: list[EffectsJob] = []

    @property
    def venue(self) -> Venue:
        table = self._at_table()
        return Venue(self.rules, self.limits or table.limits, self.pace or table.pace)

    def change(self, key: str, value: Value) -> None:
        self.rules = self.rules.changed(key, value)

    def wanted(self, in_view: Sequence[Change], *, curve: bool) -> list[Job[Any]]:
        """Return the jobs in order: the main figure, the prices in view, and the simulations."""
        simulations = self._edge_job, *[self._curve_job] * curve
        return [_solve_job(self.rules), *self._effects_jobs(in_view), *simulations]

    def spare_time_jobs(self, pointed: Rules | None, offered: Iterable[Rules]) -> list[Job[Any]]:
        """Return the simulations that the next click may ask for, to run in spare time. If they
        take long, only the rules under the pointer are worth the battery."""
        last = self.estimates[-1] if self.estimates else None
        quick = last and last.progress == 1 and last.rounds <= _QUICK_ROUNDS
        likely = [pointed, *(offered if quick else ())]
        players = self.venue.players
        return [EdgeJob(rules, players) for rules in likely if rules and rules.cut_card]

    @property
    def solved(self) -> SolvedGame | None:
        return self._analyst.answer(_solve_job(self.rules))

    @property
    def unsolvable(self) -> bool:
        return self._analyst.failed(_solve_job(self.rules))

    @property
    def estimates(self) -> tuple[Estimate, ...]:
        return self._analyst.answer(self._edge_job) or ()

    @property
    def effects(self) -> dict[Change, float]:
        answers = (self._analyst.answer(job) or {} for job in self._still_asked())
        return {change: effect for answer in answers for change, effect in answer.items()}

    @property
    def curve(self) -> Curve | None:
        return self._analyst.answer(self._curve_job)

    @property
    def _edge_job(self) -> EdgeJob:
        return EdgeJob(self.rules, self.venue.players)

    @property
    def _curve_job(self) -> CurveJob:
        precision = _CURVE_PRECISION.get(self.rules.decks, _FINEST_CURVE)
        return CurveJob(_solve_job(self.rules).rules, precision, self.venue.players)

    def _still_asked(self) -> list[EffectsJob]:
        fresh = _solve_job(self.rules).rules
        return [job for job in self._asked if job.rules == fresh]

    def _effects_jobs(self, changes: Sequence[Change]) -> list[EffectsJob]:
        """Return jobs for these changes. New ones get a further job, so none is priced twice."""
        self._asked = self._still_asked()
        asked = {change for job in self._asked for change in job.changes}
        if new := tuple(change for change in changes if change not in asked):
            self._asked.append(EffectsJob(_solve_job(self.rules).rules, new))
        return [job for job in self._asked if not set(job.changes).isdisjoint(changes)]


@lru_cache(maxsize=1)
def _solve_job(rules: Rules) -> SolveJob:
    """Moving the cut card changes only the edge, so all else is asked of a fresh shoe."""
    return SolveJob(fresh_shoe(rules))


def fresh_shoe(rules: Rules) -> Rules:
    return replace(rules, cut_card=0)
