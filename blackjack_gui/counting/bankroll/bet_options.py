"""Say what a ramp for a bankroll may be made of, and refuse what no ramp could be."""

from dataclasses import dataclass
from numbers import Integral, Real

from ...engine.errors import InputError, check_numbers, quoted
from ...engine.limits import Limits
from ...engine.venue import Venue
from ..by_count import read_bets
from ..defaults import USUAL_CHIP, USUAL_MAX_BET, USUAL_MIN_BET, USUAL_SPREAD
from ..leaving import read_leave_costs
from ..ramp import check_spots

MOST_SIZES = 6  # of a round's total bet, which is as many as a player can hold in mind
_USUAL_LIMITS = Limits(USUAL_MIN_BET, USUAL_MAX_BET)
_LARGEST_BANKROLL = 10**12


@dataclass(frozen=True)
class BetOptions:
    limits: Limits = _USUAL_LIMITS  # of each spot
    chip: int = USUAL_CHIP  # in dollars; every bet is a whole number of these
    spread: int = USUAL_SPREAD  # the most that a round's total may be, over the least above zero
    spots: int = 1  # the most
    sit_out: bool = False
    # If this is given, the count to leave at is chosen too, and leaving costs so many rounds.
    leave_costs: int | None = None

    def __post_init__(self) -> None:
        check_numbers(Integral, chip=self.chip)
        read_bets(None, self.spread)
        check_spots(self.spots)
        read_leave_costs(self.leave_costs)
        if self.chip < 1:
            raise InputError(f"the chip must be $1 or more, not {quoted(self.chip)}")
        if self.chip > self.limits.max_bet:
            raise InputError(
                f"a chip of ${self.chip:,} is over the table maximum of ${self.limits.max_bet:,}"
            )
        if self.fewest_chips > self.most_chips:
            raise InputError(
                f"no bet in ${self.chip:,} chips is within the limits of {self.limits}"
            )

    @property
    def fewest_chips(self) -> int:
        return -(-self.limits.min_bet // self.chip)

    @property
    def most_chips(self) -> int:
        return self.limits.max_bet // self.chip

    @property
    def least_bet(self) -> int:
        return self.fewest_chips * self.chip

    def check_bankroll(self, bankroll: float) -> None:
        check_numbers(Real, bankroll=bankroll)
        least = self.least_bet
        if bankroll is None or not least <= bankroll <= _LARGEST_BANKROLL:
            raise InputError(
                f"the bankroll must be from the least bet, ${least:,}, to ${_LARGEST_BANKROLL:,},"
                f" not {quoted(bankroll)}"
            )


def limits_for_bets(venue: Venue) -> Limits:
    """Return the venue's limits. Where it has no minimum or no maximum, take the usual one."""
    open_ended = Limits()
    given = venue.limits or open_ended
    least, most = given.min_bet, given.max_bet
    if most == open_ended.max_bet and least <= USUAL_MAX_BET:
        most = USUAL_MAX_BET
    return Limits(least if venue.limits else USUAL_MIN_BET, most)
