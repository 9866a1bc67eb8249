"""The count at one moment, as the player should hold it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ...counting.conventions import Resolution
from ...counting.count import Count
from ...counting.systems import red_sevens_in
from ...counting.typed_numbers import count_text
from ...engine.cards import ACE, Card, count_values

_SLACK = 3  # cards either way, which no eye can tell
_FRACTIONS = {Resolution.QUARTER: "quarter", Resolution.HALF: "half", Resolution.WHOLE: "deck"}


@dataclass(frozen=True)
class Reading:
    method: Count  # the system, the rules, and how finely the decks left are judged
    running: float
    seen: int  # cards, since the shuffle
    aces: int | None = None  # that have been seen, if this is for a bet and they are side-counted

    @classmethod
    def after(cls, method: Count, cards: Collection[Card]) -> "Reading":
        return cls(method, method.running(count_values(cards), red_sevens_in(cards)), len(cards))

    @classmethod
    def for_bet(cls, method: Count, cards: Collection[Card]) -> "Reading":
        aces = count_values(cards)[ACE - 1] if method.conventions.ace_side_count else None
        return replace(cls.after(method, cards), aces=aces)

    @property
    def count(self) -> int:
        """The count that bets and plays go by: true if the system has one, or else running."""
        return self._count(self.method, self.seen)

    @property
    def fair_counts(self) -> list[int]:
        """The counts that a player may hold with no error, the nearest to `count` first. They may
        have misjudged the tray by a few cards, or judged it more finely than they need to."""
        exactly = replace(self.method.conventions, resolution=Resolution.EXACT)
        methods = self.method, replace(self.method, conventions=exactly)
        near = range(max(0, self.seen - _SLACK), self.seen + _SLACK + 1)
        found = [self._count(method, seen) for method in methods for seen in near]
        return sorted(range(min(found), max(found) + 1), key=lambda each: abs(each - self.count))

    def __str__(self) -> str:
        """Return words such as `a true count of +2`."""
        return f"a {self.method.name} of {count_text(self.count)}"

    @property
    def stated(self) -> str:
        """The count with no working, such as `True count +2`."""
        return f"{self.method.name.capitalize()} {count_text(self.count)}"

    @property
    def working(self) -> str:
        """The count worked out: `True count +2: running +9 over 4.5 decks.` It has no tense, as it
        may be read later."""
        running = f"running {count_text(self.running)}"
        if for_aces := self._for_aces:
            running += f", and {count_text(round(for_aces, 1))} for the aces,"
        if not self.method.is_true:
            return f"{self.stated}: {running.removesuffix(',')}." if for_aces else f"{self.stated}."
        nearest = _FRACTIONS.get(self.method.resolution)
        judged = f" (to the nearest {nearest})" if nearest else ""
        # Rounding is a surprise only where it goes away from zero.
        quotient = (self.running + for_aces) / self.method.decks_left(self.seen)
        way = f", rounded {'up' if quotient > 0 else 'down'}" * (abs(self.count) > abs(quotient))
        return f"{self.stated}: {running} over {self._decks}{judged}{way}."

    def _count(self, method: Count, seen: int) -> int:
        if self.aces is None:
            return method.of(self.running, seen)
        return method.for_bet(self.running, seen, self.aces)

    @property
    def _for_aces(self) -> float:
        return 0 if self.aces is None else self.method.for_aces(self.seen, self.aces)

    @property
    def _decks(self) -> str:
        """The decks left in words, with enough places for the stated division to come out."""
        exact = self.method.decks_left(self.seen)
        shown = (round(exact, places) for places in range(1, 5))
        whole = self.method.conventions.rounding.divide
        top = self.running + self._for_aces
        fitting = (d for d in shown if d and whole(*(top / d).as_integer_ratio()) == self.count)
        decks = next(fitting, exact)
        return f"{decks:g} {'deck' if decks == 1 else 'decks'}"
