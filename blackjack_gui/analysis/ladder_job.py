"""The worker builds a table's ladder through this job."""

from collections.abc import Generator
from dataclasses import dataclass

from ..strategy.ladder import Ladder
from .jobs import Job


@dataclass(frozen=True)
class LadderJob(Job[Ladder]):
    def run(self) -> Generator[Ladder, None, None]:
        from .build_ladder import ladder_of

        yield ladder_of(self.rules)
