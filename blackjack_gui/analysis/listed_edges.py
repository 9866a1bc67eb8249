"""The job behind a list of games."""

from collections.abc import Generator
from dataclasses import dataclass

from ..engine.rules import Rules
from .jobs import Job, worker_memo


@dataclass(frozen=True)
class ListedEdgesJob(Job[dict[Rules, float]]):
    """The fresh-shoe edge of these rules, and then of each of the others."""

    others: tuple[Rules, ...]

    def run(self) -> Generator[dict[Rules, float], None, None]:
        from ..solver.solve import Problem
        from . import questions

        found = {}
        for rules in dict.fromkeys([self.rules, *self.others]):
            (report,) = questions.edge(Problem(rules), None, memo=worker_memo())
            found[rules] = report.exact.edge_percent
            yield dict(found)
