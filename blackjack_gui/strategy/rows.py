"""Define the rows and cells of a chart, and find which of them a hand belongs to."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from ..engine.cards import ACE, UPCARDS, a_value, value_name, value_plural
from ..engine.hand import FREE_BET, ONE_BET, Shape
from ..engine.rulebook import Rulebook
from ..engine.settlement import DEALER_STANDS_ON

_LOWEST_RESCUE = DEALER_STANDS_ON - 1  # a doubled hand with less fares just the same
_FREE = "free-"


class Kind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    RESCUE = "rescue"  # a doubled hand, soft or hard
    INSURANCE = "insurance"  # not on the chart, but learnt like a cell


class Row(NamedTuple):
    kind: Kind
    value: int  # the total, or the value of a pair's cards
    cards: int = 0  # set only where the rules make the number of cards matter
    or_more: bool = False  # whether it is also for hands with more cards than that
    free: bool = False  # whether the house has a stake on the hand

    @property
    def plain(self) -> "Row":
        """Return the row that this refines: without its number of cards, or else not free."""
        return Row(self.kind, self.value, free=self.free and self.cards > 0)

    @property
    def lineage(self) -> tuple["Row", ...]:
        """Return this row and those that it refines, the nearest first."""
        return _lineage(self)

    @property
    def as_total(self) -> "Row":
        """Return the row of a pair that is not split."""
        total = Shape.of((self.value, self.value)).total
        return Row(Kind.SOFT if self.value == ACE else Kind.HARD, total, free=self.free)

    @property
    def shortest_hand(self) -> Shape:
        """Return the hand with the fewest cards in this row, which is a hard or soft total."""
        soft, stake = self.kind is Kind.SOFT, FREE_BET if self.free else ONE_BET
        return Shape(self.value - 10 * soft, soft, self.cards or 2, stake=stake)

    @property
    def length(self) -> str:
        """Return the number of cards as text: `4`, `6+`."""
        return f"{self.cards}{'+' * self.or_more}"

    @property
    def label(self) -> str:
        return value_name(self.value) if self.kind is Kind.PAIR else str(self.value)

    @property
    def heading(self) -> str:
        """Return the row's short heading: `16`, `A,7`, `8,8`."""
        if self.kind is Kind.PAIR:
            return f"{self.label},{self.label}"
        if self.kind is Kind.RESCUE and self.value == _LOWEST_RESCUE:
            return f"≤{self.value}"
        return f"A,{self.value - 11}" if self.kind is Kind.SOFT and not self.cards else self.label

    @property
    def printed_heading(self) -> str:
        """Return the heading for paper, where a soft row has its total too: `A,7 (18)`."""
        by_its_cards = self.kind is Kind.SOFT and not self.cards
        return f"{self.heading} ({self.value})" if by_its_cards else self.heading

    @property
    def title(self) -> str:
        """Return a title such as `Pair of 8s` or `Hard 16`."""
        return self._name.capitalize()

    @property
    def section(self) -> str:
        if self.kind is Kind.RESCUE:
            return f"After doubling{' with a free bet' * self.free}"
        title = "pairs" if self.kind is Kind.PAIR else f"{self.kind} totals"
        title = f"{self.kind}, {self.length} cards" if self.cards else title
        return f"Free hand: {title}" if self.free else title.capitalize()

    def __str__(self) -> str:
        return f"a {self._name}" if self.kind is Kind.PAIR else self._name

    @property
    def _name(self) -> str:
        free = "free " * self.free
        if self.kind is Kind.INSURANCE:
            return self.kind
        if self.kind is Kind.PAIR:
            return f"{free}pair of {value_plural(self.value)}"
        if self.kind is Kind.RESCUE:
            return f"{free}doubled {self.value}{' or less' * (self.value == _LOWEST_RESCUE)}"
        if self.or_more:
            return f"{free}{self.kind} {self.value} of {self.length} cards"
        return f"{free}{f'{self.cards}-card ' if self.cards else ''}{self.kind} {self.value}"


class Cell(NamedTuple):
    row: Row
    up: int

    def __str__(self) -> str:
        return f"{self.row} against {a_value(self.up)}"

    @property
    def key(self) -> str:
        """Return the cell's name in stored data: `hard 16 0 10`, `free-soft 18 6+ 1`."""
        row = self.row
        return f"{_FREE * row.free}{row.kind.value} {row.value} {row.length} {self.up}"

    @classmethod
    def from_key(cls, key: str) -> "Cell":
        kind, value, cards, up = key.split()
        length = int(cards.removesuffix("+")), cards.endswith("+")
        row = Row(Kind(kind.removeprefix(_FREE)), int(value), *length, kind.startswith(_FREE))
        return cls(row, int(up))

    @property
    def short(self) -> str:
        """Return a short name such as `Hard 16 v 10` or `8,8 v A`."""
        if self.row.kind is Kind.INSURANCE:
            return "Insurance"
        pair = "Free " * self.row.free + self.row.heading
        hand = pair if self.row.kind is Kind.PAIR else self.row.title
        return f"{hand} v {value_name(self.up)}"

    @property
    def title(self) -> str:
        return f"{self.row.title} against {a_value(self.up)}"


INSURANCE = Cell(Row(Kind.INSURANCE, 0), ACE)
MAIN_ROWS = (
    *(Row(Kind.HARD, total) for total in range(5, 22)),
    *(Row(Kind.SOFT, total) for total in range(13, 22)),
    *(Row(Kind.PAIR, value) for value in UPCARDS),
)


def row_of(rulebook: Rulebook, hand: Shape) -> Row:
    free = hand.stake.house > 0
    if hand.stake.doubled:
        return Row(Kind.RESCUE, max(hand.total, _LOWEST_RESCUE), free=free)
    if hand.pair:
        return Row(Kind.PAIR, hand.pair, free=free)
    kind, (counted, open_ended, *_) = Kind.SOFT if hand.soft else Kind.HARD, rulebook.long_hands
    if not counted or hand.cards < counted[0]:
        return Row(kind, hand.total, free=free)
    cards = min(hand.cards, counted[-1])
    return Row(kind, hand.total, cards, open_ended and cards == counted[-1], free)


@cache
def _lineage(row: Row) -> tuple[Row, ...]:
    return tuple(dict.fromkeys([row, row.plain, row.plain.plain]))
