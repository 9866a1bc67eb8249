"""The bets at the table, between rounds. A change that is refused raises its reason."""

from collections.abc import Sequence

from ..engine.errors import IllegalActionError
from ..engine.money import Cents, dollars
from ..engine.table import MAX_SPOTS
from ..play.betting import Bets, under_the_minimum
from .base import Presenter


class BettingPresenter(Presenter):
    @property
    def amounts(self) -> Sequence[Cents]:
        """By spot, in dealing order."""
        return self._bets.amounts

    @property
    def last(self) -> Sequence[Cents]:
        return self._bets.last

    @property
    def spot(self) -> int:
        """The one that chips go to."""
        return self._bets.spot

    @property
    def limits(self) -> tuple[Cents, Cents]:
        settings = self._application.settings
        return dollars(settings.min_bet), dollars(settings.max_bet)

    def why_not_deal(self) -> str | None:
        """A player who is broke may still press Deal, to be offered a fresh bankroll."""
        sitting = self._application.sitting
        return None if sitting.broke else sitting.why_not_deal()

    def why_not_repeat(self) -> str | None:
        return None if any(self.last) else "There is no earlier bet to repeat"

    def move(self, spots: int) -> None:
        self._bets.spot = (self.spot + spots) % MAX_SPOTS

    def add(self, amount: Cents) -> None:
        self._put(self.amounts[self.spot] + amount)

    def put_dollars(self, amount: int) -> None:
        if 0 < dollars(amount) < self.limits[0]:
            raise IllegalActionError(under_the_minimum(self._application.settings))
        self._put(dollars(amount))

    def take(self, spot: int) -> bool:
        """Returns whether that put a bet down."""
        self._bets.spot = spot
        if empty := not self.amounts[spot]:
            self.add(self.limits[0])
        return empty

    def leave(self, spot: int) -> None:
        self._bets.amounts[spot] = 0

    def clear(self) -> None:
        self._bets.clear()

    def repeat(self) -> None:
        self._bets.repeat()

    @property
    def _bets(self) -> Bets:
        return self._application.sitting.bets

    def _put(self, amount: Cents) -> None:
        bankroll = self._application.sitting.table.bankroll
        if refusal := self._bets.put(amount, bankroll, self._application.settings):
            raise IllegalActionError(refusal)
