"""The side bets on the rules screen: each one's price for the shoe being edited, and its odds."""

from typing import NamedTuple

from ...analysis.side_bets import SideBetPrice, SideBetsJob, price
from ...counting.price import Price
from ...engine.money import dollars
from ...engine.side_bets.bets import SIDE_BETS, Odds, SideBet
from ...engine.side_bets.pay_tables import in_order, read_odds, read_one
from ...play.table.side_offers import SideOffers
from ..base import Presenter

_USUAL_STAKE = dollars(5)


class AddedCost(NamedTuple):
    side: Price
    main: Price


class SideBetsPresenter(Presenter):
    bets = SIDE_BETS
    chosen = SIDE_BETS[0]

    @property
    def main_edge(self) -> float | None:
        return self._application.pricing.edge_percent(self._application.draft.venue)

    def odds(self, bet: SideBet) -> Odds | None:
        """Return the bet's odds, or None if neither casinos nor the user give any for this shoe."""
        return self._offers.odds(bet, self._application.draft.rules)

    def is_edited(self, bet: SideBet) -> bool:
        return bet in self._offers.edited

    def is_on_felt(self, bet: SideBet) -> bool:
        return bet in self._offers.on_felt

    def why_not_toggle(self, bet: SideBet) -> str | None:
        if self.is_on_felt(bet):
            return None
        return self._offers.why_not_add() if self.odds(bet) else "Type its odds first"

    def price(self, bet: SideBet) -> SideBetPrice | None:
        chances = (self._application.analyst.answer(self._job) or {}).get(bet.name)
        return price(bet, odds, chances) if chances and (odds := self.odds(bet)) else None

    def comparison(self, bet: SideBet) -> AddedCost | None:
        """Price the side bet beside the main one, at the player's own stake if one is down."""
        application, found = self._application, self.price(bet)
        main = application.pricing.flat(application.draft.venue, application.settings.trip_bet)
        if found is None or main is None:
            return None
        placed = application.sitting.bets.side.items()
        stake = sum(cents for (_, each), cents in placed if each is bet) or _USUAL_STAKE
        return AddedCost(Price.of_flat_bet(main.venue, stake, found.edge_percent), main)

    def toggle(self, bet: SideBet) -> None:
        self._application.play.offer_side_bets(self._offers.toggled(bet))

    def choose(self, bet: SideBet) -> None:
        self.chosen = bet

    def set_odds(self, bet: SideBet, place: int, typed: str) -> None:
        """Set what one outcome of the bet pays."""
        odds = list(self.odds(bet) or ())
        odds[place] = read_one(bet, bet.outcomes[place], typed)
        usual = in_order(bet, tuple(odds)) == bet.usual_odds(self._application.draft.rules)
        self._pay(bet, None if usual else tuple(odds))

    def set_pay_table(self, bet: SideBet, typed: str) -> None:
        self._pay(bet, read_odds(bet, typed))

    def restore_odds(self, bet: SideBet) -> None:
        self._pay(bet, None)

    def _pay(self, bet: SideBet, odds: Odds | None) -> None:
        self._application.play.offer_side_bets(self._offers.paying(bet, odds))

    @property
    def _offers(self) -> SideOffers:
        return self._application.sitting.side_offers

    @property
    def _job(self) -> SideBetsJob:
        return SideBetsJob.for_shoe_of(self._application.draft.rules)
