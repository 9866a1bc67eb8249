"""Find the ramps in whole chips that no other beats on both its win and the bankroll it needs.

A ramp's risk of ruin is exp(−bankroll ÷ need), where its *need* is its variance ÷ (2 × its mean).
So one list of ramps, by rising need and win, serves every bankroll and risk. The best bets are in
proportion to advantage ÷ variance, between a least and a greatest. The search tries every scale and
least bet, rounds to chips, merges steps until few are left, and then moves chips and steps singly.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import sqrt
from typing import NamedTuple

import numpy as np

from ...strategy.hands import Bools, Floats, Ints
from ..by_count import ByCount, isotonic_fit
from ..risk import Winnings
from .bet_options import MOST_SIZES, BetOptions

_RARE = 0.002  # the share of rounds at each end whose counts have no step of their own
_MOST_BANDS = 32
_SCALES, _LEAST_STEP = 48, 1.04  # how many scales are tried, and the ratio between least bets
_SPOT_STARTS = 6  # how many counts are tried as the one from which more spots are played
_POLISHES = 4
_NEED_STEP = 0.004  # of ramps whose needs are within this share, one is kept
_SPOTS_ALLOWANCE = 0.015  # of the win, for the error in estimating several spots from one


class Ramps(NamedTuple):
    """Each array has a row for each ramp."""

    chips: Floats  # [ramp, band]: on each spot
    spots: Floats
    tables: Ints  # which of the ways of leaving

    def take(self, rows: Ints | Bools) -> "Ramps":
        return Ramps(self.chips[rows], self.spots[rows], self.tables[rows])

    @property
    def step_numbers(self) -> Ints:
        """Return [ramp, band]: which of its ramp's steps each band is in, from 0."""
        changes = (np.diff(self.chips) != 0) | (np.diff(self.spots) != 0)
        return np.pad(changes.cumsum(axis=1), ((0, 0), (1, 0)))


class Results(NamedTuple):
    """Each array has an entry for each ramp. They are of one round, in chips."""

    means: Floats
    variances: Floats
    margins: Floats  # of the means

    @property
    def needs(self) -> Floats:
        return _needs_of(self.means, self.variances)

    @property
    def sure_needs(self) -> Floats:
        """Return the needs with each mean at the foot of its margin."""
        return _needs_of(self.means - self.margins, self.variances)


