"""A wager is a side bet as it is staked in one round."""

from typing import NamedTuple

from ..money import Cents
from .bets import Hits, Odds, SideBet, profit


class SideWager(NamedTuple):
    spot: int
    bet: SideBet
    odds: Odds
    stake: Cents
    net: Cents | None = None  # once it is settled
    hits: Hits = ()

    def settled(self, hits: Hits) -> "SideWager":
        return self._replace(net=round(self.stake * profit(self.odds, hits)), hits=hits)
