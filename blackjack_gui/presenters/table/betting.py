"""The bets at the table, between rounds. A change that is refused raises its reason."""

import re
from collections.abc import Sequence

from ...counting.typed_numbers import read_dollars
from ...engine.errors import IllegalActionError
from ...engine.money import Cents, dollars
from ...engine.side_bets.bets import Odds, SideBet
from ...play.table.bets import Bets, under_the_minimum
from ...play.table.counter import counts_at
from ...play.table.other_players import with_their_bets
from ..base import Presenter

_ON_SPOTS = re.compile(r"([1-9])\s*[xX×*](.*)")


class BettingPresenter(Presenter):
    @property
    def amounts(self) -> Sequence[Cents]:
        """The main bets by spot, in dealing order."""
        return self._bets.amounts

    @property
    def last(self) -> Sequence[Cents]:
        return self._bets.last

    def with_the_others(self, own: Sequence[Cents]) -> Sequence[Cents]:
        return with_their_bets(own, self._bets.seating, self.settings)

    @property
    def spots(self) -> range:
        return self._bets.seating.own

    @property
    def spot(self) -> int:
        """The spot that chips go to."""
        return self._bets.spot

    @property
    def side_bet(self) -> SideBet | None:
        """The side bet that chips go to, or None for the main bet."""
        return self._bets.side_bet

    @property
    def side_bets(self) -> Sequence[SideBet]:
        return tuple(self._application.sitting.side_bets)

    def side_stakes(self, spot: int) -> dict[SideBet, Cents]:
        return {bet: self._bets.side.get((spot, bet), 0) for bet in self.side_bets}

    def odds(self, bet: SideBet) -> Odds:
        return self._application.sitting.side_bets[bet]

    @property
    def limits(self) -> tuple[Cents, Cents]:
        limits = self.settings.limits
        return dollars(1 if self.side_bet else limits.min_bet), dollars(limits.max_bet)

    def why_not_deal(self) -> str | None:
        """A player who is broke may still press Deal, to be offered a fresh bankroll."""
        sitting = self._application.sitting
        if sitting.broke:
            return None
        if self.offers_sitting_out and not self._bets.total:
            return "Place a bet, or sit this round out"
        return self._application.play.why_not_deal()

    @property
    def offers_sitting_out(self) -> bool:
        return counts_at(self._application.sitting.rules, self.settings)

    def why_not_sit_out(self) -> str | None:
        return self._application.play.why_not_sit_out()

    @property
    def offers_leaving(self) -> bool:
        return self.offers_sitting_out and self.settings.count_setup.leaving is not None

    def why_not_leave(self) -> str | None:
        return self._application.play.why_not_leave()

    def why_not_repeat(self) -> str | None:
        return None if any(self.last) else "There is no earlier bet to repeat"

    def move(self, spots: int) -> None:
        own = self.spots
        self._bets.spot, self._bets.side_bet = own[(own.index(self.spot) + spots) % len(own)], None

    def add(self, amount: Cents) -> None:
        self._put(self._bets.chosen_amount + amount)

    def put_typed(self, text: str) -> None:
        """Bet `25` on the chosen circle, or `2x25` on each of two spots and nothing elsewhere."""
        several = None if self.side_bet else _ON_SPOTS.fullmatch(text.strip())
        amount = dollars(read_dollars(several[2] if several else text))
        if 0 < amount < self.limits[0]:
            raise IllegalActionError(under_the_minimum(self.settings))
        if not several:
            self._put(amount)
            return
        bankroll = self._application.sitting.table.bankroll
        if refusal := self._bets.put_on(int(several[1]), amount, bankroll, self.settings):
            raise IllegalActionError(refusal)

    def take(self, spot: int, side_bet: SideBet | None = None) -> bool:
        """Choose where chips go. An empty circle gets its minimum; return True if it did. A side
        bet needs a main bet, so that is put down with it."""
        if side_bet:
            self.take(spot)
        self._bets.spot, self._bets.side_bet = spot, side_bet
        if empty := not self._bets.chosen_amount:
            self.add(self.limits[0])
        return empty

    def leave(self, spot: int, side_bet: SideBet | None = None) -> None:
        if side_bet:
            self._bets.side.pop((spot, side_bet), None)
        else:
            self._bets.leave(spot)

    def clear(self) -> None:
        self._bets.clear()

    def repeat(self) -> None:
        self._bets.repeat(self.side_bets)

    @property
    def _bets(self) -> Bets:
        return self._application.sitting.bets

    def _put(self, amount: Cents) -> None:
        bankroll = self._application.sitting.table.bankroll
        if refusal := self._bets.put(amount, bankroll, self.settings):
            raise IllegalActionError(refusal)
