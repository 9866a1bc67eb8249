"""Lists a counter's indices, each with what it adds to the win of a given ramp."""

from dataclasses import dataclass
from numbers import Real
from typing import Any

from ..analysis.checks import Run
from ..counting.by_count import CardCounter
from ..counting.index_plays.indices import Indices
from ..counting.price import Price, check_limits
from ..counting.ramp import Ramp, check_spots, parse_ramp
from ..engine.errors import InputError, check_numbers
from ..engine.limits import HIGHEST_LIMIT
from ..engine.venue import Venue


@dataclass(frozen=True)
class RampAtVenue:
    venue: Venue
    ramp: Ramp
    bet: float | None  # the unit, in dollars

    def additions(self, counter: CardCounter) -> list[dict[str, float]]:
        """Return what each of the counter's indices adds to the others, under its JSON keys."""
        from ..analysis.bets import index_winnings

        run, indices = Run(players=self.venue.players), counter.indices
        winnings = index_winnings(self.venue.rules, counter, self.ramp, run)
        return [self._figures(winnings.adds_per_100(index, indices)) for index in indices]

    def price_of(self, per_100: float) -> Price:
        return Price.of_addition(self.venue, 100 * (self.bet or 0), per_100, self.ramp)

    def _figures(self, per_100: float) -> dict[str, float]:
        if self.bet is None:
            return {"adds_per_100": per_100}
        return {"adds_per_100": per_100, "adds_per_hour": self.price_of(per_100).hourly / 100}


def read_ramp_at(venue: Venue, ramp: str | None, bet: float | None) -> RampAtVenue | None:
    check_numbers(Real, bet=bet)
    if ramp is None:
        if bet is not None:
            raise InputError("the bet is the unit of a ramp, so give a ramp too")
        return None
    if bet is not None and not 0 < bet <= HIGHEST_LIMIT:
        raise InputError(f"the bet must be above $0 and at most ${HIGHEST_LIMIT:,}, not {bet:g}")
    read = parse_ramp(str(ramp))
    check_limits(venue.limits, read, bet)
    check_spots(read.most_spots, venue.players)
    return RampAtVenue(venue, read, bet)


def listed(indices: Indices, additions: list[dict[str, float]] | None) -> list[dict[str, Any]]:
    rows = indices.with_gains()
    return [row | added for row, added in zip(rows, additions, strict=True)] if additions else rows