class Bands:
    """Counts are put in bands that may each have their own bet. All without an advantage are one.

    Results on several spots are estimated from those on one. A round's mean grows with its spots,
    and its variance by their covariance too. It takes more cards, so a shoe has fewer such rounds.
    """

    def __init__(self, tables: Sequence[ByCount], covariance: float, players: int) -> None:
        """There is a table for each way of leaving, and the last has the most rounds."""
        whole, self._covariance, self._players = tables[-1], covariance, players
        smooth = isotonic_fit(whole.advantages, whole.frequencies.clip(1e-18))
        below = np.cumsum(whole.frequencies) / whole.frequencies.sum()
        first, last = np.searchsorted(below, [_RARE, 1 - _RARE])
        first = min(max(first, np.count_nonzero(smooth <= 0) - 1), last)
        chosen = np.unique(np.linspace(first, last, _MOST_BANDS).round().astype(int))
        self.counts: Ints = whole.counts[chosen]  # the first band ends at its own; others begin
        self.counts[0] = self.counts[1] - 1 if len(chosen) > 1 else 0
        summed, self._errors = [], []
        for table in tables:
            within = self._within(table)
            figures = np.array([np.ones(len(table.counts)), table.advantages, table.squares])
            summed.append(figures * table.frequencies @ within)
            self._errors.append(table.errors @ within)
        self.shares, self._means, self._squares = np.moveaxis(np.array(summed), 1, 0)
        self._away = 1 - self.shares.sum(axis=1)
        self._advantages = isotonic_fit(self._means[-1] / self.shares[-1], self.shares[-1])

    def worth(self, spots: Floats) -> Floats:
        """Return each band's advantage ÷ variance for a spot, among so many."""
        squares = self._squares[-1] / self.shares[-1] + (spots - 1) * self._covariance
        found: Floats = self._advantages / squares
        return found

    def moments(self, chips: Floats, spots: Floats) -> tuple[Floats, Floats]:
        """Return [ramp, table] of a round's mean and of its variance, in chips."""
        rounds = self._rounds(spots)
        total, spent = chips * spots * rounds, self._away + rounds @ self.shares.T
        shared = (total * chips * (spots - 1)) @ self.shares.T * self._covariance
        mean = total @ self._means.T / spent
        return mean, ((total * chips) @ self._squares.T + shared) / spent - mean**2

    def of(self, ramps: Ramps) -> tuple[Floats, Floats]:
        """Return each ramp's mean and variance, with its own way of leaving."""
        own = np.arange(len(ramps.tables)), ramps.tables
        mean, variance = self.moments(ramps.chips, ramps.spots)
        return mean[own], variance[own]

    def results(self, ramps: Ramps) -> Results:
        means, variances = self.of(ramps)
        totals = ramps.chips * ramps.spots * self._rounds(ramps.spots)
        margins = _SPOTS_ALLOWANCE * np.abs(means) * (ramps.spots.max(axis=1) > 1)
        for number, errors in enumerate(self._errors):
            rows = ramps.tables == number
            margins[rows] += np.linalg.norm(totals[rows] @ errors.T, axis=1)
        return Results(means, variances, margins)

    def dealt_results(self, ramps: Ramps, table: ByCount) -> Results:
        """Return the results of ramps that are all on the spots that the table was dealt on."""
        within, often = self._within(table), table.frequencies
        means = ramps.chips @ (often * table.spots * table.advantages @ within)
        squares = ramps.chips**2 @ (often * table.squares @ within)
        margins = np.linalg.norm(ramps.chips @ (table.errors @ within).T, axis=1)
        return Results(means, squares - means**2, margins)

    def estimate(self, one: Ramps, unit: int) -> Winnings:
        """Return the winnings of a single ramp, in units of so many chips."""
        (mean,), (variance,), (margin,) = self.results(one)
        (chips,), (spots,), (table,) = one
        often = self.shares[table] * self._rounds(spots)
        often /= self._away[table] + often.sum()
        return Winnings(
            win_per_100=100 * float(mean) / unit,
            margin_per_100=100 * float(margin) / unit,
            standard_deviation=sqrt(variance) / unit,
            average_bet=float(often @ (chips * spots)) / unit,
            played_percent=100 * float(often[chips > 0].sum()),
        )

    def _within(self, table: ByCount) -> Floats:
        """Return [count, band]: 1 where a count of this table is in that band."""
        return np.eye(len(self.counts))[self.counts[1:].searchsorted(table.counts, side="right")]

    def _rounds(self, spots: Floats) -> Floats:
        """Return the rounds on so many spots that take the cards of a round on one."""
        return (self._players + 1) / (self._players + spots)


def _needs_of(means: Floats, variances: Floats) -> Floats:
    return np.where(means > 0, variances / (2 * means.clip(1e-100)), np.inf)


def best_ramps(bands: Bands, options: BetOptions, *, only_safest: bool = False) -> Ramps:
    """Return the unbeaten ramps of those that play every round, then of those that sit out. The
    first is the flat least bet, which is there even if nothing wins."""
    fewest, most = options.fewest_chips, options.most_chips * options.spots
    if only_safest:
        most = fewest * options.spots
    steps = int(np.log(most / fewest) / np.log(_LEAST_STEP)) + 2
    leasts = np.unique(np.geomspace(fewest, most, steps).round())
    ones = np.ones((1, len(bands.counts)))
    found = [Ramps(fewest * ones, ones, bands.moments(ones, ones)[0].argmax(axis=1))]
    for terms in dict.fromkeys([replace(options, sit_out=False), options]):
        tried = [
            _in_proportion(bands, terms, spots, leasts)
            for spots in _spot_choices(bands, options.spots)
        ]
        ramps = _unbeaten(bands, terms, _with_few_steps(bands, joined(tried)))
        for _ in range(0 if only_safest else _POLISHES):
            ramps = _unbeaten(bands, terms, joined([ramps, *_neighbours(ramps)]))
        found.append(ramps)
    return joined(found)


def _spot_choices(bands: Bands, most: int) -> Iterator[Floats]:
    """Yield the spots in each band: one, then more from some band up, at once or by way of two."""
    places = np.arange(len(bands.counts))
    starts = np.unique([*places[:2], *np.linspace(0, places[-1] * 2 / 3, _SPOT_STARTS).round()])
    yield np.ones(len(places))
    for spots in range(2, most + 1):
        for start in starts:
            yield np.where(places < start, 1.0, spots)
    for two, more in combinations(starts[1:], 2) if most > 2 else ():
        yield np.where(places < two, 1.0, np.where(places < more, 2, most))


