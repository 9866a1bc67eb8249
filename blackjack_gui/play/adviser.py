"""Gives advice by any standard, once the worker has answered what that needs."""

from functools import lru_cache
from typing import Any

from ..analysis.analyst import Analyst
from ..analysis.checks import check_hand
from ..analysis.indices import CountValuesJob, IndicesJob
from ..analysis.jobs import Job, ShoeJob, SolveJob
from ..analysis.planning_jobs import SpotCorrelationJob
from ..counting.count import Count
from ..engine.errors import InputError
from ..engine.rules import Rules
from ..engine.situation import Situation
from ..strategy.solution import SolvedGame
from ..trainer.grading.grades import Advice, advise
from ..trainer.grading.index_plays import CountCall, CountStudy
from ..trainer.grading.standards import ExactShoe, StandardName, standard_for


class Adviser:
    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst
        self._correlations: dict[Rules, float] = {}  # the analyst forgets, and these are small

    def solved(self, rules: Rules) -> SolvedGame | None:
        return self._analyst.answer(SolveJob(rules))

    def study(self, count: Count) -> CountStudy | None:
        indices, values = map(self._analyst.answer, study_jobs(count))
        return None if indices is None or values is None else CountStudy(indices, values)

    def spot_correlation(self, rules: Rules) -> float | None:
        if found := self._analyst.answer(SpotCorrelationJob(rules)):
            self._correlations[rules] = found
        return self._correlations.get(rules)

    def wanted_for_spots(self, rules: Rules) -> list[Job[Any]]:
        job = SpotCorrelationJob(rules)
        return [] if self.spot_correlation(rules) or self._analyst.failed(job) else [job]

    def settled(self, now: Situation, call: CountCall) -> CountCall:
        """Apply the indices to a pending call. It stays pending until the worker has answered."""
        method = call.reading.method
        solved, study = self.solved(method.rules), self.study(method)
        return call.settled(study, solved.chart, now) if solved and study else call

    def wanted(self, rules: Rules, now: Situation, standard: StandardName) -> list[Job[Any]]:
        shoe = _shoe_job(rules, now) if standard is StandardName.SHOE else None
        return [SolveJob(rules), *([shoe] if shoe else [])]

    def advice(
        self, rules: Rules, now: Situation, standard: StandardName, call: CountCall | None = None
    ) -> Advice | None:
        if not (solved := self.solved(rules)) or (call and call.is_pending):
            return None
        if standard is not StandardName.SHOE:
            return advise(standard_for(standard, solved, call), now)
        job = _shoe_job(rules, now)
        values = self._analyst.answer(job) if job else None
        return advise(ExactShoe(solved, values), now) if values else None


def study_jobs(count: Count) -> list[Job[Any]]:
    asked = count.rules, count.system, count.conventions
    return [IndicesJob(*asked), CountValuesJob(*asked)]


def study_now(count: Count) -> CountStudy:
    """Work out a study in this process, for callers that have no worker."""
    (indices,), (values,) = (job.run() for job in study_jobs(count))
    return CountStudy(indices, values)


@lru_cache(maxsize=4)
def _shoe_job(rules: Rules, now: Situation) -> ShoeJob | None:
    """Return the job for the unseen cards, hole card included, or None if too few are left."""
    if rules.infinite:
        return None
    shoe = tuple(map(sum, zip(now.shoe.unseen(rules), now.alone.seen, strict=True)))
    try:
        check_hand(rules, now.values, now.up.value, shoe)
    except InputError:
        return None
    return ShoeJob(rules, now.values, now.up.value, shoe, now.stake)
