"""The rules being edited, and what is known of them so far."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ..analysis.analyst import Analyst
from ..analysis.jobs import CurveJob, EdgeJob, EffectsJob, Job, SolveJob
from ..engine.rules import RULES, Rules, Value
from ..strategy.estimates import Curve, Estimate
from ..strategy.solution import SolvedGame

ROUNDS_AN_HOUR = 80
# The fewer the decks, the larger the swings, and the less precision it takes to see them.
_CURVE_PRECISION: dict[Value, float] = {1: 0.015, 2: 0.012}
_FINEST_CURVE = 0.008
_COMMON: dict[str, tuple[Value, ...]] = {"decks": (1, 2, 4, 6, 8), "max_hands": (1, 2, 3, 4)}


class Draft:
    """Every figure is looked up by these very rules, so none can belong to an earlier draft."""

    def __init__(self, analyst: Analyst, rules: Rules) -> None:
        self._analyst, self.rules = analyst, rules

    def change(self, key: str, value: Value) -> None:
        self.rules = self.rules.changed(key, value)

    @property
    def wanted(self) -> list[Job[Any]]:
        """The main figure first, so that nothing delays it."""
        jobs = _jobs(self.rules)
        return [jobs.solved, jobs.edge, *jobs.effects, jobs.curve]

    @property
    def solved(self) -> SolvedGame | None:
        return self._analyst.answer(_jobs(self.rules).solved)

    @property
    def unsolvable(self) -> bool:
        return self._analyst.failed(_jobs(self.rules).solved)

    @property
    def estimates(self) -> tuple[Estimate, ...]:
        return self._analyst.answer(_jobs(self.rules).edge) or ()

    @property
    def effects(self) -> dict[tuple[str, Value], float]:
        answers = (self._analyst.answer(job) or {} for job in _jobs(self.rules).effects)
        return {change: effect for answer in answers for change, effect in answer.items()}

    @property
    def curve(self) -> Curve | None:
        return self._analyst.answer(_jobs(self.rules).curve)


class _Jobs(NamedTuple):
    solved: SolveJob
    edge: EdgeJob
    effects: tuple[EffectsJob, ...]  # of the common options, and then of the rare ones
    curve: CurveJob


@lru_cache(maxsize=1)
def _jobs(rules: Rules) -> _Jobs:
    """Moving the cut card changes only the edge, so the others are asked of a fresh shoe."""
    fresh, now = replace(rules, cut_card=0), rules.as_dict()
    changes = (
        tuple((key, v) for key in RULES for v in options_of(key)[rare] if v != now[key])
        for rare in (0, 1)
    )
    curve = CurveJob(fresh, _CURVE_PRECISION.get(rules.decks, _FINEST_CURVE))
    return _Jobs(
        SolveJob(fresh), EdgeJob(rules), tuple(EffectsJob(fresh, each) for each in changes), curve
    )


def options_of(key: str) -> tuple[list[Value], list[Value]]:
    """The values to show side by side, and the rarer ones to keep in a list."""
    every = list(RULES[key].options)
    common = list(_COMMON.get(key, every))
    return common, [value for value in every if value not in common]


def house_edge(analyst: Analyst, rules: Rules, solved: SolvedGame | None) -> float | None:
    """The best figure so far: simulated where there is a cut card, and otherwise exact."""
    estimates = analyst.answer(EdgeJob(rules))
    if rules.cut_card and estimates:
        return estimates[-1].edge_percent
    return solved.edge_percent if solved else None