def _in_proportion(bands: Bands, options: BetOptions, spots: Floats, leasts: Floats) -> Ramps:
    """Return the unbeaten ramps on these spots, for every scale and every least total."""
    worth = bands.worth(spots)
    positive = (worth * spots)[worth > 0] if worth[-1] > 0 else np.ones(1)
    scales = np.geomspace(0.5 / positive.max(), options.spread / positive.min(), _SCALES)
    least = np.repeat(leasts, _SCALES)[:, None]
    ideal = least * np.tile(scales, len(leasts))[:, None] * worth
    floor = np.maximum(np.ceil(least / spots), options.fewest_chips).clip(max=options.most_chips)
    # The least bet adds more to the win than to the risk once the ideal is half of it.
    played = np.maximum.accumulate(ideal >= floor / 2, axis=1) | (not options.sit_out)
    first = np.where(played, floor * spots, np.inf).min(axis=1, keepdims=True)
    ceiling = np.minimum(np.floor(options.spread * first / spots), options.most_chips)
    chips = np.rint(ideal).clip(floor, ceiling) * played
    for band in range(1, len(spots)):
        before = np.ceil(chips[:, band - 1] * spots[band - 1] / spots[band])
        chips[:, band] = np.maximum(chips[:, band], before)
    dealt = np.where(played, spots, 1)
    allowed = _within_limits(options, chips, dealt)
    chips, dealt = chips[allowed], dealt[allowed]
    means, variances = bands.moments(chips, dealt)
    rows, tables = np.divmod(_frontier(means.ravel(), variances.ravel()), len(bands.shares))
    return Ramps(chips[rows], dealt[rows], tables)


def _with_few_steps(bands: Bands, ramps: Ramps) -> Ramps:
    """Merge neighbouring steps until each ramp has few enough, those that matter least first."""
    ramps = ramps.take(_frontier(*bands.of(ramps)))
    while len(over := np.flatnonzero(ramps.step_numbers[:, -1] >= MOST_SIZES)):
        chips, spots, _ = many = ramps.take(over)
        steps, rows = many.step_numbers, np.arange(len(over))
        places = steps + rows[:, None] * chips.shape[1]
        weights = np.bincount(places.ravel(), (bands.shares[-1] * spots).ravel())[places]
        low, high, rises = weights[:, :-1], weights[:, 1:], np.diff(chips)
        can_merge = (rises != 0) & (np.diff(spots) == 0) & (chips[:, :-1] > 0)
        at = np.where(can_merge, low * high / (low + high) * rises**2, np.inf).argmin(axis=1)
        merged = np.rint(chips[:, :-1] + rises * high / (low + high))[rows, at, None]
        lower = steps[rows, at, None]
        ramps.chips[over] = np.where((steps == lower) | (steps == lower + 1), merged, chips)
    return ramps


def _neighbours(ramps: Ramps) -> Iterator[Ramps]:
    """Yield the ramps with one step a little higher or lower, or a band longer at either end."""
    chips, spots, tables = ramps
    steps, little = ramps.step_numbers, np.ceil(chips * (_LEAST_STEP - 1))
    places = np.arange(chips.shape[1])
    for step in range(MOST_SIZES):
        for side in (-1, 1):
            yield Ramps(chips + side * little * (steps == step), spots, tables)
            beside = (places + side).clip(0, places[-1])
            grown = steps[:, beside] == step
            yield Ramps(
                np.where(grown, chips[:, beside], chips),
                np.where(grown, spots[:, beside], spots),
                tables,
            )


def _unbeaten(bands: Bands, options: BetOptions, ramps: Ramps) -> Ramps:
    ramps = ramps.take(_within_limits(options, ramps.chips, ramps.spots))
    return ramps.take(_frontier(*bands.of(ramps)))


def _within_limits(options: BetOptions, chips: Floats, spots: Floats) -> Bools:
    totals = chips * spots
    least = np.where(totals > 0, totals, np.inf).min(axis=1)
    sat_out = (chips == 0) & (spots == 1) & options.sit_out
    fits = sat_out | ((options.fewest_chips <= chips) & (chips <= options.most_chips))
    rising = (np.diff(totals) >= 0).all(axis=1)
    found: Bools = fits.all(axis=1) & rising & (totals[:, -1] <= options.spread * least)
    return found


def _frontier(means: Floats, variances: Floats) -> Ints:
    """Return the rows that win more than all those with less need, by rising need."""
    winning = np.flatnonzero(means > 0)
    needs = _needs_of(means[winning], variances[winning])
    order = np.argsort(needs)
    won = means[winning][order]
    order = order[won > np.maximum.accumulate(np.append(0, won))[:-1]]
    kept = np.diff(np.floor(np.log(needs[order]) / _NEED_STEP), append=np.inf) > 0
    kept[:1] = True
    found: Ints = winning[order[kept]]
    return found


def joined(parts: Sequence[Ramps]) -> Ramps:
    return Ramps(*map(np.concatenate, zip(*parts, strict=True)))
