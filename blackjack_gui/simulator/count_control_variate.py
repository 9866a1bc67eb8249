"""Build a control variate for how often each count came: whether shoes ran rich or poor.

The mean tag of the undealt cards is a martingale, so what a round adds to it has a mean of zero,
whatever came before. Weigh that drift by how it changes the rounds to be expected at each count in
the rest of the shoe, and it is the luck in how often each count came. The weights take the mean tag
to wander like a Brownian path, and are found backwards from the cut card. They need only be near.
"""

import numpy as np

from ..counting.conventions import Rounding
from ..counting.count import Count
from ..counting.ramp import SpotSteps, spots_at
from ..strategy.hands import Floats

_DEPTHS, _BANDS = 16, 32  # drifts are summed by the cards out, and by the mean tag
_REACH = 2.5  # of the bands each way, in deviations of the mean tag at the cut card
_POINTS, _MOST_STEPS = 5 * _BANDS, 48  # of the mean tag and of the depth, in finding the weights
_WIDER = 5 / 3  # those points reach so much further than the bands
_CARDS_A_HAND = 2.72
_BLOCK_ROWS = 4
# With fewer cards than these a round might use up the shoe, and the discards would break the law.
_SAFE_CARDS, _SAFE_CARDS_A_PLAYER = 22, 5


class CountControlVariate:
    shape = _DEPTHS + 1, _BANDS  # the last depth is for rounds that are left out

    def __init__(self, count: Count, cut: int, players: int, spots: SpotSteps) -> None:
        self._count, self._size, self._players = count, count.rules.shoe_size, players
        self._spots = spots
        players += max((n for _, n in spots), default=1) - 1
        tags, full = 2 * np.array(count.betting_tags), np.array(count.rules.shoe_counts)
        usual = tags @ full / self._size
        self._variance = (tags - usual) ** 2 @ full / (self._size - 1)
        last = max(1, min(cut, self._size - _SAFE_CARDS - _SAFE_CARDS_A_PLAYER * players))
        self.depths = np.where(np.arange(cut) < last, np.arange(cut) * _DEPTHS // last, _DEPTHS)
        self._outs = (np.arange(_DEPTHS) + 0.5) * last / _DEPTHS - 0.5
        reach = _REACH * np.sqrt(self._variance * (1 / (self._size - last) - 1 / self._size))
        self._means = usual + _WIDER * reach * np.linspace(-1, 1, _POINTS)
        self.lowest, self.band = usual - reach, 2 * reach / _BANDS

    def weights(self, cut: int, leave_at: int, counts: range) -> Floats:
        """Return [depth × band, count]: the rounds that a drift of 1 adds at each count. One more
        column has the leavings that it adds."""
        size, means, a_round = self._size, self._means, _CARDS_A_HAND * (self._players + 1)
        last = min(cut, size - 1)
        steps = int(np.clip(round(last / a_round), 1, _MOST_STEPS))
        cards, gap = last / steps, means[1] - means[0]
        spots = np.array([spots_at(self._spots, count) for count in counts])
        stays = np.array(counts) > leave_at
        rounds = stays * cards / (a_round + _CARDS_A_HAND * (spots - 1))  # of a step, by count
        centres = self.lowest + self.band * (np.arange(_BANDS) + 0.5)
        apart = np.abs(np.subtract.outer(*[np.arange(_POINTS)] * 2))
        nearest = np.minimum((self._outs / cards).astype(int), steps - 1)
        weights = np.zeros((*self.shape, len(counts) + 1))
        to_come = np.zeros((_POINTS, len(counts) + 1))  # from the start of the step after this
        for step in reversed(range(steps - 1)):
            out = (step + 1) * cards
            shares = self._shares(out, counts)
            staying = shares @ stays
            to_come *= staying[:, None]
            to_come += np.column_stack([shares * rounds, 1 - staying])
            variance = self._variance * (1 / (size - out) - 1 / (size - out + cards))
            moves = np.exp(-((gap * np.arange(_POINTS)) ** 2) / (2 * variance))[apart]
            if step in nearest:
                offsets, spread = means - centres[:, None], variance + self.band**2 / 12
                near = np.exp(-(offsets**2) / (2 * spread))
                near /= near.sum(axis=1, keepdims=True)
                offsets -= (near * offsets).sum(axis=1, keepdims=True)
                slopes = near * offsets / (near * offsets**2).sum(axis=1, keepdims=True)
                weights[:-1][(nearest == step) & (self._outs < last)] = _product(slopes, to_come)
            to_come = _product(moves / moves.sum(axis=1, keepdims=True), to_come)
        return weights.reshape(-1, len(counts) + 1)

    def _shares(self, out: float, counts: range) -> Floats:
        """Return [point, count]: the share of each point's mean tags that give each count."""
        count, rounding = self._count, self._count.conventions.rounding
        begins = np.arange(counts.start + 1, counts.stop) - (rounding is Rounding.ROUND) / 2
        towards_zero = (begins <= 0) * (rounding is Rounding.TRUNCATE)
        a_count = count.decks_left(round(out)) if count.is_true else 1
        # A running count moves by whole or half points, so one that is just on an edge matters.
        halves = 2 * (begins - towards_zero) * a_count + towards_zero - 0.5
        edges = (2 * count.running(count.rules.shoe_counts) - halves) / (self._size - out)
        gap = self._means[1] - self._means[0]
        reached = np.clip((edges - self._means[:, None]) / gap + 0.5, 0, 1)
        shares: Floats = -np.diff(reached, axis=1, prepend=1, append=0)
        return shares


def _product(left: Floats, right: Floats) -> Floats:
    """Multiply matrices a few rows at a time. Given them whole, BLAS would start threads that wait
    on one another, and take ten times as long on a busy machine."""
    blocks: Floats = left.reshape(-1, _BLOCK_ROWS, left.shape[1]) @ right
    return blocks.reshape(len(left), -1)
