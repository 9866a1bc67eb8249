"""Spaced repetition by fsrs. It counts whole days, so it gets a day's first unhinted answer."""

from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple, TypeVar

from fsrs import Card, Rating, Scheduler, State

from ...strategy.rows import Cell

Fact = tuple[Cell, str]  # a cell with its answer, so that a changed answer is learnt anew
_Key = TypeVar("_Key")
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Recall(NamedTuple):
    stability: float
    difficulty: float
    day: int  # the date's ordinal, when it was last asked
    lapses: int


def day_of(moment: float) -> int:
    """Return the ordinal of the local date at this timestamp."""
    return date.fromtimestamp(moment).toordinal()


def reviewed(before: Recall | None, right: bool, day: int) -> Recall:
    trusted = None if before and _is_misdated(before, day) else before
    if trusted and day <= trusted.day:
        return trusted
    card = _card(trusted) if trusted else Card(card_id=0, due=_moment(day))
    after, _ = _SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, _moment(day))
    assert after.stability is not None and after.difficulty is not None
    return Recall(
        after.stability, after.difficulty, day, (before.lapses if before else 0) + (not right)
    )


def forgotten(recall: Recall, day: int) -> float:
    """Return the chance of forgetting by the next day, which is when today's practice must pay."""
    if _is_misdated(recall, day):
        return 1
    return 1 - _SCHEDULER.get_card_retrievability(_card(recall), _moment(max(day, recall.day) + 1))


def is_due(recall: Recall, day: int) -> bool:
    """True if fsrs would ask again by this day. Stability is the days until recall is 90%."""
    return _is_misdated(recall, day) or day >= recall.day + max(1, round(recall.stability))


def not_asked_on(day: int, recalls: Mapping[_Key, Recall]) -> dict[_Key, Recall]:
    return {key: recall for key, recall in recalls.items() if recall.day != day}


def _is_misdated(recall: Recall, day: int) -> bool:
    """True if a wrong clock dated the recall in the future. A flight west can lose one day."""
    return recall.day > day + 1


def _card(recall: Recall) -> Card:
    last = _moment(recall.day)
    return Card(0, State.Review, None, recall.stability, recall.difficulty, last, last)


def _moment(day: int) -> datetime:
    return datetime.fromordinal(day).replace(tzinfo=UTC)
