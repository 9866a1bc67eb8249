"""Build a control variate for how often each count came: whether shoes ran rich or poor.

The mean tag of the undealt cards is a martingale, so what a round adds to it has a mean of zero,
whatever came before. Weigh that drift by how it changes the rounds to be expected at each count in
the rest of the shoe, and it is the luck in how often each count came. The weights take the mean tag
to wander like a Brownian path; they need only be near.
"""

import numpy as np

from ..counting.count import Count
from ..strategy.hands import Floats

_DEPTHS, _BANDS = 16, 32  # drifts are summed by the cards out, and by the mean tag
_REACH = 2.5  # of the bands each way, in deviations of the mean tag at the cut card
_AHEAD = 12  # the depths at which the rest of a shoe is looked at
_CARDS_A_HAND = 2.72
# With fewer cards than these a round might use up the shoe, and the discards would break the law.
_SAFE_CARDS, _SAFE_CARDS_A_PLAYER = 22, 5


class CountControlVariate:
    shape = _DEPTHS + 1, _BANDS  # the last depth is for rounds that are left out

    def __init__(self, count: Count, cut: int, players: int) -> None:
        self._count, self._size, self._players = count, count.rules.shoe_size, players
        tags, full = 2 * np.array(count.system.tags), np.array(count.rules.shoe_counts)
        usual = tags @ full / self._size
        self._variance = (tags - usual) ** 2 @ full / (self._size - 1)
        last = max(1, min(cut, self._size - _SAFE_CARDS - _SAFE_CARDS_A_PLAYER * players))
        self.depths = np.where(np.arange(cut) < last, np.arange(cut) * _DEPTHS // last, _DEPTHS)
        self._outs = (np.arange(_DEPTHS) + 0.5) * last / _DEPTHS - 0.5
        reach = _REACH * np.sqrt(self._variance * (1 / (self._size - last) - 1 / self._size))
        self.lowest, self.band = usual - reach, 2 * reach / _BANDS

    def weights(self, cut: int, counts: tuple[int, ...]) -> Floats:
        """Return [depth × band, count]: the rounds that a drift of 1 adds at each count."""
        count, size, a_round = self._count, self._size, _CARDS_A_HAND * (self._players + 1)
        means = self.lowest + self.band * (np.arange(_BANDS) + 0.5)
        weights = np.zeros((*self.shape, len(counts)))
        end = 2 * count.running(count.rules.shoe_counts)
        for depth, out in enumerate(self._outs):
            if (cards := min(cut, size - 1) - out - a_round / 2) < 1:
                break
            later = out + a_round / 2 + cards * (np.arange(_AHEAD) + 0.5) / _AHEAD
            left = size - later
            a_count = [count.decks_left(round(seen)) if count.is_true else 1 for seen in later]
            # The mean tags at which each count begins and ends: [either, count, later].
            edges = (
                end + 0.5 - 2 * np.multiply.outer(np.add.outer([0, 1], counts), a_count)
            ) / left
            spread = np.sqrt(self._variance * (1 / left - 1 / (size - out)) + self.band**2 / 12)
            beyond = (edges - means[:, None, None, None]) / spread
            density = (np.exp(-(beyond**2) / 2) / spread).mean(axis=-1) / np.sqrt(2 * np.pi)
            weights[depth] = (density[:, 1] - density[:, 0]) * cards / a_round
        return weights.reshape(-1, len(counts))
