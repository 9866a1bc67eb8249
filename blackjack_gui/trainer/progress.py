"""What a player's record says about their play."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.rules import Rules
from ..strategy.rows import Cell
from .memory import Fact
from .readiness import untaught_percent
from .syllabus import Syllabus
from .tallies import Answers, CellRecord, Results, Tallies

_MENDED = 0.2  # a cell stops being a leak once its recent share of misses is under this
_MOST_POINTS = 400
Edges = Mapping[Rules, float | None]  # in percent, where it is known yet


class Day(NamedTuple):
    day: int  # the date's ordinal
    decisions: int  # unhinted
    correct: int
    seconds: float  # the mean time to answer


class Ledger(NamedTuple):
    """Table play, with its result in cents put down to the house, mistakes, side bets and luck."""

    rounds: int = 0
    net: int = 0
    house: float = 0
    mistakes: float = 0
    side_rounds: int = 0  # that had a side bet
    side_bets: int = 0  # what they won

    @property
    def luck(self) -> int:
        return self.net - round(self.house) - round(self.mistakes) - self.side_bets

    def since(self, earlier: "Ledger") -> "Ledger":
        return Ledger(
            self.rounds - earlier.rounds,
            self.net - earlier.net,
            self.house - earlier.house,
            self.mistakes - earlier.mistakes,
            self.side_rounds - earlier.side_rounds,
            self.side_bets - earlier.side_bets,
        )


class Point(NamedTuple):
    """So far with one bankroll, in cents."""

    rounds: int = 0
    net: int = 0
    expected: float = 0  # with perfect play


@dataclass(frozen=True)
class Skill:
    """A player's record against one table's chart."""

    cells: Mapping[Cell, CellRecord]
    leaks: Mapping[Cell, float]  # the percent of a bet that each costs a round, costliest first
    error_percent: float  # what errors add to the house edge
    unmet_percent: float  # what a beginner would add in the cells never answered
    decisions: int
    coverage: float  # the share of real decisions that fall in the cells answered

    @classmethod
    def of(cls, syllabus: Syllabus, records: Mapping[Fact, CellRecord]) -> "Skill":
        topics = syllabus.topics
        cells = {c: records[c, t.answer] for c, t in topics.items() if (c, t.answer) in records}
        costs = {cell: 100 * topics[cell].frequency * cells[cell].recent_loss for cell in cells}
        leaking = (cell for cell in cells if cells[cell].recent_misses >= _MENDED)
        return cls(
            cells,
            {cell: costs[cell] for cell in sorted(leaking, key=lambda cell: -costs[cell])},
            sum(costs.values()),
            untaught_percent(topic for cell, topic in topics.items() if cell not in cells),
            sum(record.seen for record in cells.values()),
            sum(topics[cell].frequency for cell in cells)
            / sum(t.frequency for t in topics.values()),
        )


def by_day(tallies: Tallies) -> list[Day]:
    sources = defaultdict(list)
    for (day, _), answers in tallies.days.items():
        sources[day].append(answers)
    sums = ((day, Answers(*map(sum, zip(*sources[day], strict=True)))) for day in sorted(sources))
    return [
        Day(day, each.unhinted, each.unhinted_correct, each.millis / 1000 / each.unhinted)
        for day, each in sums
        if each.unhinted
    ]


def ledger_of(tallies: Tallies, edges: Edges, bankroll_id: int | None = None) -> Ledger:
    """Of one bankroll, or of all."""
    games = [(k[1], run) for k, run in tallies.results.items() if bankroll_id in (None, k[0])]
    rounds, net, house = bankroll_curve(games, edges)[-1]
    paid = sum(cents for owner, cents in tallies.mistakes.items() if bankroll_id in (None, owner))
    side = [run for owner, run in tallies.side_bets.items() if bankroll_id in (None, owner)]
    return Ledger(rounds, net, house, -paid, sum(r.rounds for r in side), sum(r.net for r in side))


def bankroll_curve(runs: Sequence[tuple[Rules, Results]], edges: Edges) -> list[Point]:
    """The start, and where each run of rounds left it; thinned if there are many."""
    points, last, edge = [Point()], None, 0.0
    for rules, run in runs:
        if rules is not last:  # hashing rules is slow, and they seldom change
            last, edge = rules, (edges.get(rules) or 0) / 100
        rounds, net, expected = points[-1]
        points.append(Point(rounds + run.rounds, net + run.net, expected - edge * run.wagered))
    return [*points[: -1 : 1 + len(points) // _MOST_POINTS], points[-1]]


def days_in_a_row(days: Collection[int], today: int) -> int:
    """A streak is still alive until today has passed without practice."""
    last = day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last - day
