"""The way that a player has chosen to count: their system, indices and ramp."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from ...counting.conventions import USUAL_CONVENTIONS, Conventions, Resolution
from ...counting.count import Count
from ...counting.defaults import USUAL_INDEX_COUNT
from ...counting.index_plays.indices import Indices
from ...counting.leaving import Leaving
from ...counting.ramp import Ramp
from ...counting.systems import HI_LO, System
from ...engine.money import Cents, dollars
from ...engine.rules import Rules

_FIRST_RAMP, _FIRST_UNIT = Ramp(((0, 1), (1, 2), (2, 4), (3, 8), (4, 12))), dollars(5)
# A number means that many of the most valuable indices, and None means all of them.
IndexChoice: TypeAlias = int | Indices | None


@dataclass(frozen=True)
class CountSetup:
    system: System = HI_LO
    conventions: Conventions = USUAL_CONVENTIONS
    indices: IndexChoice = USUAL_INDEX_COUNT
    ramp: Ramp = _FIRST_RAMP
    unit: Cents = _FIRST_UNIT
    leaving: Leaving | None = None

    @property
    def resolution(self) -> Resolution:
        return self.conventions.resolution

    def with_resolution(self, resolution: Resolution) -> "CountSetup":
        return replace(self, conventions=replace(self.conventions, resolution=resolution))

    def count_at(self, rules: Rules) -> Count:
        return Count(self.system, rules, self.conventions)

    def chosen_among(self, computed: Indices) -> Indices:
        return chosen_among(self.indices, computed)


def chosen_among(choice: IndexChoice, computed: Indices) -> Indices:
    if isinstance(choice, Indices):
        return choice
    return computed if choice is None else computed.best(choice)
