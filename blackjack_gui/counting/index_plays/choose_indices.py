"""Choose the indices that are worth knowing, from what each play wins at each count."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf

import numpy as np

from ...engine.hand import Action
from ...strategy.chart import Chart
from ...strategy.hands import Floats
from ...strategy.rows import INSURANCE, Cell, Kind
from ..count import LARGEST_COUNT
from .count_values import ACTIONS
from .decisions import IndexedHand
from .index_sets import IndexedPlay
from .indices import NO_INDICES, Index, Indices, cells_covering

_LEAST_GAIN = 0.00001  # in points
_NEAR = 2  # a pair's index that is this near its total's is not worth learning apart


class PlayWinnings:
    """This holds what every play wins at every count, from which any index can be valued."""

    def __init__(
        self,
        chart: Chart,
        decisions: Sequence[IndexedHand],
        counts: Sequence[int],
        winnings: Floats,
    ) -> None:
        """`winnings[decision, count, play]` is in bets a round."""
        by_total: dict[Cell, list[int]] = defaultdict(list)
        for number, decision in enumerate(decisions):
            by_total[cells_covering(chart, decision.cell)[-1]].append(number)
        self._chart = chart
        self._searches = {
            total: _IndexSearch(chart, [decisions[n] for n in numbers], counts, winnings[numbers])
            for total, numbers in by_total.items()
        }

    def best_indices(self) -> Indices:
        """Return all the indices that are worth anything, most valuable first."""
        return _ranked(index for search in self._searches.values() for index in search.indices())

    def indices_for(self, plays: Iterable[IndexedPlay], best: Indices) -> Indices:
        """Return an index for each of these plays that the table allows, most valuable first.
        It is the one among the `best`, where they have one."""
        known = {(index.cell, *index.actions): index for index in reversed(best.entries)}
        found = (known.get(play) or self._index_for(play) for play in plays)
        return _ranked(index for index in found if index)

    def adds_per_100(self, index: Index, among: Indices) -> float:
        """Return what an index adds to the others, in bets per 100 rounds. It takes the place of
        any that is between the same two plays of its cell."""
        total = self._total(index.cell)
        if not (search := self._searches.get(total)):
            return 0.0
        others = [
            each
            for each in among
            if self._total(each.cell) == total
            and (each.cell, {*each.actions}) != (index.cell, {*index.actions})
        ]
        return 100 * (search.won([*others, index]) - search.won(others))

    def _index_for(self, play: IndexedPlay) -> Index | None:
        search = self._searches.get(self._total(play[0]))
        if not (search and (index := search.index_for(*play, where_best=False))):
            return None
        return replace(index, gain_percent=self.adds_per_100(index, NO_INDICES))

    def _total(self, cell: Cell) -> Cell:
        return cells_covering(self._chart, cell)[-1]


def _ranked(indices: Iterable[Index]) -> Indices:
    return Indices(tuple(sorted(indices, key=lambda index: -index.gain_percent)))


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
            before = self.won(chosen)
            gain, best = max(
                ((100 * (self.won([*chosen, index]) - before), index) for index in left),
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
            if index := self.index_for(cell, *named, where_best=True):
                yield index

    def index_for(
        self, cell: Cell, play: Action, otherwise: Action, *, where_best: bool
    ) -> Index | None:
        """Return the best index between two plays, unless one is better at every count. It may be
        judged only where one of the two is the best of all."""
        high, low = ACTIONS.index(play), ACTIONS.index(otherwise)
        covered = [
            cell in self._printed_cells(each) and play in each.legal and otherwise in each.legal
            for each in self._decisions
        ]
        at_stake = np.array(covered)[:, None]
        if where_best:
            at_stake = at_stake & np.isin(self._best, (high, low))
        gains = (self._winnings[..., high] - self._winnings[..., low]) * at_stake
        at = int(np.cumsum(gains.sum(axis=0)[::-1])[::-1].argmax())
        usable = at and abs(self._counts[at]) <= LARGEST_COUNT
        return Index(cell, play, otherwise, self._counts[at]) if usable else None

    def _printed_cells(self, decision: IndexedHand) -> list[Cell]:
        if decision.cell == INSURANCE:
            return [INSURANCE]
        return [c for c in cells_covering(self._chart, decision.cell) if c.row in self._chart.rows]

    def won(self, entries: Sequence[Index]) -> float:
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
