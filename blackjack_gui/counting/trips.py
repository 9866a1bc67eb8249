"""A visit to the casino, and how such visits turn out."""

from dataclasses import dataclass
from math import isfinite

from ..engine.errors import InputError, quoted
from ..strategy.hands import Floats

MOST_TRIP_ROUNDS = 1_000_000
MOST_DOLLARS = 10**12
PERCENTILES = (5, 25, 50, 75, 95)


@dataclass(frozen=True)
class Trip:
    bankroll: float  # in dollars
    bet: float  # the unit, in dollars
    rounds: int

    def __post_init__(self) -> None:
        for name, dollars in ("bankroll", self.bankroll), ("bet", self.bet):
            if not (isfinite(dollars) and 0.01 <= dollars <= MOST_DOLLARS):
                raise InputError(f"the {name} must be $0.01 to ${MOST_DOLLARS:,}, not {dollars:g}")
        if self.bankroll < self.bet:
            raise InputError(f"a bankroll of ${self.bankroll:g} is less than one ${self.bet:g} bet")
        if not 1 <= self.rounds <= MOST_TRIP_ROUNDS:
            raise InputError(
                f"a trip is 1 to {MOST_TRIP_ROUNDS:,} rounds, not {quoted(self.rounds)}"
            )

    @property
    def units(self) -> float:
        return self.bankroll / self.bet


@dataclass(frozen=True, eq=False)
class Fan:
    """The bankroll in dollars as trips go on. A ruined trip keeps what it had left."""

    rounds: tuple[int, ...]  # from 0 to the trip's last
    bands: Floats  # [percentile, point], for PERCENTILES
    paths: Floats  # [trip, point]: a few whole trips, taken evenly from the worst to the best


@dataclass(frozen=True)
class TripResult:
    """Margins are 95% half-widths. The first three figures are in dollars, and are of a trip that
    is played to its end whatever it loses."""

    expected_net: float
    expected_margin: float
    standard_deviation: float
    ahead_percent: float
    ahead_margin_percent: float
    ruin_percent: float
    ruin_margin_percent: float
    rounds: int  # of one trip
    trips: int
    seconds: float
    progress: float  # 1 when the run is complete
    fan: Fan
