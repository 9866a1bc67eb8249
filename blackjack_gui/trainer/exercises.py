"""The record of answers that are not plays of a hand: those of a counter."""

from enum import StrEnum
from typing import NamedTuple

from ..counting.indices import Index
from ..counting.ramp import Ramp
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
_PAST_THE_RAMP = 3


def index_topic(index: Index, count: int) -> Topic:
    """Each index is two things to learn: where it applies, and where it does not."""
    side = "from" if count >= index.index else "below"
    return Knack.INDICES, f"{index.cell.key} {index.play} {index.otherwise} {side} {index.index}"


def counts_to_learn(ramp: Ramp) -> list[int]:
    """Those on either side of each change of bet, and one well past each end."""
    if not (rises := ramp.changes):
        return []
    ends = rises[0] - _PAST_THE_RAMP, rises[-1] + _PAST_THE_RAMP - 1
    return sorted({*rises, *(at - 1 for at in rises), *ends})


def bet_topic(ramp: Ramp, count: int) -> Topic:
    """That of the nearest count to learn, which has the same bet."""
    nearest = min(counts_to_learn(ramp), key=lambda each: abs(each - count), default=count)
    return Knack.BETS, f"{nearest}={ramp.bet(nearest):g}"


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
