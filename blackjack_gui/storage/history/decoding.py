"""Detects stored entries that make no sense, so that one is skipped and the rest are used."""

from collections.abc import Callable
from datetime import date
from functools import cache
from math import isfinite
from typing import Any, TypeVar, get_type_hints

from ...trainer.grading.standards import StandardName
from ...trainer.record.decisions import Decision

GARBLED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
_Entry = TypeVar("_Entry")


def decode_or_none(read: Callable[..., _Entry], *stored: Any) -> _Entry | None:
    try:
        entry = read(*stored)
        check_numbers(entry)
        if isinstance(entry, Decision):
            _check_decision(entry)
    except GARBLED:
        return None
    return entry


def check_numbers(entry: object) -> None:
    """Raise unless each numeric field is a finite number: SQLite and JSON allow text there."""
    kind: type = type(entry)
    for name in _number_fields(kind):
        if not isfinite(getattr(entry, name)):
            raise ValueError(f"{name} is not a number")


def _check_decision(decision: Decision) -> None:
    now = decision.situation
    check_numbers(now)
    check_numbers(decision.mark)
    date.fromordinal(decision.day)
    if not (
        now.cards and decision.chosen in now.legal and (decision.mark is None or decision.mark)
    ):
        raise ValueError("the decision does not fit its hand")
    play = decision.count.play if decision.count else None
    if (decision.standard is StandardName.COUNT) != bool(play) or (
        play and play.values.keys() != set(now.legal)
    ):
        raise ValueError("the decision does not fit its count")


@cache
def _number_fields(kind: type) -> list[str]:
    return [name for name, hint in get_type_hints(kind).items() if hint in (int, float)]
