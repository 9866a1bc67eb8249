"""Sets a counter with their own faults beside a perfect one, in money, with margins."""

from dataclasses import dataclass, replace
from math import hypot
from typing import Any, NamedTuple

from ...counting.faults import FaultyWinnings, Weakness
from ...counting.price import Price
from ...strategy.estimates import Z_95
from .own_faults import OwnFaults

# Without these nothing is said. The others are taken to be perfect until they are measured.
ESSENTIAL = (Weakness.RUNNING_COUNT, Weakness.BETS, Weakness.CHART)


class HourlyCost(NamedTuple):
    cents: float
    margin: float


@dataclass(frozen=True)
class OwnWinRate:
    """A margin takes in both the simulation's error and the shortness of the record."""

    measured: OwnFaults
    simulated: FaultyWinnings
    perfect: Price  # as every other screen has it, so that the two agree
    bankroll: int  # in dollars

    @property
    def own(self) -> Price:
        """The perfect counter's figures, less what the faults were found to cost."""
        found, perfect = self.simulated, self.perfect.winnings
        margins = perfect.margin_per_100, found.total.margin_per_100
        own = replace(
            found.own,
            win_per_100=perfect.win_per_100 - found.total.per_100,
            margin_per_100=hypot(*margins, *map(self._record_margin, self.measured.evidence)),
            standard_deviation=perfect.standard_deviation
            * found.own.standard_deviation
            / found.perfect.standard_deviation,
        )
        return replace(self.perfect, winnings=own)

    @property
    def ruin_range(self) -> tuple[float, float]:
        """The lifetime ruin in percent, at the top of the win's margin and at its foot."""
        own = self.own
        least, most = (replace(own, winnings=own.winnings.at_margin(side)) for side in (1, -1))
        return least.lifetime_ruin_percent(self.bankroll), most.lifetime_ruin_percent(self.bankroll)

    def cost_of(self, weakness: Weakness) -> HourlyCost:
        cost, perfect = self.simulated.costs[weakness], self.perfect
        an_hour = perfect.unit * perfect.rounds_per_hour / 100
        margin = hypot(cost.margin_per_100, self._record_margin(weakness))
        return HourlyCost(an_hour * cost.per_100, an_hour * margin)

    def _record_margin(self, weakness: Weakness) -> float:
        """Return the margin per 100 rounds that comes from having only so many answers."""
        if weakness is Weakness.BETS:
            return Z_95 * self.measured.bets.standard_error(self.simulated.unit_wins)
        return self.simulated.record_margins[weakness]


def is_enough(measured: OwnFaults) -> bool:
    return not any(measured.evidence[name].lacking for name in ESSENTIAL)


def as_dict(measured: OwnFaults, rate: OwnWinRate | None) -> dict[str, Any]:
    """Return it all as `win-rate --json` has it, with money in dollars."""

    def player(price: Price, bankroll: int) -> dict[str, Any]:
        return {
            "win_per_hour": price.hourly / 100,
            "margin_per_hour": price.hourly_margin / 100,
            "lifetime_ruin_percent": price.lifetime_ruin_percent(bankroll),
        }

    def own(rate: OwnWinRate) -> dict[str, Any]:
        return player(rate.own, rate.bankroll) | {"ruin_range_percent": rate.ruin_range}

    def weakness(name: Weakness) -> dict[str, Any]:
        tries, wrong, found, lacking, left_out = measured.evidence[name]
        cost = rate.cost_of(name) if rate and not lacking else None
        return {
            "name": name.value,
            "answers": tries,
            "wrong": wrong,
            "answers_left_out": left_out,
            "answers_needed": lacking,
            "found": found,
            "cost_per_hour": cost.cents / 100 if cost else None,
            "margin_per_hour": cost.margin / 100 if cost else None,
        }

    return {
        "own": own(rate) if rate else None,
        "perfect": player(rate.perfect, rate.bankroll) if rate else None,
        "weaknesses": list(map(weakness, measured.evidence)),
    }
