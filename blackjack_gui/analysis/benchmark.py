"""How fast this computer solves and simulates the default table."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from ..engine.rules import Rules
from ..solver.solve import Problem, Solver
from ..strategy.estimates import Estimate
from . import questions
from .checks import Run

_SEED, _ROUNDS, _TRIES = 21, 60_000_000, 3


@dataclass(frozen=True)
class Benchmark:
    """Each figure is the best of a few tries, compiled, with no answer cached."""

    solve_seconds: float
    rounds_per_second: float  # on one core
    rounds_per_second_two_threads: float
    seconds_to_precision: float  # on one core, from the rules to a margin of 0.005 points
    signature: int


def run_benchmark(progress: Callable[[float], None]) -> Benchmark:
    problem = Problem(Rules())

    def simulate(rounds: int | None, threads: int) -> Estimate:
        *_, report = questions.edge(problem, Run(None, rounds, _SEED, threads))
        assert report.simulated
        return report.simulated

    def seconds(work: Callable[[], object]) -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    simulate(1, 1)
    solves, one, two, precise = [], [], [], []
    for done in range(_TRIES):
        progress(done / _TRIES)
        solves += [seconds(lambda: Solver(problem).mean()) for _ in range(_TRIES)]
        one.append(simulate(_ROUNDS, 1))
        two.append(simulate(_ROUNDS, 2))
        precise.append(seconds(lambda: simulate(None, 1)))
    rates = (max(run.rounds / run.seconds for run in runs) for runs in (one, two))
    return Benchmark(min(solves), next(rates), next(rates), min(precise), one[0].signature)
