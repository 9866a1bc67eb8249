"""The identity of the bankroll in play. Its money is in the user's seat."""

from dataclasses import dataclass

from ...engine.money import Cents, dollars

MILLION = dollars(1_000_000)


@dataclass
class Bankroll:
    id: int  # counts the fresh ones taken
    celebrated: bool

    @classmethod
    def fresh(cls, number: int, cents: Cents) -> "Bankroll":
        return cls(number, celebrated=cents >= MILLION)

    def celebrate(self, cents: Cents) -> bool:
        """Return True only the first time that the bankroll has reached a million."""
        due = cents >= MILLION and not self.celebrated
        self.celebrated |= due
        return due
