"""Estimate which of two plays gains as the count rises, and which play competes with another.

Published index tables say neither, so the game must. The values here are those of an infinite deck,
tilted as a count tilts a shoe. That is rough, but it needs no solver, and only their order is used.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import inf, sqrt

from ...engine.cards import ACE, TEN, VALUES
from ...engine.hand import Action
from ...engine.rules import Rules
from ...strategy.rows import Cell, Kind
from ..systems import System

_DECK = (4,) * 9 + (16,)
_TILT = 0.1  # the share of a card's number that the count moves, for a tag of the usual size
_CLEAR = 0.012  # in bets, a change across that tilt which no rule of the game overturns


class PlayTrends:
    def __init__(self, rules: Rules, system: System) -> None:
        mean = system.sum_of(_DECK) / sum(_DECK)
        tags = [tag - mean for tag in system.tags]
        size = sqrt(sum(n * tag**2 for n, tag in zip(_DECK, tags, strict=True)) / sum(_DECK))
        self._count = None if mean else _TILT * size * sum(_DECK)  # the true count of that tilt
        self._poor, self._level, self._rich = (
            _Deck([n * (1 - tilt * tag / size) for n, tag in zip(_DECK, tags, strict=True)], rules)
            for tilt in (-_TILT, 0, _TILT)
        )

    def gain(self, cell: Cell, play: Action, other: Action) -> float:
        """Return how much `play` gains on `other` from a low count to a high one, in bets."""
        return self._rich.lead(cell, play, other) - self._poor.lead(cell, play, other)

    def clearly_loses(self, cell: Cell, play: Action, other: Action) -> bool:
        return self.gain(cell, play, other) < -_CLEAR

    def best(self, cell: Cell, without: Action | None = None) -> Action:
        """Return the best play at a level count, other than surrender."""
        values = self._level.values(cell)
        plays = [play for play in values if play not in (without, Action.SURRENDER)]
        return max(plays, key=values.__getitem__, default=Action.SURRENDER)

    def rival(self, cell: Cell, play: Action, index: int) -> Action:
        """Return the play that this one competes with. Hitting may compete with standing or with
        surrender, and then it is the one that ties with it nearer to the index."""
        rivals = [self.best(cell, without=play)]
        stiff = cell.row.kind is Kind.HARD and cell.up in (9, TEN, ACE)
        if stiff and (play, rivals[0]) == (Action.HIT, Action.STAND):
            rivals.append(Action.SURRENDER)
        return min(rivals, key=lambda other: self._distance(cell, play, other, index))

    def _distance(self, cell: Cell, play: Action, other: Action, index: int) -> float:
        if not self._count or not (gain := self.gain(cell, play, other)):
            return inf
        return abs(index + 2 * self._count * self._level.lead(cell, play, other) / gain)


class _Deck:
    def __init__(self, cards: Sequence[float], rules: Rules) -> None:
        self._chances = {value: n / sum(cards) for value, n in zip(VALUES, cards, strict=True)}
        self._rules = rules
        self.values = lru_cache(maxsize=None)(self._values)
        self._dealer, self._hit = cache(self._dealer_from), cache(self._hit_from)
        self._stand = cache(self._stand_on)

    def lead(self, cell: Cell, play: Action, other: Action) -> float:
        values = self.values(cell)
        playing_on = max(v for each, v in values.items() if each is not Action.SURRENDER)
        return values.get(play, playing_on) - values.get(other, playing_on)

    def _values(self, cell: Cell) -> dict[Action, float]:
        row, up = cell
        if row.kind is Kind.INSURANCE:
            return {Action.INSURE: (3 * self._chances[TEN] - 1) / 2, Action.DECLINE: 0}
        if row.kind is Kind.RESCUE:
            return {Action.STAND: 2 * self._stand(row.value, up), Action.SURRENDER: -1}
        total = row.as_total if row.kind is Kind.PAIR else row
        values = self._plays(total.value, total.kind is Kind.SOFT, up)
        if row.kind is Kind.PAIR:
            values[Action.SPLIT] = 2 * self._split_hand(row.value, up)
        return values | {Action.SURRENDER: self._surrender(up)}

    def _surrender(self, up: int) -> float:
        """Return surrender's value given no blackjack, crediting an early one for escaping it."""
        early = self._rules.surrender.startswith("early") and up in (ACE, TEN)
        blackjack = self._chances[ACE + TEN - up] if early else 0
        return (blackjack - 0.5) / (1 - blackjack)

    def _plays(self, total: int, soft: bool, up: int) -> dict[Action, float]:
        drawn = ((p, _after(total, soft, card)[0]) for card, p in self._chances.items())
        values = {Action.HIT: self._hit(total, soft, up), Action.STAND: self._stand(total, up)}
        values[Action.DOUBLE] = 2 * sum(p * self._stand(after, up) for p, after in drawn)
        if total <= 11 or (soft and total <= 17):  # no card can hurt it, so nobody stands
            del values[Action.STAND]
        return values

    def _split_hand(self, card: int, up: int) -> float:
        def value(second: int) -> float:
            total, soft = _after(*_after(0, False, card), second)
            if card == ACE:
                return self._stand(total, up)
            plays = self._plays(total, soft, up)
            das = self._rules.double_after_split
            return max(v for play, v in plays.items() if das or play is not Action.DOUBLE)

        return sum(p * value(second) for second, p in self._chances.items())

    def _hit_from(self, total: int, soft: bool, up: int) -> float:
        hands = ((p, *_after(total, soft, card)) for card, p in self._chances.items())
        return sum(
            p * (-1 if t > 21 else max(self._stand(t, up), self._hit(t, s, up)))
            for p, t, s in hands
        )

    def _stand_on(self, total: int, up: int) -> float:
        """Return the value of standing, given that the dealer has no blackjack."""
        holes = {card: p for card, p in self._chances.items() if {card, up} != {ACE, TEN}}
        shown = _after(0, False, up)
        won = sum(p * self._dealer(*_after(*shown, card), total) for card, p in holes.items())
        return -1 if total > 21 else won / sum(holes.values())

    def _dealer_from(self, total: int, soft: bool, against: int) -> float:
        if total > 17 or (total == 17 and not (soft and self._rules.hit_soft_17)):
            return 1 if total > 21 or against > total else -(against < total)
        cards = self._chances.items()
        return sum(p * self._dealer(*_after(total, soft, card), against) for card, p in cards)


def _after(total: int, soft: bool, card: int) -> tuple[int, bool]:
    hard = total - 10 * soft + card
    return (hard + 10, True) if (soft or card == ACE) and hard <= 11 else (hard, False)
