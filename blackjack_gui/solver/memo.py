"""What solves of related rules can share."""

from dataclasses import dataclass, field, replace

from ..engine.hand import Action
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from ..engine.settlement import Dealer
from .shoe import CountedShoe
from .states import States


@dataclass
class Memo:
    _shoes: dict[tuple[tuple[int, ...], int, Dealer], CountedShoe] = field(default_factory=dict)
    _states: dict[tuple[Rules, frozenset[Action]], States] = field(default_factory=dict)

    def shoe(self, rulebook: Rulebook, counts: tuple[int, ...] | None) -> CountedShoe:
        """With no counts, the rules' full shoe."""
        depletion = int(counts is not None or not rulebook.rules.infinite)
        key = counts or rulebook.rules.shoe_counts, depletion, rulebook.dealer
        if key not in self._shoes:
            self._shoes[key] = CountedShoe(*key)
        return self._shoes[key]

    def states(self, rulebook: Rulebook, never: frozenset[Action]) -> States:
        key = replace(rulebook.rules, decks=1, cut_card=0), never
        if key not in self._states:
            self._states[key] = States(rulebook, never)
        states = self._states[key]
        same_shoe = states.rulebook.rules == rulebook.rules
        return states if same_shoe else states.dealt_from(rulebook)

    def copy(self) -> "Memo":
        """One that starts with all of this, and whose own shoes and states are dropped with it."""
        return Memo(dict(self._shoes), dict(self._states))
