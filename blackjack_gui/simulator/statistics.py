"""Edges and margins from sums over shoes."""

import numpy as np

from ..engine.settlement import TENTHS
from ..strategy.hands import Floats, Ints
from .kernels import MOMENTS, SHOES

Z_95 = 1.959964
_PERCENT = 100 / TENTHS


def edge_and_margin(sums: Ints, moments: int, known: Floats | float) -> tuple[Floats, Floats]:
    """The ratio estimator Σ(y + known) / Σn as a house edge in percent, with its margin.

    A shoe has n rounds and a profit of y, and their sums start at `moments` along the last axis.
    Rounds of one shoe are correlated but shoes are not, so the variance is that of the shoes'
    residuals y + known − ratio × n.
    """
    by_sum = np.moveaxis(sums.astype(np.float64), -1, 0)
    shoes, (n, nn, y, yy, yn) = by_sum[SHOES], by_sum[moments : moments + MOMENTS]
    ratio = (y + known * shoes) / n
    residual = yy + 2 * known * y + known**2 * shoes - 2 * ratio * (yn + known * n) + ratio**2 * nn
    # Shoes that all give one answer leave only rounding error.
    residual = np.where(residual > 1e-9 * shoes, residual, 0)
    return -_PERCENT * ratio, _PERCENT * Z_95 * np.sqrt(residual * shoes / (shoes - 1)) / n
