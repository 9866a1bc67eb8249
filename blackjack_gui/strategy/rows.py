"""The rows and cells of a chart, and which of them a hand belongs to."""

from enum import StrEnum
from typing import NamedTuple

from ..engine.cards import ACE, UPCARDS, a_value, value_name, value_plural
from ..engine.hand import Shape
from ..engine.rules import Rules

_CHARLIE_ROWS = 2  # hands this close to a Charlie have rows of their own


class Kind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    INSURANCE = "insurance"  # not on the chart, but learnt like a cell


class Row(NamedTuple):
    kind: Kind
    value: int  # the total, or the value of a pair's cards
    cards: int = 0  # set only in the rows for hands close to a Charlie

    @property
    def label(self) -> str:
        return value_name(self.value) if self.kind is Kind.PAIR else str(self.value)

    @property
    def heading(self) -> str:
        """As a printed chart has it: `16`, `A,7`, `8,8`."""
        if self.kind is Kind.PAIR:
            return f"{self.label},{self.label}"
        return f"A,{self.value - 11}" if self.kind is Kind.SOFT and not self.cards else self.label

    def __str__(self) -> str:
        if self.kind is Kind.INSURANCE:
            return self.kind
        if self.kind is Kind.PAIR:
            return f"a pair of {value_plural(self.value)}"
        return f"{f'{self.cards}-card ' if self.cards else ''}{self.kind} {self.value}"


class Cell(NamedTuple):
    row: Row
    up: int

    def __str__(self) -> str:
        return f"{self.row} against {a_value(self.up)}"

    @property
    def key(self) -> str:
        """The cell's name in stored data: `hard 16 0 10`."""
        return f"{self.row.kind.value} {self.row.value} {self.row.cards} {self.up}"

    @classmethod
    def from_key(cls, key: str) -> "Cell":
        kind, value, cards, up = key.split()
        return cls(Row(Kind(kind), int(value), int(cards)), int(up))

    @property
    def short(self) -> str:
        """`Hard 16 v 10`, `8,8 v A`."""
        if self.row.kind is Kind.INSURANCE:
            return "Insurance"
        hand = self.row.heading if self.row.kind is Kind.PAIR else str(self.row).capitalize()
        return f"{hand} v {value_name(self.up)}"

    @property
    def title(self) -> str:
        text = str(self).removeprefix("a ")
        return text[0].upper() + text[1:]


INSURANCE = Cell(Row(Kind.INSURANCE, 0), ACE)
MAIN_ROWS = (
    *(Row(Kind.HARD, total) for total in range(5, 22)),
    *(Row(Kind.SOFT, total) for total in range(13, 22)),
    *(Row(Kind.PAIR, value) for value in UPCARDS),
)


def row_of(rules: Rules, hand: Shape) -> Row:
    if hand.pair:
        return Row(Kind.PAIR, hand.pair)
    close = rules.charlie and hand.cards >= rules.charlie - _CHARLIE_ROWS
    return Row(Kind.SOFT if hand.soft else Kind.HARD, hand.total, hand.cards if close else 0)
