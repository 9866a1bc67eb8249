"""How a drill, a lesson or an exam ended: the score, what was missed, and what is due."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...engine.money import Cents
from .questions import Attempt, Reply


class Missed(NamedTuple):
    attempt: Attempt  # the dearest of these misses
    times: int
    cost: float  # of them all, in cents; 0 where the answer was not a play


@dataclass(frozen=True, eq=False)
class Summary:
    answered: int
    right: int  # without a hint
    hinted: int
    missed: Sequence[Missed]  # the dearest first, and then the most often missed
    due: Sequence[str] | None  # by tomorrow, from every sitting
    noun: str  # for one of those
    pass_mark: float | None
    bet: Cents | None  # if every question was a hand with the same bet

    @classmethod
    def of(
        cls,
        attempts: Sequence[Attempt],
        due: Sequence[str] | None,
        noun: str,
        pass_mark: float | None,
    ) -> "Summary":
        unhinted = [attempt for attempt in attempts if not attempt.hinted]
        errors: dict[tuple[Any, Reply], list[Attempt]] = defaultdict(list)
        for attempt in unhinted:
            if not attempt.correct:
                best = attempt.grade.advice.best if attempt.grade else ""
                errors[attempt.item, best].append(attempt)
        missed = [
            Missed(max(alike, key=_cost), len(alike), sum(map(_cost, alike)))
            for alike in errors.values()
        ]
        missed.sort(key=lambda miss: (-miss.cost, -miss.times))
        bets = {each.grade.advice.situation.bet if each.grade else None for each in unhinted}
        right, bet = sum(each.correct for each in unhinted), bets.pop() if len(bets) == 1 else None
        return cls(
            len(attempts), right, len(attempts) - len(unhinted), missed, due, noun, pass_mark, bet
        )

    @property
    def percent(self) -> int:
        """The score, rounded down so that one under the pass mark never reads as a pass."""
        return 100 * self.right // (self.answered or 1)

    @property
    def passed(self) -> bool:
        return self.right >= (self.pass_mark or 0) * self.answered

    @property
    def missed_items(self) -> list[Any]:
        return list(dict.fromkeys(miss.attempt.item for miss in self.missed))


def _cost(attempt: Attempt) -> float:
    return attempt.grade.cost if attempt.grade else 0
