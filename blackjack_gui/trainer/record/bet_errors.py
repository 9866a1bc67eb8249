"""Estimates, for each step of a ramp, the bets that a player really makes there.

The top steps matter most and come least often. So a raised step's own record is shrunk a little
towards that of all the raised steps, whose errors are taken as the same share of the raise.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import sqrt

from ...counting.faults import WrongBet

_BORROWED = 2  # the other steps' record counts for so many bets at each raised step
_UNSEEN = 0.75  # of the raise: the margin allows for one such error a step, beyond those on record


class BetErrors:
    """Amounts are a round's total, in units."""

    def __init__(self, steps: Sequence[float], bets: Counter[tuple[float, float]]) -> None:
        """`steps` are the ramp's, the least first. `bets` go by what was right and what was bet."""
        self._least, *self._raised = steps
        self.bets, self._tries = bets, Counter[float]()
        for (right, _), times in bets.items():
            self._tries[right] += times
        self.raises = bets.total() - self._tries[self._least]

    @cached_property
    def wrong_bets(self) -> tuple[WrongBet, ...]:
        chances = defaultdict[tuple[float, float], float](float)
        for kind, times in self.bets.items():
            for step, made, weight in self._stands_for(*kind):
                chances[step, made] += times * weight
        return tuple(WrongBet(*kind, chance) for kind, chance in sorted(chances.items()))

    def standard_error(self, unit_wins: Mapping[float, float]) -> float:
        """Return the standard error of the wrong bets' cost, given a unit's win at each step."""
        sums, variance = defaultdict[float, float](float), 0.0
        for kind, times in self.bets.items():
            found = self._stands_for(*kind)
            gain = sum(weight * (made - at) * unit_wins.get(at, 0) for at, made, weight in found)
            sums[kind[0]] += times * gain
            variance += times * gain**2
        variance -= sum(total**2 / self._tries[right] for right, total in sums.items())
        for step in self._raised:
            unseen = _UNSEEN * (step - self._least) * unit_wins.get(step, 0)
            variance += (unseen / (self._tries[step] + _BORROWED)) ** 2
        return sqrt(max(0, variance))

    def _stands_for(self, right: float, made: float) -> Iterator[tuple[float, float, float]]:
        """Yield each step that one wrong bet bears on, with the bet that it means there, and its
        weight among that step's bets."""
        least = self._least
        if made == right:
            return
        if right == least:
            yield least, made, 1 / self._tries[least]
            return
        for step in self._raised:
            weight = (_BORROWED / self.raises + (step == right)) / (self._tries[step] + _BORROWED)
            scaled = least + (made - least) * (step - least) / (right - least)
            yield step, made if made < least else min(scaled, max(made, self._raised[-1])), weight
