"""A ramp as a row of columns that can be moved one at a time."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import numpy as np

from ...counting.bankroll.bet_options import BetOptions
from ...counting.by_count import ByCount
from ...counting.ramp import Ramp, ramp_and_unit
from ...counting.ramp_words import stake_of
from ...engine.money import Cents, dollars

_MOST_COLUMNS = 24
_UNCOMMON, _RARE = 0.008, 0.0002  # shares of all rounds, in each tail
_LEAST_LEAD = 4  # counts below the first raise, among which to sit out


class Column(NamedTuple):
    """The first column also holds every lower count, and the last every higher one."""

    counts: range
    frequency_percent: float
    advantage_percent: float


class Stake(NamedTuple):
    spots: int
    each: int  # in dollars; 0 sits out

    @property
    def total(self) -> int:
        return self.spots * self.each


def columns_of(table: ByCount, ramp: Ramp, kept: Sequence[range] = ()) -> list[Column]:
    """Return columns for the `kept` counts, if any. Otherwise they are for the counts where this
    ramp changes, and the common ones around them."""
    edges = [*(each.start for each in kept), kept[-1].stop] if kept else _edges(table, ramp)
    places = np.searchsorted(edges[1:-1], table.counts, side="right")
    columns = []
    for place, (start, stop) in enumerate(pairwise(edges)):
        own = places == place
        shares, advantages = table.frequencies[own], table.quoted_advantages[own]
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
    below = table.frequencies.cumsum() / table.frequencies.sum()  # leaving takes some rounds
    low, high = table.counts[below.searchsorted([share, 1 - share])]
    return range(int(low), int(high) + 1)


def stakes_in(columns: Sequence[Column], ramp: Ramp, unit: Cents) -> list[Stake]:
    middles = (column.counts[len(column.counts) // 2] for column in columns)
    return [Stake(ramp.spots_at(at), stake_of(ramp.bet(at), unit) // dollars(1)) for at in middles]


def ramp_of(columns: Sequence[Column], stakes: Sequence[Stake]) -> tuple[Ramp, Cents]:
    """Return the ramp, and its unit."""
    pairs = zip(columns, stakes, strict=True)
    found = {count: stake for column, stake in pairs for count in column.counts}
    ramp, unit = ramp_and_unit(
        {at: stake.each for at, stake in found.items()},
        {at: stake.spots for at, stake in found.items()},
    )
    return ramp, dollars(unit)


def moved(stakes: Sequence[Stake], place: int, each: int, options: BetOptions) -> list[Stake]:
    """Set one column's bet, in whole chips within the limits, and push its neighbours along so that
    a better count never bets less. Half the least bet or less sits out, where that can be done."""
    chip, least, most = options.chip, options.fewest_chips, options.most_chips
    can_sit_out = place < len(stakes) - 1 and stakes[place].spots == 1
    chips = 0 if can_sit_out and 2 * each <= least * chip else max(least, round(each / chip))
    total = min(chips, most) * stakes[place].spots

    def pushed(number: int, stake: Stake) -> Stake:
        spots, bet = stake
        lower = chip * max(least, total // spots) if total else 0
        higher = chip * min(most, max(least, ceil(total / spots))) if total else 0
        bet = min(bet, lower) if number < place else max(bet, higher) if number > place else lower
        return Stake(spots if bet else 1, bet)

    return [pushed(*numbered) for numbered in enumerate(stakes)]
