"""The plan screen: a trip to the casino at the table's rules, betting flat or by a count."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from math import sqrt
from typing import Any, NamedTuple

from ..analysis.jobs import EdgeJob, Job
from ..analysis.planning_jobs import TripJob
from ..counting.risk import Winnings
from ..counting.trips import MOST_TRIP_ROUNDS, Fan, Trip, TripResult, trip_rounds
from ..engine.errors import InputError
from ..engine.limits import Limits
from ..engine.money import Cents, dollars, money
from ..engine.rules import Rules
from ..play.application import Application
from ..play.count_plan import CountPlan
from ..play.draft import hourly_cost
from ..play.recent import Recent
from ..storage.settings import MOST_DOLLARS
from ..trainer.count_grades import stake_range
from ..trainer.count_setup import CountSetup
from .base import Presenter

RISKS = (1, 2, 5, 10, 13.5, 25, 50)  # in percent; 13.5 is that of a full Kelly bettor


class Tab(StrEnum):
    BETS = "Bets"
    TRIP = "Trip"
    CUT_CARD = "Cut card"


class Outlook(NamedTuple):
    """A trip's. Money is in cents."""

    deviation: float
    ahead_percent: float
    ruin_percent: float
    margin_percent: float | None  # of the ruin; None while the chances are a formula's


class Earnings(NamedTuple):
    """A counter's. Money is in cents."""

    hourly: float
    hourly_margin: float
    winnings: Winnings
    lifetime_ruin_percent: float
    bankroll_needed: float | None  # for the chosen risk; no bankroll is enough for a loser

    @property
    def too_close(self) -> bool:
        """The margin takes in both winning and losing."""
        return abs(self.hourly) < self.hourly_margin


