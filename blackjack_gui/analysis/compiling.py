"""Compile every kernel ahead of its use: for the built program, or while the window is idle."""

import ctypes
import os
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..counting.by_count import CardCounter
from ..counting.index_plays.indices import NO_INDICES
from ..counting.ramp import FLAT
from ..counting.systems import HI_LO
from ..counting.trips import Trip
from ..engine.rules import Rules
from .analyst import Analyst
from .checks import Run
from .jobs import Job
from .worker_link import Link

_LOWEST_PRIORITY, _WINDOWS_IDLE_PRIORITY, _WINDOWS_THIS_PROCESS = 19, 0x40, -1


def compile_kernels() -> None:
    """Ask the smallest question that uses each kernel, in the order that a player meets them."""
    from ..solver.solve import Problem, Solver
    from . import counts_and_trips, questions

    rules, run = Rules(), Run(rounds=1000, threads=1)
    plan = Solver(Problem(rules)).plan()
    next(questions.estimates(plan, run))
    next(counts_and_trips.trip(rules, Trip(10, 1, 10), Run(precision=10, threads=1)))
    next(counts_and_trips.count(rules, CardCounter(HI_LO, NO_INDICES), FLAT, run))
    next(questions.estimates(plan, Run(rounds=1000, threads=1, plain=True)))


@dataclass(frozen=True)
class AllCompiledJob(Job[bool]):
    def run(self) -> Generator[bool, None, None]:
        from ..jit import all_compiled
        from . import counts_and_trips  # noqa: F401 - it imports every kernel

        yield all_compiled()


@dataclass(frozen=True)
class CompileJob(Job[bool]):
    """This job leaves its process at the lowest priority, so it needs one of its own."""

    def run(self) -> Generator[bool, None, None]:
        if sys.platform == "win32":
            this = ctypes.c_void_p(_WINDOWS_THIS_PROCESS)
            ctypes.windll.kernel32.SetPriorityClass(this, _WINDOWS_IDLE_PRIORITY)
        else:
            os.nice(_LOWEST_PRIORITY)
        compile_kernels()
        yield True


class CompilingAnalyst(Analyst):
    """Once its worker has nothing to do, a second one compiles whatever is left. Nothing waits for
    that: a kernel that is wanted sooner is compiled by the first, as it would be anyway."""

    def __init__(self, connect: Callable[[], Link]) -> None:
        super().__init__(connect)
        self._check: AllCompiledJob | None = AllCompiledJob(Rules())
        self._compiler: Link | None = None

    def update(self, wanted: Iterable[Job[Any]]) -> bool:
        news = super().update([*wanted, *filter(None, [self._check])])
        if self._check and self.finished(self._check) and not self.busy:
            check, self._check = self._check, None
            if self.answer(check) is False:
                with suppress(OSError):
                    self._compiler = self._connect()
                    self._compiler.send((CompileJob(check.rules),))
        if (link := self._compiler) and (not link.alive or any(r.done for r in link.receive())):
            self._stop_compiling()
        return news

    def close(self) -> None:
        super().close()
        self._stop_compiling()

    def _stop_compiling(self) -> None:
        if self._compiler:
            self._compiler.close()
        self._compiler = None
