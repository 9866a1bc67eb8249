"""A counter's stored answers that are not plays of a hand, such as bets and counts."""

from typing import NamedTuple

from .decisions import Source


class Exercise(NamedTuple):
    """A counter's first answer. Only `correct` is tallied; the texts are for people to read."""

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
