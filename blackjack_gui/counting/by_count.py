"""Hold a counter's simulated results at each count, from which any bet ramp can be priced."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import sqrt
from numbers import Integral
from typing import Any

import numpy as np

from ..engine.errors import InputError, check_numbers, quoted
from ..engine.rules import Rules
from ..strategy.hands import Floats, Ints
from .conventions import USUAL_CONVENTIONS, Conventions
from .count import Count
from .defaults import USUAL_SPREAD
from .index_plays.indices import NO_INDICES, Indices
from .leaving import Leaving
from .ramp import EVERY_COUNT, LARGEST_BET, Ramp, SpotSteps, parse_ramp, spots_at
from .risk import Winnings
from .systems import System

_SLOPES = 96  # how many are tried in the search for the best ramp
_FEWEST_ROUNDS, _WIDEST_MARGIN = 500, 0.004  # of a count whose own advantage is quoted
_FAR = 10  # the trend of the advantages is drawn out to this many times its own length
_PLACES = 9  # so that shares which make up the whole come to just 100


@dataclass(frozen=True)
class CardCounter:
    """A counter is all that decides which cards are dealt: the count that they keep, the indices
    that they play by, when they leave and the spots that they play. The size of a bet is not."""

    system: System
    indices: Indices = NO_INDICES
    conventions: Conventions = USUAL_CONVENTIONS
    leaving: Leaving | None = None
    spots: SpotSteps = ()

    def at(self, rules: Rules) -> Count:
        return Count(self.system, rules, self.conventions)

    def with_spots_of(self, bets: Ramp | int) -> "CardCounter":
        """Return the counter on a ramp's spots. The best ramp for a spread has one."""
        return replace(self, spots=bets.spot_steps if isinstance(bets, Ramp) else ())

    def as_dict(self, rules: Rules) -> dict[str, Any]:
        count, leaving = self.at(rules), self.leaving
        return {
            "system": str(self.system),
            "resolution": count.resolution,
            "rounding": count.conventions.rounding,
            "start": count.start,
            "ace_side_count": count.conventions.ace_side_count,
            "leave_at": leaving.at if leaving else None,
            "leave_costs": leaving.costs if leaving else None,
            "note": count.note,
            "indices": [index.as_dict() for index in self.indices],
        }


@dataclass(frozen=True)
class CountRow:
    count: int
    frequency_percent: float
    advantage_percent: float
    margin_percent: float
    bet: float  # on each spot
    spots: int = 1


