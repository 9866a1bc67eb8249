"""A clause is a block of the chart that one sentence covers: `Stand on hard 13 against 2 to 6`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..engine.cards import ACE, UPCARDS, a_value, value_plural
from ..engine.hand import PLAYS, Action
from ..engine.settlement import DEALER_STANDS_ON
from .chart import Chart
from .rows import MAIN_ROWS, Cell, Kind, Row

EXTRAS = (Action.DOUBLE, Action.SPLIT, Action.SURRENDER)  # plays that a hand may be denied
DOING = {
    Action.STAND: "standing",
    Action.HIT: "hitting",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "playing on",
}
_FEW = 4
Upcards = tuple[int, ...]  # in the chart's order


class Clause(NamedTuple):
    action: Action
    rows: tuple[Row, ...]  # of one family, and neighbours unless they are pairs
    ups: Upcards
    unless: tuple[Action, ...] = ()  # plays that the chart puts first in some of these cells
    fallback: bool = False  # whether to say it of a hand that is denied those plays
    departing: tuple[Row, ...] = ()  # rows for free or longer hands that it is not true of

    @property
    def cells(self) -> list[Cell]:
        return [Cell(row, up) for row in self.rows for up in self.ups]

    @property
    def key(self) -> str:
        """Return the clause's name in stored data, which is the same wherever it is taught."""
        row, values = self.rows[0], ",".join(str(row.value) for row in self.rows)
        family = f"{'free-' * row.free}{row.kind.value} {row.length}"
        return f"{self.action.value} {family} {values} {','.join(map(str, self.ups))}"

    def __str__(self) -> str:
        return in_words([self])


def family_of(row: Row) -> Row:
    """Return the row without its value, which is the same for a whole section of the chart."""
    return row._replace(value=0)


def upcards_for(chart: Chart, row: Row, action: Action, denied: Collection[Action] = ()) -> Upcards:
    """Return the upcards where the row makes this play. Hit and stand compete only together."""
    passed_over = denied if action in EXTRAS else EXTRAS
    return tuple(
        up
        for up in UPCARDS
        if chart.chance(cell := Cell(row, up))
        and action is next(play for play in chart.ranking(cell) if play not in passed_over)
    )


def clauses_of(chart: Chart, action: Action, ups_of: Mapping[Row, Upcards]) -> list[Clause]:
    """Group the rows of one family, in order, into clauses that have the same upcards."""
    clauses = [_clause(chart, action, run, ups_of[run[0]]) for run in _runs(ups_of)]
    # Later rules refine earlier ones, so only one that sounds absolute needs to say so.
    return [qualified(chart, each) if each.ups == UPCARDS else each for each in clauses]


def clause_for(chart: Chart, row: Row, action: Action, denied: Collection[Action] = ()) -> Clause:
    """Return the clause for a play in this row and like neighbours. It may have no upcards."""
    family = family_of(row)
    rows = [each for each in chart.rows if family_of(each) == family]
    if row not in rows or (row.kind is Kind.PAIR and action is not Action.SPLIT):
        rows = [row]
    ups_of = {each: upcards_for(chart, each, action, denied) for each in rows}
    ups = ups_of[row]
    own = _clause(chart, action, [row], ups).unless

    def is_like(other: Row) -> bool:
        """Return True if the row brings no exception of its own into the sentence."""
        if not ups:
            return not any(action in chart.plays(Cell(other, up)) for up in UPCARDS)
        return set(_clause(chart, action, [other], ups).unless) <= set(own)

    alike = {each: ups for each in rows if each == row or (ups_of[each] == ups and is_like(each))}
    return _clause(chart, action, next(run for run in _runs(alike) if row in run), ups)


def qualified(chart: Chart, clause: Clause, *, only: bool = False) -> Clause:
    """Add the free or longer rows that contradict the clause at its upcards, or if `only`, any."""
    action, ups = clause.action, [up for up in UPCARDS if only or up in clause.ups]

    def departs(row: Row) -> bool:
        made = upcards_for(chart, row, action, clause.unless)
        open_to = (
            up for up in ups if len(plays := chart.ranking(Cell(row, up))) > 1 and action in plays
        )
        return any((up in made) != (up in clause.ups) for up in open_to)

    refining = (
        row
        for row in chart.rows
        if row != row.plain and {row.plain, row.plain.plain} & set(clause.rows)
    )
    return clause._replace(departing=tuple(filter(departs, refining)))


def plays_before(chart: Chart, cell: Cell, action: Action) -> Sequence[Action]:
    ranking = chart.ranking(cell)
    return ranking[: ranking.index(action)] if action in ranking else ()


