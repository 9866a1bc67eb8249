"""The window's one source of house edges and prices, from whatever the worker has found so far."""

from typing import Any

from ..analysis.analyst import Analyst
from ..analysis.jobs import EdgeJob, Job, SolveJob
from ..analysis.planning_jobs import CountJob
from ..counting.by_count import CardCounter
from ..counting.price import Price
from ..engine.money import dollars
from ..engine.venue import Venue
from ..trainer.counting.setup import CountSetup


class Pricing:
    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst
        self._settled: dict[Job[Any], float] = {}  # the analyst forgets, and these are small

    def wanted(self, venue: Venue) -> list[Job[Any]]:
        """Return the job that finds the venue's edge, unless that is known already."""
        self.edge_percent(venue)  # it takes in the last answer
        return [] if (job := _edge_job(venue)) in self._settled else [job]

    @property
    def version(self) -> int:
        """A number that changes whenever another edge is settled."""
        return len(self._settled)

    def settled_edge(self, venue: Venue) -> float | None:
        return self._settled.get(_edge_job(venue))

    def edge_percent(self, venue: Venue) -> float | None:
        """Return the house edge with the cut card. A fresh shoe's never stands in for it."""
        if (job := _edge_job(venue)) in self._settled:
            return self._settled[job]
        if isinstance(job, EdgeJob):
            estimates = self._analyst.answer(job)
            edge = estimates[-1].edge_percent if estimates else None
        else:
            edge = solved.edge_percent if (solved := self._analyst.answer(job)) else None
        if edge is not None and self._analyst.finished(job):
            self._settled[job] = edge
        return edge

    def flat(self, venue: Venue, bet: int) -> Price | None:
        """Price this bet in dollars, or the venue's limit that it is beyond."""
        edge, staked = self.edge_percent(venue), dollars(venue.nearest_bet(bet))
        return None if edge is None else Price.of_flat_bet(venue, staked, edge)

    def counted(self, venue: Venue, counter: CardCounter, setup: CountSetup) -> Price | None:
        """Price a counter's ramp, held to the venue's limits as the table's grading holds it."""
        by_count, ramp = self._analyst.answer(count_job(venue, counter)), setup.ramp_at(venue)
        return Price(venue, setup.unit, by_count.price(ramp), ramp) if by_count else None


def count_job(venue: Venue, counter: CardCounter) -> CountJob:
    return CountJob(venue.rules, counter, venue.players)


def _edge_job(venue: Venue) -> EdgeJob | SolveJob:
    """With no cut card every round is from a fresh shoe, so the exact figure is the answer."""
    return EdgeJob(venue.rules, venue.players) if venue.rules.cut_card else SolveJob(venue.rules)
