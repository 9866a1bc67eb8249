"""The basic-strategy chart ranks the plays for each hand against each upcard."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..engine.cards import ACE, UPCARDS
from ..engine.hand import FREE_BET, ONE_BET, Action, Shape, is_charlie
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from .hands import Floats
from .plays import LETTERS as LETTERS
from .plays import Plays
from .rows import MAIN_ROWS, Cell, Kind, Row, row_of
from .values import HandValues

_JUST_STAND = Plays([Action.STAND])
_ACES, _SOFT_ACE = Shape.of((ACE, ACE)), 11
_BLACKJACK_ROW = Row(Kind.SOFT, 21)


@dataclass(eq=False)
class Chart:
    """A cell's values are means over the shortest hands that make it, weighted by chance."""

    rulebook: Rulebook
    index: Mapping[Row, int]
    values: Floats  # [row, up, play]; NaN where the play is not allowed
    dealer: Floats  # [row, up, outcome]
    chances: Floats  # [row, up]: the chance of being dealt those hands and that upcard

    def __post_init__(self) -> None:
        """Work out every cell once, in the worker: the window asks for all in every frame."""
        rows = dict.fromkeys([*MAIN_ROWS, *self.index])
        cells = [Cell(row, up) for row in rows for up in UPCARDS]
        self._families = {each._replace(value=0) for row in rows for each in row.lineage}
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
        """Return every play, best first. A cell that the shoe cannot deal just stands.

        Raises KeyError for a sort of row that this game lacks, such as another game's free hand.
        """
        if ranking := self._rankings.get(cell):
            return ranking
        if not self._has_family(cell.row):
            raise KeyError(f"this game has no row for {cell.row}")
        return _JUST_STAND

    def plays(self, cell: Cell) -> Plays:
        """Return the ranking as it is printed, up to the first hit or stand."""
        return self.ranking(cell).as_printed

    def instead_of_hit(self, cell: Cell) -> Plays:
        """Return what a split ace that may not hit prefers to standing. No cell shows this."""
        ranking, row = self.ranking(cell), cell.row
        second = row.value - _SOFT_ACE if row.kind is Kind.SOFT and not row.cards else 0
        second = ACE if (row.kind, row.value) == (Kind.PAIR, ACE) else second
        if not second or Action.HIT not in ranking:
            return Plays()
        hand = Shape.of((ACE, second), 2, FREE_BET if row.free else ONE_BET)
        allowed = self.rulebook.plays(hand, cell.up)
        if Action.HIT in allowed or Action.SPLIT not in self.rulebook.plays(_ACES, cell.up):
            return Plays()
        after = ranking[ranking.index(Action.HIT) + 1 : ranking.index(Action.STAND)]
        return Plays(after).among(allowed)

    def completed(self, cell: Cell, plays: Plays) -> Plays:
        """Extend any chart's plays that end in a hit with this chart's `instead_of_hit`."""
        if plays[-1:] != (Action.HIT,):
            return plays
        return Plays(dict.fromkeys([*plays, *self.instead_of_hit(cell)]))

    def to_learn(self, cell: Cell) -> Plays:
        """Return the cell's play, and the fallback that longer hands need."""
        plays = self._for_row(cell.row, self.printed(cell))
        return Plays(dict.fromkeys([plays[0], plays[0 if cell.row.kind is Kind.PAIR else -1]]))

    def text(self, cell: Cell) -> str:
        """Return `H`, `Dh`, `Rph` and so on, or `-` for a long hand that cannot be dealt."""
        return self._texts[cell]

    def answer(self, cell: Cell) -> str:
        """Return `to_learn` as the text that is shown and stored."""
        return self._answers.get(cell) or str(self.to_learn(cell))

    def cell_of(self, hand: Shape, up: int) -> Cell:
        return Cell(row_of(self.rulebook, hand), up)

    def cell_asked(self, hand: Shape, up: int, legal: Collection[Action]) -> Cell:
        """Return the printed cell that a decision tests. A pair that the chart splits, but that
        cannot be split, is a question about its total."""
        cell = self.printed(self.cell_of(hand, up))
        if Action.SPLIT in legal or Action.SPLIT not in self.plays(cell):
            return cell
        as_total = hand._replace(pair=0)
        total = self.printed(self.cell_of(as_total, up))
        same_play = self.play(as_total, up, legal) is self.play(hand, up, legal)
        return total if same_play and total.row in self._printed else cell

    def play(self, hand: Shape, up: int, legal: Collection[Action]) -> Action:
        return next(action for action in self.ranking(self.cell_of(hand, up)) if action in legal)

    def printed(self, cell: Cell) -> Cell:
        """Return the cell's place on the printed chart, which omits rows that add nothing."""
        lineage = self.own_row(cell.row).lineage
        return Cell(next((row for row in lineage if row in self._printed), lineage[-1]), cell.up)

    def is_exception(self, cell: Cell) -> bool:
        """Return True if an extra row's play differs from that of the row that it refines."""
        ranking, plain = self.ranking(cell), Cell(cell.row.plain, cell.up)
        usual = _JUST_STAND if plain == cell else self.ranking(self.printed(plain))
        return ranking[0] is not usual.among(ranking)[0]

    def own_row(self, row: Row) -> Row:
        """Return this game's row for another's, which may count cards as `6` rather than `6+`."""
        return row_of(self.rulebook, row.shortest_hand) if row.cards else row

    def has(self, row: Row) -> bool:
        """Return True if this game ever asks about the hands of a row, which may be any game's."""
        if row.cards and is_charlie(self.rules, row.shortest_hand):
            return False
        own = self.own_row(row)
        return self._has_family(own) and not self._printed.isdisjoint(own.lineage)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        """Return the main rows, then those that the rules add: rescues, long and free hands."""
        extra = filter(self._adds_something, self.index)
        return (*MAIN_ROWS, *sorted(extra, key=_printed_order))

    @cached_property
    def cells(self) -> list[Cell]:
        return [Cell(row, up) for row in self.rows for up in UPCARDS]

    def sections(self) -> dict[str, list[Row]]:
        sections: dict[str, list[Row]] = {}
        for row in self.rows:
            sections.setdefault(row.section, []).append(row)
        return sections

    def differences(self, other: "Chart") -> list[Cell]:
        """Return the cells that both games have, and play differently."""
        rows = (row for row in rows_of_all([self, other]) if self.has(row) and other.has(row))
        cells = (Cell(row, up) for row in rows for up in UPCARDS)
        return [cell for cell in cells if self.answer(cell) != other.answer(cell)]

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

    def _has_family(self, row: Row) -> bool:
        return row._replace(value=0) in self._families

    def _text(self, cell: Cell) -> str:
        return "-" if cell.row.cards and not self.chance(cell) else str(self.plays(cell))

    def _for_row(self, row: Row, cell: Cell) -> Plays:
        """Return a cell's plays, less those that a hand of this row has too many cards for."""
        if not row.cards or row == cell.row:
            return self.plays(cell)
        allowed = self.rulebook.plays(row.shortest_hand, cell.up)
        return self.ranking(cell).among(allowed).as_printed

    def _adds_something(self, row: Row) -> bool:
        if row._replace(free=False) in MAIN_ROWS and row.kind is not Kind.PAIR:
            return row.free  # a free hand's totals are a chart of their own
        cells = [cell for up in UPCARDS if len(self.ranking(cell := Cell(row, up))) > 1]
        if row == row.plain:
            return row.kind is Kind.RESCUE and bool(cells)
        return any(self.plays(c) != self._for_row(row, Cell(row.plain, c.up)) for c in cells)


def rows_of_all(charts: Sequence[Chart]) -> list[Row]:
    """Return the charts' printed rows, with long hands told apart as finely as in any of them."""
    longest = max((row.cards for chart in charts for row in chart.index), default=0)
    lengths = {(row.kind, row.value, row.cards) for chart in charts for row in chart.index}

    def told_apart(row: Row) -> Iterator[Row]:
        yield row._replace(or_more=0 < row.cards == longest)
        for cards in range(row.cards + 1, longest + 1) if row.or_more else ():
            if (row.kind, row.value, cards) in lengths:
                yield row._replace(cards=cards, or_more=cards == longest)

    rows = (each for chart in charts for row in chart.rows for each in told_apart(row))
    return list(dict.fromkeys(rows))


def _printed_order(row: Row) -> tuple[int, ...]:
    value = UPCARDS.index(row.value) if row.kind is Kind.PAIR else row.value
    return row.free, row.cards, list(Kind).index(row.kind), value
