"""What each play is worth."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from ..engine.hand import PLAYS, Action, Shape, asks_early_surrender, dealer_checks
from ..engine.rules import Rules
from ..engine.settlement import Outcome
from .hands import Floats, all_hands

STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(PLAYS))


@dataclass(frozen=True)
class HandValues:
    """One hand, or the mean hand of a chart cell, against one upcard."""

    plays: Mapping[Action, float]  # mean profit per initial bet, for the plays it may make
    dealer: Mapping[Outcome, float]  # the dealer's chances if it stands
    to_blackjack: float = -1  # its profit when the dealer's check ends the round

    @classmethod
    def of(cls, values: Floats, dealer: Floats, *, blackjack: bool) -> "HandValues":
        plays = {a: float(v) for a, v in zip(PLAYS, values, strict=True) if not np.isnan(v)}
        return cls(
            plays,
            dict(zip(Outcome, dealer.clip(min=0).tolist(), strict=True)),
            0 if blackjack else -1,
        )

    @property
    def ranking(self) -> list[Action]:
        """Best first. Of equals, the simpler play leads."""
        return sorted(self.plays, key=lambda action: -round(self.plays[action], 12))

    def after_check(self, rules: Rules, up: int) -> "HandValues":
        """The same, once a peeking dealer has found no blackjack."""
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
    """Every hand against every upcard, before the dealer checks for blackjack."""

    values: Floats  # [hand, up, play]; NaN where the play is not allowed
    dealer: Floats  # [hand, up, outcome]

    def values_of(self, cards: Iterable[int], up: int) -> HandValues:
        hand = all_hands().index(cards)
        return HandValues.of(
            self.values[hand, up - 1],
            self.dealer[hand, up - 1],
            blackjack=all_hands().shape(hand).blackjack,
        )
