"""An index card is a set of indices as shown and printed, with what its reader must know."""

from dataclasses import dataclass
from typing import TypeAlias

from ..engine.cards import UPCARDS, value_name
from ..engine.hand import Action
from ..strategy.rows import INSURANCE
from .count import Count
from .indices import Indices
from .systems import SYSTEMS
from .typed_numbers import count_text

HEADINGS = ("Hand", "Index", "At or above", "Below")
Line: TypeAlias = tuple[str, str, Action, Action]


@dataclass(frozen=True)
class IndexCard:
    count: Count
    indices: Indices

    @property
    def title(self) -> str:
        system = self.count.system
        return f"{system.title} indices" if system.name in SYSTEMS else "Indices for your tags"

    @property
    def tags(self) -> list[tuple[str, str]]:
        """Return each value's name and tag, in the order of a chart's columns."""
        return [(value_name(up), count_text(self.count.system.tags[up - 1])) for up in UPCARDS]

    @property
    def lines(self) -> list[Line]:
        return [(i.cell.short, count_text(i.index), i.play, i.otherwise) for i in self.indices]

    @property
    def notes(self) -> list[str]:
        count, notes = self.count, ["Count every card that you have seen, your own too."]
        if count.system.red_sevens:
            notes.append("A red seven counts +1, and a black one 0.")
        if count.is_true:
            notes.append("Divide by the decks not yet seen, and round down: −0.2 is −1.")
        if count.note:
            notes.append(count.note)
        return [*notes, "Settle surrender first, then splitting, then doubling."]

    @property
    def insurance(self) -> str | None:
        for index in self.indices.of_cell(INSURANCE):
            at = f"a {self.count.name} of {count_text(index.index)}"
            return (
                f"Insure at {at} or above."
                if index.play is index.settles
                else f"Insure below {at}."
            )
        return None
