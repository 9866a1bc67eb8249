"""The record of answers that are not plays of a hand: those of a counter."""

from typing import NamedTuple

from .decisions import Source


class Exercise(NamedTuple):
    """A first answer. Its texts are kept for people to read; only `correct` is counted."""

    at: float
    day: int  # the ordinal of the player's own date
    source: Source
    skill: str
    topic: str  # what there is to learn, with its answer, so that a changed one is learnt anew
    asked: str
    answer: str
    given: str
    correct: bool
    hinted: bool = False
    millis: int = 0
    bankroll_id: int | None = None
    round_id: int | None = None
    paid: float = 0  # what an error at the table cost on average, in cents
