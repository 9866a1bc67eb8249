"""The count at one moment, as the player should hold it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import floor

from ...counting.count import Count, Resolution
from ...counting.systems import red_sevens_in
from ...counting.typed_numbers import count_text
from ...engine.cards import Card, count_values

_SLACK = 3  # cards either way, which no eye can tell
_FRACTIONS = {Resolution.HALF: "half", Resolution.WHOLE: "deck"}


@dataclass(frozen=True)
class Reading:
    kept: Count
    running: float
    seen: int  # cards, since the shuffle

    @classmethod
    def after(cls, kept: Count, cards: Collection[Card]) -> "Reading":
        return cls(kept, kept.running(count_values(cards), red_sevens_in(cards)), len(cards))

    @property
    def count(self) -> int:
        """What bets and plays go by."""
        return self.kept.of(self.running, self.seen)

    @property
    def fair_counts(self) -> list[int]:
        """All that a player may hold who has made no error, the nearest to `count` first. They
        may have misjudged the tray by a few cards, or judged it more finely than they need to."""
        ways = self.kept, replace(self.kept, resolution=Resolution.EXACT)
        near = range(max(0, self.seen - _SLACK), self.seen + _SLACK + 1)
        found = [way.of(self.running, seen) for way in ways for seen in near]
        return sorted(range(min(found), max(found) + 1), key=lambda each: abs(each - self.count))

    def __str__(self) -> str:
        """`a true count of +2`."""
        return f"a {self.kept.name} of {count_text(self.count)}"

    @property
    def working(self) -> str:
        """`True count +2: running +9 over 4.5 decks.` It has no tense, as it may be read later."""
        said = f"{self.kept.name.capitalize()} {count_text(self.count)}"
        if not self.kept.is_true:
            return f"{said}."
        nearest = _FRACTIONS.get(self.kept.resolution)
        judged = f" (to the nearest {nearest})" if nearest else ""
        # Rounding down is a surprise only below zero, where it is away from it.
        down = ", rounded down" * (self.count < self.running / self.kept.decks_left(self.seen) < 0)
        return f"{said}: running {count_text(self.running)} over {self._decks}{judged}{down}."

    @property
    def _decks(self) -> str:
        """With as many places as it takes for the division to come out as it is said to."""
        exact = self.kept.decks_left(self.seen)
        shown = (round(exact, places) for places in range(1, 5))
        decks = next((d for d in shown if d and floor(self.running / d) == self.count), exact)
        return f"{decks:g} {'deck' if decks == 1 else 'decks'}"
