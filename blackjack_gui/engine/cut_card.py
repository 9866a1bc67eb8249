"""A cut card given as the share of the shoe that is dealt."""

import re
from fractions import Fraction
from itertools import count

_PERCENT = re.compile(r"\s*([0-9]{1,3}(?:[.,][0-9]{1,20})?)\s*%\s*")
_FRACTION = re.compile(r"\s*([0-9]{1,4}(?:\.[0-9]{1,20})?)\s*/\s*([1-9][0-9]{0,3})\s*")


def share_of(cut: object) -> Fraction | None:
    """`"75%"`, `"4.5/6"` and `0.75` are shares. A whole number, even `1.0`, is so many cards."""
    if isinstance(cut, float) and 0 < cut < 1:
        return Fraction(str(cut))  # as it was typed, so that a tie is a tie
    if isinstance(cut, str) and (found := _PERCENT.fullmatch(cut)):
        share = Fraction(found[1].replace(",", ".")) / 100
        return share if share <= 1 else None
    if isinstance(cut, str) and (found := _FRACTION.fullmatch(cut)):
        share = Fraction(found[1]) / int(found[2])
        return share if share <= 1 else None
    return None


def nearest_card(share: Fraction, shoe_size: int) -> int:
    """Ties go upwards."""
    return int(share * shoe_size + Fraction(1, 2))


def percent_text(cut_card: int, shoe_size: int) -> str:
    """The shortest percentage that reads back as this very card."""
    tries = (f"{100 * cut_card / shoe_size:.{places}f}" for places in count())
    return next(f"{t}%" for t in tries if nearest_card(Fraction(t) / 100, shoe_size) == cut_card)
