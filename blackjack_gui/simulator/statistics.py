"""Turn sums over shoes and other trials into estimates with 95% margins."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from ..engine.settlement import TENTHS
from ..strategy.estimates import FINEST_MARGIN, Z_95, Estimate
from ..strategy.hands import Floats
from . import kernels as k

LAST_ROUND = 0.42  # how much of a round comes after the cut card, on average
_PERCENT = 100 / TENTHS
_CARDS_SPREAD = 1.35  # standard deviation of the cards that one player's round takes
_SAFE_DEVIATIONS = 1.3  # safer than it looks, since small cards early leave large ones for later


def edge_and_margin(shoes: Floats, moments: Floats, known: Floats | float) -> tuple[Floats, Floats]:
    """Return the ratio estimator Σ(y + known) / Σn as a house edge in percent, with its margin.

    A shoe has n rounds and a profit of y, whose moments are along the last axis.
    Rounds of one shoe are correlated but shoes are not, so the variance is that of the shoes'
    residuals y + known − ratio × n.
    """
    n, nn, y, yy, yn = np.moveaxis(moments, -1, 0)
    ratio = (y + known * shoes) / n
    residual = yy + 2 * known * y + known**2 * shoes - 2 * ratio * (yn + known * n) + ratio**2 * nn
    margin = _PERCENT * Z_95 * np.sqrt(np.maximum(residual, 0) * shoes / (shoes - 1)) / n
    return -_PERCENT * ratio, np.maximum(margin, FINEST_MARGIN)


def plain_edge(sums: Floats) -> tuple[Floats, Floats]:
    return edge_and_margin(sums[..., k.SHOES], sums[..., k.PLAIN : k.PLAIN + k.MOMENTS], 0.0)


def control_rounds(cut: int, size: int, cards_a_round: float, players: int = 1) -> int:
    """Return about the rounds in a shoe, but so few that it seldom runs out, which adds noise."""
    rounds = max(1, round(cut / cards_a_round + LAST_ROUND))
    spread = _SAFE_DEVIATIONS * _CARDS_SPREAD * sqrt(players)
    while rounds > 1 and rounds * cards_a_round + spread * sqrt(rounds) > size:
        rounds -= 1
    return rounds


def estimate_of(
    sums: Floats, edge: float, margin: float, seconds: float, progress: float
) -> Estimate:
    plain, plain_margin = map(float, plain_edge(sums))
    rounds, squares, wins, pushes = sums[[k.PLAIN + k.ROUNDS, k.SQUARES, k.WINS, k.PUSHES]].tolist()
    return Estimate(
        edge_percent=edge,
        margin_percent=margin,
        plain_edge_percent=plain,
        plain_margin_percent=plain_margin,
        rounds=int(rounds),
        seconds=seconds,
        standard_deviation=sqrt(squares / rounds / TENTHS**2 - (plain / 100) ** 2),
        win_percent=100 * wins / rounds,
        push_percent=100 * pushes / rounds,
        loss_percent=100 * (rounds - wins - pushes) / rounds,
        signature=int(sums[k.PLAIN + k.PROFIT_SQUARED]),
        progress=min(1.0, float(progress)),
    )


def t_95(freedom: Floats) -> Floats:
    """Return Student's t for 95%, by Fisher's expansion: within 1% from 5 degrees of freedom."""
    z = Z_95
    found: Floats = z + (z**3 + z) / 4 / freedom + (5 * z**5 + 16 * z**3 + 3 * z) / 96 / freedom**2
    return found


class ControlFit:
    """This is a regression estimator, quadratic in a control variate: each trial's known error."""

    _TERMS = 3

    def __init__(self, figures: int) -> None:
        self._products = np.zeros((self._TERMS + figures,) * 2)
        self._least, self._most = np.full(figures, np.inf), np.full(figures, -np.inf)

    def add(self, error: float, figures: Sequence[float]) -> None:
        trial = [1, error, error**2, *figures]
        self._products += np.outer(trial, trial)
        self._least, self._most = np.minimum(self._least, figures), np.maximum(self._most, figures)

    def at_zero(self) -> tuple[Floats, Floats]:
        """Return each figure's least-squares fit at an error of zero, and its margin.

        If the errors are all far from zero, a parabola may lead anywhere; so a figure is kept
        within what the trials found.
        """
        terms, products = self._TERMS, self._products
        inverse, crossed = np.linalg.pinv(products[:terms, :terms]), products[:terms, terms:]
        fitted, freedom = inverse @ crossed, products[0, 0] - terms
        left = np.maximum(products.diagonal()[terms:] - (fitted * crossed).sum(axis=0), 0)
        found = np.clip(fitted[0], self._least, self._most)
        return found, np.sqrt(left / freedom * inverse[0, 0]) * t_95(freedom)
