"""Look up what plays and bets are worth at each count."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...engine.hand import Action
from ...strategy.hands import Floats
from ...strategy.rows import Cell

ACTIONS = list(Action)  # along an axis of plays


@dataclass(frozen=True, eq=False)
class CountValues:
    """Values come from the mean shoes behind the indices. Rarer counts take the nearest's."""

    counts: Sequence[int]
    advantages: Floats  # [count]
    # For each set of legal plays that the cell's hands have, the commonest first: [count, play].
    plays: Mapping[Cell, Mapping[tuple[Action, ...], Floats]]

    def advantage_at(self, count: int) -> float:
        """Return the player's mean profit per unit bet before the deal, without insurance."""
        return float(np.interp(count, self.counts, self.advantages))

    def values_at(self, cell: Cell, count: int, legal: Collection[Action]) -> dict[Action, float]:
        """Return each play's EV, as `hand` gives it, or none if a chart player never meets it."""
        fitting = [item for item in self.plays.get(cell, {}).items() if {*legal} <= {*item[0]}]
        if not fitting:
            return {}
        _, values = min(fitting, key=lambda item: len(item[0]))
        return {
            action: float(np.interp(count, self.counts, values[:, ACTIONS.index(action)]))
            for action in legal
        }
