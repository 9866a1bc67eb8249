"""What a bettor wins, and the risks that follow if the bankroll drifts like a Brownian path.

Amounts are in units, and margins are 95% half-widths.
"""

from dataclasses import dataclass, replace
from math import erfc, exp, log, pi, sqrt

_SCORE_SCALE = 1e6
_OVERSHOOT = 0.5826  # Siegmund's: how far past a line a walk lands, in deviations of a step
_FAR_TAIL = -30.0  # past this many deviations, a normal tail would underflow


@dataclass(frozen=True)
class Winnings:
    """Rounds sat out are included."""

    win_per_100: float
    margin_per_100: float
    standard_deviation: float  # of one round
    average_bet: float
    variance_margin: float | None = None  # of that deviation squared, where it is known

    @property
    def mean(self) -> float:
        return self.win_per_100 / 100

    @property
    def n0(self) -> float | None:
        """The rounds after which the mean result is one deviation from zero, if it ever is."""
        return (self.standard_deviation / self.mean) ** 2 if self.mean else None

    @property
    def score(self) -> float:
        return _SCORE_SCALE / self.n0 if self.n0 and self.mean > 0 else 0.0

    @property
    def score_margin(self) -> float:
        return self.at_margin(1).score - self.score

    def at_margin(self, side: int) -> "Winnings":
        """At its top for 1, and at its foot for −1."""
        return replace(self, win_per_100=self.win_per_100 + side * self.margin_per_100)

    def at_variance_margin(self, side: int) -> "Winnings":
        variance = self.standard_deviation**2 + side * (self.variance_margin or 0)
        return replace(self, standard_deviation=sqrt(max(variance, 0)))

    def lifetime_ruin_percent(self, bankroll: float) -> float:
        """The chance of ever losing the bankroll, for one who never changes the unit."""
        if not self.standard_deviation:
            return 0.0
        return 100 * exp(-2 * max(self.mean, 0) * bankroll / self.standard_deviation**2)

    def bankroll_for(self, risk_percent: float) -> float | None:
        """The bankroll that has this lifetime risk. None is enough for one who does not win."""
        if self.mean <= 0:
            return None
        return -log(risk_percent / 100) * self.standard_deviation**2 / (2 * self.mean)

    def rough_ruin_percent(self, bankroll: float, rounds: int) -> float:
        """A trip's, at once. It is within a few points where the bankroll holds many top bets."""
        return 100 * (1 - self._survives_above(bankroll, rounds, -bankroll))

    def rough_ahead_percent(self, bankroll: float, rounds: int) -> float:
        return 100 * self._survives_above(bankroll, rounds, 0)

    def _survives_above(self, bankroll: float, rounds: int, net: float) -> float:
        """By reflection: the paths that end above `net`, less those that touched ruin first."""
        if not self.standard_deviation:
            return float(net < 0)
        room = bankroll - 1 + _OVERSHOOT * self.standard_deviation
        net, drift = max(net, -room), self.mean * rounds
        spread = self.standard_deviation * sqrt(rounds)
        reflected = -2 * drift * room / spread**2 + _log_normal((drift - net - 2 * room) / spread)
        return max(0.0, exp(_log_normal((drift - net) / spread)) - exp(reflected))


def _log_normal(deviations: float) -> float:
    """The logarithm of the chance that a normal variable is below this."""
    if deviations < _FAR_TAIL:
        return -(deviations**2) / 2 - log(-deviations * sqrt(2 * pi))
    return log(erfc(-deviations / sqrt(2)) / 2)
