"""Explain why a hand was not paid as its total and the dealer's would suggest."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from ..bonuses import bonus_name, winning_odds
from ..hand import Shape
from ..rules import Rules
from ..settlement import TENTHS, Outcome, Result, result_of


class UnusualPayout(StrEnum):
    BONUS = "bonus"
    SURE_WIN = "sure_win"  # a total that wins whatever the dealer has
    PUSHED_BUST = "pushed_bust"  # the dealer bust, but with a total that pushes
    RESCUE = "rescue"
    RETURNED = "returned"  # a late blackjack left some of the stake


class Remark(NamedTuple):
    twist: UnusualPayout
    label: str  # a word or two for the felt: `Dealer 22`, `Suited 6-7-8`
    odds: Fraction | None = None  # of a bonus


def remark_on(rules: Rules, hand: Shape, up: int, outcome: Outcome, profit: int) -> Remark | None:
    """Return the reason for an unusual payout, if any. `profit` is in tenths of the bet."""
    match result_of(rules, hand, up, outcome):
        case Result.SURRENDER if hand.stake.doubled:
            return Remark(UnusualPayout.RESCUE, "Rescued")
        case Result.PUSH if outcome.is_bust:
            return Remark(UnusualPayout.PUSHED_BUST, f"Dealer {outcome.label}")
        case Result.LOSE | Result.BUST if profit > -TENTHS * hand.stake.own:
            return Remark(UnusualPayout.RETURNED, "Double returned" if profit else "Bet returned")
        case Result.WIN | Result.CHARLIE if (odds := winning_odds(rules, hand)) > 1:
            return Remark(UnusualPayout.BONUS, bonus_name(hand), odds)
        case Result.WIN if result_of(rules, hand, up, Outcome.ON_21) is Result.WIN:
            return Remark(UnusualPayout.SURE_WIN, f"{hand.total} wins")
    return None
