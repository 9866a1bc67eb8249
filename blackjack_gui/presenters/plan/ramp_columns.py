"""A ramp as a row of columns that can be moved one at a time."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import numpy as np

from ...counting.by_count import ByCount
from ...counting.ramp import Ramp

_MOST_COLUMNS = 24
_UNCOMMON, _RARE = 0.008, 0.0002  # shares of all rounds, in each tail
_LEAST_LEAD = 4  # counts below the first raise, among which to sit out


class Column(NamedTuple):
    """The first column also holds every lower count, and the last every higher one."""

    counts: range
    frequency_percent: float
    advantage_percent: float


def columns_of(table: ByCount, ramp: Ramp) -> list[Column]:
    """Return columns for the counts where this ramp changes, and the common ones around them."""
    edges = _edges(table, ramp)
    places = np.searchsorted(edges[1:-1], table.counts, side="right")
    columns = []
    for place, (start, stop) in enumerate(pairwise(edges)):
        shares, advantages = table.frequencies[places == place], table.advantages[places == place]
        share = float(shares.sum())
        advantage = float(shares @ advantages) / share if share else 0.0
        columns.append(Column(range(start, stop), 100 * share, 100 * advantage))
    return columns


def can_show(columns: Sequence[Column], ramp: Ramp) -> bool:
    return {*ramp.changes} <= {column.counts[0] for column in columns[1:]}


def _edges(table: ByCount, ramp: Ramp) -> Sequence[int]:
    """Return each column's first count, and the count after the last column."""
    common, changes = _without_tails(table, _UNCOMMON), ramp.changes
    if not _has_room(changes):
        occurring = _without_tails(table, _RARE)
        changes = [count for count in changes if count in occurring]
    changes = changes or [common[-1]]
    last = max(changes[-1], common[-1])
    lead = max(_LEAST_LEAD, (last - changes[0]) // 2)
    first = min(changes[0] - 1, max(changes[0] - lead, common[0]))
    if not _has_room(changes):
        return _grouped(first, last, changes)
    while last + 1 - first > _MOST_COLUMNS:  # the longer tail gives way
        if changes[0] - 1 - first > last - changes[-1]:
            first += 1
        else:
            last -= 1
    return range(first, last + 2)


def _has_room(changes: Sequence[int]) -> bool:
    """True if there is room for a column at each of these counts, and one for those below."""
    return not changes or changes[-1] - changes[0] + 2 <= _MOST_COLUMNS


def _grouped(first: int, last: int, changes: Sequence[int]) -> list[int]:
    """Put several counts in a column. Each change starts one, unless there are too many."""
    kept = changes if len(changes) < _MOST_COLUMNS else ()
    stride = ceil((last + 1 - first) / _MOST_COLUMNS)
    while len(starts := {*range(first, last + 1, stride), *kept}) > _MOST_COLUMNS:
        stride += 1
    return [*sorted(starts), last + 1]


def _without_tails(table: ByCount, share: float) -> range:
    low, high = table.counts[table.frequencies.cumsum().searchsorted([share, 1 - share])]
    return range(int(low), int(high) + 1)


def bets_in(columns: Sequence[Column], ramp: Ramp) -> list[float]:
    return [ramp.bet(column.counts[len(column.counts) // 2]) for column in columns]


def ramp_of(columns: Sequence[Column], bets: Sequence[float]) -> Ramp:
    found = zip(columns, bets, strict=True)
    return Ramp.of({count: bet for column, bet in found for count in column.counts})


def moved(bets: Sequence[float], place: int, bet: float) -> list[float]:
    """Set one bet and push its neighbours along, so that a better count never bets less."""
    bet = max(bet, 1 if place == len(bets) - 1 else 0)  # a ramp has to bet somewhere
    return [
        *(min(each, bet) for each in bets[:place]),
        bet,
        *(max(each, bet) for each in bets[place + 1 :]),
    ]
