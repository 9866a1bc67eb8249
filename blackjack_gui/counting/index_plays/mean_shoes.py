"""Estimate the mean shoe behind each count, and how often a decision meets each count.

Cards that were dealt unseen change no chance, so a part-dealt shoe of which only the count is known
plays much like a full one that is *tilted*: each value thinned in proportion to its tag.
"""

from collections.abc import Callable
from math import ceil, gcd, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ...engine.cards import ACE
from ...strategy.hands import Floats, Ints
from ..count import Count

_TILTS = 11
_DEVIATIONS = 4.0  # of the running count, beyond which it is taken never to go
_MOST_THINNED = 0.45  # of any value's cards
_MOST_DEPTHS, _MOST_RUNNING_COUNTS = 20, 160
_CARDS_A_ROUND, _CARDS_SEEN, _FEWEST_LEFT = 5.4, 3, 10
# The bet that weighs each count: a unit for so much advantage, within the usual spread.
_ADVANTAGE_A_UNIT, _SPREAD = 0.0015, 12
_TINY = 1e-300
_ACE_DEVIATIONS = [NormalDist().inv_cdf((n + 0.5) / 9) for n in range(9)]  # equally likely


class CountMeans(NamedTuple):
    counts: list[int]  # those that occur, rising
    weights: Floats  # [decision, count]: the chance of the count, times the bet over the mean bet
    values: Floats  # [decision, count, play]
    advantages: Floats  # [count]: of a round that starts at it


