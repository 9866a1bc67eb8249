"""The dealer's rule and what each hand is paid."""

from enum import IntEnum, StrEnum

from .hand import Shape, is_charlie, surrender_is_early
from .rules import Rules

TENTHS = 10  # every payout is a whole number of tenths of the bet
INSURANCE_PAYS = 2


class Outcome(IntEnum):
    """How the dealer's hand ends."""

    ON_17 = 0
    ON_18 = 1
    ON_19 = 2
    ON_20 = 3
    ON_21 = 4
    BUST = 5
    BLACKJACK = 6

    @property
    def label(self) -> str:
        return self.name.removeprefix("ON_").lower()


class Result(StrEnum):
    BLACKJACK = "blackjack"
    CHARLIE = "charlie"
    WIN = "win"
    PUSH = "push"
    SURRENDER = "surrender"
    LOSE = "lose"
    BUST = "bust"


_PAYS = {
    Result.CHARLIE: TENTHS,
    Result.WIN: TENTHS,
    Result.PUSH: 0,
    Result.SURRENDER: -TENTHS // 2,
    Result.LOSE: -TENTHS,
    Result.BUST: -TENTHS,
}


def dealer_outcome(hit_soft_17: bool, dealer: Shape) -> Outcome | None:
    """How the dealer's hand has ended, or None while it must draw."""
    if dealer.bust:
        return Outcome.BUST
    if dealer.blackjack:
        return Outcome.BLACKJACK
    if dealer.total < 17 or (dealer.total == 17 and dealer.soft and hit_soft_17):
        return None
    return Outcome(dealer.total - 17)


def possible_outcomes(dealer: Shape, *, checked: bool) -> tuple[Outcome, ...]:
    """What an unfinished dealer's hand could still become, as far as the player can tell."""
    may_be_blackjack = not checked and dealer.cards == 1 and dealer.total >= 10
    return tuple(o for o in Outcome if may_be_blackjack or o is not Outcome.BLACKJACK)


def result_of(rules: Rules, hand: Shape, outcome: Outcome) -> Result:
    if hand.bust:
        return Result.BUST
    if outcome is Outcome.BLACKJACK:
        return Result.PUSH if hand.blackjack else Result.LOSE
    if hand.blackjack:
        return Result.BLACKJACK
    if is_charlie(rules, hand):
        return Result.CHARLIE
    if outcome is Outcome.BUST or hand.total > 17 + outcome:
        return Result.WIN
    return Result.PUSH if hand.total == 17 + outcome else Result.LOSE


def result_of_surrender(rules: Rules, up: int, outcome: Outcome) -> Result:
    too_late = outcome is Outcome.BLACKJACK and not surrender_is_early(rules, up)
    return Result.LOSE if too_late else Result.SURRENDER


def pays(rules: Rules, result: Result) -> int:
    """The profit in tenths of the hand's stake."""
    if result is Result.BLACKJACK:
        win, stake = map(int, rules.blackjack_pays.split(":"))
        return TENTHS * win // stake
    return _PAYS[result]


def payoffs(rules: Rules, hand: Shape) -> tuple[int, ...]:
    """The profit of a finished hand, in tenths of its stake, for each `Outcome`."""
    return tuple(pays(rules, result_of(rules, hand, outcome)) for outcome in Outcome)


def surrender_payoffs(rules: Rules, up: int) -> tuple[int, ...]:
    return tuple(pays(rules, result_of_surrender(rules, up, outcome)) for outcome in Outcome)
