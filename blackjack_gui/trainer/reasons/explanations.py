"""Why a play is right: the rule that covers the hand, and the cause of it."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.hand import Action, Question
from ...strategy.clauses import DOING
from ..grading.grades import Advice
from ..grading.standards import CountIndices
from .causes import cause, offer_name
from .index_reasons import index_cause, index_rule
from .quoted_rule import rule_for

_FAR_FROM_SURRENDER = 0.05  # of the bet


class Reason(NamedTuple):
    rule: str
    cause: str

    def __str__(self) -> str:
        return f"{self.rule} {self.cause}"


def headline(advice: Advice) -> str:
    """Return words such as `Hit soft 18 against a 9`."""
    now = advice.situation
    if now.question is Question.INSURANCE:
        return f"{'Take' if advice.best is Action.INSURE else 'Decline'} {offer_name(advice)}"
    verbs = {Action.STAND: "Stand on", Action.DECLINE: "Play on with"}
    return f"{verbs.get(advice.best, advice.best.title())} {advice.cell}"


@lru_cache(maxsize=4)  # the window asks again in every frame
def explain(advice: Advice, chosen: Action | None = None) -> Reason:
    """Argue against the chosen play or, for a hint or a right play, the most tempting one."""
    said = _explained(advice, chosen)
    if (better := advice.unaffordable) and chosen in (None, advice.best):
        doing = DOING[better].capitalize()
        return said._replace(cause=f"{doing} is better, but it takes a second bet, which you lack.")
    return said


def _explained(advice: Advice, chosen: Action | None) -> Reason:
    others = [action for action in advice.values if action is not advice.best]
    if isinstance(standard := advice.standard, CountIndices):
        wrong = chosen if chosen in others else None
        return Reason(index_rule(advice, standard, wrong), index_cause(advice, standard, wrong))
    rival = chosen if chosen and chosen in others else _tempting(advice, others)
    if rival is None:
        finished = advice.situation.question is Question.PLAY
        rule = "This hand takes no more cards." if finished else rule_for(advice, None)
        return Reason(rule, f"{DOING[advice.best].capitalize()} is the only play open to you.")
    return Reason(rule_for(advice, rival), cause(advice, rival))


def reason(advice: Advice, chosen: Action | None = None) -> str:
    return str(explain(advice, chosen))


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
