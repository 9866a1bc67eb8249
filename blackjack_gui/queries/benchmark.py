"""Times how fast this computer solves and simulates the default table."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from ..analysis import questions
from ..analysis.checks import Run
from ..engine.rules import Rules
from ..solver.solve import Problem, Solver
from ..strategy.estimates import Estimate

_SEED, _ROUNDS, _TRIES = 21, 60_000_000, 3
_FINE = 0.001


@dataclass(frozen=True)
class Benchmark:
    """Each figure is the best of a few tries, compiled, with no answer cached."""

    solve_seconds: float
    rounds_per_second: float  # of the plain average, on one core
    rounds_per_second_two_threads: float
    seconds_to_precision: float  # on one core, from the rules to a margin of 0.005 points
    seconds_to_fine_precision: float  # on two threads, to 0.001
    signature: int


def run_benchmark(progress: Callable[[float], None]) -> Benchmark:
    problem = Problem(Rules())

    def simulate(run: Run) -> Estimate:
        *_, report = questions.edge(problem, run)
        assert report.simulated
        return report.simulated

    def seconds(work: Callable[[], object]) -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    for plain in (False, True):
        simulate(Run(rounds=1, plain=plain))
    solves, one, two, precise, finer = [], [], [], [], []
    for done in range(_TRIES):
        progress(done / _TRIES)
        solves += [seconds(lambda: Solver(problem).mean()) for _ in range(_TRIES)]
        one.append(simulate(Run(None, _ROUNDS, _SEED, 1, plain=True)))
        two.append(simulate(Run(None, _ROUNDS, _SEED, 2, plain=True)))
        precise.append(seconds(lambda: simulate(Run(None, None, _SEED, 1))))
        finer.append(seconds(lambda: simulate(Run(_FINE, None, _SEED, 2))))
    rates = [max(run.rounds / run.seconds for run in runs) for runs in (one, two)]
    return Benchmark(min(solves), rates[0], rates[1], min(precise), min(finer), one[0].signature)
