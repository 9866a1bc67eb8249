"""Unfold a plan through the rulebook into moves, which say what a hand does whatever cards come.

Hands that would play and be paid alike from some point on share one move from there, so any
machine that is built from these has as few states as the plan allows.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple, TypeAlias

from ..engine.cards import VALUES
from ..engine.hand import DRAWING_PLAYS, ONE_BET, Action, Shape, Stake
from ..engine.settlement import Outcome, Pay
from ..strategy.plan import Plan


@dataclass(frozen=True, eq=False)
class Draw:
    by_card: tuple["Move", ...]


class SplitMove(NamedTuple):
    pair: int
    up: int


class BySuits(NamedTuple):
    """This finished hand's pay depends on its suits, which no plan looks at."""

    pays: tuple[tuple[float, Pay], ...]  # with their chances

    def first_or_rest(self) -> tuple[float, "Move", "Move"]:
        """Return the chance of the first pay, that pay, and the move to make otherwise."""
        (chance, pay), *rest = self.pays
        share = chance / sum(each for each, _ in self.pays)
        return share, pay, BySuits(tuple(rest)) if len(rest) > 1 else rest[0][1]


class CountChoice(NamedTuple):
    least: int
    at_or_above: "Move"
    below: "Move"


class Raise(NamedTuple):
    """A double or split that takes another bet has one move if it is paid, and one if not."""

    paid: "Move"
    unpaid: "Move"


# An Action is a move only as the answer to an offer.
Move: TypeAlias = Draw | SplitMove | BySuits | CountChoice | Raise | Pay | Action
Legal: TypeAlias = tuple[Action, ...]


