"""Puts together everything behind the window. Only presenters use it; screens never do."""

import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ..analysis.analyst import Analyst
from ..analysis.jobs import EdgeJob, Job, SolveJob
from ..counting.count import why_not_count
from ..counting.indices import Indices
from ..engine.errors import InputError
from ..engine.money import dollars, money
from ..engine.rules import Rules
from ..storage.settings import Settings
from ..storage.store import Store
from ..strategy.rows import Cell
from ..strategy.solution import SolvedGame
from ..trainer.course import Lesson
from ..trainer.drills import Drill
from ..trainer.index_plays import CountStudy
from ..trainer.progress import Ledger
from ..trainer.ramp_fit import starting_ramp
from ..trainer.syllabus import syllabus_of
from ..trainer.tallies import Answers
from .adviser import Adviser, study_jobs
from .count_drilling import CountRun
from .draft import Draft
from .drilling import DrillRun
from .recorder import Recorder
from .sitting import Sitting
from .statistics import Statistics
from .stopwatch import Stopwatch
from .table_play import TablePlay

_UNSOLVED_AT_ONCE = 3


class Opening(NamedTuple):
    """The totals of table play as this sitting began."""

    answers: Answers
    ledger: Ledger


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
        self.drill: DrillRun | CountRun | None = None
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
    def players(self) -> int:
        """At the table, the user included."""
        return self.settings.other_players + 1

    @property
    def why_not_count(self) -> str | None:
        """Why no count says anything at the table, or None if one does."""
        return why_not_count(self.sitting.rules, self.players)

    @property
    def solved(self) -> SolvedGame | None:
        """The game at the table."""
        return self.adviser.solved(self.sitting.rules)

    @property
    def count_jobs(self) -> list[Job[Any]]:
        """What `study` waits for. It is always asked for while the table grades by the count."""
        rules, system = self.sitting.rules, self.settings.count_setup.system
        return [] if why_not_count(rules) else study_jobs(rules, system)

    @property
    def study(self) -> CountStudy | None:
        """Of the user's system, at the table's game."""
        return self.adviser.study(self.sitting.rules, self.settings.count_setup.system)

    @property
    def chosen_indices(self) -> Indices | None:
        return (
            self.settings.count_setup.chosen_among(study.indices) if (study := self.study) else None
        )

    @property
    def statistics(self) -> Statistics:
        current = Statistics(
            self.recorder,
            self.recorder.history.version,
            self.solved,
            self.play.bankroll.id,
            self.sitting.rules,
            self.stopwatch.today,
        )
        if self._statistics is None or current != self._statistics:
            self._statistics = current
        return self._statistics

    def house_edge(self, rules: Rules, solved: SolvedGame | None) -> float | None:
        """The best figure so far: simulated where there is a cut card, and otherwise exact."""
        estimates = self.analyst.answer(EdgeJob(rules, self.players))
        if rules.cut_card and estimates:
            return estimates[-1].edge_percent
        return solved.edge_percent if solved else None

    def update(self, wanted: Iterable[Job[Any]] = ()) -> bool:
        """Keep the worker at what is needed now, and take in its answers. Is anything new?"""
        news = self.store.check() | self.follow_history()
        if self.recorder.history.tallies_garbled:
            self.recorder.rebuild_tallies()
            news = True
        rules = self.sitting.rules
        if self.drill and self.drill.rules != rules:  # it would teach the wrong plays
            self.drill = None
        solves = map(SolveJob, [rules, *self.recorder.unsolved[:_UNSOLVED_AT_ONCE]])
        studies = [job for game in self.recorder.unstudied for job in study_jobs(*game)]
        counting = self.count_jobs if self.settings.counting else []
        news |= self.analyst.update(
            [
                *solves,
                *counting,
                *studies,
                *wanted,
                *([EdgeJob(rules, self.players)] * bool(rules.cut_card)),
            ]
        )
        news |= self._give_starting_ramp()
        for game in self.recorder.unstudied:
            if self.adviser.study(*game):
                self.recorder.expect(game[0])
        for solved in filter(None, map(self.adviser.solved, self.recorder.unsolved)):
            for decision, grade in self.recorder.catch_up(solved, self.adviser.study):
                if decision.at >= self._since:
                    shown = self.recorder.history.last_round_id() + self.sitting.table.in_round
                    self.play.coach.note_late(grade, on_table=decision.round_id == shown)
            news = True
        return self.play.let_others_play() or news

    def change_settings(self, **changes: Any) -> None:
        self.store.save_settings(self.settings.changed(**changes))
        if changes.keys() & {"min_bet", "max_bet", "other_players", "seat"}:
            self.sitting.prepare_next_round()

    def _give_starting_ramp(self) -> bool:
        """It follows the system and the table until the player chooses a ramp. Has it changed?"""
        if self.settings.has_own_ramp or not (study := self.study):
            return False
        if changed := (ramp := str(starting_ramp(study.values))) != self.settings.ramp:
            self.change_settings(ramp=ramp, given_ramp=ramp)
        return changed

    def play_edited_rules(self) -> None:
        """Take them to the table, with any limits that they have."""
        if limits := self.draft.limits:
            if limits.min_bet > self.settings.starting_bankroll:
                least = money(dollars(limits.min_bet))
                raise InputError(
                    f"First raise the starting bankroll in Settings to cover a {least} bet"
                )
            self.change_settings(**asdict(limits))
        self.draft.limits = None
        self.play.change_rules(self.draft.rules)

    def start_drill(self, subject: Drill | Lesson, cells: Collection[Cell] = ()) -> None:
        assert self.solved
        behind = self.recorder, self.stopwatch, lambda: self.settings
        self.drill = DrillRun(*behind, syllabus_of(self.solved), subject, cells, self.drill_chance)

    def erase_history(self) -> Path:
        if self.sitting.table.in_round:
            raise InputError("Finish the round at the table first")
        backup = self.store.erase_history()
        self.drill, self.opening = None, Opening(Answers(), Ledger())
        return backup

    def close(self) -> None:
        self.analyst.close()
        self.store.close()

    def follow_history(self) -> bool:
        """Sit down again if another history has taken the place of the last. Has one?"""
        if replaced := self._generation != self.store.history.database.generation:
            self.sit_down()
        return replaced

    def sit_down(self) -> None:
        """Take up the game as it is stored."""
        self._generation: int = self.store.history.database.generation
        chance = None if self._seed is None else Random(self._seed)
        self.recorder = Recorder(self.store.history)
        self.play = TablePlay(self.store, self.adviser, self.recorder, self.stopwatch, chance)
        self.draft = Draft(
            self.analyst, self.sitting.next_rules or self.sitting.rules, lambda: self.players
        )
        self.drill, self._since = None, self.stopwatch.now()
        self.opening = Opening(self.statistics.table_answers, self.statistics.ledger)
