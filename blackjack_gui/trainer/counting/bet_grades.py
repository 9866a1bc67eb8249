"""Grades what a counter does between rounds: a bet, and saying the running count."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...counting.ramp import Ramp
from ...counting.typed_numbers import count_text
from ...engine.money import Cents, dollars, money
from ..brevity import fitting
from .readings import Reading
from .skills import CountingSkill
from .starting_ramp import LEAST_EDGE, is_losing_raise

SITTING_OUT: tuple[Cents, ...] = (0,)  # as bets to grade


class CountGrade(NamedTuple):
    skill: CountingSkill
    correct: bool
    brief: str  # for a list, where it must not give a hidden count away
    did: str  # empty in a hint
    title: str  # what is right
    rule: str
    cause: str
    cost: float = 0  # in cents, on average
    made: bool = False  # whether the bet was dealt to

    def __str__(self) -> str:
        return f"{self.did} {self.title} {self.rule} {self.cause}".strip()


@dataclass(frozen=True)
class BetAdvice:
    """Grades each spot's bet against the ramp, as far as the limits and the bankroll allow."""

    reading: Reading
    ramp: Ramp
    unit: Cents
    limits: tuple[Cents, Cents]
    affordable: Cents  # the most that the player could put on each spot
    advantage: float | None = None  # the player's at this count, once it is known

    @cached_property
    def best(self) -> Cents:
        return self._bet_at(self.reading.count)

    @property
    def units(self) -> float:
        return self.ramp.bet(self.reading.count)

    @property
    def hint(self) -> CountGrade:
        return self.grade([self.best])._replace(did="")

    def grade(self, bets: Sequence[Cents], *, dealt: bool = False) -> CountGrade:
        """Grade the placed bets, or sitting out. With `dealt` the words are in the past tense, so
        that they do not read as advice for the next round."""
        fair = {self._bet_at(count) for count in self.reading.fair_counts}
        wrong = [bet for bet in bets if bet not in fair]
        loss = (self.advantage or 0) * sum(self.best - bet for bet in wrong)
        bet = (wrong or bets)[0]
        did = f"You bet {money(bet)}" if bet else "You sat out"
        right = money(self.best) if self.best else "sitting out"
        brief = f"{did}; {right} was right" if wrong else did
        title = self._title(bets, dealt=dealt)
        harm = self._warning or (self._harm(bet) if wrong else "")
        causes = f"{self.reading.working} {harm}", f"{self.reading.stated}. {harm}"
        cause = fitting(f"{did} {title} {self._rule}", *causes).strip()
        words = brief, f"{did}.", title, self._rule, cause
        return CountGrade(CountingSkill.BETS, not wrong, *words, max(0, loss), made=dealt)

    def _title(self, bets: Sequence[Cents], *, dealt: bool) -> str:
        amount = f"{money(self.best)}{' on each spot' * (len(bets) > 1)}"
        return f"{amount if self.best else 'Sitting out'} {'was' if dealt else 'is'} right."

    def _bet_at(self, count: int) -> Cents:
        (least, most), wanted = self.limits, self._ramp_bet(count)
        return max(least, min(wanted, most, self.affordable)) if wanted else 0

    def _ramp_bet(self, count: int) -> Cents:
        return stake_of(self.ramp.bet(count), self.unit)

    @property
    def _rule(self) -> str:
        at, wanted = (
            f"At a count of {count_text(self.reading.count)}",
            self._ramp_bet(self.reading.count),
        )
        if not self.units:
            return f"{at} your ramp sits out."
        units = f"{self.units:g} {'unit' if self.units == 1 else 'units'} of {money(self.unit)}"
        if wanted < self.best:
            units += f", but the table minimum is {money(self.best)}"
        elif wanted > self.best:
            bound = "the table maximum is" if self.best == self.limits[1] else "you can afford"
            units += f", but {bound} {money(self.best)}"
        return f"{at} your ramp bets {units}."

    @property
    def _warning(self) -> str:
        count, edge = self.reading.count, self.advantage or 0
        if not is_losing_raise(self.ramp, count, edge):
            return ""
        return f"Your ramp raises into a house edge of about {-edge:.1%}. Plan finds a better one."

    def _harm(self, bet: Cents) -> str:
        if not self.advantage or abs(self.advantage) < LEAST_EDGE:
            return ""
        whose = "Your" if self.advantage > 0 else "The house’s"
        edge = f"{whose} edge is about {abs(self.advantage):.1%}"
        under = bet < self.best
        if self.advantage > 0:
            wasted = "some of it" if bet else "it"
            harm = f"so {{}} wastes {wasted}" if under else "but {} risks more than you planned"
        else:
            harm = "but {} is not your plan" if under else "so {} is too much"
        return f"{edge}, {harm.format(money(bet) if bet else 'sitting out')}."


def raise_warning(count: int, advantage: float) -> str:
    return (
        f"Your ramp raises the bet at {count_text(count)}, where the house has an edge of about"
        f" {-advantage:.1%} at this table. Plan finds a better ramp."
    )


def stake_of(units: float, unit: Cents) -> Cents:
    """Round a bet to whole dollars. Only 0 units stake nothing."""
    return dollars(max(1, int(units * unit / dollars(1) + 0.5)) if units else 0)


def stake_range(ramp: Ramp, unit: Cents) -> tuple[Cents, Cents]:
    """Return the smallest bet and the largest, apart from sitting out."""
    stakes = [stake_of(units, unit) for _, units in ramp.steps if units]
    return min(stakes), max(stakes)


def grade_running_count(reading: Reading, given: float | None) -> CountGrade:
    """Grade the count as said. `given` is None if the player has lost it."""
    right, running = given == reading.running, count_text(reading.running)
    did = "You lost the count" if given is None else f"You counted {count_text(given)}"
    off = "" if given is None else f"You were {abs(given - reading.running):g} out. "
    return CountGrade(
        CountingSkill.RUNNING_COUNT,
        right,
        did if right or given is None else f"{did}, not {running}",
        f"{did}.",
        f"The running count is {running}.",
        "Now make your bet." if right else f"{off}Go on from {running}.",
        f"That is after {reading.seen} cards since the shuffle.",
    )
