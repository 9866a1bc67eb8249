"""The skills of a counter, and the names under which each thing to learn is remembered."""

from enum import StrEnum

from ...counting.index_plays.indices import Index
from ...counting.ramp import Ramp
from .setup import CountSetup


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
    ACES = "aces"  # of a side count, at the table
    KEEPING_UP = "keeping_up"


Topic = tuple[str, str]  # a skill, and one thing to learn of it
_PAST_THE_RAMP = 3


def index_topic(index: Index, count: int) -> Topic:
    """Each index is two things to learn: where it applies, and where it does not."""
    side = "from" if count >= index.index else "below"
    return (
        CountingSkill.INDICES,
        f"{index.cell.key} {index.play} {index.otherwise} {side} {index.index}",
    )


def counts_to_learn(setup: CountSetup) -> list[int]:
    """Return the counts on either side of each change of bet, and one well past each end."""
    rises = setup.ramp.changes
    if leaving := setup.leaving:
        rises = [leaving.at + 1, *(at for at in rises if at > leaving.at + 1)]
    if not rises:
        return []
    ends = rises[0] - _PAST_THE_RAMP, rises[-1] + _PAST_THE_RAMP - 1
    return sorted({*rises, *(at - 1 for at in rises), *ends})


def bet_topic(setup: CountSetup, count: int) -> Topic:
    """Return the topic of the nearest count to learn, which has the same bet."""
    nearest = min(counts_to_learn(setup), key=lambda each: abs(each - count), default=count)
    if setup.leaving and nearest <= setup.leaving.at:
        return CountingSkill.BETS, f"{nearest}=leave"
    return CountingSkill.BETS, f"{nearest}={step_name(setup.ramp, nearest)}"


def step_name(ramp: Ramp, count: int) -> str:
    return f"{ramp.spots_at(count)}x".removeprefix("1x") + f"{ramp.bet(count):g}"


def step_in(topic: str) -> str:
    """Return the `step_name` in a bet's topic."""
    return topic.partition("=")[2]
