"""The Plan screen asks the worker for win rates, bets and trips through these jobs."""

import time
from collections.abc import Generator, Hashable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ..counting.bankroll.bet_options import BetOptions
from ..counting.bankroll.bet_plans import BetMenu
from ..counting.by_count import ByCount, ByDepth, CardCounter
from ..counting.conventions import Conventions
from ..counting.defaults import USUAL_SPREAD
from ..counting.faults import Faults, FaultyWinnings
from ..counting.index_plays.choose_indices import PlayWinnings
from ..counting.index_plays.indices import NO_INDICES
from ..counting.leaving import Leaving
from ..counting.ramp import Ramp
from ..counting.systems import System
from ..counting.trips import Trip, TripResult
from .jobs import EdgeJob, Job, window_run

_Answer = TypeVar("_Answer")
_ALMOST = 0.99
_PAUSE = 0.1  # the least seconds between answers, each of which the window must read and draw
_REMEMBERED = 4
_settled: dict[Hashable, Any] = {}  # in the worker, the last answers of the latest win rates


@dataclass(frozen=True)
class CountJob(Job[ByCount]):
    """The answer prices any ramp on the counter's spots, on the shuffles that `bets` uses."""

    counter: CardCounter
    players: int = 1

    def run(self) -> Generator[ByCount, None, None]:
        from . import bets

        run = window_run(players=self.players)
        yield from _throttled(_cached(self, bets.own_tables(self.rules, self.counter, run)))


@dataclass(frozen=True)
class DepthJob(Job[ByDepth]):
    counter: CardCounter
    players: int = 1

    def run(self) -> Generator[ByDepth, None, None]:
        from . import counts_and_trips

        run = window_run(players=self.players)
        yield from _throttled(counts_and_trips.by_depth(self.rules, self.counter, run))


@dataclass(frozen=True)
class TripJob(Job[TripResult]):
    """The last answer has the very win rate that the window shows elsewhere."""

    trip: Trip
    players: int = 1
    counter: CardCounter | None = None
    ramp: Ramp | None = None

    def run(self) -> Generator[TripResult, None, None]:
        return _throttled(self._results())

    def _results(self) -> Generator[TripResult, None, None]:
        from . import counts_and_trips

        rules, run = self.rules, window_run(players=self.players)
        for result in counts_and_trips.trip(
            rules, self.trip, run, self.counter, self.ramp or USUAL_SPREAD
        ):
            yield (so_far := replace(result, progress=min(result.progress, _ALMOST)))
        won = result.winnings
        if self.counter:
            for table in CountJob(
                rules, self.counter.with_spots_of(result.ramp), self.players
            ).run():
                won = table.price(result.ramp)
                yield so_far
        elif won.margin_per_100:  # or it is the exact figure
            edge = EdgeJob(rules, self.players)
            for estimates in _cached(edge, edge.run()):
                won = counts_and_trips.flat_winnings(estimates[-1]) if estimates else won
                yield so_far
        yield replace(result, winnings=won)


@dataclass(frozen=True)
class BetMenuJob(Job[BetMenu | None]):
    """The answer is None until the menu is made. It gives the very ramps that `bets` does."""

    counter: CardCounter
    options: BetOptions
    players: int = 1

    def run(self) -> Generator[BetMenu | None, None, None]:
        from . import bets

        run, tables = window_run(players=self.players), list[ByCount]()
        dealt = self.rules, self.counter, self.options.leave_costs
        for found in _throttled(_cached((*dealt, self.players), bets.menu_tables(*dealt, run))):
            tables = found
            yield None
        yield bets.bet_menu(self.rules, self.counter, self.options, tables, run)


@dataclass(frozen=True)
class SpotCorrelationJob(Job[float]):
    def run(self) -> Generator[float, None, None]:
        from . import bets

        yield bets.spot_correlation(self.rules, window_run())


@dataclass(frozen=True)
class IndexWinningsJob(Job[PlayWinnings]):
    """The answer values any index with this ramp, so it serves while the indices are edited."""

    system: System
    conventions: Conventions
    ramp: Ramp
    leaving: Leaving | None = None
    players: int = 1

    def run(self) -> Generator[PlayWinnings, None, None]:
        from . import bets

        counter = CardCounter(self.system, NO_INDICES, self.conventions, self.leaving)
        yield bets.index_winnings(self.rules, counter, self.ramp, window_run(players=self.players))


@dataclass(frozen=True)
class FaultsJob(Job[FaultyWinnings]):
    counter: CardCounter
    ramp: Ramp
    faults: Faults
    at_margin: Faults | None = None
    players: int = 1

    def run(self) -> Generator[FaultyWinnings, None, None]:
        from .faults import faulty_winnings

        asked = self.rules, self.counter, self.ramp, self.faults
        return _throttled(faulty_winnings(*asked, window_run(players=self.players), self.at_margin))


def _throttled(answers: Generator[_Answer, None, None]) -> Generator[_Answer, None, None]:
    due, held = 0.0, []
    for answer in answers:
        held = [answer]
        if time.perf_counter() >= due:
            yield held.pop()
            due = time.perf_counter() + _PAUSE
    yield from held


def _cached(
    job: Hashable, answers: Generator[_Answer, None, None]
) -> Generator[_Answer, None, None]:
    """Yield a job's answers, or only its last if it has lately been run to its end."""
    if job in _settled:
        yield _settled[job]
        return
    for answer in answers:
        yield answer
    _settled[job] = answer
    if len(_settled) > _REMEMBERED:
        del _settled[next(iter(_settled))]
