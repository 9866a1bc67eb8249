"""The words for what the player did, what is right, and what the difference costs."""

from ...engine.hand import Action, Question
from ...strategy.clauses import DOING
from ..grading.grades import Advice, Grade, Verdict

_DONE = {
    Action.STAND: "stood",
    Action.HIT: "hit",
    Action.DOUBLE: "doubled",
    Action.SPLIT: "split",
    Action.SURRENDER: "surrendered",
    Action.DECLINE: "played on",
}


def offer_name(advice: Advice) -> str:
    return "even money" if advice.is_even_money else "insurance"


def done(advice: Advice, action: Action) -> str:
    """Return words such as `stood` or `took insurance`."""
    if advice.situation.question is Question.INSURANCE:
        return f"{'took' if action is Action.INSURE else 'declined'} {offer_name(advice)}"
    return "rescued" if _is_rescue(advice, action) else _DONE[action]


def to_do(advice: Advice, action: Action) -> str:
    """Return words such as `stand` or `take insurance`."""
    if advice.situation.question is Question.INSURANCE:
        return f"{'take' if action is Action.INSURE else 'decline'} {offer_name(advice)}"
    if action is Action.DECLINE:
        return "play on"
    return "rescue" if _is_rescue(advice, action) else action.lower()


def doing(advice: Advice, action: Action) -> str:
    """Return words such as `standing` or `insurance`."""
    if advice.situation.question is Question.INSURANCE:
        return offer_name(advice) if action is Action.INSURE else "declining"
    return "rescuing" if _is_rescue(advice, action) else DOING[action]


def what_is_right(advice: Advice, grade: Grade | None) -> str:
    if grade and grade.verdict.correct:
        return "That is right." if grade.verdict is Verdict.RIGHT else "That is fine here."
    if advice.best in (Action.INSURE, Action.DECLINE):
        return f"{doing(advice, advice.best).capitalize()} is right."
    return f"{'Rescue' if _is_rescue(advice, advice.best) else advice.best.title()} is right."


def _is_rescue(advice: Advice, action: Action) -> bool:
    return action is Action.SURRENDER and advice.situation.stake.doubled
