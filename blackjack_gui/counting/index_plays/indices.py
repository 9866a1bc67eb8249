"""An index is a count at which a play departs from the chart. Decide plays by a set of them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ...engine.cards import ACE, value_name
from ...engine.hand import Action, Shape
from ...strategy.chart import Chart
from ...strategy.notation import hand_name
from ...strategy.rows import INSURANCE, Cell, Kind, Row
from ..typed_numbers import count_text

COLUMNS = ("hand", "up", "play", "otherwise", "index")
# A player settles these in turn, and then whether to hit or stand.
_IN_TURN = (Action.INSURE, Action.SURRENDER, Action.SPLIT, Action.DOUBLE)


@dataclass(frozen=True)
class Index:
    """The player makes `play` at the count `index` or above, and `otherwise` below it."""

    cell: Cell
    play: Action
    otherwise: Action
    index: int
    gain_percent: float = field(default=0.0, compare=False)  # 0 unless it was computed

    def at(self, count: int) -> Action:
        return self.play if count >= self.index else self.otherwise

    @property
    def actions(self) -> tuple[Action, Action]:
        return self.play, self.otherwise

    @property
    def settles(self) -> Action:
        """Return the play that this index says yes or no to."""
        return next((action for action in _IN_TURN if action in self.actions), Action.STAND)

    @property
    def advice(self) -> str:
        """Return a phrase such as `stand at 0 or above, otherwise hit`."""
        return f"{self.play} at {count_text(self.index)} or above, otherwise {self.otherwise}"

    def __str__(self) -> str:
        return f"{self.cell.short}: {self.advice}"

    def as_dict(self) -> dict[str, Any]:
        """Return the index by `COLUMNS`, as JSON and CSV have it."""
        hand = Kind.INSURANCE.value if self.cell == INSURANCE else hand_name(self.cell.row)
        said = hand, value_name(self.cell.up), self.play.value, self.otherwise.value, self.index
        return dict(zip(COLUMNS, said, strict=True))


class Ruling(NamedTuple):
    action: Action
    by: Index | None = None  # the index that decided it, unless the chart did


@dataclass(frozen=True)
class Indices:
    """Indices that were computed come most valuable first."""

    entries: tuple[Index, ...] = ()

    def __iter__(self) -> Iterator[Index]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def __hash__(self) -> int:
        """Hash cheaply: indices are part of jobs, which are looked up often in each frame."""
        return hash((len(self.entries), self.entries[:1], self.entries[-1:]))

    def best(self, number: int) -> "Indices":
        return Indices(self.entries[:number])

    def with_gains(self) -> list[dict[str, Any]]:
        return [{**index.as_dict(), "gain_percent": index.gain_percent} for index in self]

    def of_cell(self, cell: Cell) -> Sequence[Index]:
        """Return the cell's indices, by rising count."""
        return self._by_cell.get(cell, ())

    def decide(
        self, chart: Chart, hand: Shape, up: int, legal: Collection[Action], count: int
    ) -> Ruling:
        """Return a hand's play, or its answer to an offer of insurance or early surrender."""
        if Action.INSURE in legal:
            return self.in_cell(chart, INSURANCE, legal, count)
        cell = chart.cell_of(hand, up)
        if Action.DECLINE not in legal:
            return self.in_cell(chart, cell, legal, count)
        action, index = self.in_cell(chart, cell, chart.rulebook.choices(hand, up), count)
        if action is Action.SURRENDER:
            return Ruling(action, index)
        return Ruling(Action.DECLINE, index if index and index.settles in legal else None)

    def in_cell(self, chart: Chart, cell: Cell, legal: Collection[Action], count: int) -> Ruling:
        """Return the play at this count for any hand of the cell that has these legal plays."""
        if cell == INSURANCE:
            index = _in_force(self.of_cell(INSURANCE), count)
            return Ruling(index.at(count), index) if index else Ruling(Action.DECLINE)
        by_chart = chart.ranking(cell).among(legal) or (Action.STAND,)
        if len(by_chart) == 1:
            return Ruling(by_chart[0])
        question = next((action for action in _IN_TURN if action in by_chart), Action.STAND)
        if question is Action.STAND:
            without = Ruling(by_chart[0])
        else:
            without = self.in_cell(chart, cell, [a for a in by_chart if a is not question], count)
        for covering in cells_covering(chart, cell):
            needed = [question]
            if without.action is Action.SPLIT and covering.row.kind is not Kind.PAIR:
                continue
            if without.action is Action.DOUBLE and covering.row.kind is not Kind.PAIR:
                needed.append(Action.DOUBLE)
            found = [
                index
                for index in self.of_cell(covering)
                if index.settles is question
                and all(action in index.actions for action in needed)
                and all(action in (*by_chart, Action.DECLINE) for action in index.actions)
            ]
            if index := _in_force(found, count):
                return _ruling(index, count, without)
        return Ruling(question) if by_chart[0] is question else without

    @cached_property
    def _by_cell(self) -> dict[Cell, list[Index]]:
        found: dict[Cell, list[Index]] = {}
        for index in sorted(self.entries, key=lambda each: each.index):
            found.setdefault(index.cell, []).append(index)
        return found


NO_INDICES = Indices()


def cells_covering(chart: Chart, cell: Cell) -> list[Cell]:
    """Return the cells whose indices apply to this one, in order: its own, then a pair's total.

    A longer or a free hand takes the plain row's only if the chart prints no row for it.
    """
    row, cells = cell.row, [cell, chart.printed(cell)]
    if row.kind is Kind.PAIR:
        kind, total = (Kind.SOFT, 12) if row.value == ACE else (Kind.HARD, 2 * row.value)
        cells.append(Cell(Row(kind, total, free=row.free), cell.up))
    return list(dict.fromkeys(cells))


def _in_force(indices: Sequence[Index], count: int) -> Index | None:
    """Return the highest of these indices that the count reaches, or else the lowest."""
    reached = [index for index in indices if index.index <= count]
    return reached[-1] if reached else indices[0] if indices else None


def _ruling(index: Index, count: int, without: Ruling) -> Ruling:
    """An index that says no to a play leaves the rest to any index for the play that it names."""
    said = index.at(count)
    if said is Action.DECLINE:
        return Ruling(without.action, without.by or index)
    passed_on = said is not index.settles and without.by and said in without.by.actions
    return without if passed_on and without.action is not said else Ruling(said, index)
