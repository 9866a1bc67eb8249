"""The worker's job of making a table's ladder."""

from collections.abc import Generator
from dataclasses import dataclass

from ..strategy.ladder import Ladder
from .jobs import Job


@dataclass(frozen=True)
class LadderJob(Job[Ladder]):
    def run(self) -> Generator[Ladder, None, None]:
        from .build_ladder import ladder_of

        yield ladder_of(self.rules)
