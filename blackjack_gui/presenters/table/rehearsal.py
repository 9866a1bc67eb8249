"""A trip that is rehearsed at the table: how far it has got, and how it turned out."""

from enum import Enum
from typing import NamedTuple

from ...engine.money import Cents
from ...play.rehearsal import end_rehearsal
from ...trainer.record.results import Ledger
from ..base import Presenter


class Ending(Enum):
    TIME_UP = "Your money lasted the trip"
    CASH_GONE = "Your money ran out"
    LEFT_EARLY = "Leave the table now?"


class RehearsalResult(NamedTuple):
    ending: Ending
    brought: Cents
    rounds: int  # that were planned
    ledger: Ledger
    practice_bankroll: Cents


class RehearsalPresenter(Presenter):
    @property
    def progress(self) -> tuple[int, int] | None:
        """The rounds played and the rounds planned, or None if no trip is being rehearsed."""
        trip = self._application.play.bankroll.rehearsal
        return (trip.played, trip.rounds) if trip else None

    @property
    def is_over(self) -> bool:
        return self._application.play.rehearsal_is_over

    def why_not_end(self) -> str | None:
        return "Finish this round first" if self._application.sitting.table.in_round else None

    def result(self) -> RehearsalResult:
        """The cash gives the result, since a damaged history may have lost some of the rounds."""
        application = self._application
        trip, sitting = application.play.bankroll.rehearsal, application.sitting
        assert trip
        net = sitting.table.bankroll - trip.brought
        ledger = application.statistics.bankroll_ledger._replace(rounds=trip.played, net=net)
        lasted = Ending.TIME_UP if self.is_over else Ending.LEFT_EARLY
        ending = Ending.CASH_GONE if sitting.broke else lasted
        return RehearsalResult(ending, trip.brought, trip.rounds, ledger, trip.kept_bankroll)

    def end(self) -> None:
        end_rehearsal(self._application)
