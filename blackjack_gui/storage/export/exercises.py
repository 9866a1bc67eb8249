"""Turns a counter's answers that are not plays of a hand into rows to export."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice

from ...trainer.counting.skills import CountingSkill
from ...trainer.record.exercises import Exercise
from ..history.decoding import decode_or_none
from ..history.history import History
from .tables import Batch

EXERCISE_HEADINGS = (
    *("time", "source", "round", "skill", "asked", "given", "answer"),
    *("correct", "cost", "hinted", "seconds"),
)
_EPOCH = datetime.fromtimestamp(0, UTC)


def exercise_batches(history: History, size: int) -> Iterator[Batch]:
    """Yield batches of rows, skipping any exercise that cannot be read."""
    rows = filter(None, (decode_or_none(_row, exercise) for exercise in history.exercises()))
    while batch := list(islice(rows, size)):
        yield batch


def _row(made: Exercise) -> list[object]:
    # A spreadsheet would read `+9 ÷ 4` as a formula, and a script would not read `−2` as a number.
    asked = "running " * (made.skill == CountingSkill.TRUE_COUNT) + made.asked
    texts = (text.replace("−", "-") for text in (asked, made.given, made.answer))
    return [
        f"{_EPOCH + timedelta(seconds=made.at):%Y-%m-%dT%H:%M:%SZ}",
        str(made.source),
        None if made.round_id is None else int(made.round_id),
        str(made.skill),
        *texts,
        int(made.correct),
        round(made.paid / 100, 4),
        int(made.hinted),
        made.millis / 1000,
    ]
