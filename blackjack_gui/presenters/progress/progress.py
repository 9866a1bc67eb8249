"""The progress screen: skill, results and the review of past rounds."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...counting.price import Price
from ...engine.cards import UPCARDS
from ...engine.money import Cents
from ...play.application import Application
from ...strategy.notation import MAIN_PAGE, Sections, page_named, pages_of
from ...strategy.rows import Cell
from ...strategy.solution import SolvedGame
from ...trainer.counting.skills import CountingSkill
from ...trainer.course.chart_skill import ChartSkill
from ...trainer.course.readiness import Readiness
from ...trainer.course.syllabus import syllabus_of
from ...trainer.record.results import BankrollPoint, Day, Ledger, SkillRecord
from ...trainer.record.tallies import Streak
from ..base import Presenter
from .review import Review
from .win_rate import WinRatePresenter

_MOST_DAYS = 90
_NEIGHBOURS = 2  # on either side of a cell that is drilled


class Part(StrEnum):
    SKILL = "skill"
    COUNTING = "counting"
    WIN_RATE = "win rate"
    RESULTS = "results"
    REVIEW = "review"


class BankrollResults(NamedTuple):
    """The curve and its ledger cover the same rounds: those played with this bankroll."""

    start: Cents
    curve: Sequence[BankrollPoint]
    ledger: Ledger
    all_bankrolls: Ledger


class ProgressPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.part = Part.SKILL
        self.win_rate = WinRatePresenter(application)
        self.review: Review | None = None
        self._page = MAIN_PAGE

    @property
    def solved(self) -> SolvedGame | None:
        return self._application.solved

    @property
    def skill(self) -> ChartSkill | None:
        return self._application.statistics.skill

    @property
    def pages(self) -> Mapping[str, Sections]:
        assert self.solved
        return pages_of(self.solved.chart)

    @property
    def page(self) -> str:
        assert self.solved
        return page_named(self.solved.chart, self._page)

    @property
    def streak(self) -> Streak:
        return self._application.statistics.streak

    @property
    def readiness(self) -> Readiness | None:
        return skill.readiness if (skill := self.skill) else None

    @property
    def price(self) -> Price | None:
        """The price of the best play, with the user's own way of betting."""
        return self._application.price

    @property
    def days(self) -> Sequence[Day]:
        return self._application.statistics.days[-_MOST_DAYS:]

    @property
    def results(self) -> BankrollResults:
        statistics, table = self._application.statistics, self._application.sitting.table
        ledger = statistics.bankroll_ledger
        start = table.opening_bankroll - ledger.net
        return BankrollResults(start, statistics.bankroll_curve, ledger, statistics.ledger)

    @property
    def counting(self) -> Mapping[CountingSkill, SkillRecord]:
        return self._application.statistics.counting

    def enter(self) -> None:
        history = self._application.recorder.history
        last = history.last_round_id()
        self.review = Review(history, self._application.adviser, last) if last else None

    def wanted(self) -> Sequence[Job[Any]]:
        application = self._application
        if self.part is Part.RESULTS:
            venues = application.statistics.venues
            return [job for venue in venues for job in application.pricing.wanted(venue)]
        if self.part is Part.REVIEW:
            return self.review.wanted if self.review else ()
        return self.win_rate.wanted() if self.part is Part.WIN_RATE else application.price_jobs

    def update(self) -> bool:
        if gone := self.part is Part.WIN_RATE and not self.win_rate.is_offered:
            self.part = Part.SKILL
        return gone

    def turn_to(self, page: str) -> None:
        self._page = page

    def cells_around(self, cell: Cell) -> list[Cell]:
        """Return a cell and its neighbours to drill. Alone, one key would answer every hand."""
        assert self.solved
        place = UPCARDS.index(cell.up)
        near = UPCARDS[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS + 1]
        return sorted({Cell(cell.row, up) for up in near} & syllabus_of(self.solved).topics.keys())
