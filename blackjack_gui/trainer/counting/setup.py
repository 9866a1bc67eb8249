"""The way that a player has chosen to count: their system, indices and ramp."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ...counting.by_count import CardCounter
from ...counting.conventions import USUAL_CONVENTIONS, Conventions, Resolution
from ...counting.count import LARGEST_COUNT, Count
from ...counting.defaults import USUAL_INDEX_COUNT
from ...counting.index_plays.computed_indices import ComputedIndices, IndexChoice
from ...counting.index_plays.indices import Indices
from ...counting.leaving import Leaving
from ...counting.ramp import Ramp
from ...counting.systems import HI_LO, System
from ...engine.limits import Limits
from ...engine.money import Cents, dollars
from ...engine.rules import Rules
from ...engine.venue import Venue

_FIRST_RAMP, _FIRST_UNIT = Ramp(((0, 1), (1, 2), (2, 4), (3, 8), (4, 12))), dollars(5)


@dataclass(frozen=True)
class CountSetup:
    system: System = HI_LO
    conventions: Conventions = USUAL_CONVENTIONS
    indices: IndexChoice = USUAL_INDEX_COUNT
    ramp: Ramp = _FIRST_RAMP
    unit: Cents = _FIRST_UNIT
    leaving: Leaving | None = None
    splits_tens: bool = True  # False leaves those plays out of the indices

    @property
    def resolution(self) -> Resolution:
        return self.conventions.resolution

    def count_at(self, rules: Rules) -> Count:
        return Count(self.system, rules, self.conventions)

    def with_conventions(self, conventions: Conventions, rules: Rules) -> "CountSetup":
        """A new starting count moves every count, so the ramp, the leaving and any typed indices
        move with it."""
        changed = replace(self, conventions=conventions)
        if not (by := int(changed.count_at(rules).start - self.count_at(rules).start)):
            return changed

        def moved(count: int) -> int:
            return max(-LARGEST_COUNT, min(LARGEST_COUNT, count + by))

        bets = {moved(at): bet for at, _, bet in self.ramp.rows}
        spots = {moved(at): number for at, number, _ in self.ramp.rows}
        leaving, indices = self.leaving, self.indices
        if isinstance(indices, Indices):
            indices = Indices(tuple(replace(each, index=moved(each.index)) for each in indices))
        return replace(
            changed,
            indices=indices,
            ramp=Ramp.of(bets, spots),
            leaving=replace(leaving, at=moved(leaving.at)) if leaving else None,
        )

    def for_system(self, system: System) -> "CountSetup":
        """Return a set-up for another system, without what belongs to this one's counts."""
        conventions = Conventions(self.resolution, self.conventions.rounding)
        typed = isinstance(self.indices, Indices) and self.indices
        indices = USUAL_INDEX_COUNT if typed else self.indices
        return replace(self, system=system, conventions=conventions, indices=indices, leaving=None)

    def ramp_at(self, venue: Venue) -> Ramp:
        """Return the ramp as it can be bet there, within the limits and on the free spots."""
        return _held(self.ramp, self.unit, venue.limits or Limits(), venue.free_spots)

    def chosen_among(self, computed: ComputedIndices | None) -> Indices | None:
        """Return the player's indices. Only a list of their own is known before any is computed."""
        if computed is None and not isinstance(self.indices, Indices):
            return None
        return (computed or ComputedIndices()).chosen(self.indices, splits_tens=self.splits_tens)

    def counter_at(self, venue: Venue, indices: Indices) -> CardCounter:
        spots = self.ramp_at(venue).spot_steps
        return CardCounter(self.system, indices, self.conventions, self.leaving, spots)


@lru_cache(maxsize=16)
def _held(ramp: Ramp, unit: Cents, limits: Limits, free_spots: int) -> Ramp:
    least, most = dollars(limits.min_bet) / unit, dollars(limits.max_bet) / unit
    rows = [
        (at, min(spots, free_spots), bet and min(most, max(least, bet)))
        for at, spots, bet in ramp.rows
    ]
    if rows == ramp.rows:
        return ramp
    return Ramp.of({at: bet for at, _, bet in rows}, {at: spots for at, spots, _ in rows})
