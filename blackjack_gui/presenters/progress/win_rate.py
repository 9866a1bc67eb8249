"""A counter's own win rate: their faults as measured, and what those cost."""

from collections.abc import Sequence
from typing import Any

from ...analysis.jobs import Job
from ...analysis.planning_jobs import FaultsJob
from ...counting.price import held_to_limits
from ...counting.ramp import Ramp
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
        application = self._application
        return self._measured.given(
            application.recorder.history.version, application.solved, self.settings
        )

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
        return None if self._application.play.last_shoe else "Count a shoe to its end first"

    def review(self) -> ShoeReview:
        return self._application.review_last_shoe()

    def wanted(self) -> Sequence[Job[Any]]:
        return [*self._application.price_jobs, *filter(None, [self._job])]

    @property
    def _ramp(self) -> Ramp:
        setup = self.settings.count_setup
        return held_to_limits(setup.ramp, self.settings.limits, setup.unit)

    @property
    def _job(self) -> FaultsJob | None:
        counter, measured, venue = self._application.counter, self.measured, self.venue
        if not (self.is_offered and counter and measured and is_enough(measured)):
            return None
        return FaultsJob(venue.rules, counter, self._ramp, measured.faults, venue.players)

    def _measure(self) -> OwnFaults | None:
        application, setup = self._application, self.settings.count_setup
        if not (solved := application.solved):
            return None
        record = counting_record(application.recorder.history, setup.count_at(solved.rules))
        return own_faults(record, self._ramp, setup.unit, solved.chart)
