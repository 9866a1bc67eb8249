"""The plan screen: a trip to the user's venue, betting flat or by a count."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from math import sqrt
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...analysis.lasting import LastingJob
from ...analysis.planning_jobs import TripJob
from ...counting.price import Price, pace_of
from ...counting.ramp import FLAT, Ramp
from ...counting.trip_advice import TripAdvice, advise
from ...counting.trips import MOST_TRIP_ROUNDS, Fan, Trip, TripResult, trip_rounds
from ...engine.errors import InputError
from ...engine.limits import Limits
from ...engine.money import Cents, dollars, money
from ...engine.rules import Rules
from ...engine.venue import Pace
from ...play.application import Application
from ...play.rehearsal import begin_rehearsal
from ...storage.settings.values import MOST_DOLLARS, Mode
from ...trainer.course.readiness import ENOUGH_DECISIONS
from ..base import Presenter
from ..cached import CachedValue
from .count_plan import CountPlan


class PlanTab(StrEnum):
    BETS = "Bets"
    TRIP = "Trip"
    CUT_CARD = "Cut card"


class Outlook(NamedTuple):
    """A trip's swings, in cents, and its chances."""

    deviation: float
    ahead_percent: float
    ruin_percent: float
    margin_percent: float | None  # of the ruin; None while the chances are a formula's

    @property
    def ruined(self) -> int:
        """The number of trips in a hundred that run out of money."""
        return round(self.ruin_percent)


class PlanPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.tab, self.counting = PlanTab.BETS, CountPlan(application)
        self._last_fan: Fan | None = None
        self._cached = CachedValue(self._look_up_result)
        self._mistakes = CachedValue(self._look_up_mistakes)

    @property
    def rules(self) -> Rules:
        return self._application.sitting.rules

    @property
    def limits(self) -> Limits:
        return self.settings.limits

    @property
    def bankroll(self) -> int:
        """The trip's money in dollars, raised if the bet or the table minimum has outgrown it."""
        return max(self.settings.trip_bankroll, self.bet, self.limits.min_bet)

    @property
    def bet(self) -> int:
        """The flat bet or a counter's unit, in dollars."""
        if betting := self.counting.betting:
            return betting.unit // dollars(1)
        return self.limits.nearest(self.settings.trip_bet)

    @property
    def rounds_per_hour(self) -> float:
        return pace_of(self.venue, self._ramp)

    @property
    def hours(self) -> float:
        """The trip's hours, cut short if the table has become too fast to simulate so many."""
        return min(self.settings.trip_hours, MOST_TRIP_ROUNDS // self.rounds_per_hour)

    @property
    def rounds(self) -> int:
        return self._trip.rounds

    @property
    def price(self) -> Price | None:
        """The rate at which the planned bets win or lose while the money lasts."""
        if not self.counting.count:
            return self._application.flat_price
        betting = self.counting.betting
        return betting.price if betting else None

    @property
    def mistakes(self) -> tuple[float, ...]:
        """What a measured flat bettor gives away, in points of edge, in the parts that Progress
        lists. It is empty for anyone else, who is taken to play perfectly."""
        return () if self.counting.count else self._mistakes.given(self.rules)

    @property
    def advice(self) -> TripAdvice | None:
        job = self._lasting_job
        if not (job and (needed := self._application.analyst.answer(job))):
            return None
        lasts = outlook.ruined <= 100 - job.lasting_percent if (outlook := self.outlook) else None
        return advise(needed, self.bankroll, self.bet, self.limits, lasts)

    @property
    def is_settled(self) -> bool:
        """True once the advice will change no more."""
        return self.advice is not None and not self._application.analyst.busy

    @property
    def rehearsing(self) -> bool:
        return self._application.play.bankroll.rehearsal is not None

    @property
    def expected(self) -> float | None:
        """The mean result of the simulated trips, in cents."""
        return dollars(1) * found.expected_net if (found := self._result) else None

    @property
    def outlook(self) -> Outlook | None:
        """The trip's outlook. To keep up with a drag, a counter's uses formulas until simulated."""
        if found := self._result:
            chances = found.ahead_percent, found.ruin_percent, found.ruin_margin_percent
            return Outlook(dollars(1) * found.standard_deviation, *chances)
        if not (betting := self.counting.betting):
            return None
        winnings, trip = betting.price.winnings, self._trip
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
        """This trip's fan or, while that is being simulated, an earlier trip's."""
        return self.fan or self._last_fan

    @property
    def failed(self) -> bool:
        return any(map(self._application.analyst.failed, self.wanted()))

    def wanted(self) -> Sequence[Job[Any]]:
        trips: list[Job[Any]] = [job] if (job := self._trip_job) else []
        if lasting := self._lasting_job:  # a first answer to each comes before either is refined
            unanswered = self._result and not self._application.analyst.answer(lasting)
            trips.insert(0 if unanswered else 1, lasting)
        depths = self.counting.wanted_for_depths()
        later = [*depths, *trips] if self.tab is PlanTab.CUT_CARD else [*trips, *depths]
        edge = [] if self.counting.count else self._application.pricing.wanted(self.venue)
        return [*edge, *self.counting.wanted(), *later]

    def enter(self) -> None:
        self.counting.follow_table()
        self.update()

    def update(self) -> bool:
        self.counting.update()
        self._cached.forget()
        self._mistakes.forget()
        self._last_fan = self.last_fan
        return False

    def set_bankroll(self, amount: int) -> None:
        """Set the trip's money, and lower a flat bet that it cannot cover."""
        if not (least := self.limits.min_bet) <= amount <= MOST_DOLLARS:
            raise InputError(
                f"The bankroll is from the table minimum of {money(dollars(least))}"
                f" to {money(dollars(MOST_DOLLARS))}"
            )
        bet = min(self.settings.trip_bet, amount)
        self.save_settings(replace(self.settings, trip_bankroll=amount, trip_bet=bet))

    def set_bet(self, amount: int) -> None:
        self._application.change_flat_bet(amount, self.limits)

    def set_hours(self, hours: float) -> None:
        trip_rounds(None, hours, self.rounds_per_hour)  # it refuses a trip that is too long
        self.save_settings(replace(self.settings, trip_hours=float(hours)))

    def set_pace(self, pace: Pace) -> None:
        self.save_settings(replace(self.settings, pace=pace))

    def set_lasting(self, percent: int) -> None:
        self.save_settings(replace(self.settings, trip_lasting=percent))

    def why_not_rehearse(self) -> str | None:
        if self.rehearsing:
            return None
        if self.settings.mode is Mode.EXAM:  # the rehearsal's result would give its score away
            return "Leave the table test first"
        busy = self._application.sitting.table.in_round
        return "Finish the round at the table first" if busy else None

    def rehearse(self) -> None:
        begin_rehearsal(self._application, dollars(self.bankroll), self._unit, self.rounds)

    @property
    def _unit(self) -> Cents:
        return dollars(self.bet)

    @property
    def _ramp(self) -> Ramp:
        return betting.ramp if (betting := self.counting.betting) else FLAT

    @property
    def _trip(self) -> Trip:
        pace = self.rounds_per_hour
        rounds = trip_rounds(None, self.hours, pace)
        return Trip(self.bankroll, self.bet, rounds, self.limits.min_bet, pace, sum(self.mistakes))

    @property
    def _lasting_job(self) -> LastingJob | None:
        if self.counting.count:
            return None
        trip, chance = self._trip, self.settings.trip_lasting
        return LastingJob(
            self.rules, trip.rounds, chance, self.venue.players, trip.mistakes_percent
        )

    @property
    def _trip_job(self) -> TripJob | None:
        players, counting = self.venue.players, self.counting
        if not counting.count:
            return TripJob(self.rules, self._trip, players)
        if betting := counting.betting:
            return TripJob(self.rules, self._trip, players, betting.counter, betting.ramp)
        return None

    @property
    def _result(self) -> TripResult | None:
        settings, counting = self.settings, self.counting
        return self._cached.given(settings, self.rules, counting.system, counting.betting, self.bet)

    def _look_up_mistakes(self) -> tuple[float, ...]:
        skill = self._application.statistics.skill
        if not skill or skill.decisions < ENOUGH_DECISIONS:
            return ()
        return skill.readiness.mistakes, skill.readiness.unmet

    def _look_up_result(self) -> TripResult | None:
        return self._application.analyst.answer(job) if (job := self._trip_job) else None
