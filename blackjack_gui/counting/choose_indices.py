"""Choose the indices that are worth knowing, from what each play wins at each count."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf

import numpy as np

from ..engine.hand import Action
from ..strategy.chart import Chart
from ..strategy.hands import Floats
from ..strategy.rows import INSURANCE, Cell, Kind
from .count_values import ACTIONS
from .decisions import IndexedHand
from .indices import LARGEST_COUNT, Index, Indices, cells_covering

_LEAST_GAIN = 0.00001  # in points
_NEAR = 2  # a pair's index that is this near its total's is not worth learning apart


def choose_indices(
    chart: Chart, decisions: Sequence[IndexedHand], counts: Sequence[int], winnings: Floats
) -> Indices:
    """Return indices, best first. `winnings[decision, count, play]` is in bets a round."""
    by_total: dict[Cell, list[int]] = defaultdict(list)
    for number, decision in enumerate(decisions):
        by_total[cells_covering(chart, decision.cell)[-1]].append(number)
    found = [
        index
        for numbers in by_total.values()
        for index in _IndexSearch(
            chart, [decisions[n] for n in numbers], counts, winnings[numbers]
        ).indices()
    ]
    return Indices(tuple(sorted(found, key=lambda index: -index.gain_percent)))


class _IndexSearch:
    """This searches the decisions that one total's indices can touch: its own, and its pair's."""

    def __init__(
        self,
        chart: Chart,
        decisions: Sequence[IndexedHand],
        counts: Sequence[int],
        winnings: Floats,
    ) -> None:
        self._chart, self._decisions, self._counts = chart, decisions, counts
        self._winnings = winnings
        legal = np.array([[action in each.legal for action in ACTIONS] for each in decisions])
        self._best = np.where(legal[:, None], winnings, -inf).argmax(axis=2)

    def indices(self) -> list[Index]:
        """Choose indices greedily, each with what it adds to those before it."""
        chosen: list[Index] = []
        left = list(self._candidates())
        while left:
            before = self._won(chosen)
            gain, best = max(
                ((100 * (self._won([*chosen, index]) - before), index) for index in left),
                key=lambda each: each[0],
            )
            if gain < _LEAST_GAIN:
                break
            # An index may lean on an earlier one, so it must not be ranked above it.
            gain = min([gain, *(index.gain_percent for index in chosen)])
            chosen.append(replace(best, gain_percent=gain))
            left = [index for index in left if not _alike(index, best)]
        return chosen

    def _candidates(self) -> Iterator[Index]:
        """Yield an index wherever the best play changes from one count to the next."""
        changes: dict[tuple[Cell, int, int], None] = {}
        for decision, best in zip(self._decisions, self._best, strict=True):
            for at in np.flatnonzero(np.diff(best)).tolist():
                for cell in self._printed_cells(decision):
                    changes[cell, int(best[at + 1]), int(best[at])] = None
        for cell, play, otherwise in changes:
            named = ACTIONS[play], ACTIONS[otherwise]
            if Action.SPLIT in named and cell.row.kind is not Kind.PAIR:
                continue
            covered = [
                cell in self._printed_cells(each) and all(action in each.legal for action in named)
                for each in self._decisions
            ]
            at_stake = np.array(covered)[:, None] & np.isin(self._best, (play, otherwise))
            gains = (self._winnings[..., play] - self._winnings[..., otherwise]) * at_stake
            at = int(np.cumsum(gains.sum(axis=0)[::-1])[::-1].argmax())
            if at and abs(self._counts[at]) <= LARGEST_COUNT:
                yield Index(cell, *named, self._counts[at])

    def _printed_cells(self, decision: IndexedHand) -> list[Cell]:
        if decision.cell == INSURANCE:
            return [INSURANCE]
        return [c for c in cells_covering(self._chart, decision.cell) if c.row in self._chart.rows]

    def _won(self, entries: Sequence[Index]) -> float:
        indices, won = Indices(tuple(entries)), 0.0
        edges = sorted(
            {0, len(self._counts), *(bisect_left(self._counts, i.index) for i in entries)}
        )
        for (cell, legal), winnings in zip(self._decisions, self._winnings, strict=True):
            for start, end in pairwise(edges):
                action = indices.in_cell(self._chart, cell, legal, self._counts[start]).action
                won += float(winnings[start:end, ACTIONS.index(action)].sum())
        return won


def _alike(one: Index, other: Index) -> bool:
    return one.actions == other.actions and abs(one.index - other.index) <= _NEAR
