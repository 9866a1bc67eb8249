"""A counter's conventions say how they turn the cards seen into the count that they go by."""

from dataclasses import dataclass
from enum import StrEnum
from numbers import Real
from typing import TypeVar

from ..engine.errors import InputError, check_numbers, quoted
from ..engine.plurals import listed
from .systems import LARGEST_TAG

LARGEST_START = 500
_Choice = TypeVar("_Choice", bound=StrEnum)


class Resolution(StrEnum):
    """The resolution is how finely a player judges the decks not yet seen."""

    EXACT = "exact"
    QUARTER = "quarter"
    HALF = "half"
    WHOLE = "whole"


class Rounding(StrEnum):
    """A count is made whole by going down, towards zero, or to the nearest with halves up."""

    FLOOR = "floor"
    TRUNCATE = "truncate"
    ROUND = "round"

    @property
    def participle(self) -> str:
        words = {Rounding.FLOOR: "rounded down", Rounding.ROUND: "rounded to the nearest"}
        return words.get(self, "truncated")

    def divide(self, top: int, bottom: int) -> int:
        if self is Rounding.ROUND:
            return (2 * top + bottom) // (2 * bottom)
        return -(-top // bottom) if self is Rounding.TRUNCATE and top < 0 else top // bottom


@dataclass(frozen=True)
class Conventions:
    resolution: Resolution = Resolution.EXACT
    rounding: Rounding = Rounding.FLOOR
    start: float | None = None  # of an unbalanced count, in place of its system's own
    ace_side_count: float = 0  # what each surplus ace adds to the running count, for bets alone

    def __post_init__(self) -> None:
        check_numbers(Real, start=self.start, ace_side_count=self.ace_side_count)
        for name, value, most in (
            ("start", self.start or 0, LARGEST_START),
            ("ace side count", self.ace_side_count, LARGEST_TAG),
        ):
            if not abs(value) <= most or 2 * value % 1:
                raise InputError(
                    f"the {name} must be whole or half points from -{most} to {most},"
                    f" not {quoted(value)}"
                )


USUAL_CONVENTIONS = Conventions()


def read_conventions(
    resolution: str | None = None,
    rounding: str | None = None,
    start: float | None = None,
    ace_side_count: float | None = None,
) -> Conventions:
    """Read the options of a command, and take the default for each that is None."""
    return Conventions(
        _choice("resolution", resolution, Resolution.EXACT),
        _choice("rounding", rounding, Rounding.FLOOR),
        start,
        0 if ace_side_count is None else ace_side_count,
    )


def _choice(name: str, text: str | None, default: _Choice) -> _Choice:
    try:
        return default if text is None else type(default)(str(text).strip().lower())
    except ValueError:
        allowed = listed(type(default), "or")
        raise InputError(f"{name} must be {allowed}, not {quoted(text)}") from None
