"""A set of indices as it is shown and printed, with what its reader must know."""

from dataclasses import dataclass

from ..strategy.rows import INSURANCE
from .count import Count
from .indices import Indices
from .systems import SYSTEMS
from .typed import count_text


@dataclass(frozen=True)
class IndexCard:
    count: Count
    indices: Indices

    @property
    def title(self) -> str:
        system = self.count.system
        return f"{system.title} indices" if system.name in SYSTEMS else "Indices for your tags"

    @property
    def notes(self) -> list[str]:
        count, notes = self.count, ["Count every card that you have seen, your own too."]
        if count.system.red_sevens:
            notes.append("A red seven counts +1, and a black one 0.")
        if count.is_true:
            notes.append("Divide by the decks not yet seen, and round down: −0.2 is −1.")
        return [*notes, count.note] if count.note else notes

    @property
    def insurance(self) -> str | None:
        """When to take it, if ever."""
        for index in self.indices.of_cell(INSURANCE):
            at = f"a {self.count.name} of {count_text(index.index)}"
            return (
                f"Insure at {at} or above."
                if index.play is index.settles
                else f"Insure below {at}."
            )
        return None
