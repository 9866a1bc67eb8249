"""Finds a counter's best ramp at any venue, from whatever the worker has answered so far."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..analysis.analyst import Analyst
from ..analysis.indices import IndicesJob
from ..analysis.jobs import Job
from ..analysis.planning_jobs import BetMenuJob
from ..counting.bankroll.bet_plans import BetMenu, BetPlan
from ..counting.bankroll.bet_terms import BetTerms
from ..counting.by_count import ByCount, CardCounter
from ..engine.venue import Venue
from ..trainer.counting.setup import CountSetup
from .pricing import count_job

_REMEMBERED = 16  # plans, which is as many as a screen shows


class BetPlanner:
    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst

    def counter(self, venue: Venue, setup: CountSetup) -> CardCounter | None:
        """Return the counter with the set-up's own spots and leaving, once the indices are in."""
        indices = setup.chosen_among(self._analyst.answer(_indices_job(venue, setup)))
        return None if indices is None else setup.counter_at(venue, indices)

    def best(self, venue: Venue, setup: CountSetup, terms: BetTerms) -> BetPlan | None:
        """Return the plan that `bets` gives. One on several spots is at first an estimate."""
        job = self._menu_job(venue, setup, terms)
        if not (menu := self._analyst.answer(job) if job else None):
            return None
        asked = menu, venue, terms
        if (plan := _chosen(*asked)).is_estimate:
            dealt = count_job(venue, plan.counter)
            if self._analyst.finished(dealt) and (table := self._analyst.answer(dealt)):
                return _settled(*asked, table)
        return plan

    def wanted_for_counter(self, venue: Venue, setup: CountSetup) -> list[Job[Any]]:
        return [] if setup.chosen_among(None) is not None else [_indices_job(venue, setup)]

    def wanted(self, venue: Venue, setup: CountSetup, terms: BetTerms) -> list[Job[Any]]:
        """Return the jobs that `best` waits for."""
        jobs = self.wanted_for_counter(venue, setup)
        if job := self._menu_job(venue, setup, terms):
            jobs.append(job)
            if menu := self._analyst.answer(job):
                plan = _chosen(menu, venue, terms)
                jobs += [count_job(venue, plan.counter)] * plan.is_estimate
        return jobs

    def _menu_job(self, venue: Venue, setup: CountSetup, terms: BetTerms) -> BetMenuJob | None:
        if not (counter := self.counter(venue, setup)):
            return None
        staying = replace(counter, leaving=None, spots=())
        return BetMenuJob(venue.rules, staying, terms.options_at(venue), venue.players)


def _indices_job(venue: Venue, setup: CountSetup) -> IndicesJob:
    return IndicesJob(venue.rules, setup.system, setup.conventions)


@lru_cache(maxsize=_REMEMBERED)
def _chosen(menu: BetMenu, venue: Venue, terms: BetTerms) -> BetPlan:
    return menu.choose(venue, max(terms.bankroll, menu.options.least_bet), terms.risk_percent)


@lru_cache(maxsize=_REMEMBERED)
def _settled(menu: BetMenu, venue: Venue, terms: BetTerms, dealt: ByCount) -> BetPlan:
    return menu.settle(_chosen(menu, venue, terms), dealt)
