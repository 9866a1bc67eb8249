"""Estimates, for each step of a ramp, the bets that a player really makes there.

The top steps matter most and come least often. So a raised step's own record is shrunk towards
that of all the raised steps, whose errors are taken as the same share of the raise.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from ...counting.faults import WrongBet

_BORROWED = 20  # the other steps' record counts for so many bets at each raised step


class BetErrors(NamedTuple):
    """Amounts are a round's total, in units."""

    steps: Sequence[float]  # of the ramp, the least first
    bets: Counter[tuple[float, float]]  # by what was right and what was bet

    @property
    def wrong_bets(self) -> tuple[WrongBet, ...]:
        chances = defaultdict[tuple[float, float], float](float)
        for kind, times in self.bets.items():
            for step, made, weight in self._stands_for(*kind):
                chances[step, made] += times * weight
        return tuple(WrongBet(*kind, chance) for kind, chance in sorted(chances.items()))

    def standard_error(self, unit_wins: Mapping[float, float]) -> float:
        """Return that of the errors' cost, given what one unit wins at each step."""
        sums, squares = defaultdict[float, float](float), 0.0
        for kind, times in self.bets.items():
            found = self._stands_for(*kind)
            gain = sum(
                weight * (made - step) * unit_wins.get(step, 0) for step, made, weight in found
            )
            sums[kind[0]] += times * gain
            squares += times * gain**2
        raised = sum(total for right, total in sums.items() if right > self.steps[0])
        means = raised**2 / (self._raised or 1) + sums[self.steps[0]] ** 2 / (
            self._tries(self.steps[0]) or 1
        )
        return sqrt(max(0, squares - means))

    def _stands_for(self, right: float, made: float) -> Iterator[tuple[float, float, float]]:
        """Yield each step that one wrong bet bears on, with the bet that it means there, and its
        weight among that step's bets."""
        least, *raised = self.steps
        if made == right:
            return
        if right == least:
            yield least, made, 1 / self._tries(least)
            return
        for step in raised:
            weight = (_BORROWED / self._raised + (step == right)) / (self._tries(step) + _BORROWED)
            scaled = least + (made - least) * (step - least) / (right - least)
            yield step, made if made < least else min(scaled, max(made, raised[-1])), weight

    def _tries(self, step: float) -> int:
        return sum(times for (right, _), times in self.bets.items() if right == step)

    @property
    def _raised(self) -> int:
        return self.bets.total() - self._tries(self.steps[0])
