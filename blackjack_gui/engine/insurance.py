"""Insurance is the side bet that the dealer has blackjack."""

from collections.abc import Sequence

from .cards import TEN
from .hand import Shape
from .money import Cents
from .rules import Rules
from .settlement import INSURANCE_PAYS, TENTHS, Outcome, payoffs

_STAKE = TENTHS // 2


def insurance_stake(bet: Cents) -> Cents:
    return bet * _STAKE // TENTHS


def is_even_money(rules: Rules, hand: Shape) -> bool:
    """Return True if the insured hand wins exactly one bet whatever the dealer has, as at 3:2."""
    if not hand.blackjack:
        return False
    paid = payoffs(rules, hand)
    return (
        paid[Outcome.BLACKJACK] + INSURANCE_PAYS * _STAKE == paid[Outcome.BUST] - _STAKE == TENTHS
    )


def chance_of_a_ten(unseen: Sequence[int]) -> float:
    return unseen[TEN - 1] / sum(unseen)


def insurance_value(chance: float) -> float:
    """Return the EV of insuring, in bets, if the dealer has blackjack with this chance."""
    return (INSURANCE_PAYS * chance - (1 - chance)) * _STAKE / TENTHS
