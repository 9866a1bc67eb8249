"""The player's statistics, each read from the tallies once for each change to the record."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ..engine.rules import Rules
from ..strategy.solution import SolvedGame
from ..trainer.decisions import Source
from ..trainer.exercises import Knack
from ..trainer.progress import (
    Day,
    KnackRecord,
    Ledger,
    Point,
    Skill,
    bankroll_curve,
    by_day,
    counting_at_the_table,
    ledger_of,
)
from ..trainer.syllabus import syllabus_of
from ..trainer.tallies import ROUNDS_A_BLOCK, Answers, Streak
from .recorder import Recorder
from .table_exam import TableExam, latest_exam

_FEW_BLOCKS = 100


@dataclass
class Statistics:
    recorder: Recorder
    version: int  # of the history
    solved: SolvedGame | None
    bankroll_id: int
    rules: Rules
    today: int

    @cached_property
    def ledger(self) -> Ledger:
        """Of all bankrolls."""
        return ledger_of(self.recorder.tallies, self.recorder.history.edges())

    @cached_property
    def bankroll_ledger(self) -> Ledger:
        return ledger_of(self.recorder.tallies, self.recorder.history.edges(), self.bankroll_id)

    @cached_property
    def counting(self) -> dict[Knack, KnackRecord]:
        return counting_at_the_table(self.recorder.tallies)

    @cached_property
    def table_answers(self) -> Answers:
        return self.recorder.tallies.totals.get(Source.TABLE, Answers())

    @cached_property
    def skill(self) -> Skill | None:
        records = dict(self.recorder.tallies.cells.items())
        return Skill.of(syllabus_of(self.solved), records) if self.solved else None

    @cached_property
    def days(self) -> list[Day]:
        return by_day(self.recorder.tallies)

    @cached_property
    def decisions_today(self) -> int:
        """Toward the daily goal, as are the answers in counting drills."""
        tallies = self.recorder.tallies
        drilled = tallies.knack_days.get((self.today, Source.DRILL), Answers())
        played = (tallies.days.get((self.today, source), Answers()) for source in Source)
        return drilled.decisions + sum(answers.decisions for answers in played)

    @cached_property
    def decisions_by_day(self) -> Counter[int]:
        counts: Counter[int] = Counter()
        for (day, _), answers in self.recorder.tallies.days.items():
            counts[day] += answers.decisions
        for (day, source), answers in self.recorder.tallies.knack_days.items():
            if source is Source.DRILL:
                counts[day] += answers.decisions
        return counts

    @cached_property
    def table_exam(self) -> TableExam | None:
        """The latest at this table."""
        return latest_exam(self.recorder.history, self.rules)

    @cached_property
    def streak(self) -> Streak:
        return self.recorder.tallies.streak

    @cached_property
    def bankroll_curve(self) -> list[Point]:
        """Round by round while there are few, and then by blocks of rounds."""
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
        return bankroll_curve(runs, history.edges())

    @cached_property
    def exam_answers(self) -> int:
        """Given so far, in an exam left unfinished at this table."""
        history = self.recorder.history
        exam = history.open_exam(self.solved.rules) if self.solved else None
        return 0 if exam is None else len(history.decisions_of_exam(exam))

    @cached_property
    def has_counted(self) -> bool:
        return bool(self.recorder.tallies.knacks)

    @cached_property
    def milestones(self) -> set[str]:
        return self.recorder.history.milestones()
