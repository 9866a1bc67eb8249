"""Hold the expected value (EV) of each play of a hand."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import isnan

import numpy as np

from ..engine.cards import ACE, TEN, VALUES, Card
from ..engine.hand import ONE_BET, PLAYS, Action, Shape, Stake, asks_early_surrender, dealer_checks
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from ..engine.settlement import TENTHS, Outcome, payoffs
from .hands import Floats, all_hands

STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(PLAYS))
_BLACKJACK = Shape.of((ACE, TEN))


@dataclass(frozen=True)
class HandValues:
    """These are the values of one hand, or of a chart cell's mean hand, against one upcard."""

    plays: Mapping[Action, float]  # mean profit per initial bet, for the plays it may make
    dealer: Mapping[Outcome, float]  # the dealer's chances if it stands
    to_blackjack: float = -1  # its profit when the dealer's check ends the round

    @classmethod
    def of(cls, rules: Rules, values: Floats, dealer: Floats, *, blackjack: bool) -> "HandValues":
        plays = {a: v for a, v in zip(PLAYS, values.tolist(), strict=True) if not isnan(v)}
        chances = dict(zip(Outcome, dealer.clip(min=0).tolist(), strict=False))
        if blackjack:
            return cls(plays, chances, payoffs(rules, _BLACKJACK)[Outcome.BLACKJACK] / TENTHS)
        return cls(plays, chances)

    @property
    def ranking(self) -> list[Action]:
        """Return the plays, best first. Of equals, the simpler play leads."""
        return sorted(self.plays, key=lambda action: -round(self.plays[action], 12))

    def after_check(self, rules: Rules, up: int) -> "HandValues":
        """Return the values given that a peeking dealer has found no blackjack."""
        if not dealer_checks(rules, up):
            return self
        q = self.dealer[Outcome.BLACKJACK]
        return HandValues(
            {
                action: (value - q * self.to_blackjack) / (1 - q)
                for action, value in self.plays.items()
            },
            {o: 0 if o is Outcome.BLACKJACK else p / (1 - q) for o, p in self.dealer.items()},
        )

    def at_first_decision(self, rules: Rules, hand: Shape, up: int) -> "HandValues":
        return self if asks_early_surrender(rules, hand, up) else self.after_check(rules, up)


@dataclass(frozen=True, eq=False)
class ValueTable:
    """The table values every hand against every upcard, before the check for blackjack."""

    rulebook: Rulebook
    by_stake: Mapping[Stake, Floats]  # [hand, up, play]; NaN where the play is not allowed
    dealer: Floats  # [hand, up, outcome]

    def values_of(self, cards: Iterable[int], up: int, stake: Stake = ONE_BET) -> HandValues:
        """Return the values of a hand with these card values, averaged over its suits."""
        hand = all_hands().index(cards)
        return HandValues.of(
            self.rulebook.rules,
            self.by_stake[stake][hand, up - 1],
            self.dealer[hand, up - 1],
            blackjack=stake == ONE_BET and all_hands().shape(hand).blackjack,
        )

    def values_of_suited(
        self, cards: Sequence[Card], up: Card, stake: Stake = ONE_BET
    ) -> HandValues:
        """Return the values of these very cards from a fresh shoe. Suits can change a bonus."""
        rules, values = self.rulebook.rules, [card.value for card in cards]
        found, hand = self.values_of(values, up.value, stake), Shape.of(values, stake=stake)
        out = [] if rules.infinite else [*values, up.value]
        left = [held - out.count(v) for v, held in zip(VALUES, rules.shoe_counts, strict=True)]

        def gain(ended: Shape, values: Sequence[int]) -> float:
            """Return what knowing the suits adds to the value of standing on this hand."""
            unknown = self.rulebook.by_suits(ended)
            if len(unknown) == 1:
                return 0.0
            known = self.rulebook.by_suits(ended, cards, [up])
            dealer = self.dealer[all_hands().index(values), up.value - 1]
            paid = [mean_pay(self.rulebook, each, up.value) for each in (known, unknown)]
            return float(dealer @ (paid[0] - paid[1]))

        by_card = (n * gain(hand.plus(v), [*values, v]) for v, n in zip(VALUES, left, strict=True))
        gains = {Action.STAND: gain(hand, values), Action.HIT: sum(by_card) / sum(left)}
        return replace(found, plays={a: v + gains.get(a, 0) for a, v in found.plays.items()})


def mean_pay(rulebook: Rulebook, hands: Iterable[tuple[float, Shape]], up: int) -> Floats:
    """Return the profit in bets, by outcome, of a lone hand that is one of these by chance."""
    paid = [chance * np.array(rulebook.pay(hand, up).alone) for chance, hand in hands]
    mean: Floats = np.sum(paid, axis=0) / TENTHS
    return mean
