"""Gives advice by any standard, once the worker has answered what that needs."""

from functools import lru_cache
from typing import Any

from ..analysis.analyst import Analyst
from ..analysis.checks import check_hand
from ..analysis.jobs import Job, ShoeJob, SolveJob
from ..engine.errors import InputError
from ..engine.rules import Rules
from ..engine.situation import Situation
from ..strategy.solution import SolvedGame
from ..trainer.grading import Advice, advise
from ..trainer.standards import ExactShoe, StandardName, fresh_shoe_standard


class Adviser:
    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst

    def solved(self, rules: Rules) -> SolvedGame | None:
        return self._analyst.answer(SolveJob(rules))

    def wanted(self, rules: Rules, now: Situation, standard: StandardName) -> list[Job[Any]]:
        shoe = _shoe_job(rules, now) if standard is StandardName.SHOE else None
        return [SolveJob(rules), *([shoe] if shoe else [])]

    def advice(self, rules: Rules, now: Situation, standard: StandardName) -> Advice | None:
        if not (solved := self.solved(rules)):
            return None
        if standard is not StandardName.SHOE:
            return advise(fresh_shoe_standard(standard, solved), now)
        job = _shoe_job(rules, now)
        values = self._analyst.answer(job) if job else None
        return advise(ExactShoe(solved, values), now) if values else None


@lru_cache(maxsize=4)
def _shoe_job(rules: Rules, now: Situation) -> ShoeJob | None:
    """For the cards not seen, among which the hole card counts. None if too few are left."""
    if rules.infinite:
        return None
    shoe = tuple(map(sum, zip(now.shoe.unseen(rules), now.alone.seen, strict=True)))
    try:
        check_hand(rules, now.values, now.up.value, shoe)
    except InputError:
        return None
    return ShoeJob(rules, now.values, now.up.value, shoe, now.stake)
