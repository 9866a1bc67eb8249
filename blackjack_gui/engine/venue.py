"""A venue is a game as a casino offers it: its rules, its limits and how fast it is dealt."""

from dataclasses import dataclass
from numbers import Integral, Real

from .dealing.seating import TABLE_SPOTS
from .errors import InputError, check_numbers, quoted
from .limits import Limits
from .rules import SUMMARY_SEPARATOR, Rules

SLOWEST, FASTEST = 10, 1_000  # rounds an hour
USUAL_PACE = 80  # at a table with a few other players
# By the number of players. From Jim Kilby and others, Casino Operations Management.
_PACE_BY_PLAYERS = {1: 209, 2: 139, 3: 105, 4: 84, 5: 70, 6: 60, 7: 52}
_MACHINE_GAIN = 1.2  # no time goes on shuffling
_FEWEST_MACHINE_DECKS = 4


@dataclass(frozen=True)
class Pace:
    """This is what the user said of a table's speed. The fields are named as in a rules file."""

    players: int | None = None  # the user included
    rounds_per_hour: float | None = None

    def __post_init__(self) -> None:
        players, typed = self.players, self.rounds_per_hour
        check_numbers(Integral, players=players)
        check_numbers(Real, rounds_per_hour=typed)
        if players is not None and not 1 <= players <= TABLE_SPOTS:
            raise InputError(f"players must be 1 to {TABLE_SPOTS}, not {quoted(players)}")
        if typed is not None and not SLOWEST <= typed <= FASTEST:
            raise InputError(
                f"the rounds per hour must be {SLOWEST} to {FASTEST:,}, not {quoted(typed)}"
            )


@dataclass(frozen=True)
class Venue:
    rules: Rules
    limits: Limits | None = None
    pace: Pace = Pace()
    name: str = ""

    @property
    def players(self) -> int:
        """Return how many players are dealt cards: one, unless the user has said otherwise."""
        return self.pace.players or 1

    @property
    def free_spots(self) -> int:
        return TABLE_SPOTS + 1 - self.players

    @property
    def has_shuffling_machine(self) -> bool:
        rules = self.rules
        few_decks = isinstance(rules.decks, int) and rules.decks < _FEWEST_MACHINE_DECKS
        return not (rules.cut_card or few_decks)

    def rounds_per_hour(self, *, sitting_out: bool = False) -> float:
        """Return the typed pace, or an estimate. To sit out, someone else must be playing."""
        if self.pace.rounds_per_hour:
            return self.pace.rounds_per_hour
        pace: float = _PACE_BY_PLAYERS[self.pace.players] if self.pace.players else USUAL_PACE
        if self.has_shuffling_machine:
            pace = round(pace * _MACHINE_GAIN, 1)
        return min(pace, _PACE_BY_PLAYERS[2]) if sitting_out else pace

    def nearest_bet(self, bet: int) -> int:
        """Return this bet in dollars, or the limit that it is beyond."""
        return self.limits.nearest(bet) if self.limits else bet

    def summary(self) -> str:
        """Return the rules in a line, with the limits where there are any."""
        parts = [self.rules.summary(), *([str(self.limits)] if self.limits else [])]
        return SUMMARY_SEPARATOR.join(parts)

    def with_options(
        self,
        players: int | None = None,
        rounds_per_hour: float | None = None,
        min_bet: int | None = None,
        max_bet: int | None = None,
    ) -> "Venue":
        """Return the venue with the given options. Giving `players` discards its typed pace."""
        pace = self.pace
        if players is not None:
            pace = Pace(players)
        if rounds_per_hour is not None:
            pace = Pace(pace.players, rounds_per_hour)
        limits = self.limits
        if min_bet is not None or max_bet is not None:
            given = limits or Limits()
            least = given.min_bet if min_bet is None else min_bet
            limits = Limits(least, given.max_bet if max_bet is None else max_bet)
        return Venue(self.rules, limits, pace, self.name)


def pace_words(rounds_per_hour: float) -> str:
    return f"{rounds_per_hour:,g} rounds an hour"
