"""The progress screen: skill, results and the review of past rounds."""

from collections.abc import Generator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from ..analysis.jobs import Job
from ..engine.cards import UPCARDS
from ..engine.money import Cents
from ..play.application import Application
from ..play.review import Review
from ..storage.export import export_decisions
from ..strategy.rows import Cell
from ..strategy.solution import SolvedGame
from ..trainer.progress import Day, Ledger, Point, Skill, days_in_a_row
from ..trainer.syllabus import syllabus_of
from .base import Presenter

_MOST_DAYS = 90
_NEIGHBOURS = 2  # on either side of a cell that is drilled


class Part(StrEnum):
    SKILL = "skill"
    RESULTS = "results"
    REVIEW = "review"


class Streaks(NamedTuple):
    now: int
    best: int
    days: int


class Results(NamedTuple):
    """The curve and its ledger cover the same rounds: those played with this bankroll."""

    start: Cents
    curve: Sequence[Point]
    ledger: Ledger
    all_bankrolls: Ledger


class ProgressPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.part = Part.SKILL
        self.review: Review | None = None

    @property
    def solved(self) -> SolvedGame | None:
        return self._application.solved

    @property
    def skill(self) -> Skill | None:
        return self._application.statistics.skill

    @property
    def streaks(self) -> Streaks:
        statistics = self._application.statistics
        days = {day.day for day in statistics.days}
        return Streaks(*statistics.streak, days_in_a_row(days, self._application.stopwatch.today))

    @property
    def days(self) -> Sequence[Day]:
        return self._application.statistics.days[-_MOST_DAYS:]

    @property
    def results(self) -> Results:
        statistics, table = self._application.statistics, self._application.sitting.table
        ledger = statistics.bankroll_ledger
        start = table.opening_bankroll - ledger.net
        return Results(start, statistics.bankroll_curve, ledger, statistics.ledger)

    def enter(self) -> None:
        history = self._application.recorder.history
        last = history.last_round_id()
        self.review = Review(history, self._application.adviser, last) if last else None

    def wanted(self) -> Sequence[Job[Any]]:
        return self.review.wanted if self.review and self.part is Part.REVIEW else ()

    def cells_around(self, cell: Cell) -> list[Cell]:
        """To drill it among its neighbours in the row, or one key would answer every hand."""
        assert self.solved
        place = UPCARDS.index(cell.up)
        near = UPCARDS[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS + 1]
        return sorted({Cell(cell.row, up) for up in near} & syllabus_of(self.solved).topics.keys())

    def export(self, path: Path) -> Generator[int, None, None]:
        return export_decisions(self._application.recorder.history.database, path)

    def erase(self) -> Path:
        """Returns the backup."""
        backup = self._application.erase_history()
        self.enter()
        return backup
