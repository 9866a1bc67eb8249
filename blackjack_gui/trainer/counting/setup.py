"""The way that a player has chosen to count: their system, indices and ramp."""

from dataclasses import dataclass
from typing import TypeAlias

from ...counting.count import Count, Resolution
from ...counting.indices import NO_INDICES, Index, Indices
from ...counting.ramp import Ramp
from ...counting.systems import System
from ...engine.errors import InputError, quoted
from ...engine.hand import Action
from ...engine.money import Cents
from ...engine.rules import Rules
from ...strategy.rows import Cell

NONE, ALL, OWN = "none", "all", "own"  # of the indices, besides a number of the most valuable
USUAL_RAMP = "0=1,1=2,2=4,3=8,4=12"
_MOST_DIGITS = 4
# So many of the most valuable; just these; or None for all.
IndexChoice: TypeAlias = int | Indices | None


@dataclass(frozen=True)
class CountSetup:
    system: System
    resolution: Resolution
    indices: IndexChoice
    ramp: Ramp
    unit: Cents

    def count_at(self, rules: Rules) -> Count:
        return Count(self.system, rules, self.resolution)

    def chosen_among(self, computed: Indices) -> Indices:
        return chosen_among(self.indices, computed)


def chosen_among(choice: IndexChoice, computed: Indices) -> Indices:
    if isinstance(choice, Indices):
        return choice
    return computed if choice is None else computed.best(choice)


def indices_meant(choice: str, own: str) -> IndexChoice:
    """By a setting, and the stored form of the player's own."""
    if choice.isascii() and choice.isdecimal() and len(choice) <= _MOST_DIGITS:
        return int(choice) or NO_INDICES
    if choice not in (NONE, ALL, OWN):
        raise InputError(f"The indices are none, all, own or a number, not {quoted(choice)}")
    return {NONE: NO_INDICES, ALL: None, OWN: indices_from(own)}[choice]


def stored_indices(indices: Indices) -> str:
    return "; ".join(f"{i.cell.key},{i.play},{i.otherwise},{i.index}" for i in indices)


def indices_from(stored: str) -> Indices:
    return Indices(tuple(_index_from(item) for item in stored.split(";") if item.strip()))


def _index_from(item: str) -> Index:
    try:
        cell, play, otherwise, index = item.strip().split(",")
        return Index(Cell.from_key(cell), Action(play), Action(otherwise), int(index))
    except ValueError:
        raise InputError(f"{quoted(item)} is not a stored index") from None
