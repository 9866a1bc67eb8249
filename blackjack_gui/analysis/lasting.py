"""Find how many flat bets a trip needs, for a chosen chance that the money lasts."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from math import ceil

from ..counting.risk import Winnings
from ..counting.trip_advice import rough_bets_needed
from ..counting.trips import Trip, TripResult
from .jobs import Job, window_run

_USUAL_GAME = Winnings(-0.6, 0, 1.15, 1)  # only for a first guess
_SMOOTH = 10  # from so many bets up, the formula has the slope of the real chance of ruin
_NEAR = 0.15  # how far that slope is trusted, as a share of the chance of ruin
_MOST_TRIES = 12


@dataclass(frozen=True)
class LastingJob(Job[int | None]):
    """The answer holds for any bet and bankroll, so advice follows their sliders at once.

    A formula guesses, trips with that much cash are simulated, and the formula's slope corrects
    the guess. One such simulation is usually enough.
    """

    rounds: int
    lasting_percent: int
    players: int = 1
    mistakes_percent: float = 0

    def run(self) -> Generator[int | None, None, None]:
        from . import counts_and_trips

        usual = _USUAL_GAME.less(self.mistakes_percent)
        guess = max(1, ceil(rough_bets_needed(usual, self.rounds, self._ruin_percent)))
        too_few, enough, answer = 0, None, None
        for _ in range(_MOST_TRIES):
            trip = Trip(guess, 1, self.rounds, mistakes_percent=self.mistakes_percent)
            run = window_run(players=self.players)
            with closing(counts_and_trips.trip(self.rules, trip, run)) as results:
                for result in results:
                    better = self._corrected(result)
                    miss = abs(result.ruin_percent - self._ruin_percent)
                    close = abs(better - guess) <= 1 or miss <= _NEAR * self._ruin_percent
                    near = close and guess >= _SMOOTH
                    answer = better if near else answer
                    yield answer
                    if not near and miss > result.ruin_margin_percent:
                        break
            if near:
                return
            if result.ruin_percent <= self._ruin_percent:
                enough = guess
            else:
                too_few = guess
            if enough == too_few + 1:
                break
            guess = max(too_few + 1, min(better, enough - 1) if enough else better)
        yield enough or guess

    @property
    def _ruin_percent(self) -> int:
        return 100 - self.lasting_percent

    def _corrected(self, result: TripResult) -> int:
        """Return the bets needed, taking the simulated ruin at the top of its margin."""
        won = result.winnings.less(self.mistakes_percent)
        found = min(result.ruin_percent + result.ruin_margin_percent, 99.9)
        wanted, tried = (
            rough_bets_needed(won, self.rounds, ruin) for ruin in (self._ruin_percent, found)
        )
        return max(1, ceil(result.trip.units + wanted - tried))
