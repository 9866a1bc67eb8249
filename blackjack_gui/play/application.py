"""Puts together everything behind the window. Only presenters use it; screens never do."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from ..analysis.analyst import Analyst
from ..analysis.jobs import Job, SolveJob
from ..counting.by_count import CardCounter
from ..counting.count import why_not_count
from ..counting.index_plays.indices import Indices
from ..counting.price import Price, check_limits
from ..counting.ramp import FLAT
from ..engine.errors import InputError
from ..engine.limits import Limits
from ..engine.money import dollars, money
from ..engine.venue import Venue
from ..storage import played_tables
from ..storage.settings.values import Mode, Settings
from ..storage.store import Store
from ..strategy.solution import SolvedGame
from ..trainer.counting.setup import CountSetup
from ..trainer.counting.starting_ramp import starting_ramp
from ..trainer.grading.index_plays import CountStudy
from ..trainer.record.shoe_review import ShoeReview
from .adviser import Adviser, study_jobs
from .bet_planner import BetPlanner
from .count_edges import CountEdges
from .draft import Draft
from .drills.run import DrillRun
from .named_tables import NamedTables
from .pricing import Pricing, count_job
from .recorder import Recorder
from .statistics import Statistics
from .stopwatch import Stopwatch
from .table.sitting import Sitting
from .table.table_play import IN_REHEARSAL, TablePlay

_UNSOLVED_AT_ONCE = 3


class Application:
    def __init__(
        self,
        store: Store,
        analyst: Analyst,
        seed: int | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.store, self.analyst, self._seed = store, analyst, seed
        self.adviser, self.stopwatch = Adviser(analyst), Stopwatch(clock)
        self.pricing, self.bet_planner = Pricing(analyst), BetPlanner(analyst)
        self.count_edges = CountEdges(
            analyst, self.adviser, self.bet_planner, lambda: store.settings
        )
        self.named_tables = NamedTables(store)
        self.drill: DrillRun | None = None
        self.drill_chance = Random(seed)
        self._statistics: Statistics | None = None
        self.sit_down()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def sitting(self) -> Sitting:
        return self.play.sitting

    @property
    def venue(self) -> Venue:
        """The user's table as a casino offers it, whoever sits at the practice table."""
        return Venue(self.sitting.rules, self.settings.limits, self.settings.pace)

    @property
    def next_venue(self) -> Venue:
        """The venue of the next round, since a change of rules waits for this one to end."""
        return replace(self.venue, rules=self.sitting.next_rules or self.sitting.rules)

    @property
    def flat_price(self) -> Price | None:
        return self.pricing.flat(self.venue, self.settings.trip_bet)

    @property
    def counts_at_venue(self) -> bool:
        """True if the user counts, and a count tells something at their venue."""
        return self.settings.counting and not why_not_count(self.venue.rules, self.venue.players)

    @property
    def price(self) -> Price | None:
        """The price of the user's own way of betting: by their count, or else flat."""
        if not self.counts_at_venue:
            return self.flat_price
        counter, setup = self.counter, self.settings.count_setup
        return self.pricing.counted(self.venue, counter, setup) if counter else None

    @property
    def price_jobs(self) -> list[Job[Any]]:
        """The jobs that `price` waits for."""
        counter = self.counter if self.counts_at_venue else None
        return [count_job(self.venue, counter)] if counter else self.pricing.wanted(self.venue)

    @property
    def counter(self) -> CardCounter | None:
        indices = self.chosen_indices
        return (
            None if indices is None else self.settings.count_setup.counter_at(self.venue, indices)
        )

    @property
    def why_not_count(self) -> str | None:
        """The reason that no count says anything at the practice table, if there is one."""
        return why_not_count(self.sitting.rules, self.settings.other_players + 1)

    @property
    def solved(self) -> SolvedGame | None:
        return self.adviser.solved(self.sitting.rules)

    @property
    def count_jobs(self) -> list[Job[Any]]:
        """The jobs that `study` waits for. They always run while the table grades by the count."""
        count = self.settings.count_setup.count_at(self.sitting.rules)
        return [] if why_not_count(count.rules) else study_jobs(count)

    @property
    def study(self) -> CountStudy | None:
        """The indices and values of the user's system at the table's game, once they are known."""
        return self.adviser.study(self.settings.count_setup.count_at(self.sitting.rules))

    @property
    def chosen_indices(self) -> Indices | None:
        study = self.study
        return self.settings.count_setup.chosen_among(study.indices if study else None)

    @property
    def statistics(self) -> Statistics:
        current = Statistics(
            self.recorder,
            self.recorder.history.version,
            self.solved,
            self.play.bankroll.id,
            self.sitting.rules,
            self.stopwatch.today,
            self.settings.pace,
            self.pricing,
            self.pricing.version,
        )
        if self._statistics is None or current != self._statistics:
            self._statistics = current
        return self._statistics

    def update(self, wanted: Iterable[Job[Any]] = ()) -> bool:
        """Give the worker its jobs and take in its answers. Return True if anything is new."""
        news = self.store.check() | self.follow_history()
        if self.recorder.history.tallies_garbled:
            self.recorder.rebuild_tallies()
            news = True
        rules = self.sitting.rules
        if self.drill and self.drill.rules != rules:  # it would teach the wrong plays
            self.drill = None
        solves = map(SolveJob, [rules, *self.recorder.unsolved[:_UNSOLVED_AT_ONCE]])
        studies = [job for count in self.recorder.unstudied for job in study_jobs(count)]
        counting = self.count_jobs if self.settings.counting else []
        edges = *self.pricing.wanted(self.venue), *self.count_edges.wanted(rules)
        news |= self.analyst.update([*solves, *counting, *studies, *wanted, *edges])
        news |= self._give_starting_ramp()
        for count in self.recorder.unstudied:
            if self.adviser.study(count):
                self.recorder.await_solve(count.rules)
        for solved in filter(None, map(self.adviser.solved, self.recorder.unsolved)):
            for decision, grade in self.recorder.catch_up(solved, self.adviser.study):
                if decision.at >= self._sat_down_at:
                    shown = self.recorder.history.last_round_id() + self.sitting.table.in_round
                    self.play.coach.note_late(grade, on_table=decision.round_id == shown)
            news = True
        return self.play.let_others_play() or news

    def save_settings(self, settings: Settings) -> None:
        before = self.settings
        starts_test = settings.mode is Mode.EXAM and before.mode is not Mode.EXAM
        if starts_test or settings.limits != before.limits:
            self.play.refuse_in_rehearsal()
        self.store.save_settings(settings)
        if (settings.limits, settings.seating) != (before.limits, before.seating):
            self.sitting.prepare_next_round()
        if settings.counting and _what_is_counted(settings) != _what_is_counted(before):
            self.play.checks.take_up_shoe()

    def _give_starting_ramp(self) -> bool:
        """Fit the ramp to the table, unless the player chose one. Return True if it changed."""
        if self.settings.has_own_ramp or not (study := self.study):
            return False
        if changed := (ramp := starting_ramp(study.values)) != self.settings.count_setup.ramp:
            self.save_settings(self.settings.with_ramp(ramp, own=False))
        return changed

    def change_flat_bet(self, amount: int, limits: Limits) -> None:
        """Set the bet that every screen prices. A trip's money grows to cover it."""
        check_limits(limits, FLAT, amount)
        cash = max(self.settings.trip_bankroll, amount)
        self.save_settings(replace(self.settings, trip_bet=amount, trip_bankroll=cash))

    def practise_count(self, setup: CountSetup, bankroll: int | None = None) -> None:
        """Grade the table by this set-up from now on, and perhaps take a fresh bankroll of so
        many dollars. Nothing changes if any of it is refused."""
        if bankroll and (reason := self.why_not_change_bankroll()):
            raise InputError(reason)
        settings = self.settings.with_count_setup(setup).with_ramp(setup.ramp)
        start = bankroll or settings.starting_bankroll
        self.save_settings(
            replace(settings, counting=True, grade_bets=True, starting_bankroll=start)
        )
        if bankroll:
            self.play.fresh_bankroll()
        self.play.start_counting()

    def play_edited_rules(self, name: str = "") -> None:
        """Take the draft to the table. The table that is left is kept, to come back to."""
        self.play.refuse_in_rehearsal()
        draft, left = self.draft, self.next_venue
        if draft.limits and draft.limits.min_bet > self.settings.starting_bankroll:
            least = money(dollars(draft.limits.min_bet))
            raise InputError(
                f"First raise the starting bankroll in Settings to cover a {least} bet"
            )
        if draft.venue != left and not self.store.not_saving:
            played_tables.keep(self.store.folder, left, draft.venue.limits)
        limits, pace = draft.limits or self.settings.limits, draft.pace or self.settings.pace
        self.save_settings(replace(self.settings, limits=limits, pace=pace, table_name=name))
        draft.limits = draft.pace = None
        self.play.change_rules(draft.rules)

    def review_last_shoe(self) -> ShoeReview:
        shoe = self.play.last_shoe
        if not (review := shoe.review(self.recorder.history) if shoe else None):
            raise InputError("Your history no longer has all of that shoe’s rounds")
        return review

    def why_not_change_bankroll(self) -> str | None:
        if self.sitting.table.in_round:
            return "Finish the round at the table first"
        return IN_REHEARSAL if self.play.bankroll.rehearsal else None

    def erase_history(self) -> Path:
        if reason := self.why_not_change_bankroll():
            raise InputError(reason)
        backup = self.store.erase_history()
        self.drill = self.play.last_shoe = None
        self.begin_sitting()
        return backup

    def close(self) -> None:
        self.analyst.close()
        self.store.close()

    def follow_history(self) -> bool:
        """Sit down again if the history has been replaced, and return whether it has."""
        if replaced := self._generation != self.store.history.database.generation:
            self.sit_down()
        return replaced

    def sit_down(self) -> None:
        """Take up the game as it is stored."""
        self._generation: int = self.store.history.database.generation
        chance = None if self._seed is None else Random(self._seed)
        self.recorder = Recorder(self.store.history)
        self.play = TablePlay(
            self.store, self.adviser, self.count_edges, self.recorder, self.stopwatch, chance
        )
        self.draft = Draft(self.analyst, self.next_venue.rules, lambda: self.venue)
        self.drill, self._sat_down_at = None, self.stopwatch.now()
        self.begin_sitting()

    def begin_sitting(self) -> None:
        """Start afresh the plays, the score and the result that are shown beside the table."""
        self.play.coach.recent.clear()
        self.opening_totals = self.statistics.opening_totals


def _what_is_counted(settings: Settings) -> object:
    setup = settings.count_setup
    aces = bool(setup.conventions.ace_side_count)
    return settings.counting, setup.system, setup.conventions.start, aces
