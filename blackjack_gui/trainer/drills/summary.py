"""How a sitting ended: what was missed, the rules behind it, and what is due tomorrow."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ...engine.hand import Action
from ...engine.money import Cents
from ...strategy.rows import Cell
from ..course.syllabus import Syllabus
from ..grading.grades import Grade
from ..grading.standards import StandardName
from ..reasons.explanations import explain
from ..record.memory import Fact, Recall
from .chart_drills import due_cells


@dataclass(frozen=True)
class Missed:
    grade: Grade  # the dearest of these misses
    times: int
    cost: float  # of them all, in cents

    @cached_property  # only those that are shown are worded: an exam may have hundreds
    def rule(self) -> str:
        return explain(self.grade.advice, self.grade.chosen).rule


@dataclass(frozen=True)
class Score:
    answered: int
    right: int
    pass_mark: float | None = field(default=None, kw_only=True)  # the share that it takes
    hinted: int = field(default=0, kw_only=True)  # among those answered, and not among the right

    @property
    def percent(self) -> int:
        """Rounded down, so that a score under the pass mark never reads as a pass."""
        return 100 * self.right // (self.answered or 1)

    @property
    def passed(self) -> bool:
        return self.right >= (self.pass_mark or 0) * self.answered


@dataclass(frozen=True)
class Summary(Score):
    missed: Sequence[Missed]  # the dearest first
    due: Sequence[Cell]  # by tomorrow, from every sitting, the most needed first
    bet: Cents | None = field(default=None, kw_only=True)  # if every hand had the same

    @classmethod
    def of(
        cls,
        grades: Sequence[Grade],
        syllabus: Syllabus,
        recalls: Mapping[Fact, Recall],
        today: int,
        pass_mark: float | None = None,
        hinted: int = 0,
    ) -> "Summary":
        """The grades are those of the unhinted answers."""
        errors: dict[tuple[Cell, Action], list[Grade]] = defaultdict(list)
        for grade in grades:
            if not grade.verdict.correct:
                errors[grade.advice.cell, grade.advice.best].append(grade)
        missed = [_missed(alike) for alike in errors.values()]
        bets = {grade.advice.situation.bet for grade in grades}
        return cls(
            len(grades) + hinted,
            sum(grade.verdict.correct for grade in grades),
            sorted(missed, key=lambda miss: -miss.cost),
            due_cells(syllabus, recalls, today + 1),
            pass_mark=pass_mark,
            hinted=hinted,
            bet=bets.pop() if len(bets) == 1 else None,
        )

    @property
    def cells(self) -> list[Cell]:
        """Those of the chart that were missed. A missed index is not the chart's to teach."""
        advised = (miss.grade.advice for miss in self.missed)
        return list(
            dict.fromkeys(a.cell for a in advised if a.standard.name is not StandardName.COUNT)
        )


def _missed(alike: Sequence[Grade]) -> Missed:
    dearest = max(alike, key=lambda grade: grade.loss)
    return Missed(dearest, len(alike), sum(grade.cost for grade in alike))
