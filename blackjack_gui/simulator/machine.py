"""Compiles rules and a strategy into a table of states, by asking the engine about each."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import PLAYS, Action, Shape, legal_plays
from ..engine.settlement import (
    TENTHS,
    Outcome,
    dealer_outcome,
    payoffs,
    possible_outcomes,
    surrender_payoffs,
)
from ..strategy.rows import row_of
from ..strategy.solution import Plan
from . import kernels as k
from .kernels import Machine

Entry: TypeAlias = int
Payoffs: TypeAlias = tuple[int, ...]  # for each dealer outcome
# What a split round must learn of the dealer: nothing, whether it is a blackjack, or everything.
# These stand in for payoffs, so that the dealer's states end on the outcome that settles the round.
_NEEDS = (
    (Outcome.BUST,) * len(Outcome),
    tuple(o if o is Outcome.BLACKJACK else Outcome.BUST for o in Outcome),
    tuple(Outcome),
)


class _Draw(NamedTuple):
    """A hand that is about to take a card: to play on by that set of hits, or doubled."""

    hand: Shape
    hits: bytes | None


class _Split(NamedTuple):
    pair: int
    up: int


_Move: TypeAlias = _Draw | _Split | Payoffs


def build_machine(plan: Plan) -> Machine:
    return _Builder(plan).build()


class _Builder:
    """A state is a function from the next card to an entry, with the arguments that it holds."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._rules = plan, plan.rules
        self._states: dict[tuple[Callable[..., list[Entry]], tuple[Hashable, ...]], Entry] = {}
        self._unfilled: list[tuple[Callable[..., list[Entry]], tuple[Any, ...]]] = []
        self._steps: dict[tuple[int, int, int], int] = {}
        self._second: list[list[Entry]] = []
        self._dealers: list[list[Entry]] = []
        ranked = np.argsort(-np.nan_to_num(plan.preference.round(12), nan=-9), kind="stable")
        self._ranked = ranked.tolist()
        self._legal = cache(partial(legal_plays, plan.rules))
        self._payoffs = cache(partial(payoffs, plan.rules))
        for name in (
            "_moves_after",
            "_plain",
            "_enter",
            "_after_hand",
            "_pair_number",
            "_dealer_number",
        ):
            setattr(self, name, cache(getattr(self, name)))

    def build(self) -> Machine:
        table = [self._first_card()] * k.STARTS
        table += [row(*held) for row, held in self._unfilled]  # the list grows as it is read
        return Machine(
            np.array(table, np.int16).ravel(),
            np.array([*self._steps] or [(0, 0, 0)], np.int64),
            np.array(self._second or [[0]], np.int16),
            np.array(self._dealers or [[0]], np.int16),
        )

    def _state(self, row: Callable[..., list[Entry]], *held: Hashable) -> Entry:
        entry = self._states.setdefault((row, held), k.STARTS + len(self._unfilled))
        if len(self._states) > len(self._unfilled):
            self._unfilled.append((row, held))
        return entry

    def _split_step(self, kind: int, x: int = 0, y: int = 0) -> Entry:
        return ~self._steps.setdefault((kind, x, y), len(self._steps))

    def _first_card(self) -> list[Entry]:
        return [self._state(self._upcard, first) for first in VALUES]

    def _upcard(self, first: int) -> list[Entry]:
        return [self._state(self._second_card, first, up) for up in VALUES]

    def _second_card(self, first: int, up: int) -> list[Entry]:
        hands = [Shape.of((first, second)) for second in VALUES]
        moves = [self._first_move(hand, first, up) for hand in hands]
        if not self._rules.dealer_peeks:
            return [self._enter(move, Shape.of((up,))) for move in moves]
        ends = [self._payoffs(hand)[Outcome.BLACKJACK] for hand in hands]
        return [self._state(self._hole_card, up, *each) for each in zip(moves, ends, strict=True)]

    def _hole_card(self, up: int, move: _Move, to_blackjack: int) -> list[Entry]:
        # Only a move that takes no cards, such as a surrender, is made in the face of a blackjack.
        stopped = (to_blackjack,) * len(Outcome) if isinstance(move, _Draw | _Split) else move
        return [
            self._enter(stopped if d.blackjack else move, d) for d in _dealer_draws(Shape.of((up,)))
        ]

    def _player_card(self, draw: _Draw, dealer: Shape | None) -> list[Entry]:
        return [self._enter(move, dealer) for move in self._moves_after(draw)]

    def _split_card(self, split: _Split, hands: int) -> list[Entry]:
        shapes = (Shape.of((split.pair, second), hands) for second in VALUES)
        return [self._enter(self._first_move(hand, split.pair, split.up), None) for hand in shapes]

    def _dealer_card(self, dealer: Shape, payoff: Payoffs, split: bool) -> list[Entry]:
        return [self._after_hand(drawn, payoff, split) for drawn in _dealer_draws(dealer)]

    def _first_move(self, hand: Shape, first: int, up: int) -> _Move:
        at = first - 1, hand.hard - first - 1, up - 1
        # An unsplit hand's ranking starts with a legal play, which may be an early surrender.
        legal = self._legal(hand, up) if hand.split_from else PLAYS
        if hand.split_from and Action.SPLIT in legal:
            return _Split(first, up)
        ranked = (PLAYS[play] for play in self._ranked[at[0]][at[1]][at[2]])
        match next(action for action in ranked if action in legal):
            case Action.HIT:
                return _Draw(self._plain(hand), self._plan.hits[at[0], at[1], :, at[2]].tobytes())
            case Action.DOUBLE:
                return _Draw(self._plain(hand), None)
            case Action.SPLIT:
                return _Split(first, up)
            case Action.SURRENDER:
                return surrender_payoffs(self._rules, up)
            case _:
                return self._payoffs(hand)

    def _moves_after(self, draw: _Draw) -> list[_Move]:
        moves: list[_Move] = []
        for card in VALUES:
            hand = self._plain(draw.hand.plus(card))
            if (
                draw.hits
                and not hand.bust
                and draw.hits[self._plan.rows[row_of(self._rules, hand)]]
            ):
                moves.append(_Draw(hand, draw.hits))
            else:
                stake = 1 if draw.hits else 2
                moves.append(tuple(stake * each for each in self._payoffs(hand)))
        return moves

    def _plain(self, hand: Shape) -> Shape:
        """A hand that will have three cards or more, without what no longer matters."""
        return Shape(hand.hard, hand.soft, hand.cards if self._rules.charlie else 3)

    def _enter(self, move: _Move, dealer: Shape | None) -> Entry:
        """Where a move leads. A split hand has no dealer: the kernel keeps that meanwhile."""
        if isinstance(move, _Draw):
            return self._state(self._player_card, move, dealer)
        if isinstance(move, _Split):
            if dealer is None:
                return self._split_step(k.RESPLIT)
            return self._split_step(k.OPEN, self._dealer_number(dealer), self._pair_number(move))
        if dealer is not None:
            return self._after_hand(dealer, move, False)
        packed = sum((each // TENTHS + k.PAYOFF_OFFSET) << 8 * o for o, each in enumerate(move))
        need = next(n for n, known in enumerate(_NEEDS) if move == tuple(move[o] for o in known))
        return self._split_step(k.FINISH_HAND, packed, need)

    def _after_hand(self, dealer: Shape, payoff: Payoffs, split: bool) -> Entry:
        final = dealer_outcome(self._rules.hit_soft_17, dealer)
        outcomes = possible_outcomes(dealer, checked=False) if final is None else (final,)
        result, *others = {payoff[outcome] for outcome in outcomes}
        if others:
            return self._state(self._dealer_card, dealer, payoff, split)
        return self._split_step(k.SETTLE, result) if split else k.EVEN + result

    def _pair_number(self, split: _Split) -> int:
        most = self._rules.max_hands
        # Only whether there is room for another hand matters.
        made = (most if hands == most else 2 for hands in range(most + 1))
        self._second.append([self._state(self._split_card, split, hands) for hands in made])
        return len(self._second) - 1

    def _dealer_number(self, dealer: Shape) -> int:
        self._dealers.append([self._after_hand(dealer, need, True) for need in _NEEDS])
        return len(self._dealers) - 1


@cache
def _dealer_draws(dealer: Shape) -> list[Shape]:
    """The dealer's hand after each card. Only a blackjack needs its number of cards."""
    drawn = (dealer.plus(card) for card in VALUES)
    return [Shape(hand.hard, hand.soft, 2 if hand.blackjack else 3) for hand in drawn]
