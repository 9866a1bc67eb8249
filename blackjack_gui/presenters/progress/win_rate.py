"""A counter's own win rate: their faults as measured, and what those cost."""

from collections.abc import Sequence
from typing import Any

from ...analysis.jobs import Job
from ...analysis.planning_jobs import FaultsJob
from ...play.application import Application
from ...play.counting_record import counting_record
from ...trainer.record.own_faults import OwnFaults, own_faults
from ...trainer.record.own_win_rate import OwnWinRate, is_enough
from ...trainer.record.shoe_review import ShoeReview
from ..base import Presenter
from ..cached import CachedValue


class WinRatePresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self._measured = CachedValue(self._measure)

    @property
    def is_offered(self) -> bool:
        return self._application.counts_at_venue

    @property
    def measured(self) -> OwnFaults | None:
        application, settings = self._application, self.settings
        record = application.recorder.history, application.recorder.history.version
        setup = settings.count_setup, settings.show_decks_left
        return self._measured.given(*record, *setup, application.solved, self.venue)

    @property
    def has_enough(self) -> bool:
        return self.measured is not None and is_enough(self.measured)

    @property
    def rate(self) -> OwnWinRate | None:
        application, job, measured = self._application, self._job, self.measured
        simulated, perfect = application.analyst.answer(job) if job else None, application.price
        if not (measured and simulated and perfect):
            return None
        return OwnWinRate(measured, simulated, perfect, self.settings.bet_terms.bankroll)

    @property
    def failed(self) -> bool:
        return any(map(self._application.analyst.failed, self.wanted()))

    def why_no_review(self) -> str | None:
        none = "No shoe has been counted to its end since the program was opened"
        return None if self._application.play.last_shoe else none

    def review(self) -> ShoeReview:
        return self._application.review_last_shoe()

    def wanted(self) -> Sequence[Job[Any]]:
        return [*self._application.price_jobs, *filter(None, [self._job])]

    @property
    def _job(self) -> FaultsJob | None:
        counter, measured, venue = self._application.counter, self.measured, self.venue
        if not (self.is_offered and counter and measured and is_enough(measured)):
            return None
        return FaultsJob(
            venue.rules,
            counter,
            self.settings.count_setup.ramp_at(venue),
            measured.faults,
            measured.at_margin,
            venue.players,
        )

    def _measure(self) -> OwnFaults | None:
        application, setup = self._application, self.settings.count_setup
        if not (solved := application.solved):
            return None
        record = counting_record(application.recorder.history, self.settings, solved.rules)
        return own_faults(record, setup, self.venue, solved.chart)
