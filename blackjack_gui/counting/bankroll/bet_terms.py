"""What a counter asks of a ramp at any table: their bankroll, their risk, and how they will bet."""

from dataclasses import dataclass
from math import gcd

from ...engine.errors import InputError
from ...engine.limits import Limits
from ...engine.venue import Venue
from ..defaults import USUAL_CHIP, USUAL_LEAVE_COSTS, USUAL_RISK, USUAL_SPREAD
from ..trips import read_risk
from .bet_options import BetOptions, limits_for_bets


@dataclass(frozen=True)
class BetTerms:
    bankroll: int = 10_000  # in dollars: all that the player can lose, and not one trip's cash
    risk_percent: float = float(USUAL_RISK)
    spread: int = USUAL_SPREAD
    chip: int = USUAL_CHIP
    spots: int = 1  # the most
    sits_out: bool = False
    leaves: bool = False
    leave_costs: int = USUAL_LEAVE_COSTS

    def __post_init__(self) -> None:
        read_risk(self.risk_percent)
        BetOptions(chip=1, spread=self.spread, spots=self.spots, leave_costs=self.leave_costs)
        if min(self.bankroll, self.chip) < 1:
            raise InputError("A counter’s bankroll and chip are each $1 or more")

    def options_at(self, venue: Venue) -> BetOptions:
        """Fit the terms to a table: smaller chips if its limits need them, and its free spots."""
        limits = limits_for_bets(venue)
        return BetOptions(
            limits,
            self.chip if chip_fits(self.chip, limits) else gcd(self.chip, limits.min_bet),
            self.spread,
            min(self.spots, venue.free_spots),
            self.sits_out,
            self.leave_costs if self.leaves else None,
        )


def chip_fits(chip: int, limits: Limits) -> bool:
    """Return True if some number of these chips is within the limits."""
    return limits.max_bet // chip * chip >= limits.min_bet
