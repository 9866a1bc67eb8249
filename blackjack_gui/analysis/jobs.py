"""Jobs are what the window asks of the worker. Each is a value, and the key to its answer."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Generic, TypeVar

from ..engine.hand import ONE_BET, Stake
from ..engine.rules import Rules, Value
from ..strategy.estimates import Curve, Estimate
from ..strategy.solution import SolvedGame
from ..strategy.strategies import Strategy
from ..strategy.values import HandValues
from .checks import Run

if TYPE_CHECKING:
    from ..solver.memo import LastingMemo

Answer = TypeVar("Answer", covariant=True)
_MOST_ESTIMATES = 120
_SEED = 1  # so that a table shows the same edge every day
_LONG_SHOE = 150  # from this cut card on, a finer margin takes no time
_PRECISION, _FINER = 0.005, 0.002


@dataclass(frozen=True)
class Job(Generic[Answer]):
    rules: Rules

    def run(self) -> Generator[Answer, None, None]:
        """Yield answers, each replacing the last. Only the worker calls this, so import late."""
        raise NotImplementedError


@dataclass(frozen=True)
class SolveJob(Job[SolvedGame]):
    def run(self) -> Generator[SolvedGame, None, None]:
        from . import questions

        yield questions.solve(self.rules, worker_memo())


@dataclass(frozen=True)
class ShoeJob(Job[HandValues]):
    cards: tuple[int, ...]
    up: int
    shoe: tuple[int, ...]
    stake: Stake = ONE_BET

    def run(self) -> Generator[HandValues, None, None]:
        from ..solver.solve import Problem
        from . import questions

        problem = Problem(self.rules, Strategy.HAND, shoe=self.shoe)
        yield questions.hand_values(problem, self.cards, self.up, stake=self.stake)


@dataclass(frozen=True)
class EdgeJob(Job[tuple[Estimate, ...]]):
    """Each answer is the estimates so far, thinned so that a long run stays a short list."""

    players: int = 1

    def run(self) -> Generator[tuple[Estimate, ...], None, None]:
        from ..solver.solve import Problem
        from . import questions

        kept: list[Estimate] = []
        stride = 1
        run = venue_run(self.rules, self.players)
        reports = questions.edge(Problem(self.rules), run, memo=worker_memo())
        for number, report in enumerate(reports):
            latest = [report.simulated] if report.simulated else []
            if number % stride == 0 or latest[0].progress == 1:
                kept += latest
                yield tuple(kept)
            if len(kept) > _MOST_ESTIMATES:
                kept, stride = kept[::2], 2 * stride


@dataclass(frozen=True)
class EffectsJob(Job[dict[tuple[str, Value], float]]):
    changes: tuple[tuple[str, Value], ...]

    def run(self) -> Generator[dict[tuple[str, Value], float], None, None]:
        from . import questions

        found = {}
        for rule, value, change in questions.effects(self.rules, self.changes, worker_memo()):
            found[rule, value] = change
            yield dict(found)


@dataclass(frozen=True)
class CurveJob(Job[Curve]):
    precision: float
    players: int = 1

    def run(self) -> Generator[Curve, None, None]:
        from . import questions

        for curve in questions.cut_card_curve(self.rules, window_run(self.precision, self.players)):
            yield curve.smoothed(self.players)


@cache
def worker_memo() -> "LastingMemo":
    """Return the worker's one memo: an edit of the rules leaves most earlier work good."""
    from ..solver.memo import LastingMemo

    return LastingMemo()


def venue_run(rules: Rules, players: int, *, all_cores: bool = False) -> Run:
    """Return the one run behind a venue's edge, so that the window and `compare` agree exactly."""
    run = window_run(_FINER if rules.cut_card >= _LONG_SHOE else _PRECISION, players)
    return replace(run, threads=None) if all_cores else run


def window_run(precision: float | None = None, players: int = 1) -> Run:
    """Return a run that leaves one core to the window, so that its frames need not wait."""
    from ..simulator.chunks import cores

    return Run(precision, seed=_SEED, threads=max(1, cores() - 1), players=players)
