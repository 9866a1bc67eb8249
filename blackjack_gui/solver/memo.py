"""Cache the work that solves of related rules can share."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TypeAlias

from ..engine.hand import Action, Stake
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from ..engine.settlement import Dealer
from ..strategy.hands import Floats
from .shoe import CountedShoe
from .states import States

_MOST_SHOE_BYTES, _MOST_STATES, _MOST_SPLITS = 30_000_000, 40, 1000
SplitValues: TypeAlias = dict[int, dict[Stake, Floats]]  # by pair


@dataclass
class Memo:
    """A memo serves one thread. Shoes and states are in order of use, the latest last."""

    _shoes: dict[tuple[tuple[int, ...], int, Dealer], CountedShoe] = field(default_factory=dict)
    _states: dict[tuple[Rules, frozenset[Action]], States] = field(default_factory=dict)
    _splits: dict[Hashable, SplitValues] = field(default_factory=dict)

    def shoe(self, rulebook: Rulebook, counts: tuple[int, ...] | None) -> CountedShoe:
        """Return the shoe with these counts or, given None, the rules' full shoe."""
        depletion = int(counts is not None or not rulebook.rules.infinite)
        key = counts or rulebook.rules.shoe_counts, depletion, rulebook.dealer
        self._shoes[key] = self._shoes.pop(key) if key in self._shoes else CountedShoe(*key)
        return self._shoes[key]

    def states(self, rulebook: Rulebook, never: frozenset[Action]) -> States:
        key = rulebook.played_like, never
        states = self._states.pop(key) if key in self._states else States(rulebook, never)
        self._states[key] = states
        return states if states.rulebook.rules == rulebook.rules else states.paid_by(rulebook)

    def splits(self, rulebook: Rulebook, *player: Hashable) -> SplitValues:
        """Return the full shoe's split values that are known so far, for a solver to add to."""
        return self._splits.setdefault((rulebook.split_like, *player), {})

    def copy(self) -> "Memo":
        """Return a memo that starts with all of this, and keeps what it adds to itself."""
        return Memo(dict(self._shoes), dict(self._states), dict(self._splits))


class LastingMemo(Memo):
    """This memo serves one question after another, and drops its oldest entries when full."""

    def shoe(self, rulebook: Rulebook, counts: tuple[int, ...] | None) -> CountedShoe:
        while sum(shoe.cached_bytes for shoe in self._shoes.values()) > _MOST_SHOE_BYTES:
            del self._shoes[next(iter(self._shoes))]
        while len(self._states) > _MOST_STATES:
            del self._states[next(iter(self._states))]
        while len(self._splits) > _MOST_SPLITS:
            del self._splits[next(iter(self._splits))]
        return super().shoe(rulebook, counts)

    def forget_shoes(self) -> None:
        """They are most of its memory, and the quickest part to work out again."""
        self._shoes.clear()

    def copy(self) -> Memo:
        """Return this same memo, so that what a solve learns is kept."""
        return self
