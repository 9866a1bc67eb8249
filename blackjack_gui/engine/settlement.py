"""Decide when the dealer draws, and what each hand is paid."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from .bonuses import winning_odds
from .hand import Shape, dealer_checks, is_charlie, surrender_is_early
from .rules import BlackjackTakes, Rules

TENTHS = 10  # every payout is a whole number of tenths of the bet
INSURANCE_PAYS = 2
DEALER_STANDS_ON = 17


class Outcome(IntEnum):
    """An outcome is how the dealer's hand ends. Those that only some rules tell apart go last."""

    ON_17 = 0
    ON_18 = 1
    ON_19 = 2
    ON_20 = 3
    ON_21 = 4
    BUST = 5
    BLACKJACK = 6
    ON_22 = 7  # where the rules tell it from any other bust

    @property
    def label(self) -> str:
        return self.name.removeprefix("ON_").lower()

    @property
    def is_bust(self) -> bool:
        """Return True if the dealer went over 21, even with a total that only pushes."""
        return self is Outcome.BUST or self > Outcome.BLACKJACK


_OUTCOMES = tuple(Outcome)


class Result(StrEnum):
    BLACKJACK = "blackjack"
    CHARLIE = "charlie"
    WIN = "win"
    PUSH = "push"
    SURRENDER = "surrender"
    LOSE = "lose"
    BUST = "bust"


class Dealer(NamedTuple):
    """The dealer's chances depend only on these rules and on the shoe."""

    hits_soft_17: bool
    counts_22: bool

    @classmethod
    def under(cls, rules: Rules) -> "Dealer":
        return cls(rules.hit_soft_17, rules.dealer_22_pushes)

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return _OUTCOMES if self.counts_22 else _OUTCOMES[: Outcome.ON_22]

    def outcome(self, hand: Shape) -> Outcome | None:
        """Return how the dealer's hand has ended, or None while it must draw."""
        if hand.bust:
            return Outcome.ON_22 if self.counts_22 and hand.total == 22 else Outcome.BUST
        if hand.blackjack:
            return Outcome.BLACKJACK
        over = hand.total - DEALER_STANDS_ON
        return (
            None if over < 0 or (over == 0 and hand.soft and self.hits_soft_17) else Outcome(over)
        )

    def possible_outcomes(self, hand: Shape, *, checked: bool = False) -> tuple[Outcome, ...]:
        """Return what the dealer's hand is or could become, as far as the player can tell."""
        if (outcome := self.outcome(hand)) is not None:
            return (outcome,)
        may_be_blackjack = not checked and hand.cards == 1 and hand.total >= 10
        return tuple(o for o in self.outcomes if may_be_blackjack or o is not Outcome.BLACKJACK)


class Pay(NamedTuple):
    """This holds a finished hand's profit for each `Outcome`, in tenths of the initial bet.

    Some blackjacks take one bet from the spot, however many hands it has. That bet is not among
    the `profits`: the first of the spot's hands that `forfeits` it bears the loss.
    """

    profits: tuple[int, ...]
    forfeits: bool = False

    @property
    def alone(self) -> tuple[int, ...]:
        """Return the profits of a hand that is alone on its spot, or the first to forfeit."""
        lost = TENTHS * self.forfeits
        return tuple(p - lost * (o == Outcome.BLACKJACK) for o, p in enumerate(self.profits))


def result_of(rules: Rules, hand: Shape, up: int, outcome: Outcome) -> Result:
    if not hand.surrendered:
        return _showdown(rules, hand, outcome)
    in_time = hand.stake.doubled or surrender_is_early(rules, up)
    too_late = outcome is Outcome.BLACKJACK and not in_time
    return Result.LOSE if too_late else Result.SURRENDER


def pay_of(rules: Rules, hand: Shape, up: int) -> Pay:
    results = [result_of(rules, hand, up, outcome) for outcome in Dealer.under(rules).outcomes]
    profits = [_profit(rules, hand, result) for result in results]
    late, forfeits = _against_blackjack(rules, hand, up, results[Outcome.BLACKJACK])
    profits[Outcome.BLACKJACK] = late
    return Pay(tuple(profits), forfeits)


def payoffs(rules: Rules, hand: Shape) -> tuple[int, ...]:
    """Return the profit of standing for each `Outcome`, in tenths of the initial bet."""
    outcomes = Dealer.under(rules).outcomes
    return tuple(_profit(rules, hand, _showdown(rules, hand, outcome)) for outcome in outcomes)


def _against_blackjack(rules: Rules, hand: Shape, up: int, result: Result) -> tuple[int, bool]:
    """Return a hand's profit against a blackjack, and whether it forfeits the spot's one bet."""
    # A check ends the round before it is played: whatever the hand might have come to is void.
    gave_up_first = result is Result.SURRENDER and not hand.stake.doubled
    if dealer_checks(rules, up) and not (hand.blackjack or gave_up_first):
        return 0, True
    takes, at_risk = rules.blackjack_takes, hand.stake.own > 0
    if result is Result.LOSE and takes is BlackjackTakes.ORIGINAL_AND_BUSTED:
        return -TENTHS * at_risk, False
    if result is Result.LOSE and takes is not BlackjackTakes.ALL:
        return 0, at_risk
    if result is Result.BUST and takes is BlackjackTakes.ORIGINAL:
        return 0, at_risk
    return _profit(rules, hand, result), False


def _showdown(rules: Rules, hand: Shape, outcome: Outcome) -> Result:
    if hand.bust:
        return Result.BUST
    if rules.twenty_one_wins and hand.total == 21 and not hand.blackjack:
        return Result.WIN
    if hand.blackjack:
        tied = outcome is Outcome.BLACKJACK and not rules.blackjack_wins_ties
        return Result.PUSH if tied else Result.BLACKJACK
    if outcome is Outcome.BLACKJACK:
        return Result.LOSE
    if is_charlie(rules, hand):
        return Result.CHARLIE
    if outcome is Outcome.ON_22:
        return Result.PUSH
    if outcome is Outcome.BUST or hand.total > DEALER_STANDS_ON + outcome:
        return Result.WIN
    return Result.PUSH if hand.total == DEALER_STANDS_ON + outcome else Result.LOSE


def _profit(rules: Rules, hand: Shape, result: Result) -> int:
    own, house = hand.stake
    match result:
        case Result.WIN | Result.CHARLIE:
            odds = winning_odds(rules, hand)
            return TENTHS * (own + house) * odds.numerator // odds.denominator
        case Result.LOSE | Result.BUST:
            return -TENTHS * own
        case Result.PUSH:
            return 0
        case Result.BLACKJACK:
            return int(TENTHS * rules.blackjack_pays.odds)
        case Result.SURRENDER:
            return -TENTHS * min(own, 1) if hand.stake.doubled else -TENTHS // 2