def in_words(clauses: Sequence[Clause], *, only: bool = False) -> str:
    """Return one sentence for clauses of one play and family. `only` stresses where it ends."""
    first, *others = clauses
    verb = verb_of(first.action)
    if others:
        parts = [f"{hands_named(c.rows, bare=c is not first)} {against(c.ups)}" for c in clauses]
        joint = "; and " if any(len(spans(c.ups)) > 1 for c in clauses[:-1]) else ", and "
        text = f"{verb} {joint.join(parts)}"
    elif len(first.ups) in (0, len(UPCARDS)):
        hands = hands_named(first.rows, "and" if first.ups else "or")
        text = f"{'always ' * (not first.unless) if first.ups else 'never '}{verb} {hands}"
    else:
        text = f"{verb} {hands_named(first.rows)} {'only ' * only}{against(first.ups)}"
    unless = listed([play for play in PLAYS if any(play in c.unless for c in clauses)], "or")
    if unless and all(clause.fallback for clause in clauses):
        text = f"if you cannot {unless}, {text}"
    elif unless:
        text = f"{text}, unless you {unless}"
    if others_differ := _departing_hands(clauses):
        text += f"; {others_differ} differ" if unless else f", except for {others_differ}"
    text = f"{_occasion(first.rows[0])}{text}."
    return text[0].upper() + text[1:]


def title_of(clauses: Sequence[Clause]) -> str:
    """Return a title such as `Doubling hard 10 and 11`."""
    rows = [row for clause in clauses for row in clause.rows]
    if rows[0].kind is not Kind.PAIR:
        rows.sort()
    action = clauses[0].action
    text = (
        f"{_occasion(rows[0])}{DOING[action]}{' on' * (action is Action.STAND)} {hands_named(rows)}"
    )
    return text[0].upper() + text[1:]


def verb_of(action: Action) -> str:
    return "stand on" if action is Action.STAND else action.value


def against(ups: Upcards) -> str:
    """Return a phrase such as `against 2 to 6, 8 and 9`."""
    if len(ups) == len(UPCARDS):
        return "against anything"
    if len(ups) == 1:
        return f"against {a_value(ups[0])}"
    return f"against {listed(spans(ups))}"


def spans(ups: Upcards) -> list[str]:
    found = []
    for _, run in groupby(enumerate(ups), key=lambda pair: UPCARDS.index(pair[1]) - pair[0]):
        names = ["ace" if up == ACE else str(up) for _, up in run]
        found += [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names
    return found


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = [*words] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def _runs(ups_of: Mapping[Row, Upcards]) -> list[list[Row]]:
    runs: list[list[Row]] = []
    for row, ups in ups_of.items():
        alike = (run for run in runs if ups_of[run[-1]] == ups)
        run = next((r for r in alike if row.kind is Kind.PAIR or r[-1].value + 1 == row.value), [])
        if not run:
            runs.append(run)
        run.append(row)
    return runs


def _clause(chart: Chart, action: Action, rows: Sequence[Row], ups: Upcards) -> Clause:
    before = [plays_before(chart, Cell(row, up), action) for row in rows for up in ups]
    unless = tuple(play for play in EXTRAS if any(play in plays for plays in before))
    return Clause(action, tuple(rows), ups, unless, fallback=bool(unless) and all(before))


def _departing_hands(clauses: Sequence[Clause]) -> str:
    kinds = {"longer" if row.cards else "free" for clause in clauses for row in clause.departing}
    return f"some {listed(sorted(kinds))} hands" if kinds else ""


def _occasion(row: Row) -> str:
    if row.kind is Kind.RESCUE:
        return f"after doubling{' with a free bet' * row.free}, "
    parts = ["on a free hand"] * row.free
    parts += [f"with {row.cards}{' or more' * row.or_more} cards"] * bool(row.cards)
    return f"{' '.join(parts)}, " if parts else ""


def hands_named(rows: Sequence[Row], joint: str = "and", *, bare: bool = False) -> str:
    kind, low, high = rows[0].kind, rows[0].value, rows[-1].value
    if kind is Kind.PAIR:
        values = sorted(row.value for row in rows)
        others = [value_plural(value) for value in sorted(UPCARDS) if value not in values]
        if len(others) < _FEW:
            return f"any pair{' but ' * bool(others)}{listed(others)}"
        return listed(map(value_plural, values), joint)
    lowest = kind is Kind.RESCUE and low < DEALER_STANDS_ON
    if lowest or (rows[0] == MAIN_ROWS[0] and low < high < 21):
        totals = f"{high} or less"
    elif len(rows) > 2:
        totals = f"{low} or more" if high == 21 else f"{low} to {high}"
    else:
        totals = listed((row.label for row in rows), joint)
    return totals if bare or kind is Kind.RESCUE else f"{kind} {totals}"