class MeanShoes:
    def __init__(self, count: Count) -> None:
        rules, self._count = count.rules, count
        self._full, self._size = np.array(rules.shoe_counts, np.float64), rules.shoe_size
        self._tags = np.array(count.system.tags, np.float64)
        self._total = float(self._full @ self._tags)
        self._by_card = [count.system.tag(card) for card in rules.deck]
        self._variance = float(np.var(self._by_card))
        self._thinning = self._tags - self._total / self._size
        last = min(rules.cut_card, self._size - _FEWEST_LEFT - _CARDS_SEEN)
        rounds = ceil(last / _CARDS_A_ROUND)
        if rounds <= _MOST_DEPTHS:
            starts = np.arange(rounds) * _CARDS_A_ROUND
        else:
            starts = (np.arange(_MOST_DEPTHS) + 0.5) * last / _MOST_DEPTHS
        self._depths: list[int] = np.rint(starts).astype(int).tolist()
        furthest = self._deviation(last) / (self._size - last) / self._variance * _DEVIATIONS
        widest = min(furthest, _MOST_THINNED / np.abs(self._thinning).max())
        self._tilts = np.linspace(-widest, widest, _TILTS)

    @property
    def shoes(self) -> Floats:
        """Return [tilt, card]: the cards of each value in each tilted shoe."""
        return self._full * (1 - self._tilts[:, None] * self._thinning)

    def by_count(
        self,
        cards: Floats,
        values: Floats,
        advantages: Floats,
        staked: Callable[[int], float] | None = None,
    ) -> CountMeans:
        """Turn values by tilt into means by count. A decision has `cards[decision, card]` on the
        table and `values[decision, tilt, play]`; a round has `advantages[tilt]`.

        If the units `staked` at each count are given, the weights are in those units a round.
        """
        tagged, left = cards @ self._tags, self._size - cards.sum(axis=1)
        # The hand's own cards are in the count, so each decision's tilts are moved to match.
        unseen = (self._total - tagged) / left
        moved = self._tilt_of(unseen)[:, None] + np.outer(self._size / left, self._tilts)
        seens = [depth + _CARDS_SEEN for depth in self._depths]
        met = [self._counts(self._running_sums(seen), seen) for seen in seens]
        found = np.unique(np.concatenate(met))
        weight = np.full((len(cards), len(found)), _TINY)
        total = np.zeros((*weight.shape, values.shape[-1]))
        for depth, seen, counts in zip(self._depths, seens, met, strict=True):
            sums = self._running_sums(seen)
            chances = self._chances(sums, tagged + depth * unseen, depth)
            before = sums - tagged[:, None]
            if staked:
                chances *= np.interp(before, *self._staked(depth, staked))
            else:
                chances *= self._bets(before, depth, advantages)
            weighed = (
                _interpolated(self._tilt_after(sums, seen), moved, values) * chances[..., None]
            )
            places, starts = np.unique(found.searchsorted(counts), return_index=True)
            weight[:, places] += np.add.reduceat(chances, starts, axis=1)
            total[:, places] += np.add.reduceat(weighed, starts, axis=1)
        mean_bet, advantage = self._before_the_deal(found, advantages)
        shares = weight / (len(self._depths) if staked else mean_bet)
        return CountMeans(found.tolist(), shares, total / weight[..., None], advantage)

    def _staked(self, depth: int, staked: Callable[[int], float]) -> tuple[Floats, Floats]:
        """Return the sums of tags before a deal, and the mean stake after each."""
        count, sums = self._count, self._running_sums(depth)
        share = self._full[ACE - 1] / self._size
        slope = share * self._thinning[ACE - 1] / self._variance  # of the aces seen, on the sum
        aces = share * depth + slope * (sums - depth * self._total / self._size)
        variance = max(share * (1 - share) - slope**2 * self._variance, 0)
        spread = sqrt(variance * depth * (1 - depth / self._size))
        cases = _ACE_DEVIATIONS if count.conventions.ace_side_count else [0]
        stakes = [
            [staked(count.for_bet(count.start + tags, depth, round(n + z * spread))) for z in cases]
            for tags, n in zip(sums.tolist(), aces.tolist(), strict=True)
        ]
        return sums, np.mean(stakes, axis=1)

    def _before_the_deal(self, counts: Ints, advantages: Floats) -> tuple[float, Floats]:
        """Return the bet summed over the depths, and the advantage at each of these counts."""
        bet, met, chances, won = 0.0, [], [], []
        for depth in self._depths:
            sums = self._running_sums(depth)
            chance = self._chances(sums, np.array([depth * self._total / self._size]), depth)[0]
            bet += float(chance @ self._bets(sums, depth, advantages))
            tilts = self._tilt_after(sums, depth)
            edges = _interpolated(tilts, self._tilts[None], advantages[None, :, None]).ravel()
            met.append(self._counts(sums, depth))
            chances.append(chance + _TINY)
            won.append(chances[-1] * edges)
        found, places = np.unique(np.concatenate(met), return_inverse=True)
        total, weight = (np.bincount(places, np.concatenate(each)) for each in (won, chances))
        return bet, np.interp(counts, found, total / weight)

    def _counts(self, sums: Floats, seen: int) -> Ints:
        return np.array([self._count.of(self._count.start + each, seen) for each in sums.tolist()])

    def _tilt_after(self, sums: Floats, seen: int) -> Floats:
        return self._tilt_of((self._total - sums) / (self._size - seen))

    def _tilt_of(self, mean_tag: Floats) -> Floats:
        tilt: Floats = (self._total / self._size - mean_tag) / self._variance
        return tilt

    def _deviation(self, dealt: int) -> float:
        """Return the SD of the sum of so many tags. A hand's own cards keep it above 0."""
        return sqrt(self._variance * (dealt * (self._size - dealt) / (self._size - 1) + 0.5))

    def _running_sums(self, seen: int) -> Floats:
        """Return the sums that so many tags may have, or an even sample if there are many."""
        first = self._by_card[0]
        step = gcd(*(round(2 * (tag - first)) for tag in self._by_card)) / 2
        reach = _DEVIATIONS * self._deviation(seen) + np.abs(self._thinning).max()
        step *= ceil(2 * reach / step / _MOST_RUNNING_COUNTS)
        middle = round(seen * (self._total / self._size - first) / step)
        steps = ceil(reach / step)
        sums: Floats = seen * first + step * np.arange(middle - steps, middle + steps + 1.0)
        return sums

    def _chances(self, sums: Floats, means: Floats, depth: int) -> Floats:
        """Return [mean, sum]: the chance of each sum, by the normal approximation."""
        weights = np.exp(-0.5 * ((sums - means[:, None]) / self._deviation(depth)) ** 2)
        chances: Floats = weights / np.maximum(weights.sum(axis=1, keepdims=True), _TINY)
        return chances

    def _bets(self, sums: Floats, depth: int, advantages: Floats) -> Floats:
        tilts = self._tilt_after(sums, depth)
        units: Floats = np.interp(tilts, self._tilts, advantages) / _ADVANTAGE_A_UNIT
        return units.clip(1, _SPREAD)


def _interpolated(at: Floats, knots: Floats, values: Floats) -> Floats:
    """Return [line, at, play], linear between the even `knots[line]` and beyond their ends."""
    place = (at - knots[:, :1]) / (knots[:, 1:2] - knots[:, :1])
    below = np.floor(place).astype(np.int64).clip(0, knots.shape[1] - 2)
    lines = np.arange(len(values))[:, None]
    slopes = np.diff(values, axis=1)
    found: Floats = values[lines, below] + (place - below)[..., None] * slopes[lines, below]
    return found
