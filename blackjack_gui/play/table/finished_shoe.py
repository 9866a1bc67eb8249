"""Finds a finished shoe's rounds in the record, which does not mark where a shoe begins."""

from dataclasses import dataclass

from ...counting.count import Count
from ...storage.history.history import History
from ...trainer.counting.skills import CountingSkill
from ...trainer.record.shoe_review import ShoeReview


@dataclass(frozen=True)
class FinishedShoe:
    count: Count  # that the player kept
    last_round: int
    cards: int  # that were dealt from it

    def review(self, history: History) -> ShoeReview | None:
        """Return None if the record no longer has all of its rounds."""
        rounds = list(history.rounds(self.last_round - self.cards, self.last_round))
        left = self.cards
        for first in reversed(range(len(rounds))):
            if (left := left - len(rounds[first].cards)) == 0:
                skills = CountingSkill.BETS, CountingSkill.RUNNING_COUNT, CountingSkill.ACES
                answers = history.table_exercises(skills, rounds[first].id, self.last_round + 1)
                return ShoeReview.of(self.count, rounds[first:], answers)
        return None
