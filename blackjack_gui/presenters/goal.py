"""The daily goal of decisions, and the streak of days that met it."""

from ..play.application import Application
from ..trainer.record.results import days_in_a_row
from .base import Presenter


class GoalPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self._last_checked = application.stopwatch.today, self.done

    @property
    def target(self) -> int:
        """The number of decisions to make each day, or 0 for no goal."""
        return self.settings.daily_goal

    @property
    def done(self) -> int:
        return self._application.statistics.decisions_today

    @property
    def met(self) -> bool:
        return 0 < self.target <= self.done

    @property
    def days(self) -> int:
        """The number of days in a row that met the goal or, with no goal, had any practice."""
        counts = self._application.statistics.decisions_by_day
        met = {day for day, decisions in counts.items() if decisions >= self.target}
        return days_in_a_row(met, self._application.stopwatch.today)

    def just_met(self) -> bool:
        """Return True if the goal has been met since the last call."""
        (day, before), today = self._last_checked, self._application.stopwatch.today
        self._last_checked = today, self.done
        return self.met and (before if day == today else 0) < self.target
