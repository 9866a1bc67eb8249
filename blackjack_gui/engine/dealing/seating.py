"""The seating says who sits where at the practice table."""

from collections.abc import Sequence
from typing import NamedTuple

MAX_SPOTS = 3  # of one person
TABLE_SPOTS = 7


class Seating(NamedTuple):
    """Spots are numbered in dealing order. Each other player has one; the user's lie together."""

    before: int = 0  # other players who are dealt before the user
    after: int = 0

    @property
    def others(self) -> int:
        return self.before + self.after

    @property
    def spots(self) -> int:
        return min(TABLE_SPOTS, self.others + MAX_SPOTS)

    @property
    def own(self) -> range:
        return range(self.before, self.spots - self.after)

    @property
    def theirs(self) -> list[int]:
        return [spot for spot in range(self.spots) if spot not in self.own]

    @property
    def middle(self) -> int:
        """Return the user's first choice of spot, which is also played when they sit out."""
        return self.own[len(self.own) // 2]

    def own_share(self, by_spot: Sequence[int]) -> tuple[int, ...]:
        """Return these amounts, with 0 on the other players' spots."""
        return tuple(cents * (spot in self.own) for spot, cents in enumerate(by_spot))

    def sits_out(self, bets: Sequence[int]) -> bool:
        """Return True if these are a whole table's bets, and none is the user's."""
        return len(bets) == self.spots and not any(self.own_share(bets))


ALONE = Seating()
