"""Answers `bets` from the options of a command or of the Python API."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..analysis.checks import Run
from ..counting.bankroll.bet_options import BetOptions, limits_for_bets
from ..counting.bankroll.bet_plans import BetPlan
from ..counting.defaults import USUAL_CHIP, USUAL_MIN_BET, USUAL_RISK, USUAL_SPREAD
from ..counting.leaving import asks_for_best, read_leave_costs, read_leaving
from ..counting.ramp import check_spots
from ..counting.trips import read_risk
from ..engine.errors import InputError
from ..engine.venue import Venue
from .typed_counter import TypedCounter


class BetRequest(NamedTuple):
    """A request has been checked, so it has an answer."""

    venue: Venue  # with the limits that the bets are held to
    counter: TypedCounter
    options: BetOptions
    bankroll: float
    risk_percent: float

    def answer(self, run: Run) -> BetPlan:
        counter = self.counter.at(self.venue.rules)
        from ..analysis.bets import best_plan

        return best_plan(self.venue, counter, self.options, self.bankroll, self.risk_percent, run)


@dataclass(frozen=True)
class TypedBets:
    """These are the options of `bets` as they were given. Each that is None takes its default."""

    counter: TypedCounter
    bankroll: float
    risk: float | None = None
    spread: int | None = None
    chip: int | None = None
    spots: int | None = None
    sit_out: bool = False

    def at(self, venue: Venue) -> BetRequest:
        counter, costs = self.counter, None
        if asks_for_best(counter.leave_at):
            costs = read_leave_costs(counter.leave_costs)
            counter = replace(counter, leave_at=None, leave_costs=None)
        options = BetOptions(
            limits=limits_for_bets(venue),
            chip=USUAL_CHIP if self.chip is None else self.chip,
            spread=USUAL_SPREAD if self.spread is None else self.spread,
            spots=1 if self.spots is None else self.spots,
            sit_out=bool(self.sit_out),
            leave_costs=costs,
        )
        risk = read_risk(USUAL_RISK if self.risk is None else self.risk)
        options.check_bankroll(self.bankroll)
        check_spots(options.spots, venue.players)
        counter.count_at(venue.rules, venue.players)
        read_leaving(counter.leave_at, counter.leave_costs)
        venue = replace(venue, limits=options.limits)
        return BetRequest(venue, counter, options, self.bankroll, risk)


def venue_for_bets(
    venue: Venue,
    players: int | None,
    rounds_per_hour: float | None,
    min_bet: int | None,
    max_bet: int | None,
) -> Venue:
    """Return the venue with these options. If only a maximum is known, the minimum is the usual."""
    given = venue.with_options(players, rounds_per_hour, min_bet, max_bet)
    if max_bet and min_bet is None and not venue.limits:
        return given.with_options(min_bet=min(USUAL_MIN_BET, max_bet))
    return given


def bets_to_compare(
    counter: TypedCounter,
    bankroll: float | None,
    risk: float | None,
    spread: int | None,
    chip: int | None,
    spots: int | None,
    sit_out: bool,
) -> TypedBets | None:
    """Return None without a bankroll, and refuse the options that would then mean nothing."""
    if bankroll is not None:
        return TypedBets(counter, bankroll, risk, spread, chip, spots, sit_out)
    if counter.is_given or sit_out or (risk, spread, chip, spots) != (None,) * 4:
        raise InputError("to compare games for a counter, give the bankroll")
    return None
