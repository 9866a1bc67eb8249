"""The drills on the whole chain: from the tray and the running count, to the bet or the play."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from math import sqrt
from random import Random

from ...counting.count import ACES_A_DECK
from ...counting.typed_numbers import count_text
from ..counting.readings import Reading
from ..counting.skills import counts_to_learn
from .bet_drill import BetSizes
from .count_subject import Item
from .deck_drills import DeckSubject, decks_text
from .exhibits import DealtHand, DiscardTray, Example, Sign
from .index_drill import IndexPlays
from .questions import DrillQuestion, Reply


class _ChainSubject(DeckSubject):
    has_lesson = False

    def _items(self) -> Iterator[Item]:
        for left in self._depths[1:]:
            topic, name = f"{left:g} of {self._decks}", f"{self.title}, {decks_text(left)} left"
            yield Item((self.skill, topic), name, partial(self._deal, left))

    def _deal(self, left: float, chance: Random) -> DrillQuestion:
        raise NotImplementedError

    def _reading(self, left: float, count: int, chance: Random, aces: int | None = None) -> Reading:
        """Return a reading at this depth with that count, or the nearest count that comes up."""
        seen = self._seen(left)
        found = [Reading(self.count, running, seen, aces) for running in self._running_counts(left)]
        chance.shuffle(found)
        return min(found, key=lambda reading: abs(reading.count - count))

    def _signs(self, reading: Reading) -> tuple[Sign, ...]:
        aces = () if reading.aces is None else (Sign("Aces seen", str(reading.aces)),)
        return Sign("Running count", count_text(reading.running)), *aces

    def _filled(self, reading: Reading) -> float:
        return reading.seen / self.rules.shoe_size


class TrayToBet(_ChainSubject):
    skill, title, about = "tray_to_bet", "From tray to bet", "Judge, divide and bet, in one go"
    prompt, uses_ramp = BetSizes.prompt, True

    @cached_property
    def _bets(self) -> BetSizes:
        return BetSizes(self.setup, self.syllabus, self.indices, self.values)

    @property
    def why_not(self) -> str | None:
        return super().why_not or self._bets.why_not

    def crib(self, question: DrillQuestion, given: Reply | None) -> Sequence[Example]:
        return self._bets.examples

    def _deal(self, left: float, chance: Random) -> DrillQuestion:
        aces = self._aces_seen(left, chance) if self.count.conventions.ace_side_count else None
        reading = self._reading(left, chance.choice(counts_to_learn(self.setup)), chance, aces)
        full = Sign("A full tray", decks_text(self._decks))
        tray = DiscardTray(self._filled(reading), (*self._signs(reading), full))
        asked = f"Running {count_text(reading.running)} with {decks_text(left)} left"
        return self._bets.question(reading.count, asked, chance, tray, reading.working)

    def _aces_seen(self, left: float, chance: Random) -> int:
        usual = ACES_A_DECK * (self._decks - left)
        seen = round(chance.gauss(usual, sqrt(usual * left / self._decks)))
        return min(max(seen, 0), ACES_A_DECK * self._decks)


class TrayToPlay(_ChainSubject):
    skill, title, about = "tray_to_play", "From tray to play", "Judge, divide and play, in one go"
    prompt = IndexPlays.prompt

    @cached_property
    def _plays(self) -> IndexPlays:
        return IndexPlays(self.setup, self.syllabus, self.indices, self.values)

    @property
    def ready(self) -> bool:
        return self._plays.ready

    @property
    def why_not(self) -> str | None:
        return super().why_not or self._plays.why_not

    def _deal(self, left: float, chance: Random) -> DrillQuestion:
        index = chance.choice(self._plays.deciding)
        now, counts = self._plays.hand_for(index, chance.choice((1, -1)), chance)
        reading = self._reading(left, chance.choice(counts), chance)
        hand = DealtHand(now, self._signs(reading), self._filled(reading))
        return self._plays.question(index, hand, reading)
