"""A count being planned: a system, its indices, a ramp, and what they win."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

from ...analysis.indices import IndicesJob, SystemsJob
from ...analysis.jobs import Job
from ...analysis.planning_jobs import CountJob, DepthJob
from ...counting.by_count import ByCount, ByDepth, CardCounter
from ...counting.conventions import USUAL_CONVENTIONS, Conventions, Resolution
from ...counting.count import Count, why_not_count
from ...counting.defaults import USUAL_INDEX_COUNT, USUAL_SPREAD
from ...counting.index_plays.indices import NO_INDICES, Indices
from ...counting.price import held_to_limits, widest_spread
from ...counting.ramp import Ramp
from ...counting.risk import Winnings
from ...counting.systems import System
from ...engine.limits import Limits
from ...engine.money import dollars
from ...engine.rules import Rules
from ...play.application import Application
from ...trainer.counting.setup import CountSetup, IndexChoice, chosen_among
from .cached import CachedValue
from .ramp_columns import Column, bets_in, can_show, columns_of, moved, ramp_of

_INDEX_NUMBERS = (1, 6, 12, USUAL_INDEX_COUNT, 30, 50)
_SPREADS = (2, 3, 4, 6, 8, 10, 12, 16, 20, 25, 30, 40)


class Betting(NamedTuple):
    """A ramp, with a bet in units for each column."""

    columns: list[Column]
    bets: list[float]
    ramp: Ramp
    winnings: Winnings
    progress: float  # of the simulation behind it


class Depth(NamedTuple):
    cut_card: int
    score: float


class CountPlan:
    def __init__(self, application: Application) -> None:
        self._application = application
        self.system: System | None = None
        self.indices: IndexChoice = USUAL_INDEX_COUNT
        self.resolution = Resolution.EXACT
        self._wanted_spread, self.sits_out = USUAL_SPREAD, False
        self.choosing = False  # the systems are being listed
        self.own_unit: int | None = None  # the table's, in dollars; None follows the flat bet
        self._table_setup: CountSetup | None = None
        self._table_ramp: Ramp | None = None  # None follows the best ramp
        self._dragged: Ramp | None = None  # a ramp that overrides the table's and the best
        self._count = CachedValue(self._make_count)
        self._counter = CachedValue(self._look_up_counter)
        self._betting = CachedValue(self._look_up_betting)

    @property
    def why_not(self) -> str | None:
        return why_not_count(self._rules, self._players)

    @property
    def conventions(self) -> Conventions:
        """The system that is being practised keeps the table's conventions, but for the decks."""
        setup = self._application.settings.count_setup
        kept = setup.conventions if setup.system == self.system else USUAL_CONVENTIONS
        return (
            kept
            if kept.resolution is self.resolution
            else replace(kept, resolution=self.resolution)
        )

    @property
    def count(self) -> Count | None:
        """The planned count. It is None for a flat bettor, and where no count is of use."""
        return self._count.given(
            self._application.settings, self._rules, self.system, self.resolution
        )

    @property
    def counter(self) -> CardCounter | None:
        """The planned counter, once their indices are worked out."""
        return self._counter.given(self.count, self.indices)

    @property
    def index_choices(self) -> list[IndexChoice]:
        """The choices of indices, fewest first, with any that the player has set for the table."""
        setup = self._application.settings.count_setup
        held = self.indices, *([setup.indices] if setup.system == self.system else [])
        numbers = sorted({*_INDEX_NUMBERS, *(each for each in held if isinstance(each, int))})
        own = (each for each in held if isinstance(each, Indices))
        return list(dict.fromkeys([NO_INDICES, *numbers, None, *own]))

    @property
    def spreads(self) -> list[int]:
        """The bet spreads whose largest bet the table takes."""
        return sorted({*(each for each in _SPREADS if each <= self.most_units), self.spread})

    @property
    def spread(self) -> int:
        return widest_spread(self._limits, self.unit, self._wanted_spread)

    @property
    def unit(self) -> int:
        """The betting unit in dollars."""
        return self.own_unit or self._limits.nearest(self._application.settings.trip_bet)

    @property
    def most_units(self) -> float:
        return self._limits.max_bet / self.unit

    @property
    def correlations(self) -> dict[str, tuple[float | None, float | None]]:
        """Each system's betting and insurance correlations by its name, once they are known."""
        report = self._application.analyst.answer(SystemsJob(self._rules))
        ratings = report.systems if report else ()
        return {r.name: (r.betting_correlation, r.insurance_correlation) for r in ratings}

    @property
    def betting(self) -> Betting | None:
        ramp = self._wanted_spread, self.sits_out, self._table_ramp, self._dragged, self.own_unit
        return self._betting.given(self._application.settings, self._rules, self.counter, ramp)

    @property
    def is_best(self) -> bool:
        return not (self._table_ramp or self._dragged)

    @property
    def depths(self) -> list[Depth]:
        """The ramp's score with the cut card elsewhere. At this table's, it is the one on show."""
        counter, betting, rules = self.counter, self.betting, self._rules
        job = counter and DepthJob(rules, counter, self._players)
        if not (betting and job and (found := self._application.analyst.answer(job))):
            return []
        priced = _priced(found, betting.ramp) | {rules.cut_card: betting.winnings}
        return [Depth(cut, winnings.score) for cut, winnings in sorted(priced.items())]

    def wanted(self) -> Sequence[Job[Any]]:
        jobs: list[Job[Any]] = [SystemsJob(self._rules)] * self.choosing
        if (count := self.count) and not isinstance(self.indices, Indices):
            jobs.append(IndicesJob(self._rules, count.system, count.conventions))
        if counter := self.counter:
            jobs.append(CountJob(self._rules, counter, self._players))
        return jobs

    def wanted_for_depths(self) -> Sequence[Job[Any]]:
        return [DepthJob(self._rules, counter, self._players)] if (counter := self.counter) else []

    def take_answers(self) -> None:
        """Drop the cached answers, since the worker may have sent new ones."""
        self._counter.forget()
        self._betting.forget()

    def follow_table(self) -> None:
        """Show the way that the user bets at the table, if that has changed since it was shown."""
        application = self._application
        setup = application.settings.count_setup if application.counts_at_venue else None
        if setup != self._table_setup:
            self._table_setup, self.system = setup, None
            self.own_unit = None
            self.choose(setup.system if setup else None)

    def choose(self, system: System | None) -> None:
        """A ramp belongs to its system's counts. So the system that is being practised starts
        as the table has it, and another from its best ramp."""
        if system == self.system:
            return
        self.system, settings = system, self._application.settings
        self._table_ramp = self._dragged = self.own_unit = None
        if isinstance(self.indices, Indices) and self.indices:
            self.indices = USUAL_INDEX_COUNT
        if settings.counting and (setup := settings.count_setup).system == system:
            self.indices, self.resolution = setup.indices, setup.resolution
            self._table_ramp, self.own_unit = setup.ramp.on_one_spot, setup.unit // dollars(1)
            self._wanted_spread = max(_SPREADS[0], ceil(setup.ramp.top))

    def set_bet(self, place: int, units: float) -> None:
        if (betting := self.betting) and place < len(betting.bets):
            least = self._limits.min_bet / self.unit
            if units < least and betting.bets[place] <= least and units < betting.bets[place]:
                units = 0  # no smaller bet is left
            bets = moved(betting.bets, place, min(units, self.most_units))
            if bets != betting.bets:
                self._dragged = ramp_of(betting.columns, bets)

    def use_best(self, spread: int, sits_out: bool) -> None:
        self._wanted_spread, self.sits_out = spread, sits_out
        self._table_ramp = self._dragged = None

    def _make_count(self) -> Count | None:
        if self.system is None or self.why_not:
            return None
        return Count(self.system, self._rules, self.conventions)

    def _look_up_counter(self) -> CardCounter | None:
        if not (count := self.count):
            return None
        if isinstance(self.indices, Indices):
            return CardCounter(count.system, self.indices, count.conventions)
        found = self._application.analyst.answer(
            IndicesJob(self._rules, count.system, count.conventions)
        )
        if found is None:
            return None
        return CardCounter(count.system, chosen_among(self.indices, found), count.conventions)

    def _look_up_betting(self) -> Betting | None:
        counter = self.counter
        job = counter and CountJob(self._rules, counter, self._players)
        table = self._application.analyst.answer(job) if job else None
        own = self._table_ramp, self._dragged, self._limits, self.unit
        return _betting(table, self.spread, self.sits_out, *own) if table else None

    @property
    def _rules(self) -> Rules:
        return self._application.sitting.rules

    @property
    def _limits(self) -> Limits:
        return self._application.settings.limits

    @property
    def _players(self) -> int:
        return self._application.venue.players


@lru_cache(maxsize=1)
def _priced(found: ByDepth, ramp: Ramp) -> dict[int, Winnings]:
    return {cut: table.price(ramp) for cut, table in zip(found.cuts, found.tables, strict=True)}


@lru_cache(maxsize=1)
def _undragged(
    table: ByCount, spread: int, sits_out: bool, table_ramp: Ramp | None
) -> tuple[Ramp, list[Column]]:
    """Return the ramp before any drag, and its columns, which keep still during a drag."""
    best = table.best_ramp(spread, sits_out)
    ramp = table_ramp or best
    return ramp, columns_of(table, ramp if ramp.changes else best)


@lru_cache(maxsize=1)
def _betting(
    table: ByCount,
    spread: int,
    sits_out: bool,
    table_ramp: Ramp | None,
    dragged: Ramp | None,
    limits: Limits,
    unit: int,
) -> Betting:
    ramp, columns = _undragged(table, spread, sits_out, table_ramp)
    if dragged and not can_show(columns, dragged):  # it was dragged at another table
        columns = columns_of(table, dragged)
    ramp = held_to_limits(dragged or ramp, limits, dollars(unit))
    return Betting(columns, bets_in(columns, ramp), ramp, table.price(ramp), table.progress)