class PlanPresenter(Presenter):
    def __init__(self, application: Application, practise: Callable[..., None]) -> None:
        """`practise` takes a `CountSetup` to the table, with any settings that it needs."""
        super().__init__(application)
        self._practise = practise
        self.risk_percent: float = 5
        self.tab, self.counting = Tab.BETS, CountPlan(application)
        self._last_fan: Fan | None = None
        self._recent = Recent(self._look_up_result)

    @property
    def rules(self) -> Rules:
        return self._application.sitting.rules

    @property
    def bankroll(self) -> int:
        """In dollars, as the bet is."""
        return self._application.settings.trip_bankroll

    @property
    def bet(self) -> int:
        return self._application.settings.trip_bet

    @property
    def other_players(self) -> int:
        return self._application.settings.seating.others

    @property
    def rounds_an_hour(self) -> int:
        return self._application.settings.seating.rounds_an_hour

    @property
    def hours(self) -> float:
        """Cut short if the table has since become so fast that the trip would be too long."""
        return min(self._application.settings.trip_hours, MOST_TRIP_ROUNDS / self.rounds_an_hour)

    @property
    def rounds(self) -> int:
        return max(1, round(self.hours * self.rounds_an_hour))

    @property
    def edge_percent(self) -> float | None:
        return self._application.house_edge(self.rules, self._application.solved)

    @property
    def hourly(self) -> float | None:
        """What is won in an hour, in cents. A flat bettor's is the rules screen's own figure."""
        if self.counting.count:
            return earnings.hourly if (earnings := self.earnings) else None
        edge = self.edge_percent
        return None if edge is None else -hourly_cost(edge, self._unit, self.rounds_an_hour)

    @property
    def expected(self) -> float | None:
        """The trip's mean result, in cents. A counter's trip starts at a fresh shoe, which the
        long-run rate knows nothing of, so that rate serves only until the trips are simulated."""
        if self.counting.count and (found := self._result):
            return dollars(1) * found.expected_net
        hourly = self.hourly
        return None if hourly is None else hourly * self.rounds / self.rounds_an_hour

    @property
    def earnings(self) -> Earnings | None:
        if not (betting := self.counting.betting):
            return None
        winnings, per_unit = betting.winnings, self._unit * self.rounds_an_hour / 100
        needed = winnings.bankroll_for(self.risk_percent)
        return Earnings(
            winnings.win_per_100 * per_unit,
            winnings.margin_per_100 * per_unit,
            winnings,
            winnings.lifetime_ruin_percent(self._trip.units),
            None if needed is None else needed * self._unit,
        )

    @property
    def outlook(self) -> Outlook | None:
        """A counter's comes from formulas until the trips are simulated, to keep up with a drag."""
        if found := self._result:
            chances = found.ahead_percent, found.ruin_percent, found.ruin_margin_percent
            return Outlook(dollars(1) * found.standard_deviation, *chances)
        if not (betting := self.counting.betting):
            return None
        winnings, trip = betting.winnings, self._trip
        return Outlook(
            winnings.standard_deviation * sqrt(trip.rounds) * self._unit,
            winnings.rough_ahead_percent(trip.units, trip.rounds),
            winnings.rough_ruin_percent(trip.units, trip.rounds),
            None,
        )

    @property
    def fan(self) -> Fan | None:
        return found.fan if (found := self._result) else None

    @property
    def last_fan(self) -> Fan | None:
        """Perhaps an earlier trip's, to hold the place while this one is simulated."""
        return self.fan or self._last_fan

    @property
    def failed(self) -> bool:
        return any(map(self._application.analyst.failed, self.wanted()))

    def wanted(self) -> Sequence[Job[Any]]:
        trips = [job] if (job := self._trip_job) else []
        depths = self.counting.wanted_for_depths()
        later = [*depths, *trips] if self.tab is Tab.CUT_CARD else [*trips, *depths]
        # Until the edge has a first estimate, the average would be that of a fresh shoe.
        edge = EdgeJob(self.rules, self._application.players)
        first = [edge] if self.rules.cut_card and not self._application.analyst.answer(edge) else []
        return [*first, *self.counting.wanted(), *later]

    def enter(self) -> None:
        self.update()

    def update(self) -> bool:
        self.counting.take_answers()
        self._recent.forget()
        self._last_fan = self.last_fan
        return False

    def set_bankroll(self, amount: int) -> None:
        """A bet that it cannot cover comes down with it."""
        self._application.change_settings(
            trip_bankroll=_checked("bankroll", amount), trip_bet=min(self.bet, amount)
        )

    def set_bet(self, amount: int) -> None:
        self._application.change_settings(
            trip_bet=_checked("bet", amount), trip_bankroll=max(self.bankroll, amount)
        )

    def set_hours(self, hours: float) -> None:
        trip_rounds(None, hours, self._application.players)  # it refuses a trip that is too long
        self._application.change_settings(trip_hours=float(hours))

    def set_other_players(self, number: int) -> None:
        self._application.change_settings(other_players=number)

    def practise(self) -> Limits | None:
        """Takes the count to the table. Returns its new limits, if these bets needed wider ones."""
        counting, settings = self.counting, self._application.settings
        assert counting.system and counting.betting
        ramp = counting.betting.ramp
        least, most = (stake // dollars(1) for stake in stake_range(ramp, self._unit))
        limits = Limits(min(settings.min_bet, least), max(settings.max_bet, most))
        setup = CountSetup(counting.system, counting.resolution, counting.indices, ramp, self._unit)
        self._practise(setup, min_bet=limits.min_bet, max_bet=limits.max_bet)
        return None if limits == Limits(settings.min_bet, settings.max_bet) else limits

    @property
    def _unit(self) -> Cents:
        return dollars(self.bet)

    @property
    def _trip(self) -> Trip:
        return Trip(self.bankroll, self.bet, self.rounds)

    @property
    def _trip_job(self) -> TripJob | None:
        players, counting = self._application.players, self.counting
        if not counting.count:
            return TripJob(self.rules, self._trip, players)
        if betting := counting.betting:
            return TripJob(self.rules, self._trip, players, counting.counter, betting.ramp)
        return None

    @property
    def _result(self) -> TripResult | None:
        settings, counting = self._application.settings, self.counting
        return self._recent.given(settings, self.rules, counting.system, counting.betting)

    def _look_up_result(self) -> TripResult | None:
        return self._application.analyst.answer(job) if (job := self._trip_job) else None


def _checked(name: str, amount: int) -> int:
    if not 1 <= amount <= MOST_DOLLARS:
        raise InputError(f"The {name} is $1 to {money(dollars(MOST_DOLLARS))}")
    return amount
