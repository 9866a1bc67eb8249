"""Describe a visit to the casino, and how such visits turn out."""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot, isfinite
from numbers import Integral, Real

from ..engine.errors import InputError, check_numbers, quoted
from ..engine.venue import USUAL_PACE, Venue
from ..strategy.hands import Floats
from .price import check_limits, pace_of
from .ramp import Ramp
from .risk import Winnings

MOST_TRIP_ROUNDS = 1_000_000
_LARGEST_SUM = 10**12
PERCENTILES = (5, 25, 50, 75, 95)


@dataclass(frozen=True)
class Trip:
    bankroll: float  # in dollars
    bet: float  # the unit, in dollars
    rounds: int
    min_bet: float = 0  # the table's minimum in dollars, or 0 for none
    rounds_per_hour: float = USUAL_PACE
    mistakes_percent: float = 0  # of the bet, which a flat bettor gives away beyond the edge

    @classmethod
    def at(
        cls,
        venue: Venue,
        bankroll: float,
        bet: float,
        bets: Ramp | int,
        *,
        rounds: int | None = None,
        hours: float | None = None,
    ) -> "Trip":
        """Plan a trip with a ramp, or with the best one for a spread, within the venue's limits."""
        pace, least = pace_of(venue, bets), venue.limits.min_bet if venue.limits else 0
        check_numbers(Real, bet=bet)
        check_limits(venue.limits, bets, bet)
        return cls(bankroll, bet, trip_rounds(rounds, hours, pace), least, pace)

    def __post_init__(self) -> None:
        check_numbers(Real, bankroll=self.bankroll, bet=self.bet, min_bet=self.min_bet)
        check_numbers(Integral, rounds=self.rounds)
        for name, dollars in ("bankroll", self.bankroll), ("bet", self.bet):
            if not (isfinite(dollars) and 0.01 <= dollars <= _LARGEST_SUM):
                raise InputError(f"the {name} must be $0.01 to ${_LARGEST_SUM:,}, not {dollars:g}")
        if self.bankroll < self.bet:
            raise InputError(f"a bankroll of ${self.bankroll:g} is less than one ${self.bet:g} bet")
        if not self.min_bet >= 0:
            raise InputError(f"the table's minimum must be $0 or more, not {self.min_bet:g}")
        if self.bankroll < self.min_bet:
            raise InputError(
                f"a bankroll of ${self.bankroll:g} is less than the table's minimum"
                f" of ${self.min_bet:g}"
            )
        if not 1 <= self.rounds <= MOST_TRIP_ROUNDS:
            raise InputError(
                f"a trip is 1 to {MOST_TRIP_ROUNDS:,} rounds, not {quoted(self.rounds)}"
            )

    @property
    def hours(self) -> float:
        return self.rounds / self.rounds_per_hour

    @property
    def units(self) -> float:
        return self.bankroll / self.bet

    @property
    def least_cash(self) -> float:
        """Return the dollars below which the player is ruined."""
        return max(self.bet, self.min_bet)

    def inherited_margins(self, winnings: Winnings) -> tuple[float, float]:
        """Propagate the winnings' margins to the chances of ruin and of ending ahead, in points."""
        winnings = winnings.less(self.mistakes_percent)

        def margin(percent: Callable[[Winnings, float, int], float]) -> float:
            ends = (
                [percent(moved(side), self.units, self.rounds) for side in (-1, 1)]
                for moved in (winnings.at_margin, winnings.at_variance_margin)
            )
            return hypot(*(top - foot for foot, top in ends)) / 2

        return margin(Winnings.rough_ruin_percent), margin(Winnings.rough_ahead_percent)


@dataclass(frozen=True, eq=False)
class Fan:
    """A fan chart shows the dollars held as trips go on. A ruined trip keeps what is left."""

    rounds: tuple[int, ...]  # from 0 to the trip's last
    bands: Floats  # [percentile, point], for PERCENTILES


@dataclass(frozen=True)
class TripResult:
    """Margins are 95% half-widths. The net and its deviation are in dollars. Every figure is of
    the trips as they really ended, with only the bankroll to play with."""

    trip: Trip
    ramp: Ramp
    winnings: Winnings  # in the long run
    edge_rounds: float  # rounds of that win rate in the net: all, unless some trips are ruined
    beyond: float  # the rest of the net, in units
    sampling_margin: float  # of the net, in units, beyond that of the winnings
    standard_deviation: float
    ahead_percent: float
    ahead_margin_percent: float
    ruin_percent: float
    ruin_margin_percent: float
    trips: int
    seconds: float
    progress: float  # 1 when the run is complete
    fan: Fan

    @property
    def rounds(self) -> int:
        return self.trip.rounds

    @property
    def rounds_per_hour(self) -> float:
        return self.trip.rounds_per_hour

    @property
    def expected_net(self) -> float:
        net = self.trip.bet * (self.edge_rounds * self.winnings.mean + self.beyond)
        return max(net, -self.trip.bankroll)

    @property
    def expected_margin(self) -> float:
        long_run = self.edge_rounds * self.winnings.margin_per_100 / 100
        return self.trip.bet * hypot(long_run, self.sampling_margin)

    @property
    def lifetime_ruin_percent(self) -> float:
        return self.winnings.lifetime_ruin_percent(self.trip.units)

    def bankroll_for(self, risk_percent: float) -> float | None:
        """Return the dollars that have this lifetime risk, or None for one who does not win."""
        units = self.winnings.bankroll_for(read_risk(risk_percent))
        return units and units * self.trip.bet


def read_risk(percent: float) -> float:
    check_numbers(Real, risk=percent)
    if not 0 < percent < 100:
        raise InputError(f"the risk must be between 0 and 100 percent, not {percent:g}")
    return percent


def trip_rounds(rounds: int | None, hours: float | None, pace: float) -> int:
    check_numbers(Real, rounds=rounds, hours=hours)
    if hours is None and rounds is not None:
        return int(rounds) if rounds % 1 == 0 else rounds  # a script may write 1e6
    if hours is None or rounds is not None:
        raise InputError(f"give the trip's rounds or its hours{', not both' * (hours is not None)}")
    if not hours > 0:
        raise InputError(f"hours must be more than 0, not {hours:g}")
    if hours * pace > MOST_TRIP_ROUNDS:
        raise InputError(
            f"a trip is at most {MOST_TRIP_ROUNDS:,} rounds, which at {pace:g} an hour is"
            f" {MOST_TRIP_ROUNDS // pace:,.0f} hours, not {hours:,.10g}"
        )
    return max(1, round(hours * pace))
