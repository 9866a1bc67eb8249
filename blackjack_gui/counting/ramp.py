"""A bet ramp says how much to bet at each count."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import gcd
from numbers import Integral
from typing import TypeAlias

from ..engine.dealing.seating import TABLE_SPOTS
from ..engine.errors import InputError, check_numbers, quoted
from .count import LARGEST_COUNT
from .typed_numbers import plain, whole_number

LARGEST_BET, MOST_STEPS = 1000, 200
_BET = re.compile(r"\+?(?:[0-9]{1,9}\.?[0-9]*|\.[0-9]+)")
_ASIDES = re.compile(r"\b(?:(?:true |running )?count|at|bet)\b|\b[tr]c|(?<![a-z])(?:units?|u)\b")
_SIGNS = {
    r"(?<=\d) ?(?:[x×*]|(?:spots?|hands?) of) ?(?=[\d.])": "x",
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


# Each pair is a count, and the spots played from it upwards. Below the first, one spot is played.
SpotSteps: TypeAlias = tuple[tuple[int, int], ...]
EVERY_COUNT = -LARGEST_COUNT - 1  # a step from here takes in every count


@dataclass(frozen=True)
class Ramp:
    """Each step bets so many units on each of its spots, from its count up. Lower counts take the
    first step, and a bet of 0 sits out."""

    steps: tuple[tuple[int, float], ...]  # by rising count
    spots: tuple[int, ...] = ()  # of each step, or none if each has just one

    @classmethod
    def of(cls, bets: Mapping[int, float], spots: Mapping[int, int] | None = None) -> "Ramp":
        """Return the shortest ramp with these bets. Its first step is at that bet's top count."""
        steps = [(at, bet, spots[at] if spots and bet else 1) for at, bet in sorted(bets.items())]
        runs = [list(run) for _, run in groupby(steps, lambda step: step[1:])]
        return _ramp_of([runs[0][-1], *(run[0] for run in runs[1:])])

    def bet(self, count: int) -> float:
        """Return the units on each spot."""
        return next((bet for at, bet in reversed(self.steps) if at <= count), self.steps[0][1])

    def spots_at(self, count: int) -> int:
        return spots_at(self.spot_steps, count) if self.spots else 1

    def total(self, count: int) -> float:
        """Return the units on all the spots together."""
        return self.bet(count) * self.spots_at(count)

    @property
    def rows(self) -> list[tuple[int, int, float]]:
        """Return each step's count, its spots and its bet on each."""
        spots = self.spots or [1] * len(self.steps)
        return [(at, n, bet) for (at, bet), n in zip(self.steps, spots, strict=True)]

    @property
    def spot_steps(self) -> SpotSteps:
        """Return all that the ramp does to the deal. Ramps that share this share a simulation."""
        starts = [EVERY_COUNT, *(at for at, _ in self.steps[1:])]
        changes = zip(starts, pairwise((1, *self.spots)), strict=False)
        return tuple((at, spots) for at, (before, spots) in changes if spots != before)

    @property
    def most_spots(self) -> int:
        return max(self.spots, default=1)

    @property
    def top(self) -> float:
        return max(bet for _, bet in self.steps)

    @property
    def changes(self) -> list[int]:
        """Return the counts whose bet or spots differ from those of the count below."""
        return [step[0] for before, step in pairwise(self.rows) if step[1:] != before[1:]]

    def __str__(self) -> str:
        return ",".join(f"{at}={f'{n}x' * (n > 1)}{bet:.10g}" for at, n, bet in self.rows)


def spots_at(steps: SpotSteps, count: int) -> int:
    return next((spots for at, spots in reversed(steps) if at <= max(count, EVERY_COUNT)), 1)


def check_spots(spots: int, players: int = 1) -> None:
    """Refuse more spots than the other players leave free."""
    check_numbers(Integral, spots=spots)
    if not 1 <= spots <= TABLE_SPOTS:
        raise InputError(f"spots must be 1 to {TABLE_SPOTS}, not {quoted(spots)}")
    if spots + players - 1 > TABLE_SPOTS:
        raise InputError(
            f"a table has {TABLE_SPOTS} spots, so with {players} players you can have at most"
            f" {TABLE_SPOTS - players + 1}, not {spots}"
        )


def _ramp_of(steps: Sequence[tuple[int, float, int]]) -> Ramp:
    spots = tuple(n for _, _, n in steps)
    return Ramp(tuple((at, bet) for at, bet, _ in steps), spots if max(spots) > 1 else ())


FLAT = Ramp(((0, 1),))


def ramp_and_unit(amounts: Mapping[int, int], spots: Mapping[int, int]) -> tuple[Ramp, int]:
    """Return the ramp that bets these amounts on each spot, and its unit: the largest that they
    are all multiples of or, if that is too small, the least of them."""
    unit = gcd(*amounts.values())
    if max(amounts.values()) > LARGEST_BET * unit:
        unit = min(filter(None, amounts.values()))
    units = {at: each / unit if each % unit else each // unit for at, each in amounts.items()}
    return Ramp.of(units, spots), unit


def parse_ramp(text: str) -> Ramp:
    """Read `0=1,1=2,2=2x4` or `TC 0: 1, TC 3+: 8 units`, in any order."""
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
    for item, (count, bet, _) in zip(items, steps, strict=True):
        if _OR_LESS.match(item) and count > min(steps)[0]:
            raise InputError(f"the ramp's {quoted(item)} takes in the counts of a lower step")
        if count in bets:
            raise InputError(f"the ramp's {quoted(item)} gives the count {count} a second bet")
        bets[count] = bet
    if not any(bets.values()):
        raise InputError(f"the ramp {quoted(text)} never bets")
    return _ramp_of(sorted(steps))


def _step(item: str) -> tuple[int, float, int]:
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
    typed_spots, times, typed_bet = typed_bet.rpartition("x")
    spots = whole_number(typed_spots) if times else 1
    if spots is None or not 1 <= spots <= TABLE_SPOTS:
        raise InputError(
            f"the ramp's {quoted(item)} needs 1 to {TABLE_SPOTS} spots before its bet, as 3=2x6"
        )
    if not _BET.fullmatch(typed_bet) or (bet := float(typed_bet)) > LARGEST_BET:
        raise InputError(f"the ramp's {quoted(item)} needs a bet of 0 to {LARGEST_BET:,} units")
    return count, int(bet) if bet.is_integer() else bet, spots if bet else 1
