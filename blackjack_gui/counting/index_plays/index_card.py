"""An index card is a set of indices as shown and printed, with what its reader must know."""

from dataclasses import dataclass
from typing import TypeAlias

from ...engine.cards import UPCARDS, value_name
from ...engine.hand import Action
from ...engine.money import Cents, money
from ...strategy.rows import INSURANCE
from ..conventions import Resolution, Rounding
from ..count import ACES_A_DECK, Count
from ..leaving import Leaving
from ..ramp import Ramp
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
    def bets(self) -> list[tuple[str, str]]:
        """Return the counts and the bet of each step of any ramp: `+3 and up`, `2 × $60`."""
        rows = self.ramp.rows if self.ramp else []
        starts = [None, *(at for at, _, _ in rows[1:])]
        return [
            (_counts_words(start, end), self._bet_words(spots, bet))
            for start, end, (_, spots, bet) in zip(starts, [*starts[1:], None], rows, strict=False)
        ]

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

    def _bet_words(self, spots: int, bet: float) -> str:
        each = money(bet * self.unit) if self.unit else f"{bet:g} unit{'s' * (bet != 1)}"
        return f"{spots} × {each}" if spots > 1 else each if bet else "Sit out"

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


def _counts_words(start: int | None, end: int | None) -> str:
    """Name the counts from `start` to just below `end`. Either may be unbounded."""
    if start is None:
        return "Any count" if end is None else f"Up to {count_text(end - 1)}"
    if end is None:
        return f"{count_text(start)} and up"
    return count_text(start) + f" to {count_text(end - 1)}" * (end - 1 > start)