class Moves:
    def __init__(self, plan: Plan, *, with_cash: bool = False) -> None:
        """A player `with_cash` may be too short of it to double or split."""
        self._plan, self._rulebook, self._with_cash = plan, plan.rulebook, with_cash
        self._draws: dict[tuple[Move, ...], Draw] = {}
        self._state, self._choices = cache(self._rulebook.state), cache(self._rulebook.choices)
        self._legal = cache(self._find_legal)
        self._first_move, self._to_check = cache(self._find_first), cache(self._find_to_check)
        self._later, self._finished = cache(self._find_later), cache(self._find_finished)
        self._drawn, self._make = cache(self._find_drawn), cache(self._find_move)

    def opening(self, first: int, second: int, up: int) -> tuple[Move, int]:
        """Return the move of the first two cards, and their profit if a check finds blackjack."""
        hand = Shape.of((first, second))
        action = self._plan.action((first, second), hand, up, self._legal(hand, up))
        given_up = self._rulebook.after(hand, action) if action is Action.SURRENDER else hand
        return self._first_move(hand, first, second, up), self._to_check(given_up, up)

    def after_split(self, split: SplitMove, hands: int, *, first: bool) -> Draw:
        """Return the draw of a split hand's second card, on a spot that has so many hands."""
        stake: Stake = ONE_BET if first else self._rulebook.new_hand_stake(split.pair)
        moves = []
        for second in VALUES:
            hand = self._state(Shape.of((split.pair, second), hands, stake))
            moves.append(self._first_move(hand, split.pair, second, split.up))
        return self._draw(tuple(moves))

    def answer(self, first: int, second: int, up: int) -> Move:
        """Return the answer to any offer before the dealer's check, unless the opening has it."""
        return Action.DECLINE

    def _find_first(self, hand: Shape, first: int, second: int, up: int) -> Move:
        usual = partial(self._plan.action, (first, second), hand, up)
        make = partial(self._start, hand, first=first, second=second, up=up)
        return self._decide(hand, up, self._legal(hand, up), usual, make)

    def _find_legal(self, hand: Shape, up: int) -> Legal:
        return self._choices(self._state(hand), self._rulebook.canonical_upcard(up))

    def _decide(
        self,
        hand: Shape,
        up: int,
        legal: Legal,
        usual: Callable[[Legal], Action],
        make: Callable[[Action], Move],
    ) -> Move:
        """`usual` gives the plan's play among some, and `make` the move that makes a play."""

        def if_paid(play: Action) -> Move:
            if not self._takes_a_bet(hand, play):
                return make(play)
            free = tuple(each for each in legal if not self._takes_a_bet(hand, each))
            return Raise(make(play), self._decide(hand, up, free, usual, make))

        return self._choose(hand, up, legal, usual(legal), if_paid if self._with_cash else make)

    def _choose(
        self, hand: Shape, up: int, legal: Legal, usual: Action, make: Callable[[Action], Move]
    ) -> Move:
        return make(usual)

    def _takes_a_bet(self, hand: Shape, play: Action) -> bool:
        if play is Action.SPLIT:
            return self._rulebook.new_hand_stake(hand.pair).own > 0
        return self._rulebook.after(hand, play).stake.own > hand.stake.own

    def _find_to_check(self, hand: Shape, up: int) -> int:
        checked = self._rulebook.checks_under(up)
        return self._rulebook.pay(hand, up).alone[Outcome.BLACKJACK] if checked else 0

    def _start(self, hand: Shape, action: Action, first: int, second: int, up: int) -> Move:
        if action is Action.SPLIT:
            return SplitMove(first, up)
        page = int(self._plan.page_of[first - 1, second - 1])
        return self._make(self._state(hand), action, page, up)

    def _find_later(self, hand: Shape, page: int, up: int) -> Move:
        usual, legal = partial(self._plan.later, page, hand, up), self._legal(hand, up)
        return self._decide(hand, up, legal, usual, lambda play: self._make(hand, play, page, up))

    def _find_move(self, hand: Shape, action: Action, page: int, up: int) -> Move:
        rulebook = self._rulebook
        hand = rulebook.after(hand, action)
        if action not in DRAWING_PLAYS:
            return self._finished(rulebook.ending(hand), rulebook.canonical_upcard(up))
        drawn = zip(self._drawn(hand), self._plan.pages_after(page), strict=True)
        return self._draw(tuple([self._later(after, turned, up) for after, turned in drawn]))

    def _draw(self, by_card: tuple[Move, ...]) -> Draw:
        return self._draws.setdefault(by_card, Draw(by_card))

    def _find_drawn(self, hand: Shape) -> list[Shape]:
        return [self._state(hand.plus(card)) for card in VALUES]

    def _find_finished(self, ending: Shape, up: int) -> Move:
        pays = [(chance, self._pay(hand, up)) for chance, hand in self._rulebook.by_suits(ending)]
        return BySuits(tuple(pays)) if len(pays) > 1 else pays[0][1]

    def _pay(self, hand: Shape, up: int) -> Pay:
        """Return a hand's pay. An impossible blackjack pays as a bust, so more moves merge."""
        rulebook, pay = self._rulebook, self._rulebook.pay(hand, up)
        late = rulebook.dealer.possible_outcomes(Shape.of([up]), checked=rulebook.checks_under(up))
        if Outcome.BLACKJACK in late:
            return pay
        profits = list(pay.profits)
        profits[Outcome.BLACKJACK] = profits[Outcome.BUST]
        return Pay(tuple(profits))


def need_of(profits: tuple[int, ...]) -> int:
    """Return what must be known of the dealer to pay these: 0 nothing, 1 if blackjack, 2 all."""
    if len({p for outcome, p in enumerate(profits) if outcome != Outcome.BLACKJACK}) > 1:
        return 2
    return int(len(set(profits)) > 1)


@cache
def dealer_draws(dealer: Shape) -> list[Shape]:
    """Return the dealer's hand after each card. Only a blackjack keeps its number of cards."""
    drawn = (dealer.plus(card) for card in VALUES)
    return [Shape(hand.hard, hand.soft, 2 if hand.blackjack else 3) for hand in drawn]
