"""Fits a starting ramp to a table, and finds where a ramp raises into the house's edge."""

from functools import lru_cache

from ...counting.index_plays.count_values import CountValues
from ...counting.ramp import FLAT, Ramp

LEAST_EDGE = 0.0005  # that does not round to nothing
_RAISES, _EDGE_A_RAISE = (2, 4, 8, 12), 0.005


@lru_cache(maxsize=1)
def starting_ramp(values: CountValues) -> Ramp:
    """Bet one unit until the player has the edge, and raise for each further half per cent."""
    edges = {count: values.advantage_at(count) for count in values.counts}
    first_edge = 1 + max((count for count in edges if edges[count] <= 0), default=min(edges))
    if first_edge not in edges:
        return FLAT
    bets = {first_edge - 1: 1}
    for step, units in enumerate(_RAISES):
        wanted = edges[first_edge] + step * _EDGE_A_RAISE
        if later := [(abs(edges[count] - wanted), count) for count in edges if count > max(bets)]:
            bets[min(later)[1]] = units
    return Ramp.of(bets)


def is_losing_raise(ramp: Ramp, count: int, advantage: float) -> bool:
    """Coming in with the smallest bet, after sitting out, is no raise."""
    return advantage <= -LEAST_EDGE and ramp.bet(count) > min(bet for _, bet in ramp.steps if bet)
