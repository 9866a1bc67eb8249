"""A count being planned: the way of counting, the bankroll and risk, and the ramp for them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ...analysis.indices import SystemsJob
from ...analysis.jobs import Job
from ...analysis.planning_jobs import DepthJob
from ...counting.bankroll.bet_options import BetOptions
from ...counting.bankroll.bet_plans import rounded_bankroll
from ...counting.bankroll.bet_terms import BetTerms
from ...counting.by_count import ByCount, ByDepth, CardCounter
from ...counting.count import Count, why_not_count
from ...counting.price import Price
from ...counting.ramp import Ramp
from ...counting.risk import Winnings
from ...counting.systems import System
from ...engine.errors import InputError
from ...engine.money import Cents, dollars, money
from ...engine.venue import Venue
from ...play.application import Application
from ...play.pricing import count_job
from ...storage.settings.values import MOST_DOLLARS
from ...trainer.counting.setup import CountSetup
from ..base import Presenter
from ..cached import CachedValue
from ..count_editor import CountEditor
from .ramp_columns import Column, Stake, can_show, columns_of, moved, ramp_of, stakes_in

_ALMOST, _HEADROOM = 0.99, 1.2


class Betting(NamedTuple):
    """The ramp on show, with a stake for each column."""

    counter: CardCounter
    ramp: Ramp
    unit: Cents
    price: Price
    by_count: ByCount
    columns: list[Column]
    stakes: list[Stake]
    progress: float  # of the simulation behind it
    reach: float  # the dollars a round that a bar can be dragged up to
    warning: str | None  # if the ramp does not meet the risk


class _Drag(NamedTuple):
    """A dragged ramp is kept only if it is practised."""

    ramp: Ramp
    unit: Cents
    before: Betting  # whose columns and scale keep still during a drag


class Depth(NamedTuple):
    cut_card: int
    score: float


class CountPlan(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.system: System | None = None  # None bets flat
        self.is_best = True  # whether the ramp on show is the best one, or the user's own
        self.choosing = False  # the systems are being listed
        self.editor = CountEditor(application, self._shown_setup, self._edit)
        self._drag: _Drag | None = None
        self._table_bets: object = None  # as they were when they were last shown
        self._stored = CachedValue(self._look_up_setup)
        self._options = CachedValue(lambda: self.terms.options_at(self.venue))
        self._betting = CachedValue(self._look_up_betting)

    @property
    def why_not(self) -> str | None:
        return why_not_count(self.venue.rules, self.venue.players)

    @property
    def has_own_ramp(self) -> bool:
        """True if there is a ramp to show beside the best: the table's, a kept or a dragged one."""
        at_table = self.settings.counting and self.system == self.settings.count_setup.system
        return at_table or self._has_chosen_ramp or self._drag is not None

    @property
    def count(self) -> Count | None:
        """The planned count. It is None for a flat bettor, and where no count is of use."""
        return _count(self._setup, self.venue) if self._setup else None

    @property
    def terms(self) -> BetTerms:
        return self.settings.bet_terms

    @property
    def options(self) -> BetOptions:
        return self._options.given(self.terms, self.venue)

    @property
    def bankroll(self) -> int:
        """The lifetime bankroll in dollars, raised if the table minimum has outgrown it."""
        return max(self.terms.bankroll, self.options.least_bet)

    @property
    def has_indices(self) -> bool:
        return bool(self._setup and self._application.bet_planner.counter(self.venue, self._setup))

    @property
    def correlations(self) -> dict[str, tuple[float | None, float | None]]:
        """Each system's betting and insurance correlations by its name, once they are known."""
        report = self._application.analyst.answer(SystemsJob(self.venue.rules))
        ratings = report.systems if report else ()
        return {r.name: (r.betting_correlation, r.insurance_correlation) for r in ratings}

    @property
    def betting(self) -> Betting | None:
        rules = self._application.sitting.rules
        return self._betting.given(self.settings, rules, self._setup, self.is_best)

    @property
    def depths(self) -> list[Depth]:
        """The ramp's score with the cut card elsewhere. At this table's, it is the one on show."""
        betting, jobs = self.betting, self.wanted_for_depths()
        if not (betting and (found := self._application.analyst.answer(jobs[0]))):
            return []
        priced = _priced(found, betting.ramp) | {self.venue.rules.cut_card: betting.price.winnings}
        return [Depth(cut, winnings.score) for cut, winnings in sorted(priced.items())]

    @property
    def practice_bankroll(self) -> Cents | None:
        """The practice bankroll, if it has been played with, so that replacing it is a loss."""
        application = self._application
        played = application.statistics.bankroll_ledger.rounds
        return application.sitting.table.bankroll if played else None

    @property
    def lack_of_spots(self) -> str | None:
        """A warning, if the other players at the practice table leave too few for its ramp."""
        needed, free = self.settings.count_setup.ramp.most_spots, len(self.settings.seating.own)
        words = f"These bets need {needed} spots. Seat fewer other players in Settings."
        return words if needed > free else None

    def why_not_practise(self) -> str | None:
        if not (betting := self.betting) or (self.is_best and betting.progress < 1):
            return "The bets are still being worked out"
        return self._application.why_not_change_bankroll()

    def wanted(self) -> Sequence[Job[Any]]:
        jobs: list[Job[Any]] = [SystemsJob(self.venue.rules)] * self.choosing
        if not (self._setup and self.count):
            return jobs
        planner, venue = self._application.bet_planner, self.venue
        best = planner.wanted(venue, self._setup, self.terms)
        if not self.is_best and (counter := planner.counter(venue, self._setup)):
            best.insert(0, count_job(venue, counter))
        return [*jobs, *self.editor.wanted(), *best]

    def wanted_for_depths(self) -> Sequence[DepthJob]:
        betting, venue = self.betting, self.venue
        return [DepthJob(venue.rules, betting.counter, venue.players)] if betting else []

    def update(self) -> bool:
        """Drop the cached ramp, since the worker may have sent new answers."""
        self._betting.forget()
        return False

    def follow_table(self) -> None:
        """Show the way that the user bets at the table, if that has changed since it was shown."""
        if (bets := self._bets_at_table()) != self._table_bets:
            self._table_bets, self.system = bets, None
            self.choose(self.settings.count_setup.system if bets else None)

    def choose(self, system: System | None) -> None:
        if system != self.system:
            self.system, self._drag = system, None
            self.is_best = not self._has_chosen_ramp

    def change_terms(self, **changes: Any) -> None:
        """Change what is asked of the ramp, and show the best one for that."""
        if (terms := replace(self.terms, **changes)) != self.terms:
            self.save_settings(replace(self.settings, bet_terms=terms))
            self.is_best = True

    def set_bankroll(self, amount: int) -> None:
        if not (least := self.options.least_bet) <= amount <= MOST_DOLLARS:
            raise InputError(
                f"The bankroll is from the least bet of {money(dollars(least))}"
                f" to {money(dollars(MOST_DOLLARS))}"
            )
        self.change_terms(bankroll=amount)

    def set_bet(self, place: int, each: int) -> None:
        """Make the ramp on show the user's own, with about this bet on each spot of one column."""
        if not ((betting := self.betting) and place < len(betting.stakes)):
            return
        if (stakes := moved(betting.stakes, place, each, self.options)) != betting.stakes:
            self._drag, self.is_best = _Drag(*ramp_of(betting.columns, stakes), betting), False

    def practise(self, *, with_bankroll: bool) -> None:
        self._application.practise_count(
            self._shown_setup(), self.bankroll if with_bankroll else None
        )
        self._table_bets, self._drag = self._bets_at_table(), None

    @property
    def _has_chosen_ramp(self) -> bool:
        settings = self.settings
        if self.system == settings.count_setup.system:
            return settings.has_own_ramp
        return self.system is not None and self.system.name in settings.other_ramps

    def _bets_at_table(self) -> object:
        setup = self.settings.count_setup
        if not self._application.counts_at_venue:
            return None
        return setup.system, self.settings.has_own_ramp and (setup.ramp, setup.unit, setup.leaving)

    @property
    def _setup(self) -> CountSetup | None:
        """The system's set-up as it is stored, but with any dragged ramp."""
        return self._stored.given(self.settings, self.system, self._drag)

    def _look_up_setup(self) -> CountSetup | None:
        setup, drag = self.settings.setup_for(self.system) if self.system else None, self._drag
        if not (setup and drag):
            return setup
        return replace(setup, ramp=drag.ramp, unit=drag.unit, leaving=drag.before.counter.leaving)

    def _shown_setup(self) -> CountSetup:
        assert self._setup
        if not (self.is_best and (best := self.betting)):
            return self._setup
        return replace(self._setup, ramp=best.ramp, unit=best.unit, leaving=best.counter.leaving)

    def _edit(self, change: Callable[[CountSetup], CountSetup]) -> None:
        """Conventions and indices are stored at once. A dragged ramp is of the counts before."""
        assert self.system
        before = self.settings.setup_for(self.system)
        self.save_settings(self.settings.with_edited(after := change(before)))
        if after.conventions.start != before.conventions.start:
            self._drag, self.is_best = None, True

    def _look_up_betting(self) -> Betting | None:
        if not (self._setup and self.count):
            return None
        return self._best_betting(self._setup) if self.is_best else self._own_betting(self._setup)

    def _best_betting(self, setup: CountSetup) -> Betting | None:
        if not (plan := self._application.bet_planner.best(self.venue, setup, self.terms)):
            return None
        columns, progress = _columns(plan.by_count, plan.ramp), 1.0
        if plan.is_estimate:
            dealt = self._application.analyst.answer(count_job(self.venue, plan.counter))
            progress = min(dealt.progress, _ALMOST) if dealt else 0
        ramp = plan.counter, plan.ramp, plan.unit, plan.price, plan.by_count
        stakes = stakes_in(columns, plan.ramp, plan.unit)
        return Betting(*ramp, columns, stakes, progress, _reach(stakes), plan.shortfall)

    def _own_betting(self, setup: CountSetup) -> Betting | None:
        application, venue = self._application, self.venue
        counter = application.bet_planner.counter(venue, setup)
        table = application.analyst.answer(count_job(venue, counter)) if counter else None
        was = self._drag.before if self._drag else None
        if was and was.progress == 1 and (was.counter, was.price.venue) == (counter, venue):
            table = was.by_count  # so that a drag from the best ramp waits for nothing
        if not (counter and table):
            return None
        ramp = setup.ramp_at(venue)
        kept = was.columns if was and can_show(was.columns, ramp) else ()
        columns = _columns(table, ramp, tuple(column.counts for column in kept))
        price = Price(venue, setup.unit, table.price(ramp), ramp)
        stakes = stakes_in(columns, ramp, setup.unit)
        reach = (
            was.reach if was and all(each.total <= was.reach for each in stakes) else _reach(stakes)
        )
        shown = columns, stakes, table.progress, reach, self._warning(price)
        return Betting(counter, ramp, setup.unit, price, table, *shown)

    def _warning(self, price: Price) -> str | None:
        risk = self.terms.risk_percent
        if price.too_close:
            return "These bets are too near even to tell whether they win."
        if (units := price.winnings.bankroll_for(risk)) is None:
            return "These bets lose, so no bankroll is enough for them."
        if (needed := units * price.unit / dollars(1)) <= self.bankroll:
            return None
        rounded = money(dollars(rounded_bankroll(needed)))
        return f"To keep the risk to {risk:g}%, these bets need a bankroll of {rounded}."


def _reach(stakes: Sequence[Stake]) -> float:
    return _HEADROOM * max(stake.total for stake in stakes)


@lru_cache(maxsize=1)
def _count(setup: CountSetup, venue: Venue) -> Count | None:
    return None if why_not_count(venue.rules, venue.players) else setup.count_at(venue.rules)


@lru_cache(maxsize=1)
def _priced(found: ByDepth, ramp: Ramp) -> dict[int, Winnings]:
    return {cut: table.price(ramp) for cut, table in zip(found.cuts, found.tables, strict=True)}


@lru_cache(maxsize=1)
def _columns(table: ByCount, ramp: Ramp, kept: tuple[range, ...] = ()) -> list[Column]:
    return columns_of(table, ramp, kept)
