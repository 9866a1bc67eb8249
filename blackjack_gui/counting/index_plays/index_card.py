"""An index card is a set of indices as shown and printed, with what its reader must know."""

from dataclasses import dataclass
from typing import TypeAlias

from ...engine.cards import UPCARDS, value_name
from ...engine.hand import Action
from ...engine.money import Cents
from ...strategy.rows import INSURANCE
from ..conventions import Resolution, Rounding
from ..count import ACES_A_DECK, Count
from ..leaving import Leaving
from ..ramp import Ramp
from ..ramp_words import StepWords, step_words
from ..systems import SYSTEMS
from ..typed_numbers import count_text
from .indices import Indices

HEADINGS = ("Hand", "Index", "At or above", "Below")
Line: TypeAlias = tuple[str, str, Action, Action]
_ROUNDINGS = {
    Rounding.FLOOR: "round down: −0.2 is −1",
    Rounding.TRUNCATE: "drop the fraction: −1.8 is −1",
    Rounding.ROUND: "round to the nearest: +1.5 is +2",
}
_DECKS = {
    Resolution.EXACT: "",
    Resolution.QUARTER: ", to the nearest quarter",
    Resolution.HALF: ", to the nearest half",
    Resolution.WHOLE: ", to the nearest whole one",
}


@dataclass(frozen=True)
class IndexCard:
    count: Count
    indices: Indices
    ramp: Ramp | None = None
    unit: Cents | None = None  # without one, the ramp is shown in units
    leaving: Leaving | None = None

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
            decks, rounding = _DECKS[count.resolution], _ROUNDINGS[count.conventions.rounding]
            notes.append(f"Divide by the decks not yet seen{decks}, and {rounding}.")
        if count.note:
            notes.append(count.note)
        return [*notes, "Settle surrender first, then splitting, then doubling."]

    @property
    def bets(self) -> list[StepWords]:
        return step_words(self.ramp, self.unit, self.leaving) if self.ramp else []

    @property
    def bet_notes(self) -> list[str]:
        notes = [f"Bet by the {self.count.name} before the deal."]
        if weight := self.count.conventions.ace_side_count:
            notes.append(
                f"For bets alone, first add {weight:g} to the running count for each ace left"
                f" beyond {ACES_A_DECK} a deck, or take it off for each one short."
            )
        if self.leaving:
            notes.append(f"Leave for a fresh shoe at {count_text(self.leaving.at)} or below.")
        return notes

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
