"""Which side bets are on the user's felt, and what they pay there."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ...engine.errors import InputError
from ...engine.rules import Rules
from ...engine.side_bets.bets import Odds, SideBet

MOST_ON_FELT = 2


@dataclass(frozen=True)
class SideOffers:
    on_felt: tuple[SideBet, ...] = ()
    edited: Mapping[SideBet, Odds] = field(default_factory=dict)  # other bets pay as usual

    def odds(self, bet: SideBet, rules: Rules) -> Odds | None:
        return self.edited.get(bet) or bet.usual_odds(rules)

    def dealt(self, rules: Rules) -> dict[SideBet, Odds]:
        """Return the side bets on the felt that have odds with this shoe."""
        return {bet: odds for bet in self.on_felt if (odds := self.odds(bet, rules))}

    def why_not_add(self) -> str | None:
        full = len(self.on_felt) >= MOST_ON_FELT
        return f"The felt has room for {MOST_ON_FELT} side bets: take one off" if full else None

    def toggled(self, bet: SideBet) -> "SideOffers":
        if bet in self.on_felt:
            return replace(self, on_felt=tuple(each for each in self.on_felt if each is not bet))
        if reason := self.why_not_add():
            raise InputError(reason)
        return replace(self, on_felt=(*self.on_felt, bet))

    def paying(self, bet: SideBet, odds: Odds | None) -> "SideOffers":
        """Return these offers with new odds for one bet. None restores its usual pay table."""
        others = {each: theirs for each, theirs in self.edited.items() if each is not bet}
        return replace(self, edited=others | {bet: odds} if odds else others)
