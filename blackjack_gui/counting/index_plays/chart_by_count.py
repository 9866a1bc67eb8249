"""Show the chart as a player with indices reads it at one count."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...engine.hand import Action
from ...strategy.chart import Chart
from ...strategy.notation import shown
from ...strategy.plays import Plays
from ...strategy.rows import INSURANCE, Cell
from .index_card import IndexCard
from .indices import Index, Indices, Ruling, cells_covering

_LEAST_REACH = 5  # of the counts, on either side of a full shoe's


@dataclass(frozen=True, eq=False)
class ChartByCount:
    chart: Chart
    card: IndexCard
    counts: range  # beyond which nothing more changes
    at: int
    indexed: Collection[Cell]  # where an index decides something, at some count
    changed: Mapping[Cell, Plays]  # from the chart's, the most valuable first
    insures: bool


class _Change(NamedTuple):
    rank: int  # of the best index behind it
    cell: Cell
    counts: range
    plays: Plays


@lru_cache(maxsize=2)
def chart_by_count(chart: Chart, card: IndexCard, count: int | None) -> ChartByCount:
    """Return the chart at this count or, given None, at the count of a full shoe."""
    counts, indexed, changes = _every_change(chart, card)
    at = min(max(card.count.off_the_top if count is None else count, counts[0]), counts[-1])
    changed = {change.cell: change.plays for change in changes if at in change.counts}
    insures = card.indices.in_cell(chart, INSURANCE, (), at).action is Action.INSURE
    return ChartByCount(chart, card, counts, at, indexed, changed, insures)


@lru_cache(maxsize=2)
def indices_for(chart: Chart, indices: Indices, cell: Cell) -> list[Index]:
    """Return the indices that decide something in this cell, at some count."""
    near = _near(chart, indices, cell)
    counts = {index.index - step for index in near for step in (0, 1)}
    deciding = {ruling.by for at in counts for ruling in _rulings(chart, indices, cell, at)}
    return [index for index in near if index in deciding]


@lru_cache(maxsize=2)
def _every_change(chart: Chart, card: IndexCard) -> tuple[range, set[Cell], list[_Change]]:
    """Find the changes at every count once, so that moving the count only looks them up."""
    indices, top = card.indices, card.count.off_the_top
    ends = [top - _LEAST_REACH, top + _LEAST_REACH]
    ends += [index.index - step for index in indices for step in (0, 1)]
    low, end = min(ends), max(ends) + 1
    rank = {index: number for number, index in enumerate(indices)}
    indexed, changes = set(), []
    for cell in chart.cells:
        if not (edges := {index.index for index in _near(chart, indices, cell)}):
            continue
        for start, stop in pairwise([low, *sorted(edges), end]):
            rulings = _rulings(chart, indices, cell, start)
            if ranks := [rank[ruling.by] for ruling in rulings if ruling.by]:
                indexed.add(cell)
                plays = Plays(ruling.action for ruling in rulings)
                if plays != shown(chart.plays(cell)):
                    changes.append(_Change(min(ranks), cell, range(start, stop), plays))
    return range(low, end), indexed, sorted(changes, key=lambda change: change.rank)


def _near(chart: Chart, indices: Indices, cell: Cell) -> list[Index]:
    return [index for each in cells_covering(chart, cell) for index in indices.of_cell(each)]


def _rulings(chart: Chart, indices: Indices, cell: Cell, count: int) -> list[Ruling]:
    """Return the play and its fallbacks, as far as a chart shows them."""
    legal, rulings = list(chart.ranking(cell)), []
    while True:
        rulings.append(ruling := indices.in_cell(chart, cell, legal, count))
        if ruling.action not in (Action.SURRENDER, Action.DOUBLE):
            return rulings
        legal.remove(ruling.action)
