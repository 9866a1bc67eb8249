"""The daily goal."""

from ..play.application import Application
from ..trainer.record.results import days_in_a_row
from .base import Presenter


class GoalPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self._noted = application.stopwatch.today, self.done

    @property
    def target(self) -> int:
        """0 if the player has no goal."""
        return self.settings.daily_goal

    @property
    def done(self) -> int:
        return self._application.statistics.decisions_today

    @property
    def met(self) -> bool:
        return 0 < self.target <= self.done

    @property
    def days(self) -> int:
        """In a row that meet it or, with no goal, that have any practice."""
        counts = self._application.statistics.decisions_by_day
        met = {day for day, decisions in counts.items() if decisions >= self.target}
        return days_in_a_row(met, self._application.stopwatch.today)

    def just_met(self) -> bool:
        """Whether a decision has met it since this was last asked."""
        (day, before), today = self._noted, self._application.stopwatch.today
        self._noted = today, self.done
        return self.met and (before if day == today else 0) < self.target
