"""A chart that the user has, and where it departs from basic strategy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine.cards import ACE, UPCARDS, value_name
from ..engine.hand import Action
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from .chart import Chart
from .notation import hand_name
from .plays import Plays
from .rows import Cell, Kind, Row

_HIT, _STAND = Plays([Action.HIT]), Plays([Action.STAND])
# What a hand of the same total cannot do: as dealt, after a split, and with a third card.
_CLOSED = ((), (Action.SURRENDER,), (Action.SURRENDER, Action.DOUBLE))


class Entry(NamedTuple):
    """One cell as written. A pair's plays that end in no hit or stand go on as its total's."""

    plays: Plays
    only_with_das: bool = False  # whether it splits only where a split hand may double


@dataclass(frozen=True)
class OwnChart:
    """As it is written, so it can be taken to any table."""

    entries: tuple[tuple[Cell, Entry], ...]
    surrenders: frozenset[Cell] = frozenset()  # from a table of their own, and tried first
    notes: tuple[str, ...] = ()  # what was taken for granted in reading it

    def __hash__(self) -> int:
        """It is part of a job, which is looked up several times in each frame."""
        return hash((len(self.entries), self.surrenders))

    def at(self, rules: Rules) -> dict[Cell, Plays]:
        """What its reader does at this table."""
        found: dict[Cell, Plays] = {}
        das = Rulebook(rules).doubles_after_a_split
        for cell, entry in sorted(self.entries, key=lambda each: each[0].row.kind is Kind.PAIR):
            plays = [Action.SURRENDER] * (cell in self.surrenders) + list(entry.plays)
            if entry.only_with_das and not das:
                plays.remove(Action.SPLIT)
            if cell.row.kind is Kind.PAIR:
                plays += plays_in(found, Cell(_total_of(cell.row), cell.up), _HIT)
            found[cell] = Plays(dict.fromkeys(plays)).as_printed
        return found

    def notes_for(self, basic: Chart) -> list[str]:
        """With what this table asks that the chart does not say, and the reverse."""
        notes, rows = list(self.notes), {cell.row for cell, _ in self.entries}
        if not basic.rulebook.doubles_after_a_split and any(
            e.only_with_das for _, e in self.entries
        ):
            notes.append(
                "This table has no doubling after a split, so Ph and Y/N are read as no split."
            )
        lacking = {row for row in basic.rows if row not in rows}
        for applies, note in (
            (any(r.free for r in lacking), "A free hand with no row is played as any other."),
            (any(r.cards for r in lacking), "A longer hand with no row is played by its total."),
            (any(r.kind is Kind.RESCUE for r in lacking), "A doubled hand with no row stands."),
        ):
            notes += [note] * applies
        extra = [r for r in rows if r.cards or r.free or r.kind is Kind.RESCUE]
        used = (r for r in extra if any(len(basic.ranking(Cell(r, up))) > 1 for up in UPCARDS))
        if unused := sorted({row.section for row in extra} - {row.section for row in used}):
            notes.append(f"These sections do not apply at this table: {'; '.join(unused)}.")
        return notes


class Difference(NamedTuple):
    """A cell that is played otherwise than in basic strategy."""

    cell: Cell
    yours: Action
    best: Action
    instead_of: Action | None = None  # the first play, if only its fallback differs
    cost_percent: float = 0  # what this change alone adds to the house edge of basic strategy

    @property
    def where(self) -> str:
        """`Soft 18 v 3, if you cannot double`."""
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
    """A missing cell is played as the plainer row that it refines."""
    rows = cell.row, cell.row.plain, cell.row.plain.plain
    return next((chart[each] for row in rows if (each := Cell(row, cell.up)) in chart), otherwise)


def differences(own: Mapping[Cell, Plays], basic: Chart) -> Iterator[Difference]:
    """Unpriced. The fallback of a split is not compared, since no printed chart shows it."""
    rows = dict.fromkeys([*basic.rows, *(cell.row for cell in own)])
    for cell in (Cell(row, up) for row in rows for up in UPCARDS):
        ranking, yours = basic.ranking(cell), Plays([*plays_in(own, cell), Action.STAND])
        for closed in _CLOSED[: 1 if cell.row.kind is Kind.PAIR else None]:
            allowed = set(ranking).difference(closed)
            chosen, best = yours.among(allowed)[0], ranking.among(allowed)[0]
            if chosen is not best:
                yield Difference(cell, chosen, best, ranking[0] if closed else None)
                break


def _total_of(pair: Row) -> Row:
    if pair.value == ACE:
        return pair._replace(kind=Kind.SOFT, value=12)
    return pair._replace(kind=Kind.HARD, value=2 * pair.value)
