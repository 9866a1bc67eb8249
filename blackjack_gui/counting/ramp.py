"""A bet ramp says how much to bet at each count."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby, pairwise

from ..engine.errors import InputError, quoted
from .indices import LARGEST_COUNT
from .typed_numbers import plain, whole_number

LARGEST_BET, MOST_STEPS = 1000, 200
_BET = re.compile(r"\+?(?:[0-9]{1,9}\.?[0-9]*|\.[0-9]+)")
_ASIDES = re.compile(r"\b(?:(?:true |running )?count|at|bet)\b|\b[tr]c|(?<![a-z])(?:units?|u)\b")
_SIGNS = {
    r"<= ?": "≤",
    r">= ?": "≥",
    r" ?(?:->|=>|[=:→]) ?": "=",
    r"(?<=[<>≤≥]) ": "",
    r" (?:or|and) (?:less|lower|below|under)": "-",
    r" (?:or|and) (?:more|higher|above|up|over)": "+",
    r"(?<=\d) ?(?:-|to) ?\+?\d+=": "=",  # a range is named by its lowest count
    r"(?<![^,; ])=(?=[-+]?\d+[-+]?=)": "",  # of `TC = 2: 4`
}
_OR_LESS = re.compile(r"[<≤]|[-+]?\d+-=")


@dataclass(frozen=True)
class Ramp:
    """Each step bets so many units from its count up. Lower counts take the first; 0 sits out."""

    steps: tuple[tuple[int, float], ...]  # by rising count

    @classmethod
    def of(cls, bets: Mapping[int, float]) -> "Ramp":
        """Return the shortest ramp with these bets. Its first step is at that bet's top count."""
        runs = [list(run) for _, run in groupby(sorted(bets.items()), lambda step: step[1])]
        return cls((runs[0][-1], *(run[0] for run in runs[1:])))

    def bet(self, count: int) -> float:
        return next((bet for at, bet in reversed(self.steps) if at <= count), self.steps[0][1])

    @property
    def top(self) -> float:
        return max(bet for _, bet in self.steps)

    @property
    def changes(self) -> list[int]:
        """Return the counts whose bet differs from that of the count below."""
        return [count for (_, before), (count, bet) in pairwise(self.steps) if bet != before]

    def __str__(self) -> str:
        return ",".join(f"{count}={bet:.10g}" for count, bet in self.steps)


FLAT = Ramp(((0, 1),))


def parse_ramp(text: str) -> Ramp:
    """Read `0=1,1=2,2=4` or `TC 0: 1, TC 3+: 8 units`, in any order."""
    tidy = " ".join(_ASIDES.sub(" ", plain(text).lower()).split())
    for written, meant in _SIGNS.items():
        tidy = re.sub(written, meant, tidy)
    items = re.findall(r"[^,;\s]+", tidy)
    if not items:
        raise InputError("the ramp is empty: give counts and bets, as 0=1,1=2,2=4")
    if len(items) > MOST_STEPS:
        raise InputError(f"a ramp has at most {MOST_STEPS} steps, not {len(items):,}")
    bets: dict[int, float] = {}
    steps = [_step(item) for item in items]
    for item, (count, bet) in zip(items, steps, strict=True):
        if _OR_LESS.match(item) and count > min(steps)[0]:
            raise InputError(f"the ramp's {quoted(item)} takes in the counts of a lower step")
        if count in bets:
            raise InputError(f"the ramp's {quoted(item)} gives the count {count} a second bet")
        bets[count] = bet
    if not any(bets.values()):
        raise InputError(f"the ramp {quoted(text)} never bets")
    return Ramp(tuple(sorted(bets.items())))


def _step(item: str) -> tuple[int, float]:
    typed_count, equals, typed_bet = item.partition("=")
    if not equals:
        raise InputError(f"the ramp's {quoted(item)} is not a count and a bet, as 2=4")
    if "$" in typed_bet:
        raise InputError(f"the ramp's {quoted(item)} is in dollars: give each bet in units")
    if (count := whole_number(typed_count.lstrip("<>≤≥").rstrip("+-"))) is not None:
        count += {"<": -1, ">": 1}.get(typed_count[0], 0)
    if count is None or abs(count) > LARGEST_COUNT:
        raise InputError(
            f"the ramp's {quoted(item)} needs a whole count from"
            f" -{LARGEST_COUNT} to {LARGEST_COUNT}"
        )
    if not _BET.fullmatch(typed_bet) or (bet := float(typed_bet)) > LARGEST_BET:
        raise InputError(f"the ramp's {quoted(item)} needs a bet of 0 to {LARGEST_BET:,} units")
    return count, int(bet) if bet.is_integer() else bet
