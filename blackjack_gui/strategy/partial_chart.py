"""Model a player who knows part of a chart, and list the rules that they have yet to learn."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, groupby

from ..engine.cards import TEN, UPCARDS
from ..engine.hand import FREE_BET, ONE_BET, PLAYS, Action, Shape
from ..engine.settlement import DEALER_STANDS_ON
from .chart import Chart
from .clauses import EXTRAS, Clause, Upcards, clauses_of, family_of, upcards_for
from .plays import Plays
from .rows import Cell, Kind, Row

PlayRule = tuple[Clause, ...]  # what is learnt at one time
_Known = Mapping[Cell, Collection[Action]]


class Pupil:
    """A pupil seeks a rule in a hand's own row, then in plainer rows, then mimics the dealer."""

    def __init__(self, chart: Chart) -> None:
        self._chart, self._known = chart, dict[Cell, Collection[Action]]()
        self._lineage = {row: _lineage(row) for row in dict.fromkeys([*chart.index, *chart.rows])}
        self._descendants: dict[Row, list[Row]] = defaultdict(list)
        for row, lineage in self._lineage.items():
            for each in lineage:
                self._descendants[each].append(row)
        self._choices = cache(self._find_choices)
        cells = (Cell(row, up) for row in self._lineage for up in UPCARDS)
        self.plays = {cell: self._plays(cell, {}) for cell in cells}

    def changes(self, clauses: Iterable[Clause]) -> dict[Cell, Plays]:
        """Return the new plays of the cells that learning these clauses would affect."""
        clauses = list(clauses)
        known = self._with(clauses)
        named = (cell for clause in clauses for cell in clause.cells)
        cells = {Cell(row, cell.up) for cell in named for row in self._descendants[cell.row]}
        return {cell: self._plays(cell, known) for cell in cells}

    def learn(self, clauses: Sequence[Clause]) -> None:
        self.plays, self._known = self.plays | self.changes(clauses), self._with(clauses)

    def is_right(self, cell: Cell, plays: Plays) -> bool:
        """Return True if these plays come to the same as the chart's for all the cell's hands."""
        ranking = self._chart.ranking(cell)
        return not self._chart.chance(cell) or all(
            _first(plays, allowed) is _first(ranking, allowed) for allowed in self._choices(cell)
        )

    def to_learn(self) -> list[PlayRule]:
        """Return rules that are each true of the chart, and together make all of it."""
        needed, rules = self._needed(), list[PlayRule]()
        for family, group in groupby(self._chart.rows, family_of):
            rows = list(group)
            for action in PLAYS:
                ups_of = {}
                for row in rows:
                    ups = {up for up in UPCARDS if action in needed.get(Cell(row, up), ())}
                    # A main row's rule is said whole; the others list only their exceptions.
                    if ups and family == family.plain and _is_usual(family.kind, action):
                        ups.update(upcards_for(self._chart, row, action))
                    if ups:
                        ups_of[row] = tuple(up for up in UPCARDS if up in ups)
                rules += _paired(clauses_of(self._chart, action, ups_of))
        return rules + list(self._for_unnamed_pairs(rules))

    def _for_unnamed_pairs(self, rules: Sequence[PlayRule]) -> Iterator[PlayRule]:
        """Yield rules for the pairs that play as their totals do, but not as the dealer does.

        They gain nothing, but nobody who holds a pair should have to guess that it is not split.
        """
        chart, known = self._chart, self._with(clause for rule in rules for clause in rule)
        firsts: dict[Action, dict[Row, Upcards]] = defaultdict(dict)
        splits: dict[Row, Upcards] = {}
        for cell in (Cell(Row(Kind.PAIR, value), up) for value in UPCARDS for up in UPCARDS):
            if Action.SPLIT not in chart.ranking(cell):
                continue
            (first, *others), named = chart.plays(cell), known.get(cell, ())
            if first not in (*named, self._plays(cell, {})[0]):
                firsts[first][cell.row] = (*firsts[first].get(cell.row, ()), cell.up)
            if Action.SPLIT in others and Action.SPLIT not in named:
                splits[cell.row] = (*splits.get(cell.row, ()), cell.up)
        fallbacks = clauses_of(chart, Action.SPLIT, splits)
        for action, ups_of in firsts.items():
            for clause in clauses_of(chart, action, ups_of):
                own = [each for each in fallbacks if set(each.cells) <= set(clause.cells)]
                fallbacks = [each for each in fallbacks if each not in own]
                yield (clause, *own)
        yield from _paired(fallbacks)

    def _needed(self) -> _Known:
        """Return the fewest plays to know in each cell, once the plainer rows are known."""
        needed: dict[Cell, Collection[Action]] = {}
        for row in sorted(self._chart.rows, key=lambda row: len(self._lineage[row])):
            for cell in (Cell(row, up) for up in UPCARDS):
                plays = self._chart.plays(cell)
                for some in (s for n in range(len(plays) + 1) for s in combinations(plays, n)):
                    needed[cell] = some
                    if self.is_right(cell, self._plays(cell, needed)):
                        break
        return needed

    def _with(self, clauses: Iterable[Clause]) -> dict[Cell, Collection[Action]]:
        known = dict(self._known)
        for clause in clauses:
            for cell in clause.cells:
                known[cell] = (*known.get(cell, ()), clause.action)
        return known

    def _plays(self, cell: Cell, known: _Known) -> Plays:
        lineage = self._lineage[cell.row]
        hits = cell.row.kind is not Kind.RESCUE and lineage[-1].value < DEALER_STANDS_ON
        plays = [Action.HIT if hits else Action.STAND]
        for row in reversed(lineage):
            if own := known.get(each := Cell(row, cell.up)):
                # A rule to hit or stand leaves alone the plays that the chart puts before it.
                kept = [] if all(play in EXTRAS for play in own) else plays
                plays = [p for p in self._chart.plays(each) if p in own or p in kept] + plays
        return self._chart.completed(cell, Plays(dict.fromkeys(plays)).as_printed)

    def _find_choices(self, cell: Cell) -> set[tuple[Action, ...]]:
        """Return each set of plays that a hand of this cell may have open to it."""
        chart, row = self._chart, cell.row
        if row.kind is Kind.RESCUE:
            return {chart.ranking(cell)}
        stake, most = FREE_BET if row.free else ONE_BET, chart.rules.max_hands
        if row.kind is Kind.PAIR:
            splits = chart.ranking(Cell(row._replace(free=False), cell.up))[0] is Action.SPLIT
            counts = [2 if row.free else 1, *[most] * splits]
            hands = [Shape.of((row.value, row.value), count, stake) for count in counts]
        else:
            hand = row.shortest_hand
            split = hand._replace(split_from=TEN, hands=2)
            hands = [split, split._replace(cards=row.cards or 3), *[hand] * (not row.free)]
        return {chart.rulebook.choices(hand, cell.up) for hand in hands}


