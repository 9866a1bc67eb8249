"""Rate systems by their betting and insurance correlations with the effects of removal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..engine.cards import TEN, VALUES
from ..engine.rules import Rules
from .count import Count, why_not_count
from .systems import System

_TO_INSURANCE = [-float(value == TEN) for value in VALUES]  # a card's removal, to scale


class Rating(NamedTuple):
    name: str
    tags: tuple[float, ...]
    betting_correlation: float | None  # None where no card's removal changes anything
    insurance_correlation: float | None
    true_count: bool  # or else the running count is used as it is
    start: float  # the running count after a shuffle
    note: str | None


@dataclass(frozen=True)
class SystemsReport:
    rules: Rules
    effects_of_removal: tuple[float, ...]  # the player's gain in points, ace to ten
    systems: tuple[Rating, ...]
    note: str | None  # why no count is of use at this table


def rate(rules: Rules, effects: Sequence[float], systems: Sequence[System]) -> SystemsReport:
    def correlation(system: System, removals: Sequence[float]) -> float | None:
        if rules.infinite:
            return None
        spread = np.cov(system.tags, removals, fweights=rules.shoe_counts)
        return float(spread[0, 1] / np.sqrt(spread[0, 0] * spread[1, 1]))

    def rating(system: System) -> Rating:
        count = Count(system, rules)
        correlations = correlation(system, effects), correlation(system, _TO_INSURANCE)
        kept = (0, None) if rules.infinite else (count.start, count.note)
        return Rating(system.name, system.tags, *correlations, count.is_true, *kept)

    return SystemsReport(rules, tuple(effects), tuple(map(rating, systems)), why_not_count(rules))
