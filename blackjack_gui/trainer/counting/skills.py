"""The skills of a counter, and the names under which each thing to learn is remembered."""

from enum import StrEnum

from ...counting.index_plays.indices import Index
from ...counting.ramp import Ramp


class CountingSkill(StrEnum):
    """The skills that code outside their own drill refers to. A new drill may use any string."""

    TAGS = "tags"
    PAIRS = "pairs"
    COUNTDOWN = "countdown"
    TRAY = "tray"
    TRUE_COUNT = "true_count"
    INDICES = "indices"
    BETS = "bets"
    RUNNING_COUNT = "running_count"  # through a shoe, at the table


Topic = tuple[str, str]  # a skill, and one thing to learn of it
_PAST_THE_RAMP = 3


def index_topic(index: Index, count: int) -> Topic:
    """Each index is two things to learn: where it applies, and where it does not."""
    side = "from" if count >= index.index else "below"
    return (
        CountingSkill.INDICES,
        f"{index.cell.key} {index.play} {index.otherwise} {side} {index.index}",
    )


def counts_to_learn(ramp: Ramp) -> list[int]:
    """Return the counts on either side of each change of bet, and one well past each end."""
    if not (rises := ramp.changes):
        return []
    ends = rises[0] - _PAST_THE_RAMP, rises[-1] + _PAST_THE_RAMP - 1
    return sorted({*rises, *(at - 1 for at in rises), *ends})


def bet_topic(ramp: Ramp, count: int) -> Topic:
    """Return the topic of the nearest count to learn, which has the same bet."""
    nearest = min(counts_to_learn(ramp), key=lambda each: abs(each - count), default=count)
    return CountingSkill.BETS, f"{nearest}={ramp.bet(nearest):g}"
