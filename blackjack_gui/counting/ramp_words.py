"""Put a ramp into the words that the screens, the drills and the printed card share."""

from typing import NamedTuple

from ..engine.money import Cents, dollars, money
from ..engine.venue import pace_words
from .leaving import Leaving
from .ramp import Ramp
from .typed_numbers import count_text

SIT_OUT, LEAVE = "Sit out", "Leave"


class StepWords(NamedTuple):
    counts: str  # such as `+3 and up`
    bet: str  # such as `2 × $60`


def stake_of(units: float, unit: Cents) -> Cents:
    """Round a bet to whole dollars. Only 0 units stake nothing."""
    return dollars(max(1, int(units * unit / dollars(1) + 0.5)) if units else 0)


def stake_words(spots: int, each: Cents) -> str:
    return _on_spots(spots, money(each)) if each else SIT_OUT


def step_words(ramp: Ramp, unit: Cents | None, leaving: Leaving | None = None) -> list[StepWords]:
    """Return the steps by rising count. Without a unit, the bets are given in units."""
    starts: list[int | None] = [None, *ramp.changes]
    rows = [ramp.rows[0][1:], *((ramp.spots_at(at), ramp.bet(at)) for at in ramp.changes)]
    ends, steps = [*starts[1:], None], []
    if leaving:
        steps.append(StepWords(_counts_words(None, leaving.at + 1), LEAVE))
        starts[0] = leaving.at + 1
    for start, end, (spots, bet) in zip(starts, ends, rows, strict=True):
        if unit or not bet:
            words = stake_words(spots, stake_of(bet, unit or 0))
        else:
            words = _on_spots(spots, f"{bet:g} unit{'s' * (bet != 1)}")
        steps.append(StepWords(_counts_words(start, end), words))
    return steps


def ramp_line(ramp: Ramp, unit: Cents, leaving: Leaving | None) -> str:
    """Return the whole ramp in one line: `Up to 0: $5 · +1: $35 · +2 and up: 2 × $60`."""
    return " · ".join(f"{counts}: {bet}" for counts, bet in step_words(ramp, unit, leaving))


def pace_note(ramp: Ramp, rounds_per_hour: float) -> str:
    """Return the warning that a ramp on several spots needs, or nothing for any other."""
    if ramp.most_spots < 2:
        return ""
    return f"More spots slow a game. These figures hold only at {pace_words(rounds_per_hour)}."


def _on_spots(spots: int, each: str) -> str:
    return f"{spots} × {each}" if spots > 1 else each


def _counts_words(start: int | None, end: int | None) -> str:
    """Name the counts from `start` to just below `end`. Either may be unbounded. If leaving takes
    them all, the step is met only in a shoe's first round, which is always played."""
    if start is None:
        return "Any count" if end is None else f"Up to {count_text(end - 1)}"
    if end is None:
        return f"{count_text(start)} and up"
    if end <= start:
        return "First round"
    return count_text(start) + f" to {count_text(end - 1)}" * (end - 1 > start)
