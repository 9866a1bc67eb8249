"""The exact cost of each departure from basic strategy."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy
from itertools import zip_longest

import numpy as np

from ..engine.hand import ONE_BET, Action
from ..strategy.hands import Floats, Ints, all_hands
from ..strategy.rows import Cell, Kind
from .solve import Solver, _chosen

Given = Mapping[Cell, Sequence[Action]]


class Pricer(Solver):
    """Follows many charts in one game, whose graph is built once. Ask it nothing else."""

    def following(self, chart: Given | None) -> Solver:
        """With no chart, basic strategy."""
        solver = copy(self)
        solver._given = None if chart is None else self._graph.policy_of(chart)
        return solver

    def costs(self, best: Solver, changes: Given) -> dict[Cell, float]:
        """The profit per initial bet that each change to `best` loses, if it is the only one.

        A cell affects only its own upcard, so one solve prices a cell from every column. A pair's
        affects only the rounds that start with that pair, so one solve prices all of those.
        """
        basic = {cell: best.chart.plays(cell) for cell in best.chart.cells}
        before, costs = self._by_opening(best, best._values), {}
        pairs = {c: p for c, p in changes.items() if c.row.kind is Kind.PAIR and not c.row.free}
        if pairs:
            lost = before - self._played(basic, pairs, splitting=pairs)
            for cell in pairs:
                hand = all_hands().index((cell.row.value, cell.row.value))
                costs[cell] = float(lost[_openings() == hand, cell.up - 1].sum())
        columns: dict[int, list[Cell]] = defaultdict(list)
        for cell in changes.keys() - pairs.keys():
            columns[cell.up].append(cell)
        for one_of_each in zip_longest(*columns.values()):
            batch = {cell: changes[cell] for cell in one_of_each if cell}
            lost = (before - self._played(basic, batch, splitting={**basic, **batch})).sum(axis=0)
            costs |= {cell: float(lost[cell.up - 1]) for cell in batch}
        return costs

    def _played(self, basic: Given, changes: Given, splitting: Given) -> Floats:
        """Splits take the most time, so only those made in `splitting` are solved."""
        solver = self.following({**basic, **changes})
        pairs = {cell.row.value for cell, plays in splitting.items() if Action.SPLIT in plays}
        return self._by_opening(solver, solver._with_splits(sorted(pairs)))

    def _by_opening(self, solver: Solver, values: Floats) -> Floats:
        """[two-card hand, up]: its part of the mean profit."""
        dealt = self._graph.places(ONE_BET, _openings())
        return self._graph.chances[dealt] * _chosen(solver._openings(dealt), values[dealt])


def _openings() -> Ints:
    return np.flatnonzero(all_hands().cards == 2)
