"""Everything behind the window, put together."""

import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from ..analysis.analyst import Analyst
from ..analysis.checks import check_hand
from ..analysis.jobs import EdgeJob, Job, ShoeJob, SolveJob
from ..engine.errors import InputError
from ..engine.rules import Rules
from ..storage.recovery import BackedUpFile
from ..storage.settings import Settings
from ..storage.store import Store
from ..storage.tallies import Score
from ..strategy.rows import Cell
from ..strategy.solution import SolvedGame
from ..trainer.course import Lesson
from ..trainer.drills import Drill
from ..trainer.progress import Ledger
from ..trainer.syllabus import syllabus_of
from .coach import Coach
from .draft import Draft
from .drilling import DrillRun
from .sitting import Sitting
from .statistics import Statistics
from .view import Step


class Game:
    def __init__(
        self,
        store: Store,
        analyst: Analyst,
        seed: int | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.store, self.analyst, self._seed, self._clock = store, analyst, seed, clock
        self.drill: DrillRun | None = None
        self.picked: set[Cell] = set()
        self._drill_chance = Random(seed)
        self._statistics: Statistics
        self.sit_down()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def solved(self) -> SolvedGame | None:
        return self.coach.solved(self.sitting.rules)

    @property
    def statistics(self) -> Statistics:
        history = self.store.history
        current = Statistics(history, history.version, self.solved, self.sitting.purse)
        if current != self._statistics:
            self._statistics = current
        return self._statistics

    @property
    def this_sitting(self) -> tuple[Score, Ledger]:
        (decisions, correct), ledger = self.statistics.table_score, self.statistics.ledger
        before, opening = self._opening
        return Score(decisions - before.decisions, correct - before.correct), ledger.since(opening)

    @property
    def shoe_job(self) -> ShoeJob | None:
        """The hand's values for the cards not seen, among which the hole card counts."""
        now, view = self.sitting.table.situation, self.sitting.view
        if not (now and self.settings.show_shoe_values) or view.rules.infinite:
            return None
        held = [*now.values, now.up.value]
        counts = zip(view.rules.shoe_counts, view.seen, strict=True)
        shoe = tuple(
            full - seen + held.count(value) for value, (full, seen) in enumerate(counts, 1)
        )
        try:
            check_hand(view.rules, now.values, now.up.value, shoe)
        except InputError:
            return None
        return ShoeJob(view.rules, now.values, now.up.value, shoe)

    def update(self, wanted: Iterable[Job[Any]] = ()) -> bool:
        """Keep the worker at what is needed now, and take in its answers. Is anything new?"""
        self.store.check()
        rules = self.sitting.rules
        header = [EdgeJob(rules)] if rules.cut_card else []
        news = self.analyst.update([SolveJob(rules), *self.coach.wanted, *wanted, *header])
        for decision, grade in self.coach.catch_up():
            if decision.at >= self._since:
                self.sitting.note_late(grade)
                news = True
        return news

    def change_settings(self, **changes: Any) -> None:
        self.store.save_settings(replace(self.settings, **changes))
        if changes.keys() & {"min_bet", "max_bet"}:
            self.sitting.bets.fit(self.sitting.table.bankroll, self.settings)

    def change_rules(self, rules: Rules) -> list[Step]:
        """A drill on the old chart ends, or it would teach the wrong plays."""
        self.drill = None
        return self.sitting.change_rules(rules)

    def start_drill(self, subject: Drill | Lesson, cells: Collection[Cell] = ()) -> None:
        assert self.solved
        self.drill = DrillRun(
            self.coach, syllabus_of(self.solved), subject, cells, self._drill_chance
        )

    def erase_history(self) -> Path:
        if self.sitting.table.in_round:
            raise InputError("Finish the round at the table first")
        backup = self.store.erase_history()
        self._opening = Score(), Ledger()
        return backup

    def restore(self, file: BackedUpFile) -> None:
        self.store.restore(file)
        if file is self.store.history_file:
            self.sit_down()

    def close(self) -> None:
        self.analyst.close()
        self.store.close()

    def sit_down(self) -> None:
        """Take up the game as it is stored."""
        self.coach = Coach(self.store, self.analyst, self._clock)
        self.sitting = Sitting(self.coach, None if self._seed is None else Random(self._seed))
        self.draft = Draft(self.analyst, self.sitting.next_rules or self.sitting.rules)
        self.drill, self._since = None, self._clock()
        self._statistics = Statistics(self.store.history, -1, None, 0)
        self._opening = self.statistics.table_score, self.statistics.ledger
