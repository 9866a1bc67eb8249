"""A seat says who answers for a spot, and whose money is on it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ..hand import Action
from ..money import Cents, money
from ..situation import Situation

PlayChooser: TypeAlias = Callable[[Situation], Action | None]


@dataclass(eq=False)
class Seat:
    bankroll: Cents  # what is not on the table
    # A person has none, and is waited for. So is a strategy that has no answer yet.
    strategy: PlayChooser | None = None

    def why_not_bet(self, total: Cents) -> str | None:
        return f"You have only {money(self.bankroll)}" if total > self.bankroll else None

    def why_not_pay(self, price: Cents, action: Action) -> str | None:
        if price > self.bankroll:
            return f"You need {money(price)} to {action}, and have {money(self.bankroll)}"
        return None
