"""The basic-strategy chart."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..engine.cards import UPCARDS
from ..engine.hand import Action, Shape
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from .hands import Floats
from .plays import LETTERS as LETTERS
from .plays import Plays
from .rows import MAIN_ROWS, Cell, Kind, Row, row_of
from .values import HandValues

LEGEND = "A second or third letter is the play to make when the first is not allowed."
_JUST_STAND = Plays([Action.STAND])
_BLACKJACK_ROW = Row(Kind.SOFT, 21)


@dataclass(eq=False)
class Chart:
    """For each cell, the means over the shortest hands that make it, weighted by chance."""

    rulebook: Rulebook
    index: Mapping[Row, int]
    values: Floats  # [row, up, play]; NaN where the play is not allowed
    dealer: Floats  # [row, up, outcome]
    chances: Floats  # [row, up]: the chance of being dealt those hands and that upcard

    def __post_init__(self) -> None:
        """Worked out once, in the worker, because the window asks for every cell in every frame."""
        cells = [
            Cell(row, up) for row in dict.fromkeys([*MAIN_ROWS, *self.index]) for up in UPCARDS
        ]
        self._rankings = {c: Plays(self.values_of(c).ranking) for c in cells if self.chance(c)}
        self._texts = {cell: self._text(cell) for cell in cells}
        self._answers = {cell: str(self.to_learn(cell)) for cell in cells}

    @property
    def rules(self) -> Rules:
        return self.rulebook.rules

    def values_of(self, cell: Cell) -> HandValues:
        at = self.index[cell.row], cell.up - 1
        return HandValues.of(
            self.rules, self.values[at], self.dealer[at], blackjack=cell.row == _BLACKJACK_ROW
        )

    def chance(self, cell: Cell) -> float:
        return (
            float(self.chances[self.index[cell.row], cell.up - 1]) if cell.row in self.index else 0
        )

    def ranking(self, cell: Cell) -> Plays:
        """Every play, best first. A cell that the shoe cannot deal just stands."""
        return self._rankings.get(cell) or _JUST_STAND

    def plays(self, cell: Cell) -> Plays:
        """The ranking as it is printed."""
        return self.ranking(cell).as_printed

    def to_learn(self, cell: Cell) -> Plays:
        """What there is to learn of a cell: its play, and the fallback that longer hands need."""
        plays = self._for_row(cell.row, self.printed(cell))
        return Plays(dict.fromkeys([plays[0], plays[0 if cell.row.kind is Kind.PAIR else -1]]))

    def text(self, cell: Cell) -> str:
        """`H`, `Dh`, `Rph`, or `-` for a long hand that the shoe cannot deal."""
        return self._texts[cell]

    def answer(self, cell: Cell) -> str:
        """`to_learn`, as it is shown and stored."""
        return self._answers.get(cell) or str(self.to_learn(cell))

    def cell_of(self, hand: Shape, up: int) -> Cell:
        return Cell(row_of(self.rulebook, hand), up)

    def play(self, hand: Shape, up: int, legal: Collection[Action]) -> Action:
        return next(action for action in self.ranking(self.cell_of(hand, up)) if action in legal)

    def printed(self, cell: Cell) -> Cell:
        """Where a cell is found on the printed chart, which leaves out rows that add nothing."""
        row = cell.row
        while row != row.plain and row not in self._printed:
            row = row.plain
        return Cell(row, cell.up)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        """The main rows, then those that these rules add: rescues, long hands, a free hand."""
        extra = filter(self._adds_something, self.index)
        return (*MAIN_ROWS, *sorted(extra, key=_printed_order))

    @cached_property
    def cells(self) -> list[Cell]:
        return [Cell(row, up) for row in self.rows for up in UPCARDS]

    def sections(self) -> dict[str, list[Row]]:
        """The printed rows under their headings."""
        sections: dict[str, list[Row]] = {}
        for row in self.rows:
            sections.setdefault(row.section, []).append(row)
        return sections

    def differences(self, other: "Chart") -> list[Cell]:
        """Where both games have the hand, and play it differently."""
        cells = dict.fromkeys([*self.cells, *other.cells])
        shared = (c for c in cells if self._has_like(c.row) and other._has_like(c.row))
        return [cell for cell in shared if self.answer(cell) != other.answer(cell)]

    def as_dict(self) -> dict[str, Any]:
        table: dict[str, Any] = {"rules": self.rules.as_dict()}
        for row in self.rows:
            path = ["free"] if row.free else []
            path += [self.rulebook.long_hands.name, row.length] if row.cards else []
            part = table
            for key in (*path, row.kind.value):
                part = part.setdefault(key, {})
            part[row.label] = [self.text(Cell(row, up)) for up in UPCARDS]
        return table

    @cached_property
    def _printed(self) -> frozenset[Row]:
        return frozenset(self.rows)

    def _has_like(self, row: Row) -> bool:
        return (row.plain if row.cards else row) in self._printed

    def _text(self, cell: Cell) -> str:
        return "-" if cell.row.cards and not self.chance(cell) else str(self.plays(cell))

    def _for_row(self, row: Row, cell: Cell) -> Plays:
        """What a cell says, less the plays that a hand of this row is too long for."""
        if not row.cards or row == cell.row:
            return self.plays(cell)
        soft = row.kind is Kind.SOFT
        hand = Shape(row.value - 10 * soft, soft, row.cards)
        return self.ranking(cell).among(self.rulebook.plays(hand, cell.up)).as_printed

    def _adds_something(self, row: Row) -> bool:
        if row._replace(free=False) in MAIN_ROWS and row.kind is not Kind.PAIR:
            return row.free  # a free hand's totals are a chart of their own
        cells = [cell for up in UPCARDS if len(self.ranking(cell := Cell(row, up))) > 1]
        if row == row.plain:
            return row.kind is Kind.RESCUE and bool(cells)
        return any(self.plays(c) != self._for_row(row, Cell(row.plain, c.up)) for c in cells)


def _printed_order(row: Row) -> tuple[int, ...]:
    value = UPCARDS.index(row.value) if row.kind is Kind.PAIR else row.value
    return row.free, row.cards, list(Kind).index(row.kind), value
