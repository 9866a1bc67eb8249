"""Advise a flat bettor what to bring and what to bet, from the number of bets that a trip needs."""

from bisect import bisect_left
from typing import NamedTuple

from ..engine.limits import Limits
from .risk import Winnings

LASTING_CHANCES = (50, 75, 80, 90, 95, 99)  # in percent
_MOST_BETS = 10**8
_LEAST_CASH_STEP = 5
_BET_STEPS = ((1000, 100), (100, 25), (10, 5), (0, 1))  # from so many dollars, in multiples of


class TripAdvice(NamedTuple):
    """Either amount, in dollars, gives the chance of lasting while the other stays as planned."""

    enough: bool  # the plan has that chance as it stands
    bring: int
    bet: int | None  # None if even the table's minimum is too much
    bring_for_minimum: int


def advise(bets_needed: int, cash: int, bet: int, limits: Limits, lasts: bool | None) -> TripAdvice:
    """`lasts` is the verdict of the planned trip's own simulation, if it has one yet. That is the
    figure on show, so at the borderline the advice gives way to it."""
    enough = cash >= bets_needed * bet if lasts is None else lasts
    bring, most = _round_cash(bets_needed * bet), cash // bets_needed
    if enough:
        largest = max(bet, _round_bet(most, limits) or bet)
        return TripAdvice(True, min(bring, cash), largest, min(bring, cash))
    bring = max(bring, _round_cash(cash + 1))
    least = max(_round_cash(bets_needed * limits.min_bet), _round_cash(cash + 1))
    return TripAdvice(False, bring, _round_bet(min(most, bet - 1), limits), least)


def rough_bets_needed(winnings: Winnings, rounds: int, ruin_percent: float) -> float:
    """Return the bankroll, in bets, at which the formula for a trip's ruin gives this chance."""
    tenths = bisect_left(
        range(10 * _MOST_BETS),
        True,
        key=lambda tenth: winnings.rough_ruin_percent(tenth / 10, rounds) <= ruin_percent,
    )
    return tenths / 10


def _round_cash(amount: int) -> int:
    """Round up to two figures."""
    step: int = max(_LEAST_CASH_STEP, 10 ** max(0, len(str(amount)) - 2))
    return -(-amount // step) * step


def _round_bet(most: int, limits: Limits) -> int | None:
    """Round down to a bet that is easily made in chips, and that the table takes."""
    if most < limits.min_bet:
        return None
    step = next(step for start, step in _BET_STEPS if most >= start)
    return limits.max_bet if most >= limits.max_bet else limits.nearest(most // step * step)
