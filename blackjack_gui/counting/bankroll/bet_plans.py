"""Choose the ramp that wins most for a bankroll and a risk, from a list that serves them all."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from math import ceil, gcd, isfinite, log
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ...engine.limits import Limits
from ...engine.money import Cents, dollars, money
from ...engine.venue import Venue
from ..by_count import ByCount, CardCounter
from ..index_plays.index_card import IndexCard
from ..price import Price
from ..ramp import Ramp, ramp_and_unit, spots_at
from ..risk import Winnings
from ..trips import read_risk
from .bet_options import BetOptions
from .ramp_search import Bands, Ramps, Results, best_ramps, joined

_Game = TypeVar("_Game")
_MINIMUMS = (1, 2, 3, 5, 10, 15, 25, 50, 100, 200, 300, 500, 1000)  # that casinos have
_ROUND_SUM = 100  # a bankroll is advised in multiples of this many dollars
_DOUBT = 2  # the most that the margin of a small win may multiply that advice by


class LowerMinimum(NamedTuple):
    """A table with this minimum would meet the risk, with bets in these chips."""

    min_bet: int
    chip: int


@dataclass(frozen=True)
class BetPlan:
    """The ramp and the winnings are in units, and the bankrolls in dollars."""

    venue: Venue
    counter: CardCounter  # with the ramp's spots, and the leaving that goes with it
    ramp: Ramp
    unit: Cents
    winnings: Winnings
    by_count: ByCount  # that those are from, which for an estimate is on one spot
    bankroll: float
    risk_percent: float
    is_estimate: bool = False  # whether its spots have yet to be really dealt
    risk_met: bool = True
    bankroll_needed: int | None = None  # where the risk is not met, if any would meet it
    lower_minimum: LowerMinimum | None = None

    def priced_by(self, table: ByCount) -> "BetPlan":
        """Return the plan with the figures from a simulation of its counter."""
        return replace(self, winnings=table.price(self.ramp), by_count=table, is_estimate=False)

    @property
    def price(self) -> Price:
        return Price(self.venue, self.unit, self.winnings, self.ramp)

    @property
    def lifetime_ruin_percent(self) -> float:
        return self.price.lifetime_ruin_percent(self.bankroll)

    @property
    def ruin_margin_percent(self) -> float:
        low, high = (replace(self, winnings=self.winnings.at_margin(side)) for side in (1, -1))
        return (high.lifetime_ruin_percent - low.lifetime_ruin_percent) / 2

    @property
    def rows(self) -> list[tuple[int, int, int]]:
        """Return each step's count, its spots and its dollars on each."""
        return [(at, spots, round(bet * self.unit / 100)) for at, spots, bet in self.ramp.rows]

    @property
    def card(self) -> IndexCard:
        count, counter = self.counter.at(self.venue.rules), self.counter
        return IndexCard(count, counter.indices, self.ramp, self.unit, counter.leaving)

    @property
    def shortfall(self) -> str | None:
        """Return what to say if the risk is not met."""
        if self.risk_met:
            return None
        if not self.bankroll_needed:
            return "No ramp wins at this table with this spread, so no bankroll is enough."
        said = (
            f"No ramp keeps the risk to {self.risk_percent:g}%, and this is the safest."
            f" A bankroll of {money(dollars(self.bankroll_needed))} would do"
        )
        if not self.lower_minimum:
            return f"{said}."
        least, chip = self.lower_minimum
        return f"{said}, or a table minimum of ${least:,} with ${chip:,} chips."

    def as_dict(self) -> dict[str, Any]:
        """Return the plan as `bets --json` has it, with all money in dollars."""
        won, price, unit, rules = self.winnings, self.price, self.unit / 100, self.venue.rules
        return {
            "rules": rules.as_dict(),
            "players": self.venue.players,
            **self.counter.as_dict(rules),
            **(asdict(self.venue.limits) if self.venue.limits else {}),
            "bankroll": self.bankroll,
            "risk_percent": self.risk_percent,
            "ramp": [{"count": at, "spots": spots, "bet": bet} for at, spots, bet in self.rows],
            "unit": round(unit),
            "ramp_in_units": str(self.ramp),
            "win_per_100": unit * won.win_per_100,
            "margin_per_100": unit * won.margin_per_100,
            "win_per_hour": price.hourly / 100,
            "rounds_per_hour": price.rounds_per_hour,
            "standard_deviation": unit * won.standard_deviation,
            "average_bet": price.average_bet / 100,
            "played_percent": won.played_percent,
            "score": won.score,
            "n0": won.n0,
            "lifetime_ruin_percent": self.lifetime_ruin_percent,
            "ruin_margin_percent": self.ruin_margin_percent,
            "risk_met": self.risk_met,
            "bankroll_needed": self.bankroll_needed,
            "lower_minimum": self.lower_minimum._asdict() if self.lower_minimum else None,
        }


