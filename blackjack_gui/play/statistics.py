"""The player's record, read once for each change to it."""

from dataclasses import dataclass
from functools import cached_property

from ..storage import tallies
from ..storage.history import History
from ..storage.records import Source
from ..storage.tallies import Point, Score
from ..strategy.solution import SolvedGame
from ..trainer.progress import Day, Ledger, Skill
from ..trainer.syllabus import syllabus_of


@dataclass
class Statistics:
    history: History
    version: int
    solved: SolvedGame | None
    purse: int

    @cached_property
    def ledger(self) -> Ledger:
        return tallies.ledger(self.history.database)

    @cached_property
    def table_score(self) -> Score:
        return tallies.score(self.history.database, Source.TABLE, with_hinted=False)

    @cached_property
    def skill(self) -> Skill | None:
        records = tallies.cell_records(self.history.database)
        return Skill.of(syllabus_of(self.solved), records) if self.solved else None

    @cached_property
    def days(self) -> list[Day]:
        return tallies.days(self.history.database)

    @cached_property
    def streaks(self) -> tuple[int, int]:
        return tallies.streaks(self.history.database)

    @cached_property
    def bankroll_curve(self) -> list[Point]:
        return tallies.bankroll_curve(self.history.database, self.purse)

    @cached_property
    def milestones(self) -> set[str]:
        return self.history.milestones()
