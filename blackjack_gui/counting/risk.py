"""Derive N0, SCORE and risk of ruin from a win rate, taking the bankroll as Brownian motion.

Amounts are in units, and margins are 95% half-widths.
"""

from dataclasses import dataclass, replace
from math import erfc, exp, log, pi, sqrt

_SCORE_SCALE = 1e6
_OVERSHOOT = 0.5826  # Siegmund's: how far past a line a walk lands, in deviations of a step
_FAR_TAIL = -30.0  # past this many deviations, a normal tail would underflow


@dataclass(frozen=True)
class Winnings:
    """The figures include rounds that are sat out."""

    win_per_100: float
    margin_per_100: float
    standard_deviation: float  # of one round
    average_bet: float
    variance_margin: float | None = None  # of that deviation squared, where it is known
    played_percent: float = 100.0  # the share of rounds with a bet

    @property
    def mean(self) -> float:
        return self.win_per_100 / 100

    @property
    def n0(self) -> float | None:
        """Return the rounds after which the mean result is one deviation from zero, if ever."""
        return (self.standard_deviation / self.mean) ** 2 if self.mean else None

    @property
    def score(self) -> float:
        return _SCORE_SCALE / self.n0 if self.n0 and self.mean > 0 else 0.0

    @property
    def score_margin(self) -> float:
        return self.at_margin(1).score - self.score

    def at_margin(self, side: int) -> "Winnings":
        """Return the winnings at the top of the win rate's margin for 1, or its foot for −1."""
        return replace(self, win_per_100=self.win_per_100 + side * self.margin_per_100)

    def less(self, points: float) -> "Winnings":
        """Return the winnings of a flat bettor who gives away so many more points of edge."""
        return replace(self, win_per_100=self.win_per_100 - points)

    def at_variance_margin(self, side: int) -> "Winnings":
        variance = self.standard_deviation**2 + side * (self.variance_margin or 0)
        return replace(self, standard_deviation=sqrt(max(variance, 0)))

    def lifetime_ruin_percent(self, bankroll: float) -> float:
        """Return the chance of ever losing the bankroll, for one who never changes the unit."""
        if not self.standard_deviation:
            return 0.0
        return 100 * exp(-2 * max(self.mean, 0) * bankroll / self.standard_deviation**2)

    def bankroll_for(self, risk_percent: float) -> float | None:
        """Return the bankroll that has this lifetime risk, or None for one who does not win."""
        if self.mean <= 0:
            return None
        return -log(risk_percent / 100) * self.standard_deviation**2 / (2 * self.mean)

    def rough_ruin_percent(self, bankroll: float, rounds: int) -> float:
        """Approximate a trip's risk of ruin, to a few points if the bankroll is many top bets."""
        return 100 * (1 - self._survives_above(bankroll, rounds, -bankroll))

    def rough_ahead_percent(self, bankroll: float, rounds: int) -> float:
        return 100 * self._survives_above(bankroll, rounds, 0)

    def _survives_above(self, bankroll: float, rounds: int, net: float) -> float:
        """Return the chance of ending above `net` without ruin, by the reflection principle."""
        if not self.standard_deviation:
            return float(net < 0)
        room = bankroll - 1 + _OVERSHOOT * self.standard_deviation
        net, drift = max(net, -room), self.mean * rounds
        spread = self.standard_deviation * sqrt(rounds)
        reflected = -2 * drift * room / spread**2 + _log_normal_cdf(
            (drift - net - 2 * room) / spread
        )
        return max(0.0, exp(_log_normal_cdf((drift - net) / spread)) - exp(reflected))


def _log_normal_cdf(deviations: float) -> float:
    if deviations < _FAR_TAIL:
        return -(deviations**2) / 2 - log(-deviations * sqrt(2 * pi))
    return log(erfc(-deviations / sqrt(2)) / 2)