def rounded_bankroll(needed: float) -> int:
    return _ROUND_SUM * ceil(needed / _ROUND_SUM)


def ranked(plans: Mapping[_Game, BetPlan]) -> list[_Game]:
    """Return the games by their win an hour. Any that miss the risk come last, safest first."""

    def place(game: _Game) -> tuple[float, float]:
        plan = plans[game]
        return 0 if plan.risk_met else plan.lifetime_ruin_percent, -plan.price.hourly

    return sorted(plans, key=place)


class BetMenu:
    """This lists the ramps worth having at one table, so that choosing among them is instant."""

    def __init__(
        self,
        counters: Sequence[CardCounter],
        tables: Sequence[ByCount],
        options: BetOptions,
        covariance: float = 0,
        players: int = 1,
    ) -> None:
        """Each counter leaves at a lower count than the one before, and has their results on one
        spot in `tables`. The covariance is that of two spots in one round."""
        self.options, self._counters, self._tables = options, counters, tables
        self._bands = bands = Bands(tables, covariance, players)
        self._ramps = best_ramps(bands, options)
        self._results = bands.results(self._ramps)
        self._lower_needs = {}
        for least in (each for each in _MINIMUMS if each < options.least_bet):
            chip = gcd(least, options.chip)
            lower = replace(options, limits=Limits(least, options.limits.max_bet), chip=chip)
            results = bands.results(best_ramps(bands, lower, only_safest=True))
            self._lower_needs[LowerMinimum(least, chip)] = chip * float(results.sure_needs.min())

    def choose(self, venue: Venue, bankroll: float, risk_percent: float) -> BetPlan:
        """Return the plan that wins most in an hour within the risk, or else the safest.

        A ramp must meet the risk even at the foot of its win's margin, if any can. A plan on
        several spots is an estimate, until it is given to `settle`.
        """
        self.options.check_bankroll(bankroll)
        return self._best(self._ramps, self._results, venue, bankroll, read_risk(risk_percent))

    def settle(self, plan: BetPlan, dealt: ByCount) -> BetPlan:
        """Choose again, given the results of the plan's counter with their spots really dealt.

        The choice is among the ramps on those spots and those on one, so it is no estimate.
        """
        spots = [spots_at(plan.counter.spots, count) for count in self._bands.counts.tolist()]
        alike = self._ramps.take((self._ramps.spots == spots).all(axis=1))
        alike.tables[:] = [each.leaving for each in self._counters].index(plan.counter.leaving)
        single = (self._ramps.spots == 1).all(axis=1)
        ramps = joined([self._ramps.take(single), alike])
        pairs = zip(self._results, self._bands.dealt_results(alike, dealt), strict=True)
        results = Results(*(np.append(listed[single], found) for listed, found in pairs))
        best = self._best(ramps, results, plan.venue, plan.bankroll, plan.risk_percent)
        return best.priced_by(dealt) if best.is_estimate else best

    def _best(
        self, ramps: Ramps, results: Results, venue: Venue, bankroll: float, risk_percent: float
    ) -> BetPlan:
        times, chip = -log(risk_percent / 100), self.options.chip
        sitting_out, playing = (venue.rounds_per_hour(sitting_out=each) for each in (True, False))
        hourly = results.means * np.where(ramps.chips[:, 0] == 0, sitting_out, playing)
        needs, sure_needs = (chip * times * each for each in (results.needs, results.sure_needs))
        safe = sure_needs <= bankroll
        row = int(np.where(safe, hourly, -np.inf).argmax() if safe.any() else needs.argmin())
        plan = self._plan(ramps.take(np.array([row])), venue, bankroll, risk_percent)
        if needs[row] <= bankroll:
            return plan
        needed = float(min(sure_needs.min(), _DOUBT * needs[row]))
        lower = [table for table, need in self._lower_needs.items() if need * times <= bankroll]
        return replace(
            plan,
            risk_met=False,
            bankroll_needed=rounded_bankroll(needed) if isfinite(needed) else None,
            lower_minimum=max(lower, default=None),
        )

    def _plan(self, one: Ramps, venue: Venue, bankroll: float, risk_percent: float) -> BetPlan:
        chips, spots = one.chips[0].astype(int).tolist(), one.spots[0].astype(int).tolist()
        counts = self._bands.counts.tolist() if one.step_numbers.any() else [0]
        ramp, unit = ramp_and_unit(*(dict(zip(counts, n, strict=False)) for n in (chips, spots)))
        table = self._tables[one.tables[0]]
        won = self._bands.estimate(one, unit) if ramp.spots else table.price(ramp)
        counter = self._counters[one.tables[0]].with_spots_of(ramp)
        cents = dollars(unit * self.options.chip)
        return BetPlan(
            venue,
            counter,
            ramp,
            cents,
            won,
            table,
            bankroll,
            risk_percent,
            is_estimate=bool(ramp.spots),
        )
