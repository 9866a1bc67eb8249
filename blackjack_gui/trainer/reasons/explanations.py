"""A correction in words: what was done, what is right, the rule, and the cause."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.hand import Action, Question
from ...strategy.clauses import DOING
from ..grading.grades import Advice
from ..grading.standards import CountIndices
from .causes import cause
from .index_reasons import index_cause, index_rule
from .quoted_rule import rule_for
from .verdicts import done, what_is_right

_FAR_FROM_SURRENDER = 0.05  # of the bet


class Reason(NamedTuple):
    did: str  # empty in a hint
    right: str
    rule: str
    cause: str  # which can be read alone, beside the cards

    @property
    def verdict(self) -> str:
        return f"{self.did} {self.right}".strip()

    def __str__(self) -> str:
        return f"{self.verdict} {self.rule} {self.cause}"


@lru_cache(maxsize=8)  # the window asks again in every frame
def explain(advice: Advice, chosen: Action | None = None) -> Reason:
    """Argue against the chosen play or, for a hint or a right play, the most tempting one."""
    grade = advice.grade(chosen) if chosen and chosen in advice.values else None
    did = f"You {done(advice, grade.chosen)}." if grade else ""
    right = what_is_right(advice, grade)
    rule, why = _rule_and_cause(advice, chosen, f"{did} {right}")
    if (better := advice.unaffordable) and chosen in (None, advice.best):
        why = f"{DOING[better].capitalize()} is better, but it takes a second bet, which you lack."
    return Reason(did, right, rule, why)


def _rule_and_cause(advice: Advice, chosen: Action | None, verdict: str) -> tuple[str, str]:
    others = [action for action in advice.values if action is not advice.best]
    if isinstance(standard := advice.standard, CountIndices):
        wrong = chosen if chosen in others else None
        rule = index_rule(advice, standard, wrong)
        return rule, index_cause(advice, standard, wrong, f"{verdict} {rule}")
    rival = chosen if chosen and chosen in others else _tempting(advice, others)
    if rival is None:
        finished = advice.situation.question is Question.PLAY
        rule = "This hand takes no more cards." if finished else rule_for(advice, None)
        return rule, f"{DOING[advice.best].capitalize()} is the only play open to you."
    return rule_for(advice, rival), cause(advice, rival)


def _tempting(advice: Advice, others: list[Action]) -> Action | None:
    if advice.by_chart in others:
        return advice.by_chart
    if others and advice.grade(others[0]).verdict.correct:
        return others[0]
    if Action.SPLIT in others:
        return Action.SPLIT
    # Surrender is often second on paper where no player would think of it.
    near = advice.values[advice.best] - _FAR_FROM_SURRENDER
    likely = [a for a in others if a is not Action.SURRENDER or advice.values[a] > near]
    return next(iter(likely or others), None)
