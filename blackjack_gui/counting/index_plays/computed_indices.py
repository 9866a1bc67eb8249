"""Hold the indices that are computed for one count at one table, and pick a player's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from ...engine.cards import TEN
from ...engine.hand import Action
from .index_sets import IndexSet
from .indices import NO_INDICES, Index, Indices

# A number means that many of the most valuable indices, and None means all of them.
IndexChoice: TypeAlias = int | IndexSet | Indices | None


@dataclass(frozen=True)
class ComputedIndices:
    best: Indices = NO_INDICES  # all that are worth anything, most valuable first
    named: Mapping[IndexSet, Indices] = field(default_factory=dict, hash=False)

    def chosen(self, choice: IndexChoice, *, splits_tens: bool = True) -> Indices:
        """A player who never splits tens has the same choice, less those plays."""
        match choice:
            case Indices():
                found = choice
            case IndexSet():
                found = self.named.get(choice, NO_INDICES)
            case _:
                found = self.best if choice is None else self.best.best(choice)
        return found if splits_tens else Indices(tuple(i for i in found if not is_ten_split(i)))


def is_ten_split(index: Index) -> bool:
    return Action.SPLIT in index.actions and index.cell.row.value == TEN
