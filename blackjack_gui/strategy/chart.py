"""The basic-strategy chart."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..engine.cards import UPCARDS
from ..engine.hand import Action, Shape
from ..engine.rules import Rules
from .hands import Floats
from .rows import MAIN_ROWS, Cell, Kind, Row, row_of
from .values import HandValues

LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
LEGEND = "A second or third letter is the play to make when the first is not allowed."
_ALWAYS_OPEN = (Action.HIT, Action.STAND)


@dataclass(eq=False)
class Chart:
    """For each cell, the means over the shortest hands that make it, weighted by chance."""

    rules: Rules
    index: Mapping[Row, int]
    values: Floats  # [row, up, play]; NaN where the play is not allowed
    dealer: Floats  # [row, up, outcome]
    chances: Floats  # [row, up]: the chance of being dealt those hands and that upcard

    def __post_init__(self) -> None:
        """Worked out once, in the worker, because the window asks for every cell in every frame."""
        cells = [
            Cell(row, up) for row in dict.fromkeys([*MAIN_ROWS, *self.index]) for up in UPCARDS
        ]
        self._rankings = {cell: self.values_of(cell).ranking for cell in cells if self.chance(cell)}
        self._texts = {cell: self._text(cell) for cell in cells}
        self._answers = {cell: self._answer(cell) for cell in cells}

    def values_of(self, cell: Cell) -> HandValues:
        at = self.index[cell.row], cell.up - 1
        return HandValues.of(
            self.values[at], self.dealer[at], blackjack=cell.row == Row(Kind.SOFT, 21)
        )

    def chance(self, cell: Cell) -> float:
        return (
            float(self.chances[self.index[cell.row], cell.up - 1]) if cell.row in self.index else 0
        )

    def ranking(self, cell: Cell) -> list[Action]:
        """Every play, best first. A cell that the shoe cannot deal just stands."""
        return self._rankings.get(cell) or [Action.STAND]

    def plays(self, cell: Cell) -> list[Action]:
        """The ranking as it is printed: up to the first hit or stand."""
        ranking = self.ranking(cell)
        return ranking[: 1 + min(ranking.index(a) for a in _ALWAYS_OPEN if a in ranking)]

    def text(self, cell: Cell) -> str:
        """`H`, `Dh`, `Rph`, or `-` for a long hand that the shoe cannot deal."""
        return self._texts[cell]

    def answer(self, cell: Cell) -> str:
        """What there is to learn of a cell: its play, and the fallback that longer hands need."""
        return self._answers.get(cell) or self._answer(cell)

    def cell_of(self, hand: Shape, up: int) -> Cell:
        return Cell(row_of(self.rules, hand), up)

    def play(self, hand: Shape, up: int, legal: Collection[Action]) -> Action:
        return next(action for action in self.ranking(self.cell_of(hand, up)) if action in legal)

    def printed(self, cell: Cell) -> Cell:
        """Where a cell is found on the printed chart, which leaves out rows that add nothing."""
        return cell if cell.row in self.rows else Cell(cell.row._replace(cards=0), cell.up)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        """The main rows, then those for hands close to a Charlie that are played differently."""
        extra = (row for row in self.index if row.cards and self._departs(row))
        return (*MAIN_ROWS, *sorted(extra, key=lambda row: (row.cards, row.kind, row.value)))

    @cached_property
    def cells(self) -> list[Cell]:
        return [Cell(row, up) for row in self.rows for up in UPCARDS]

    def sections(self) -> dict[str, list[Row]]:
        """The printed rows under their headings."""
        sections: dict[str, list[Row]] = {}
        for row in self.rows:
            title = "Pairs" if row.kind is Kind.PAIR else f"{row.kind.title()} totals"
            title = f"{row.kind.title()}, {row.cards} cards" if row.cards else title
            sections.setdefault(title, []).append(row)
        return sections

    def differences(self, other: "Chart") -> list[Cell]:
        cells = dict.fromkeys([*self.cells, *other.cells])
        return [cell for cell in cells if self.answer(cell) != other.answer(cell)]

    def as_dict(self) -> dict[str, Any]:
        table: dict[str, Any] = {"rules": self.rules.as_dict()}
        for row in self.rows:
            part = (
                table.setdefault("charlie", {}).setdefault(str(row.cards), {})
                if row.cards
                else table
            )
            part.setdefault(row.kind.value, {})[row.label] = [
                self.text(Cell(row, up)) for up in UPCARDS
            ]
        return table

    def _text(self, cell: Cell) -> str:
        return "-" if cell.row.cards and not self.chance(cell) else _spelt(self.plays(cell))

    def _answer(self, cell: Cell) -> str:
        plays = self.plays(self.printed(cell))
        first = plays[-1 if cell.row.cards else 0]
        last = plays[0 if cell.row.kind is Kind.PAIR else -1]
        return _spelt(dict.fromkeys([first, last]))

    def _departs(self, row: Row) -> bool:
        if row.cards >= self.rules.charlie:
            return False
        cells = (Cell(row, up) for up in UPCARDS)
        main = row._replace(cards=0)
        return any(
            self.chance(c) and self.plays(c)[-1] != self.plays(Cell(main, c.up))[-1] for c in cells
        )


def _spelt(plays: Iterable[Action]) -> str:
    return "".join(LETTERS[action] for action in plays).capitalize()
