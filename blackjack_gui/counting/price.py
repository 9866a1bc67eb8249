"""Work out what a way of betting wins or loses at a venue. All figures in money come from here."""

from dataclasses import dataclass
from numbers import Real

from ..engine.errors import InputError, check_numbers
from ..engine.limits import Limits
from ..engine.money import Cents, money
from ..engine.venue import Venue, pace_words
from .by_count import read_bets
from .defaults import USUAL_SPREAD
from .ramp import FLAT, Ramp
from .risk import Winnings

_ROUNDING = 1e-9  # in dollars, since a unit times a fraction of one is not exact


@dataclass(frozen=True)
class Price:
    """Money is in cents. A win is positive, and a cost negative."""

    venue: Venue
    unit: float  # the bet, or the unit of a counter's ramp
    winnings: Winnings
    ramp: Ramp | None = None  # a counter's

    @classmethod
    def of_flat_bet(cls, venue: Venue, bet: Cents, edge_percent: float) -> "Price":
        """Price a flat bet. The edge given must be the venue's own, with its cut card."""
        return cls(venue, bet, Winnings(-edge_percent, 0, 0, average_bet=1))

    @classmethod
    def of_addition(cls, venue: Venue, unit: float, per_100: float, ramp: Ramp) -> "Price":
        """Price what something adds to a ramp's win, given in units per 100 rounds."""
        return cls(venue, unit, Winnings(per_100, 0, 0, average_bet=0), ramp)

    @property
    def rounds_per_hour(self) -> float:
        return pace_of(self.venue, self.ramp or FLAT)

    @property
    def average_bet(self) -> float:
        return self.unit * self.winnings.average_bet

    @property
    def edge_percent(self) -> float:
        """Return the house's share of all that is bet."""
        return -self.winnings.win_per_100 / (self.winnings.average_bet or 1)

    @property
    def per_round(self) -> float:
        return self.unit * self.winnings.mean

    @property
    def hourly(self) -> float:
        return self.per_round * self.rounds_per_hour

    @property
    def hourly_margin(self) -> float:
        return self.unit * self.winnings.margin_per_100 / 100 * self.rounds_per_hour

    @property
    def too_close(self) -> bool:
        """Return True if the margin takes in both winning and losing."""
        return abs(self.hourly) < self.hourly_margin

    def lifetime_ruin_percent(self, bankroll: float) -> float:
        """Return the chance of ever losing so many dollars."""
        return self.winnings.lifetime_ruin_percent(100 * bankroll / self.unit)

    def hourly_cost_of(self, points: float) -> float:
        """Return what so many more points of house edge would cost in an hour."""
        return points / 100 * self.average_bet * self.rounds_per_hour

    def hourly_total(self, *points: float) -> Cents:
        """Return an hour's cost of these parts of the edge, which add up as each is shown."""
        return sum(round(self.hourly_cost_of(part)) for part in points)

    @property
    def bet_words(self) -> str:
        return f"{money(self.unit)} a {'unit' if self.ramp else 'round'}"

    @property
    def terms(self) -> str:
        """Return what an hourly figure assumes: `$15 a round, 80 rounds an hour`."""
        return f"{self.bet_words}, {pace_words(self.rounds_per_hour)}"


def pace_of(venue: Venue, bets: Ramp | int) -> float:
    """Return the rounds an hour with this ramp, or with the best one for this spread."""
    sits_out = isinstance(bets, Ramp) and not all(bet for _, bet in bets.steps)
    return venue.rounds_per_hour(sitting_out=sits_out)


def widest_spread(limits: Limits | None, unit: float, wanted: int = USUAL_SPREAD) -> int:
    """Return the wanted spread, or as much of it as the table's maximum leaves room for."""
    return max(1, min(wanted, int((limits.max_bet + _ROUNDING) // unit))) if limits else wanted


def bets_within(
    limits: Limits | None, ramp: str | None, spread: int | None, unit: float | None = None
) -> Ramp | int:
    """Read the ramp or the spread that was asked for, which must fit the limits. With neither,
    return the usual spread, or as much of it as fits."""
    check_numbers(Real, bet=unit)
    bets = read_bets(ramp, spread)
    if limits and ramp is None and spread is None:
        bets = widest_spread(limits, unit if unit and unit > 0 else limits.min_bet)
    check_limits(limits, bets, unit)
    return bets


def check_limits(limits: Limits | None, bets: Ramp | int, unit: float | None) -> None:
    """Refuse a ramp or a spread that would bet outside the limits, with this unit in dollars or,
    if that is None, with any."""
    if not limits:
        return
    sizes = [bet for _, bet in bets.steps if bet] if isinstance(bets, Ramp) else [1, bets]
    least, most = min(sizes), max(sizes)
    if unit is None:
        if limits.min_bet * most / least > limits.max_bet + _ROUNDING:
            raise InputError(
                f"bets of {least:g} to {most:g} units do not fit between the table minimum of"
                f" ${limits.min_bet:,} and its maximum of ${limits.max_bet:,}"
            )
    elif least * unit < limits.min_bet - _ROUNDING:
        raise InputError(
            f"a bet of {money(100 * least * unit)} is under the table minimum of"
            f" ${limits.min_bet:,}"
        )
    elif most * unit > limits.max_bet + _ROUNDING:
        raise InputError(
            f"a bet of {money(100 * most * unit)} is over the table maximum of ${limits.max_bet:,}"
        )
