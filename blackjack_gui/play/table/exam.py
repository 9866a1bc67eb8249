"""An exam at the table. All that is known of it is in the record, so a restart loses nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.rules import Rules
from ...storage.history.history import History
from ...trainer.record.decisions import Decision

EXAM_LENGTH = 40  # decisions, so two mistakes still pass
EXAM_MINUTES = 5  # at the normal speed of dealing


class TableExam(NamedTuple):
    number: int
    decisions: Sequence[Decision]
    ended: bool


def latest_exam(history: History, rules: Rules) -> TableExam | None:
    if not (found := history.table_exam(rules)):
        return None
    number, ended = found
    return TableExam(number, history.decisions_of_exam(number), ended)


def exam_to_count_in(history: History, rules: Rules, at: float) -> int | None:
    """Return the exam that a new answer belongs to, beginning one if need be. Answers that only
    finish the last round belong to none."""
    exam = latest_exam(history, rules)
    if exam is None or exam.ended:
        return history.begin_exam(rules, at)
    return exam.number if len(exam.decisions) < EXAM_LENGTH else None
