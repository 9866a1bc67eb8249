"""Hold a chart that the user supplies, and find where it departs from basic strategy."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine.cards import UPCARDS, value_name
from ..engine.hand import Action
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from .chart import Chart
from .notation import hand_name, split_ace_notes
from .plays import Plays
from .rows import MAIN_ROWS, Cell, Kind, Row, row_of

_HIT, _STAND = Plays([Action.HIT]), Plays([Action.STAND])
# What a hand of the same total cannot do: as dealt, after a split, and with a third card.
_CLOSED = ((), (Action.SURRENDER,), (Action.SURRENDER, Action.DOUBLE))


class WrittenCell(NamedTuple):
    """If a pair's written plays end in no hit or stand, its total's plays follow them."""

    plays: Plays
    only_with_das: bool = False  # whether it splits only where a split hand may double


@dataclass(frozen=True)
class OwnChart:
    """The chart is kept as it was written, so that it can be taken to any table."""

    entries: tuple[tuple[Cell, WrittenCell], ...]
    surrenders: frozenset[Cell] = frozenset()  # from a table of their own, and tried first
    notes: tuple[str, ...] = ()  # what was taken for granted in reading it

    def __hash__(self) -> int:
        """Hash cheaply: the chart is part of a job, which is looked up often in each frame."""
        return hash((len(self.entries), self.surrenders))

    def at(self, rules: Rules) -> dict[Cell, Plays]:
        """Return what the chart's reader does at this table, in the rows of the table's chart."""
        found: dict[Cell, Plays] = {}
        rulebook = Rulebook(rules)
        for cell, entry in sorted(self.entries, key=lambda each: _reading_order(each[0].row)):
            plays = [Action.SURRENDER] * (cell in self.surrenders) + list(entry.plays)
            if entry.only_with_das and not rulebook.doubles_after_a_split:
                plays.remove(Action.SPLIT)
            if cell.row.kind is Kind.PAIR:
                plays += plays_in(found, Cell(cell.row.as_total, cell.up), _HIT)
            for row in _rows_at(rulebook, cell.row):
                found[Cell(row, cell.up)] = Plays(dict.fromkeys(plays)).as_printed
        return found

    def notes_for(self, basic: Chart) -> list[str]:
        """Return the notes, adding what the table needs that the chart lacks, and the reverse."""
        notes = list(self.notes)
        rows = {cell.row: _rows_at(basic.rulebook, cell.row) for cell, _ in self.entries}
        das = basic.rulebook.doubles_after_a_split
        if not das and any(entry.only_with_das for _, entry in self.entries):
            notes.append(
                "This table has no doubling after a split, so Ph and Y/N are read as no split."
            )
        lacking = set(basic.rows).difference(*rows.values())
        for applies, note in (
            (any(r.free for r in lacking), "A free hand with no row is played as any other."),
            (any(r.cards for r in lacking), "A longer hand with no row is played by its total."),
            (any(r.kind is Kind.RESCUE for r in lacking), "A doubled hand with no row stands."),
            (
                any(own.or_more > row.or_more for row in rows for own in rows[row]),
                "The row for the most cards that this table counts is used for longer hands too.",
            ),
        ):
            notes += [note] * applies
        if split_ace_notes(basic):
            notes.append(
                "Split aces cannot hit at this table, so where the chart says to hit, "
                "they are doubled if basic strategy then doubles."
            )
        extra = [r for r in rows if r.cards or r.free or r.kind is Kind.RESCUE]
        used = (row for row in extra if any(map(basic.has, rows[row])))
        if unused := sorted({row.section for row in extra} - {row.section for row in used}):
            notes.append(f"These sections do not apply at this table: {'; '.join(unused)}.")
        return notes


class Difference(NamedTuple):
    cell: Cell
    yours: Action
    best: Action
    instead_of: Action | None = None  # the first play, if only its fallback differs
    cost_percent: float = 0  # what this change alone adds to the house edge of basic strategy

    @property
    def is_plain_to_see(self) -> bool:
        """Return True if the difference is in the first play of a cell of the main chart."""
        return self.cell.row in MAIN_ROWS and not self.instead_of

    @property
    def where(self) -> str:
        """Return a phrase such as `Soft 18 v 3, if you cannot double`."""
        return self.cell.short + (f", if you cannot {self.instead_of}" if self.instead_of else "")

    def as_dict(self) -> dict[str, Any]:
        return {
            "hand": hand_name(self.cell.row),
            "up": value_name(self.cell.up),
            "yours": self.yours,
            "best": self.best,
            "cost_percent": self.cost_percent,
            "instead_of": self.instead_of,
        }


def plays_in(chart: Mapping[Cell, Plays], cell: Cell, otherwise: Plays = _STAND) -> Plays:
    """Return a cell's plays. A missing cell is played as the plainer row that it refines."""
    cells = (Cell(row, cell.up) for row in cell.row.lineage)
    return next((chart[each] for each in cells if each in chart), otherwise)


def followed(own: Mapping[Cell, Plays], basic: Chart) -> dict[Cell, Plays]:
    """Return what the chart's reader does in every cell of the game, split aces included."""
    cells = (Cell(row, up) for row in basic.index for up in UPCARDS)
    return {cell: basic.completed(cell, plays_in(own, cell)) for cell in cells}


def followers(own: Mapping[Cell, Plays], basic: Chart) -> dict[Row, list[Row]]:
    """Map each row of either chart to the game's rows that are played by it, itself included."""
    written, found = {*basic.rows, *(cell.row for cell in own)}, defaultdict(list)
    for row in basic.index:
        found[next((each for each in row.lineage if each in written), row)].append(row)
    return found


def differences(own: Mapping[Cell, Plays], basic: Chart) -> Iterator[Difference]:
    """Yield the differences, unpriced. A split's fallback is skipped, as no chart prints it."""
    rows = dict.fromkeys([*basic.rows, *(cell.row for cell in own if basic.has(cell.row))])
    for cell in (Cell(row, up) for row in rows for up in UPCARDS):
        ranking, yours = basic.ranking(cell), Plays([*plays_in(own, cell), Action.STAND])
        for closed in _CLOSED[: 1 if cell.row.kind is Kind.PAIR else None]:
            allowed = set(ranking).difference(closed)
            chosen, best = yours.among(allowed)[0], ranking.among(allowed)[0]
            if chosen is not best:
                yield Difference(cell, chosen, best, ranking[0] if closed else None)
                break


def _reading_order(row: Row) -> tuple[int, ...]:
    """A pair falls back on its total, and a row for `6` cards overrides one for `5+` or `6+`."""
    return row.kind is Kind.PAIR, row.cards, not row.or_more


def _rows_at(rulebook: Rulebook, row: Row) -> list[Row]:
    """Return the rows that a written one fills at a table, which may count cards otherwise."""
    if not row.cards:
        return [row]
    counted = rulebook.long_hands.cards
    lengths = (n for n in counted if n == row.cards or (row.or_more and n > row.cards))
    return [row_of(rulebook, row.shortest_hand._replace(cards=n)) for n in lengths]
