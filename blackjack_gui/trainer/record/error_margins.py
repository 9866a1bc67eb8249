"""Says how far the errors on a short record may be from the player's long-run rate."""

from collections.abc import Sequence
from math import sqrt
from statistics import pvariance

from ...strategy.estimates import Z_95

_UNSEEN_SHARE = 0.5  # the mid-p form of the interval allows for half of the unseen error


def margin_of_mean(amounts: Sequence[float], unseen: float) -> float:
    """Return the 95% margin of the mean of these errors, most of which are 0.

    A record with few errors understates both their rate and their scatter, so the margin reaches
    to the top of Fay and Feuer's gamma interval, which allows for one more of the size `unseen`.
    The gamma's quantile is Wilson and Hilferty's.
    """
    total = sum(amounts)
    mean = total + _UNSEEN_SHARE * unseen
    variance = len(amounts) * pvariance(amounts) + _UNSEEN_SHARE * unseen**2
    spread = variance / (3 * mean) ** 2
    return (mean * (1 - spread + Z_95 * sqrt(spread)) ** 3 - total) / len(amounts)


def share_at_margin(wrong: int, tries: int) -> float:
    """Return the end of a share's 95% Wilson interval that is the further from it."""
    middle = (wrong + Z_95**2 / 2) / (tries + Z_95**2)
    half = Z_95 * sqrt(wrong * (tries - wrong) / tries + Z_95**2 / 4) / (tries + Z_95**2)
    return middle + half if 2 * wrong <= tries else middle - half
