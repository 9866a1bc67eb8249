"""These are a simulation's results so far. Margins are 95% half-widths in percentage points."""

from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

Z_95 = 1.959964  # standard deviations in a 95% margin
FINEST_MARGIN = 1e-5  # below this, rounding could matter
_OSCILLATES_TO = 48


@dataclass(frozen=True)
class Estimate:
    edge_percent: float
    margin_percent: float
    plain_edge_percent: float  # the ordinary average, which takes only the strategy from the solver
    plain_margin_percent: float
    rounds: int
    seconds: float
    standard_deviation: float  # of one round, in initial bets
    win_percent: float  # of rounds, by their net result
    push_percent: float
    loss_percent: float
    signature: int  # the sum of squared profits by shoe: any change to the play changes it
    progress: float  # 1 when the run is complete


class Position(NamedTuple):
    cut_card: int
    edge_percent: float
    margin_percent: float


@dataclass(frozen=True)
class Curve:
    positions: tuple[Position, ...]  # one for each place of the cut card, from 0
    progress: float

    def smoothed(self, players: int = 1) -> "Curve":
        """Return the curve smoothed for drawing. Once the oscillation has died, only noise is left,
        so a Gaussian kernel averages it. More players make the waves longer, and more of them."""
        cuts, edges, margins = np.array(self.positions).T
        calm = _OSCILLATES_TO * ((players + 1) / 2) ** 2
        spread = np.clip((cuts - calm) / 4, 1e-9, 24)[:, None]
        weights = np.exp(-0.5 * ((cuts - cuts[:, None]) / spread) ** 2)
        means = weights @ edges / weights.sum(axis=1)
        return Curve(tuple(map(Position, count(), means.tolist(), margins.tolist())), self.progress)
