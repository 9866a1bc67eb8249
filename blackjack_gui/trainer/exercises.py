"""The record of answers that are not plays of a hand: those of a counter."""

from enum import StrEnum
from typing import NamedTuple

from .decisions import Source


class Knack(StrEnum):
    """What a counter must be able to do, in the order in which it is learnt."""

    TAGS = "tags"
    PAIRS = "pairs"
    COUNTDOWN = "countdown"
    TRAY = "tray"
    TRUE_COUNT = "true_count"
    INDICES = "indices"
    BETS = "bets"
    RUNNING_COUNT = "running_count"  # through a shoe, at the table


Topic = tuple[Knack, str]


class Exercise(NamedTuple):
    """A first answer. Its texts are kept for people to read; only `correct` is counted."""

    at: float
    day: int  # the ordinal of the player's own date
    source: Source
    knack: Knack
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
