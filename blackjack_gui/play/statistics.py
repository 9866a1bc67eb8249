"""The player's statistics, each read from the tallies once for each change to the record."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from ..engine.rules import Rules
from ..engine.venue import Pace, Venue
from ..strategy.solution import SolvedGame
from ..trainer.counting.skills import CountingSkill
from ..trainer.course.chart_skill import ChartSkill
from ..trainer.course.syllabus import syllabus_of
from ..trainer.record.decisions import Source
from ..trainer.record.results import (
    BankrollPoint,
    Day,
    Edges,
    Ledger,
    SkillRecord,
    bankroll_curve,
    by_day,
    counting_at_the_table,
    ledger_of,
)
from ..trainer.record.table_answers import LEFT
from ..trainer.record.tallies import ROUNDS_A_BLOCK, Answers, Streak
from .pricing import Pricing
from .recorder import Recorder
from .table.exam import TableExam, latest_exam

_FEW_BLOCKS = 100


class OpeningTotals(NamedTuple):
    """The totals of table play when a sitting began."""

    answers: Answers = Answers()
    ledger: Ledger = Ledger()
    wagered: tuple[tuple[Rules, int], ...] = ()  # in cents, since edges may be known better later


@dataclass
class Statistics:
    recorder: Recorder
    version: int  # of the history
    solved: SolvedGame | None
    bankroll_id: int
    rules: Rules
    today: int
    pace: Pace
    pricing: Pricing
    pricing_version: int  # so that these are not equal to the last once another edge is known

    @cached_property
    def venues(self) -> list[Venue]:
        """The games whose results are set against their edge with the cut card. A counter's gain
        is measured from a fresh shoe, so it holds the cut card's effect already."""
        results = list(self.recorder.tallies.results.items())
        counted = {rules for (_, rules), run in results if run.count_gain}
        games = dict.fromkeys(rules for (_, rules), _ in results if rules not in counted)
        return [Venue(rules, pace=self.pace) for rules in games if rules.cut_card]

    @cached_property
    def edges(self) -> Edges:
        """Each game's house edge. A fresh shoe's stands in until the cut card's is simulated."""
        found = ((venue.rules, self.pricing.settled_edge(venue)) for venue in self.venues)
        known = {rules: edge for rules, edge in found if edge is not None}
        return self.recorder.history.edges() | known

    @property
    def opening_totals(self) -> OpeningTotals:
        wagered = (
            (rules, run.wagered) for (_, rules), run in self.recorder.tallies.results.items()
        )
        return OpeningTotals(self.table_answers, self.ledger, tuple(wagered))

    def ledger_since(self, opening: OpeningTotals) -> Ledger:
        lost = sum((self.edges.get(rules) or 0) / 100 * cents for rules, cents in opening.wagered)
        return self.ledger.since(opening.ledger._replace(house=-lost))

    @cached_property
    def ledger(self) -> Ledger:
        """The ledger of all bankrolls together."""
        return self._with_shoes_left(ledger_of(self.recorder.tallies, self.edges))

    @cached_property
    def bankroll_ledger(self) -> Ledger:
        return self._with_shoes_left(ledger_of(self.recorder.tallies, self.edges, self.bankroll_id))

    def _with_shoes_left(self, ledger: Ledger) -> Ledger:
        """Leaving deals no round, so the gain that it missed is not in any round's total yet."""
        bets = self.recorder.coming_bets(self.bankroll_id)
        missed = sum(bet.paid for bet in bets if bet.given == LEFT)
        return ledger._replace(count_gain=ledger.count_gain + missed)

    @cached_property
    def counting(self) -> dict[CountingSkill, SkillRecord]:
        return counting_at_the_table(self.recorder.tallies)

    @cached_property
    def table_answers(self) -> Answers:
        return self.recorder.tallies.totals.get(Source.TABLE, Answers())

    @cached_property
    def skill(self) -> ChartSkill | None:
        records = dict(self.recorder.tallies.cells.items())
        return ChartSkill.of(syllabus_of(self.solved), records) if self.solved else None

    @cached_property
    def days(self) -> list[Day]:
        return by_day(self.recorder.tallies)

    @cached_property
    def decisions_today(self) -> int:
        """Today's count toward the daily goal, which takes in the answers in counting drills."""
        tallies = self.recorder.tallies
        drilled = tallies.skill_days.get((self.today, Source.DRILL), Answers())
        played = (tallies.days.get((self.today, source), Answers()) for source in Source)
        return drilled.decisions + sum(answers.decisions for answers in played)

    @cached_property
    def decisions_by_day(self) -> Counter[int]:
        counts: Counter[int] = Counter()
        for (day, _), answers in self.recorder.tallies.days.items():
            counts[day] += answers.decisions
        for (day, source), answers in self.recorder.tallies.skill_days.items():
            if source is Source.DRILL:
                counts[day] += answers.decisions
        return counts

    @cached_property
    def table_exam(self) -> TableExam | None:
        return latest_exam(self.recorder.history, self.rules)

    @cached_property
    def last_round(self) -> int:
        return self.recorder.history.last_round_id()

    @cached_property
    def streak(self) -> Streak:
        return self.recorder.tallies.streak

    @cached_property
    def bankroll_curve(self) -> list[BankrollPoint]:
        """The current bankroll's curve: by rounds while there are few, and then by blocks."""
        history, blocks = self.recorder.history, self.recorder.tallies.blocks.items()
        ours = [(n, rules, run) for (owner, n, rules), run in blocks if owner == self.bankroll_id]
        ours.sort(key=lambda block: block[0])
        runs = [(rules, results) for _, rules, results in ours]
        if 0 < len(ours) < _FEW_BLOCKS:
            runs = [
                (rules, run)
                for owner, rules, run in history.results_from(ours[0][0] * ROUNDS_A_BLOCK)
                if owner == self.bankroll_id
            ]
        return bankroll_curve(runs, self.edges)

    @cached_property
    def exam_answers(self) -> int:
        """The number of answers so far in an exam that was left unfinished at this table."""
        history = self.recorder.history
        exam = history.open_exam(self.solved.rules) if self.solved else None
        return 0 if exam is None else len(history.decisions_of_exam(exam))

    @cached_property
    def has_counted(self) -> bool:
        return bool(self.recorder.tallies.skills)

    @cached_property
    def milestones(self) -> set[str]:
        return self.recorder.history.milestones()

    @cached_property
    def passed_today(self) -> set[str]:
        """The milestones of today. Any that a wrong clock dated later are left out."""
        today, tomorrow = (datetime.fromordinal(self.today + n).timestamp() for n in (0, 1))
        history = self.recorder.history
        return history.milestones_since(today) - history.milestones_since(tomorrow)

    @cached_property
    def last_drilled(self) -> tuple[int, int]:
        """The last day of a drill on the chart, and of one on counting; 0 where there is none."""
        tallies = self.recorder.tallies
        chart, counting = (
            max((day for day, source in days if source is Source.DRILL), default=0)
            for days in (tallies.days, tallies.skill_days)
        )
        return chart, counting