@dataclass(frozen=True, eq=False)
class ByCount:
    """Results are for one unit on each spot. Each array has an entry for each count that occurs."""

    counts: Ints
    frequencies: Floats  # these fall short of 1 by the rounds that leaving costs
    advantages: Floats  # the mean profit of a spot
    margins: Floats  # of the advantages, at 95%
    squares: Floats  # the mean of a round's profit squared
    errors: Floats  # [batch, count]: for any bets, the length of errors @ bets is the win's margin
    square_errors: Floats  # the same for the bets squared, and the mean of the win squared
    rounds: int
    seconds: float = 0.0
    progress: float = 1.0
    spot_steps: SpotSteps = ()

    def price(self, ramp: Ramp) -> Winnings:
        """Price a ramp, which must have the spots that were dealt."""
        if ramp.spot_steps != self.spot_steps:
            raise ValueError(f"the ramp {ramp} is not on the spots that were simulated")
        bets = self.bets_of(ramp)
        mean = float(bets.dot(self._weighted_advantages))
        square = float((bets * bets).dot(self._weighted_squares))
        errors, square_errors = self.errors.dot(bets), self.square_errors.dot(bets * bets)
        return Winnings(
            win_per_100=100 * mean,
            margin_per_100=100 * sqrt(errors.dot(errors)),
            standard_deviation=sqrt(max(0.0, square - mean**2)),
            average_bet=float(bets.dot(self.frequencies * self.spots)),
            variance_margin=sqrt(square_errors.dot(square_errors)),
            played_percent=round(100 * float(self.frequencies[bets > 0].sum()), _PLACES),
        )

    def rows(self, ramp: Ramp) -> list[CountRow]:
        shares = 100 * np.array([self.frequencies, self.advantages, self.margins])
        found = zip(self.counts.tolist(), shares.T.tolist(), strict=True)
        return [
            CountRow(c, often, gain, margin, ramp.bet(c), ramp.spots_at(c))
            for c, (often, gain, margin) in found
        ]

    def advantage_at(self, count: int) -> float:
        """Return the advantage to quote at any count. It means little without `has_trend`."""
        return float(np.interp(count, *self._curve))

    @property
    def has_trend(self) -> bool:
        """True if enough counts are well measured to say what the others are worth."""
        return len(self._measured) > 2

    @cached_property
    def quoted_advantages(self) -> Floats:
        return np.interp(self.counts, *self._curve) if self.has_trend else self.advantages

    def common(self, share: float = 0.001) -> range:
        """Return the range from the lowest to the highest count met in this share of rounds."""
        counts = self.counts[self.frequencies >= min(share, self.frequencies.max())]
        return range(int(counts[0]), int(counts[-1]) + 1)

    def best_ramp(self, spread: int, sit_out: bool = False) -> Ramp:
        """Return the ramp with the best SCORE, in whole units from 1 to `spread`.

        It bets in proportion to advantage ÷ variance, as Kelly does, so only the slope is sought.
        """
        weights = self._weighted_squares
        worth = isotonic_fit(self.advantages / np.maximum(self.squares, 1e-9), weights + 1e-18)
        slopes = np.geomspace(1, 1e4 * spread, _SLOPES)
        for _ in range(2):  # coarsely, then finely
            bets = np.clip(np.rint(slopes[:, None] * worth), 1, spread)
            if sit_out and worth[-1] > 0:
                bets[:, worth <= 0] = 0
            means = bets @ self._weighted_advantages
            best = int(np.argmax(means / np.sqrt(bets**2 @ weights + 1e-18)))
            slopes = slopes[best] * np.geomspace(0.7, 1.4, _SLOPES)
        chosen = dict(zip(self.counts.tolist(), bets[best].astype(int).tolist(), strict=True))
        if self.spot_steps:
            return self._on_spots(Ramp.of(chosen))
        return Ramp.of(chosen if np.ptp(bets[best]) else {0: 1})

    def _on_spots(self, ramp: Ramp) -> Ramp:
        edges = {at + side for at, _ in self.spot_steps if at > EVERY_COUNT for side in (-1, 0)}
        counts = {*edges, *(at for at, _ in ramp.steps)}
        spots = {at: spots_at(self.spot_steps, at) for at in counts}
        return Ramp.of({at: ramp.bet(at) or int(spots[at] > 1) for at in counts}, spots)

    @cached_property
    def spots(self) -> Ints:
        return np.array([spots_at(self.spot_steps, count) for count in self.counts.tolist()])

    @cached_property
    def _measured(self) -> Floats:
        """Each row has a count that is well measured, and its advantage."""
        met = self.frequencies >= min(_FEWEST_ROUNDS / self.rounds, self.frequencies.max())
        sure = met & (self.margins <= max(_WIDEST_MARGIN, 2 * self.margins[met].min()))
        return np.array([self.counts[sure], self.advantages[sure]]).T

    @cached_property
    def _curve(self) -> tuple[Floats, Floats]:
        """Past either end of the measured counts, the curve goes on along the line from their
        middle, since a rare count's own figure is mostly noise."""
        points = self._measured
        low, high = (end + _FAR * (end - points[len(points) // 2]) for end in points[[0, -1]])
        counts, advantages = np.vstack([low, points, high]).T
        return counts, advantages

    @cached_property
    def _weighted_advantages(self) -> Floats:
        return self.frequencies * self.spots * self.advantages

    @cached_property
    def _weighted_squares(self) -> Floats:
        return self.frequencies * self.squares

    def bets_of(self, ramp: Ramp) -> Floats:
        changes, bets = _steps(ramp)
        found: Floats = bets[changes.searchsorted(self.counts, side="right")]
        return found


def read_bets(ramp: str | Ramp | None, spread: int | None) -> Ramp | int:
    """Return the ramp, or else the spread for which the best ramp is to be found."""
    check_numbers(Integral, spread=spread)
    if not isinstance(ramp, str | Ramp | None):
        raise InputError(f'a ramp is written as "0=1,1=2,2=4", not {quoted(ramp)}')
    if ramp is not None and spread is not None:
        raise InputError("give a ramp or a spread, not both")
    if spread is not None and not 1 <= spread <= LARGEST_BET:
        raise InputError(f"the spread must be 1 to {LARGEST_BET:,}, not {quoted(spread)}")
    return int(spread or USUAL_SPREAD) if ramp is None else parse_ramp(str(ramp))


@lru_cache(maxsize=1)  # each step of a drag prices one ramp at every depth
def _steps(ramp: Ramp) -> tuple[Ints, Floats]:
    """Return the counts at which each step after the first begins, and every step's bet."""
    starts, bets = zip(*ramp.steps, strict=True)
    return np.array(starts[1:], np.int64), np.array(bets, float)


def isotonic_fit(values: Floats, weights: Floats) -> Floats:
    """Pool adjacent values that fall, as rare counts' do by chance, until none does."""
    pools: list[tuple[float, float, int]] = []
    for value, weight in zip(values.tolist(), weights.tolist(), strict=True):
        mean, total, size = value, weight, 1
        while pools and pools[-1][0] > mean:
            before, heavy, length = pools.pop()
            mean = (before * heavy + mean * total) / (heavy + total)
            total, size = total + heavy, size + length
        pools.append((mean, total, size))
    return np.repeat([mean for mean, _, _ in pools], [size for _, _, size in pools])


@dataclass(frozen=True, eq=False)
class ByDepth:
    """This holds one counter's results at several penetrations, from one simulation."""

    cuts: tuple[int, ...]
    tables: tuple[ByCount, ...]
    progress: float
