"""Find composition-dependent plays: hands whose exact cards call for leaving the chart."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import ONE_BET, PLAYS, Action
from .hands import all_hands
from .rows import Cell
from .solution import SolvedGame

LONGEST_LISTED = 5  # longer hands are too rare to be worth listing


class Departure(NamedTuple):
    cards: tuple[int, ...]
    play: Action
    gain: float  # over the chart's play, in bets


@lru_cache(maxsize=2)
def departures(solved: SolvedGame) -> dict[Cell, list[Departure]]:
    """Return the departures of each cell that has any, the shortest hands first."""
    hands, chart, rules = all_hands(), solved.chart, solved.rules
    left = np.array(rules.shoe_counts) * (LONGEST_LISTED if rules.infinite else 1) - hands.counts
    possible = ((hands.cards <= LONGEST_LISTED) & (left >= 0).all(axis=1))[:, None] & (left > 0)
    rows = np.array([chart.index[chart.cell_of(shape, 1).row] for shape in hands.shapes])
    own = np.nan_to_num(solved.exact.by_stake[ONE_BET], nan=-9)
    by_chart = np.where(own > -9, np.nan_to_num(chart.values, nan=-9)[rows[hands.shape_of]], -10)
    gains = own.max(axis=-1) - np.take_along_axis(own, by_chart.argmax(-1)[..., None], -1)[..., 0]
    found: dict[Cell, list[Departure]] = defaultdict(list)
    for hand, column in np.argwhere(possible & (gains > 1e-9)).tolist():
        cell = chart.printed(chart.cell_of(hands.shape(hand), VALUES[column]))
        play = PLAYS[int(own[hand, column].argmax())]
        found[cell].append(Departure(hands.values[hand][::-1], play, float(gains[hand, column])))
    return {
        cell: sorted(each, key=lambda d: (len(d.cards), -d.gain)) for cell, each in found.items()
    }
