"""Convert between a cut card's position and the penetration, the share of the shoe dealt."""

import re
from fractions import Fraction
from itertools import count

_PERCENT = re.compile(r"\s*([0-9]{1,3}(?:[.,][0-9]{1,20})?)\s*%\s*")
_FRACTION = re.compile(r"\s*([0-9]{1,4}(?:\.[0-9]{1,20})?)\s*/\s*([1-9][0-9]{0,3})\s*")


def share_of(cut: object) -> Fraction | None:
    """Read `"75%"`, `"4.5/6"` or `0.75`. A whole number, even `1.0`, is cards and gives None."""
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
    """Return this share of the shoe in whole cards, rounding ties up."""
    return int(share * shoe_size + Fraction(1, 2))


def percent_text(cut_card: int, shoe_size: int) -> str:
    """Return the shortest percentage that reads back as the same cut card."""
    tries = (f"{100 * cut_card / shoe_size:.{places}f}" for places in count())
    return next(f"{t}%" for t in tries if nearest_card(Fraction(t) / 100, shoe_size) == cut_card)
