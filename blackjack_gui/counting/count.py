"""Work out the running or true count that a player holds, from the cards seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..engine.cards import ACE, VALUES
from ..engine.errors import InputError
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from .conventions import USUAL_CONVENTIONS, Conventions, Resolution, Rounding
from .systems import System
from .typed_numbers import count_text

ACES_A_DECK = 4
LARGEST_COUNT = 999  # either way, of an index, a ramp's step or a count to leave at
_PARTS_OF_A_DECK = {Resolution.QUARTER: 4, Resolution.HALF: 2, Resolution.WHOLE: 1}


def why_not_count(rules: Rules, players: int = 1) -> str | None:
    if rules.infinite:
        return "An infinite shoe never changes, so there is nothing to count"
    if rules.cut_card <= 2 * players + 1 + Rulebook(rules).deals_hole_card:  # the first deal
        return "This table shuffles before every round, so a count never builds up"
    return None


@dataclass(frozen=True)
class Count:
    """A count is a system as it is used at one table."""

    system: System
    rules: Rules
    conventions: Conventions = USUAL_CONVENTIONS

    @property
    def resolution(self) -> Resolution:
        return self.conventions.resolution

    @cached_property
    def is_true(self) -> bool:
        """Return True for a true count, which divides the running count by the decks left.

        Tags that balance an ordinary deck are still divided when the deck lacks some cards.
        """
        return not (self.system.imbalance() and self._imbalance)

    @property
    def name(self) -> str:
        return "true count" if self.is_true else "running count"

    @cached_property
    def start(self) -> float:
        """Return the initial running count. For a true count, it makes the shoe end at 0."""
        decks = self.rules.shoe_size // len(self.rules.deck)
        if self.is_true:
            return 0 - self._imbalance * decks
        if self.conventions.start is not None:
            return self.conventions.start
        return self.system.imbalance() * ((not self.system.red_sevens) - decks)

    @property
    def off_the_top(self) -> int:
        """Return the count of a full shoe."""
        return self.of(self.start, 0)

    def running(self, seen: Sequence[int], red_sevens: int | None = None) -> float:
        """Return the running count after so many cards of each value, and so many red sevens."""
        return self.start + self.system.sum_of(seen, red_sevens)

    def cards_left(self, seen: int) -> int:
        """Return the number of unseen cards as the player judges it, which is never 0."""
        left, deck = self.rules.shoe_size - seen, len(self.rules.deck)
        step = deck // _PARTS_OF_A_DECK.get(self.resolution, deck)
        return step * max(1, (2 * left + step) // (2 * step))

    def decks_left(self, seen: int) -> float:
        return self.cards_left(seen) / len(self.rules.deck)

    def of(self, running: float, seen: int) -> int:
        """Return the count that plays go by after this many cards are seen. So do bets, unless
        there is a side count of aces."""
        return self._whole(round(2 * running) * len(self.rules.deck), seen)

    def for_bet(self, running: float, seen: int, aces_seen: int) -> int:
        """Return the count that a bet goes by, with any side count of aces."""
        deck, aces_left = len(self.rules.deck), self.rules.shoe_counts[ACE - 1] - aces_seen
        surplus = aces_left * deck - ACES_A_DECK * self.cards_left(seen)
        weight = round(2 * self.conventions.ace_side_count)
        return self._whole(round(2 * running) * deck + weight * surplus, seen)

    def for_aces(self, seen: int, aces_seen: int) -> float:
        """Return what the side count of aces adds to the running count, for a bet."""
        aces_left = self.rules.shoe_counts[ACE - 1] - aces_seen
        return self.conventions.ace_side_count * (aces_left - ACES_A_DECK * self.decks_left(seen))

    @property
    def betting_tags(self) -> tuple[float, ...]:
        """Return the tags whose running count would be this one with its side count of aces."""
        weight, share = self.conventions.ace_side_count, ACES_A_DECK / len(self.rules.deck)
        tagged = zip(VALUES, self.system.tags, strict=True)
        return tuple(tag + weight * (share - (value == ACE)) for value, tag in tagged)

    def _whole(self, halves_by_deck: int, seen: int) -> int:
        cards = self.cards_left(seen) if self.is_true else len(self.rules.deck)
        return self.conventions.rounding.divide(halves_by_deck, 2 * cards)

    def check(self, players: int = 1) -> None:
        if reason := why_not_count(self.rules, players):
            raise InputError(reason[0].lower() + reason[1:])

    @property
    def note(self) -> str | None:
        """Return what a player must know to keep this count, or None for a true count from 0."""
        start, adds = count_text(self.start), count_text(self._imbalance)
        if not self.is_true:
            return (
                f"These tags add {adds} for each deck, so the count is the running count,"
                f" from {start} after a shuffle."
            )
        if self._imbalance:
            return (
                f"These tags add {adds} for each deck of {len(self.rules.deck)} cards. Start the"
                f" running count at {start}, as if the missing cards had been dealt:"
                f" a full shoe is a true count of {count_text(self.off_the_top)}."
            )
        return None

    @property
    def in_brief(self) -> str:
        """Return the conventions in a few words: `half decks, truncated, aces`."""
        own = self.conventions
        parts = [f"{own.resolution} decks" if self.is_true else f"from {count_text(self.start)}"]
        parts += [own.rounding.participle] * (own.rounding is not Rounding.FLOOR)
        return ", ".join(parts + ["aces"] * bool(own.ace_side_count))

    @cached_property
    def _imbalance(self) -> float:
        return self.system.imbalance(self.rules.deck)
