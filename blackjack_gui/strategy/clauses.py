"""A clause is a block of the chart that one sentence covers, such as `Always split aces.`

Each sentence must be true when read alone. So it names its own play, hands and dealer's cards, and
owns up to any hands among them that are played otherwise.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..engine.cards import ACE, UPCARDS, a_value, value_plural
from ..engine.hand import Action
from ..engine.plurals import listed
from ..engine.settlement import DEALER_STANDS_ON
from .chart import Chart
from .rows import Cell, Kind, Row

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
_OPPOSITE = {Action.HIT: Action.STAND, Action.STAND: Action.HIT}
_LOWEST_ROWS = (Row(Kind.HARD, 5), Row(Kind.SOFT, 13))
Upcards = tuple[int, ...]  # in the chart's order


class Clause(NamedTuple):
    action: Action
    rows: tuple[Row, ...]  # of one family, and neighbours unless they are pairs
    ups: Upcards
    unless: tuple[Action, ...] = ()  # plays that the chart puts first in some of these cells
    fallback: bool = False  # whether it does so in all of them
    departing: tuple[Row, ...] = ()  # rows for pairs, free or longer hands that it is not true of
    # The upcards, in `ups` or not, where a double or a split is second choice, with the first.
    second_to: tuple[tuple[int, Action], ...] = ()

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
    runs = _runs(ups_of)
    return [qualified(chart, _clause(chart, action, run, ups_of[run[0]])) for run in runs]


def clause_for(chart: Chart, row: Row, action: Action, denied: Collection[Action] = ()) -> Clause:
    """Return the clause for a play in this row and like neighbours. It may have no upcards."""
    family = family_of(row)
    rows = [each for each in chart.rows if family_of(each) == family]
    if row not in rows or (row.kind is Kind.PAIR and action is not Action.SPLIT):
        rows = [row]
    ups_of = {each: upcards_for(chart, each, action, denied) for each in rows}
    ups = ups_of[row]
    own = _clause(chart, action, [row], ups).second_to

    def is_like(other: Row) -> bool:
        """Return True if the row brings no exception of its own into the sentence."""
        if action in _OPPOSITE:
            return True
        if not ups:
            return not any(action in chart.plays(Cell(other, up)) for up in UPCARDS)
        return _clause(chart, action, [other], ups).second_to == own

    alike = {each: ups for each in rows if each == row or (ups_of[each] == ups and is_like(each))}
    return _clause(chart, action, next(run for run in _runs(alike) if row in run), ups)


def qualified(chart: Chart, clause: Clause, *, only: bool = False) -> Clause:
    """Add the pairs, free hands and longer hands that contradict the clause as it is worded."""
    action, spare = clause.action, dict(clause.second_to)
    rules_out = _rules_out_opposite(clause, only=only)
    ups = UPCARDS if only and action in EXTRAS else clause.ups

    def departs_at(cell: Cell) -> bool:
        plays = chart.ranking(cell)
        if len(plays) == 1 or action not in plays:
            return False
        if rules_out:
            open_plays = plays if cell.row.kind is Kind.PAIR else plays.among(_OPPOSITE)
            return open_plays[0] is _OPPOSITE[action]
        closed = clause.unless if clause.fallback else (spare.get(cell.up),)
        if clause.fallback and set(closed) <= set(plays) and plays[0] is action:
            return cell.up in clause.ups  # the words promise that another play comes first
        made = next(play for play in plays if play not in closed) is action
        return made != (cell.up in clause.ups or cell.up in spare)

    among = (row for row in chart.rows if row not in clause.rows and _is_among(row, clause.rows))
    departing = (row for row in among if any(departs_at(Cell(row, up)) for up in ups))
    return clause._replace(departing=tuple(departing))


def plays_before(chart: Chart, cell: Cell, action: Action) -> Sequence[Action]:
    ranking = chart.ranking(cell)
    return ranking[: ranking.index(action)] if action in ranking else ()


def in_words(clauses: Sequence[Clause], *, only: bool = False) -> str:
    """Return a sentence for each clause. With `only`, it is worded to rule a wrong play out."""
    sentences, others = [_sentence(clause, only=only) for clause in clauses], _departing(clauses)
    pairs = {row.plain for clause in clauses for row in clause.departing}
    if others == "some pairs" and len(pairs) == 1:
        sentences.append(f"{pairs.pop()} has its own rule")
    elif others and len(clauses) == 1:
        sentences[0] += f", except for {others}"
    elif others:
        sentences.append(f"{others} have their own rules")
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in sentences)


def title_of(clauses: Sequence[Clause]) -> str:
    """Return a title such as `Doubling hard 10 and 11`."""
    rows = list(dict.fromkeys(row for clause in clauses for row in clause.rows))
    if rows[0].kind is not Kind.PAIR:
        rows.sort()
    action = clauses[0].action
    text = (
        f"{_occasion(rows[0])}{DOING[action]}{' on' * (action is Action.STAND)} {hands_named(rows)}"
    )
    return text[0].upper() + text[1:]


def against(ups: Upcards) -> str:
    """Return a phrase such as `against 2 to 6, 8 and 9`."""
    if len(ups) == len(UPCARDS):
        return "against anything"
    if len(ups) == 1:
        return f"against {a_value(ups[0])}"
    return f"against {listed(spans(ups))}"


def against_dealer(ups: Upcards) -> str:
    """Return a phrase such as `against a dealer’s 7 to 10 or ace`."""
    if len(ups) == len(UPCARDS):
        return "against any dealer card"
    names = spans(tuple(up for up in ups if up != ACE)) + ["ace"] * (ACE in ups)
    return f"against a dealer’s {listed(names, 'or')}"


def spans(ups: Upcards) -> list[str]:
    found = []
    for _, run in groupby(enumerate(ups), key=lambda pair: UPCARDS.index(pair[1]) - pair[0]):
        names = ["ace" if up == ACE else str(up) for _, up in run]
        found += [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names
    return found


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
    fallback = bool(unless) and all(before)
    second_to = []
    for up in UPCARDS if action in EXTRAS and ups and not fallback else ():
        firsts = [plays_before(chart, Cell(row, up), action) for row in rows]
        is_second = all(tuple(plays) == (Action.SURRENDER,) for plays in firsts)
        if is_second or (up in ups and any(firsts)):
            second_to.append((up, next(plays[0] for plays in firsts if plays)))
    return Clause(action, tuple(rows), ups, unless, fallback, second_to=tuple(second_to))


def _is_among(row: Row, rows: Sequence[Row]) -> bool:
    """Return True if naming these rows also names the hands of this one."""
    if row.kind is not Kind.PAIR or rows[0].kind is Kind.PAIR:
        return not {*row.lineage, row._replace(free=False)}.isdisjoint(rows)
    total = row.as_total
    is_under = total.plain.kind is rows[0].kind and total.value < rows[0].value
    return not set(total.lineage).isdisjoint(rows) or (is_under and _is_open_below(rows))


def _is_open_below(rows: Sequence[Row]) -> bool:
    return rows[0] in _LOWEST_ROWS and len(rows) > 2 and rows[-1].value < 21


def _rules_out_opposite(clause: Clause, *, only: bool) -> bool:
    """Return True if a clause to hit is said as `never stand`, or the reverse. That stays true of
    the hands that double, split or surrender."""
    is_second_choice = clause.fallback and len(clause.unless) == 1
    return clause.action in _OPPOSITE and (only or bool(clause.unless)) and not is_second_choice


def _sentence(clause: Clause, *, only: bool) -> str:
    action, ups, row = clause.action, clause.ups, clause.rows[0]
    where = "" if len(ups) in (0, len(UPCARDS)) else f" {against_dealer(ups)}"
    if _rules_out_opposite(clause, only=only):
        text = f"never {_verb(_OPPOSITE[action], row)} {_hands(clause.rows, action, 'or')}{where}"
    elif clause.fallback:
        hands = _hands(clause.rows, clause.unless[-1], "or")
        text = f"if you cannot {listed(clause.unless, 'or')} {hands}{where}, {action}"
    elif not ups:
        text = f"never {_verb(action, row)} {_hands(clause.rows, action, 'or')}"
    else:
        play, spare = f"{_verb(action, row)} {_hands(clause.rows, action)}", dict(clause.second_to)
        firm = tuple(up for up in ups if up not in spare) or ups
        is_always = len(firm) == len(UPCARDS)
        text = f"always {play}" if is_always else f"{play} {'only ' * only}{against_dealer(firm)}"
        if spare:
            firsts = listed(dict.fromkeys(spare.values()), "or")
            text += f", and {against(tuple(spare))} if you cannot {firsts}"
    return f"{_occasion(row)}{text}"


def _verb(action: Action, row: Row) -> str:
    if action is Action.SURRENDER and row.kind is Kind.RESCUE:
        return "rescue"
    return "stand on" if action is Action.STAND else action.value


def _hands(rows: Sequence[Row], action: Action, joint: str = "and") -> str:
    """Name the hands. Only after `split` is it plain that `8s` are a pair."""
    hands = hands_named(rows, joint)
    if rows[0] in _LOWEST_ROWS and rows[-1].value == 21:
        return f"a {rows[0].kind} hand"
    if rows[0].kind is not Kind.PAIR or action is Action.SPLIT or hands.startswith("any"):
        return hands
    return f"a pair of {hands_named(rows, 'or')}"


def _departing(clauses: Sequence[Clause]) -> str:
    """Return words such as `some pairs and longer hands`, or none."""
    kinds = set()
    for clause in clauses:
        for row in clause.departing:
            is_pair = row.kind is Kind.PAIR and clause.rows[0].kind is not Kind.PAIR
            kinds.add("pairs" if is_pair else "longer hands" if row.cards else "free hands")
    return f"some {listed(sorted(kinds, reverse=True))}" if kinds else ""


def _occasion(row: Row) -> str:
    if row.kind is Kind.RESCUE:
        return f"after doubling{' with a free bet' * row.free}, "
    parts = ["on a free hand"] * row.free
    parts += [f"holding {row.cards}{' or more' * row.or_more} cards"] * bool(row.cards)
    return f"{' '.join(parts)}, " if parts else ""


def hands_named(rows: Sequence[Row], joint: str = "and") -> str:
    kind, low, high = rows[0].kind, rows[0].value, rows[-1].value
    if kind is Kind.PAIR:
        values = sorted(row.value for row in rows)
        others = [value_plural(value) for value in sorted(UPCARDS) if value not in values]
        if len(others) < _FEW:
            return f"any pair{' but ' * bool(others)}{listed(others)}"
        return listed(map(value_plural, values), joint)
    lowest = kind is Kind.RESCUE and low < DEALER_STANDS_ON
    if lowest or _is_open_below(rows):
        totals = f"{high} or less"
    elif len(rows) > 2:
        totals = f"{low} or more" if high == 21 else f"{low} to {high}"
    else:
        totals = listed((row.label for row in rows), joint)
    return totals if kind is Kind.RESCUE else f"{kind} {totals}"
