"""What a player's record adds up to: results by cause, by day, and along a bankroll."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ...engine.rules import Rules
from ..counting.skills import CountingSkill
from .decisions import Source
from .tallies import Answers, Results, Tallies

_MOST_POINTS = 400
_AT_THE_TABLE = (
    CountingSkill.BETS,
    CountingSkill.INDICES,
    CountingSkill.RUNNING_COUNT,
    CountingSkill.ACES,
)
Edges = Mapping[Rules, float | None]  # in percent, where it is known yet


class Day(NamedTuple):
    day: int  # the date's ordinal
    decisions: int  # unhinted
    correct: int
    seconds: float  # the mean time to answer


class Ledger(NamedTuple):
    """The result of table play in cents, split by cause. What no cause explains is luck."""

    rounds: int = 0
    net: int = 0
    house: float = 0
    mistakes: float = 0  # against the chart
    side_rounds: int = 0  # that had a side bet
    side_bets: int = 0  # what they won
    count_gain: float = 0  # what the count added, had every bet been right
    count_errors: float = 0  # wrong bets and missed indices

    @property
    def luck(self) -> int:
        causes = self.house, self.mistakes, self.side_bets, self.count_gain, self.count_errors
        return self.net - sum(map(round, causes))

    @property
    def has_counting(self) -> bool:
        return bool(self.count_gain or self.count_errors)

    def since(self, earlier: "Ledger") -> "Ledger":
        return Ledger(
            self.rounds - earlier.rounds,
            self.net - earlier.net,
            self.house - earlier.house,
            self.mistakes - earlier.mistakes,
            self.side_rounds - earlier.side_rounds,
            self.side_bets - earlier.side_bets,
            self.count_gain - earlier.count_gain,
            self.count_errors - earlier.count_errors,
        )


class SkillRecord(NamedTuple):
    answers: Answers
    cost: float  # in cents


class BankrollPoint(NamedTuple):
    """A bankroll's running totals after some round, in cents."""

    rounds: int = 0
    net: int = 0
    expected: float = 0  # with perfect play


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
    """Return the ledger of one bankroll or, given none, of them all."""
    games = [(k[1], run) for k, run in tallies.results.items() if bankroll_id in (None, k[0])]
    rounds, net, expected = bankroll_curve(games, edges)[-1]
    gain = sum(run.count_gain for _, run in games)
    paid = sum(cents for owner, cents in tallies.mistakes.items() if bankroll_id in (None, owner))
    side = [run for owner, run in tallies.side_bets.items() if bankroll_id in (None, owner)]
    side_bets = sum(run.rounds for run in side), sum(run.net for run in side)
    errors = sum(c for (owner, _), c in tallies.skill_costs.items() if bankroll_id in (None, owner))
    return Ledger(rounds, net, expected - gain, -paid, *side_bets, gain, -errors)


def counting_at_the_table(tallies: Tallies) -> dict[CountingSkill, SkillRecord]:
    """Return the record, over all bankrolls, of each skill that the table has graded."""
    costs = list(tallies.skill_costs.items())
    return {
        skill: SkillRecord(answers, sum(cents for (_, of), cents in costs if of == skill))
        for skill in _AT_THE_TABLE
        if (answers := tallies.skills.get((skill, Source.TABLE)))
    }


def bankroll_curve(runs: Sequence[tuple[Rules, Results]], edges: Edges) -> list[BankrollPoint]:
    """Return the start and the totals after each run of rounds, thinned if there are many."""
    points, last, edge = [BankrollPoint()], None, 0.0
    for rules, run in runs:
        if rules is not last:  # hashing rules is slow, and they seldom change
            last, edge = rules, (edges.get(rules) or 0) / 100
        rounds, net, expected = points[-1]
        expected += run.count_gain - edge * run.wagered
        points.append(BankrollPoint(rounds + run.rounds, net + run.net, expected))
    return [*points[: -1 : 1 + len(points) // _MOST_POINTS], points[-1]]


def days_in_a_row(days: Collection[int], today: int) -> int:
    """A streak is still alive until today has passed without practice."""
    last = day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last - day
