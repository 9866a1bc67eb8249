"""Gives the table a counter's advantage at each count, from the simulation that Plan shows.

Where that says nothing of the round at hand, the mean shoe of the count stands in.
"""

from collections.abc import Callable
from dataclasses import replace

from ..analysis.analyst import Analyst
from ..analysis.planning_jobs import CountJob
from ..counting.count import Count, why_not_count
from ..engine.rules import Rules
from ..engine.venue import Pace, Venue
from ..storage.settings.values import Settings
from ..trainer.counting.readings import Reading
from .adviser import Adviser
from .bet_planner import BetPlanner
from .pricing import count_job


class CountEdges:
    def __init__(
        self,
        analyst: Analyst,
        adviser: Adviser,
        planner: BetPlanner,
        settings: Callable[[], Settings],
    ) -> None:
        self._analyst, self._adviser, self._settings = analyst, adviser, settings
        self._planner = planner

    def wanted(self, rules: Rules) -> list[CountJob]:
        return [job] if (job := self._job(rules)) else []

    def at(self, method: Count, count: int) -> float | None:
        """Return the advantage at a count, once the simulation has ended. A rough figure could
        differ from Plan's, or raise a false alarm about a ramp."""
        job = self._job(method.rules)
        if not (job and self._analyst.finished(job) and (table := self._analyst.answer(job))):
            return None
        left = job.counter.leaving and count <= job.counter.leaving.at  # so it was never dealt
        if left or not table.has_trend:
            return self._of_mean_shoe(method, count)
        return table.advantage_at(count)

    def advantage(self, reading: Reading) -> float | None:
        """Return the player's advantage before a deal. That of a fresh shoe is known exactly."""
        method = reading.method
        return self.at(method, reading.count) if reading.seen else self._off_the_top(method)

    def estimate(self, reading: Reading) -> float | None:
        """Return the player's advantage before a deal, as far as it is known with no simulation."""
        method = reading.method
        return (
            self._of_mean_shoe(method, reading.count) if reading.seen else self._off_the_top(method)
        )

    def gain(self, reading: Reading) -> float:
        """Return what this count adds to the advantage off the top, for the round about to be
        dealt. That waits for no simulation, and uses none with other players than are here."""
        method, job = reading.method, self._job(reading.method.rules)
        is_alike = job and job.players == self._settings().other_players + 1
        simulated = self.advantage(reading) if is_alike else None
        now = self.estimate(reading) if simulated is None else simulated
        at_first = self._off_the_top(method)
        return 0 if now is None or at_first is None else now - at_first

    def _job(self, rules: Rules) -> CountJob | None:
        """Return the simulation of the user's counter, if they count at the table or in drills."""
        settings = self._settings()
        counts = settings.counting or self._adviser.study(settings.count_setup.count_at(rules))
        if not counts or why_not_count(rules):
            return None
        venue = Venue(rules, settings.limits, settings.pace)
        if why_not_count(rules, venue.players):  # but the practice table may have fewer
            venue = replace(venue, pace=Pace())
        counter = self._planner.counter(venue, settings.count_setup)
        return count_job(venue, counter) if counter else None

    def _of_mean_shoe(self, method: Count, count: int) -> float | None:
        study = self._adviser.study(method)
        return study.values.advantage_at(count) if study else None

    def _off_the_top(self, method: Count) -> float | None:
        solved = self._adviser.solved(method.rules)
        return -solved.edge_percent / 100 if solved else None