def _lineage(row: Row) -> tuple[Row, ...]:
    """Return the rows whose rules a hand may follow, the nearest first."""
    return row.lineage + _lineage(row.as_total) if row.kind is Kind.PAIR else row.lineage


def _first(plays: Sequence[Action], allowed: Collection[Action]) -> Action:
    return next((play for play in plays if play in allowed), Action.STAND)


def _is_usual(kind: Kind, action: Action) -> bool:
    return kind is not Kind.PAIR or action is Action.SPLIT


def _paired(clauses: list[Clause]) -> Iterator[PlayRule]:
    """Join clauses two to a rule at most: the widest with its most similar neighbour."""
    left = sorted(clauses, key=lambda clause: (-len(clause.ups), -clause.rows[0].value))
    while left:
        first = left.pop(0)
        second = max(
            (clause for clause in left if _go_together(first, clause)),
            key=lambda clause: len(set(clause.ups) & set(first.ups)),
            default=None,
        )
        if second:
            left.remove(second)
        yield (first, second) if second else (first,)


def _go_together(one: Clause, other: Clause) -> bool:
    if one.fallback != other.fallback:
        return False
    gaps = (abs(a.value - b.value) for a in one.rows for b in other.rows)
    return one.rows[0].kind is Kind.PAIR or min(gaps) == 1
