"""How far a player is from the best play of one game."""

from collections.abc import Iterable
from enum import Enum
from math import exp
from typing import NamedTuple

from .syllabus import CellFacts

_READY, _NEARLY = 0.1, 0.5  # points of edge given away
ENOUGH_DECISIONS = 200  # fewer say little


class Stage(Enum):
    UNTESTED = "Not tested yet"
    LEARNING = "Not ready yet"
    NEARLY = "Nearly ready"
    READY = "Ready for the casino"


class Readiness(NamedTuple):
    """What a player gives away to the house, in percent of the bet."""

    mistakes: float
    unmet: float
    decisions: int

    @property
    def stage(self) -> Stage:
        given_away = self.mistakes + self.unmet
        if not self.decisions:
            return Stage.UNTESTED
        if given_away < _READY and self.decisions >= ENOUGH_DECISIONS:
            return Stage.READY
        return Stage.NEARLY if given_away < _NEARLY else Stage.LEARNING


def untaught_miss_chance(gap: float) -> float:
    """Model a beginner, for whom a near tie is a coin toss and an obvious play is seldom missed."""
    return 0.5 * exp(-gap / 0.25)


def untaught_percent(topics: Iterable[CellFacts]) -> float:
    """Return what a beginner's misses in these cells add to the house edge."""
    return 100 * sum(t.frequency * t.gap * untaught_miss_chance(t.gap) for t in topics)
