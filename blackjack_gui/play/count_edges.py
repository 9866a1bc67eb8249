"""Gives the table a counter's advantage at each count, from the simulation that Plan shows."""

from collections.abc import Callable
from dataclasses import replace

from ..analysis.analyst import Analyst
from ..analysis.jobs import SolveJob
from ..analysis.planning_jobs import CountJob
from ..counting.by_count import ByCount
from ..counting.count import why_not_count
from ..engine.rules import Rules
from ..engine.venue import Pace, Venue
from ..storage.settings.values import Settings
from ..trainer.counting.readings import Reading
from .bet_planner import BetPlanner
from .pricing import count_job


class CountEdges:
    def __init__(self, analyst: Analyst, settings: Callable[[], Settings]) -> None:
        self._analyst, self._planner, self._settings = analyst, BetPlanner(analyst), settings

    def wanted(self, rules: Rules) -> list[CountJob]:
        """Return the simulation of the user's counter, once their indices are known."""
        settings = self._settings()
        if not settings.counting or why_not_count(rules):
            return []
        venue = Venue(rules, settings.limits, settings.pace)
        if why_not_count(rules, venue.players):  # but the practice table may have fewer
            venue = replace(venue, pace=Pace())
        counter = self._planner.counter(venue, settings.count_setup)
        return [count_job(venue, counter)] if counter else []

    def by_count(self, rules: Rules) -> ByCount | None:
        """Return the finished simulation. A rough one could raise a false alarm about a ramp."""
        finished = filter(self._analyst.finished, self.wanted(rules))
        return next(map(self._analyst.answer, finished), None)

    def advantage(self, reading: Reading) -> float | None:
        """Return the player's advantage before a deal. That of a fresh shoe is known exactly."""
        rules = reading.method.rules
        if not reading.seen:
            return self._off_the_top(rules)
        return table.advantage_at(reading.count) if (table := self.by_count(rules)) else None

    def gain(self, reading: Reading) -> float:
        """Return what this count adds to the advantage off the top, or 0 until that is known."""
        now, at_first = self.advantage(reading), self._off_the_top(reading.method.rules)
        return 0 if now is None or at_first is None else now - at_first

    def _off_the_top(self, rules: Rules) -> float | None:
        solved = self._analyst.answer(SolveJob(rules))
        return -solved.edge_percent / 100 if solved else None
