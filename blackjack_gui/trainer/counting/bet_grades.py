"""Grades a counter's bet: its spots and its amount together, sitting out, and leaving."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd
from typing import TypeAlias

from ...counting.ramp import Ramp
from ...counting.ramp_words import stake_of, stake_words
from ...counting.typed_numbers import count_text
from ...engine.money import Cents, dollars, money
from ...engine.plurals import counted
from ..brevity import fitting
from .count_grades import CountGrade
from .readings import Reading
from .setup import CountSetup
from .skills import CountingSkill
from .starting_ramp import LEAST_EDGE, is_losing_raise

Stakes: TypeAlias = tuple[Cents, ...]  # one for each spot that is bet on
# These stand for the two ways of betting nothing, in a grade and in the saved game.
SITTING_OUT: Stakes = (0,)
LEAVING: Stakes = (0, 0)
_NOTHING = {SITTING_OUT: ("sitting out", "You sat out"), LEAVING: ("leaving", "You left")}
_SPREAD_SLACK = 0.1  # of a bet that is spread over more spots, which is worked out in the head
_SPREAD_CHIP = dollars(5)


@dataclass(frozen=True)
class BetAdvice:
    """Holds a round's bets to the ramp, as far as the limits, the seats and the bankroll allow.

    A ramp that names no spots may have any raise spread over more of them, at the same risk.
    """

    reading: Reading
    setup: CountSetup
    limits: tuple[Cents, Cents]
    cash: Cents
    free_spots: int
    advantage: float | None = None  # the player's at this count, once it is known
    correlation: float | None = None  # between two spots' results, without which none is spread
    estimate: float | None = None  # of the advantage, which prices an error but is never quoted

    def best(self, spots: int = 1) -> Stakes:
        """Return the right bets, for a player who has put chips on so many spots."""
        return self._best_at(self.reading.count, spots)

    @property
    def least(self) -> Cents:
        """The ramp's smallest bet, which is the one to come back in with."""
        return min(self._within_limits(at) for at, bet in self.setup.ramp.steps if bet)

    def hint(self, spots: int) -> CountGrade:
        return self.grade(self.best(spots))._replace(did="")

    def grade(self, bets: Stakes, *, dealt: bool = False) -> CountGrade:
        """With `dealt` the words are in the past tense, so that they do not read as advice for
        the next round."""
        best = self.best(spots := sum(map(bool, bets)))
        right = any(self._allows(count, bets) for count in self.reading.fair_counts)
        edge = self.estimate if self.advantage is None else self.advantage
        loss = 0 if right else (edge or 0) * (sum(best) - sum(bets))
        did = _NOTHING[bets][1] if bets in _NOTHING else f"You bet {bets_words(bets)}"
        brief = did if right else f"{did}; {bets_words(best)} was right"
        title = f"{bets_words(best).capitalize()} {'was' if dealt else 'is'} right."
        rule, working, stated = self._rule(best, spots), self.reading.working, self.reading.stated
        working = working if self.reading.seen else f"{stated}."
        harm = self._warning or ("" if right else self._harm(bets, best))
        causes = f"{working} {harm}", f"{stated}. {harm}", self._warning or working, f"{stated}."
        cause = fitting(f"{did} {title} {rule}", *causes).strip()
        words = brief, f"{did}.", title, rule, cause
        return CountGrade(CountingSkill.BETS, right, *words, max(0, loss), made=dealt)

    def _allows(self, count: int, bets: Stakes) -> bool:
        best = self._best_at(count, len(bets))
        if len(bets) == len(best) > 1 and (each := self._spread(count, len(bets))):
            return all(bet == best[0] or abs(bet - each) <= _SPREAD_SLACK * each for bet in bets)
        return bets == best

    def _best_at(self, count: int, spots: int) -> Stakes:
        ramp, leaving, (least, _) = self.setup.ramp, self.setup.leaving, self.limits
        if leaving and self.reading.seen and count <= leaving.at:
            return LEAVING
        if not ramp.bet(count):
            return SITTING_OUT
        if each := self._spread(count, spots):
            return (self._in_chips(each),) * spots
        bet = self._within_limits(count)
        spots = max(1, min(ramp.spots_at(count), self.free_spots, self.cash // bet))
        return (max(least, min(bet, dollars(self.cash // dollars(1)))),) * spots

    def _spread(self, count: int, spots: int) -> float | None:
        """Return the bet on each of so many spots that has the risk of the ramp's on one, if that
        can be made. Risk goes by variance over mean, which n spots multiply by
        1 + (n − 1) × their correlation."""
        ramp, leaving = self.setup.ramp, self.setup.leaving
        raised = ramp.bet(count) > min(bet for _, bet in ramp.steps if bet)
        if spots < 2 or ramp.spots or not raised or self.correlation is None:
            return None
        each = self._within_limits(count) / (1 + (spots - 1) * self.correlation)
        stays = not (leaving and count <= leaving.at)
        return (
            each if stays and self.limits[0] <= self._in_chips(each) <= self.cash / spots else None
        )

    def _in_chips(self, cents: float) -> Cents:
        chip = gcd(self.setup.unit, _SPREAD_CHIP)
        return chip * round(cents / chip)

    def _within_limits(self, count: int) -> Cents:
        least, most = self.limits
        return max(least, min(most, stake_of(self.setup.ramp.bet(count), self.setup.unit)))

    def _rule(self, best: Stakes, placed: int) -> str:
        count, ramp, unit = self.reading.count, self.setup.ramp, self.setup.unit
        at = f"At a count of {count_text(count)}"
        units, spots = ramp.bet(count), ramp.spots_at(count)
        if best == LEAVING and self.setup.leaving:
            return f"You leave a shoe at a count of {count_text(self.setup.leaving.at)} or below."
        if best == SITTING_OUT:
            return f"{at} your ramp sits out."
        if len(best) > spots:
            alone = money(self._within_limits(count))
            return f"{at} your ramp bets {alone}, and this has the same risk on {len(best)} spots."
        wanted = stake_of(units, unit)
        bet = f"{units:g} {'unit' if units == 1 else 'units'} of {money(unit)}"
        if spots > 1 or placed > 1:
            bet = f"{money(wanted)} on {f'each of {spots} spots' if spots > 1 else 'one spot'}"
        if len(best) < spots and len(best) == self.free_spots:
            bet += f", but you have {counted(len(best), 'spot')}"
        elif wanted < best[0]:
            bet += f", but the table minimum is {money(best[0])}"
        elif (len(best), best[0]) != (spots, wanted):
            at_most = len(best) == spots and best[0] == self.limits[1]
            bound = "the table maximum is" if at_most else "you can afford"
            bet += f", but {bound} {money(best[0]) if at_most else bets_words(best)}"
        return f"{at} your ramp bets {bet}."

    @property
    def _warning(self) -> str:
        edge = self.advantage or 0
        return (
            raise_warning(edge)
            if is_losing_raise(self.setup.ramp, self.reading.count, edge)
            else ""
        )

    def _harm(self, bets: Stakes, best: Stakes) -> str:
        if not self.advantage or abs(self.advantage) < LEAST_EDGE or sum(bets) == sum(best):
            return ""
        whose = "Your" if self.advantage > 0 else "The house’s"
        where = "" if self.reading.seen else " off the top"
        edge = f"{whose} edge{where} is about {abs(self.advantage):.1%}"
        under = sum(bets) < sum(best)
        if self.advantage > 0:
            wasted = "some of it" if any(bets) else "it"
            harm = f"so {{}} wastes {wasted}" if under else "but {} risks more than you planned"
        else:
            harm = "but {} is not your plan" if under else "so {} is too much"
        return f"{edge}, {harm.format(bets_words(bets))}."


def bets_words(bets: Sequence[Cents]) -> str:
    """Return `$40`, `2 × $30`, `$20 and $40`, `sitting out` or `leaving`."""
    if not any(bets):
        return _NOTHING[tuple(bets)][0]
    return stake_words(len(bets), bets[0]) if len({*bets}) == 1 else " and ".join(map(money, bets))


def raise_warning(advantage: float, count: int | None = None) -> str:
    at = "" if count is None else f" at {count_text(count)}"
    edge = f"a house edge of about {-advantage:.1%}"
    return f"Your ramp raises{at} into {edge}. Plan finds a better one."


def stake_range(ramp: Ramp, unit: Cents) -> tuple[Cents, Cents]:
    """Return the smallest bet and the largest, apart from sitting out."""
    stakes = [stake_of(units, unit) for _, units in ramp.steps if units]
    return min(stakes), max(stakes)
