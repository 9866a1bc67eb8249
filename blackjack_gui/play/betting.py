"""The bets for the next round."""

from ..engine.money import Cents, dollars, money
from ..engine.table import MAX_SPOTS
from ..storage.settings import Settings

MIDDLE = MAX_SPOTS // 2


class Bets:
    """Each change returns why it was refused, or None."""

    def __init__(self, last: tuple[Cents, ...]) -> None:
        self.last = last
        self.amounts = list(last)
        self.spot = MIDDLE if last[MIDDLE] or not any(last) else last.index(max(last))

    def put(self, amount: Cents, bankroll: Cents, settings: Settings) -> str | None:
        """A bet may be under the minimum for now, since it is built up chip by chip."""
        if amount > self.amounts[self.spot]:
            if amount > dollars(settings.max_bet):
                return _over_the_maximum(settings)
            if sum(self.amounts) - self.amounts[self.spot] + amount > bankroll:
                return f"You have only {money(bankroll)}"
        self.amounts[self.spot] = max(0, amount)
        return None

    def clear(self) -> None:
        self.amounts = [0] * MAX_SPOTS

    def repeat(self) -> None:
        self.amounts = list(self.last)

    def fit(self, bankroll: Cents, settings: Settings) -> None:
        """Put down the last bets if they can still be made, and otherwise the minimum."""
        self.repeat()
        if not any(self.last) or self.outside_limits(settings) or sum(self.last) > bankroll:
            self.clear()
            if bankroll >= dollars(settings.min_bet):
                self.amounts[self.spot] = dollars(settings.min_bet)

    def outside_limits(self, settings: Settings) -> str | None:
        if any(0 < bet < dollars(settings.min_bet) for bet in self.amounts):
            return under_the_minimum(settings)
        return (
            _over_the_maximum(settings) if max(self.amounts) > dollars(settings.max_bet) else None
        )


def under_the_minimum(settings: Settings) -> str:
    return f"The table minimum is {money(dollars(settings.min_bet))} a spot"


def _over_the_maximum(settings: Settings) -> str:
    return f"The table maximum is {money(dollars(settings.max_bet))} a spot"
