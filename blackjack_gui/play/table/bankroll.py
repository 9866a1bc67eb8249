"""The identity of the bankroll in play. Its money is in the user's seat."""

from dataclasses import dataclass

from ...engine.money import Cents, dollars
from ...storage.history.stored_game import Rehearsal

MILLION = dollars(1_000_000)
REHEARSAL_IDS = 10**9  # a rehearsal's cash has this id plus the number of its first round


@dataclass
class Bankroll:
    id: int  # counts the fresh ones taken
    celebrated: bool
    rehearsal: Rehearsal | None = None  # the trip whose cash this is

    @classmethod
    def fresh(cls, number: int, cents: Cents) -> "Bankroll":
        return cls(number, celebrated=cents >= MILLION)

    def count_rounds(self, rounds: int) -> None:
        if trip := self.rehearsal:
            self.rehearsal = trip._replace(played=min(trip.played + rounds, trip.rounds))

    def celebrate(self, cents: Cents) -> bool:
        """Return True only the first time that the bankroll has reached a million."""
        due = cents >= MILLION and not self.celebrated
        self.celebrated |= due
        return due
