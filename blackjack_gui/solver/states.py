"""Tabulate the rulebook's states, plays and pay as arrays over the list of hands.

A layer is all the hands with one history: what is staked on them, and whether they were split.
A hand in a layer is a node, and is in one of the rulebook's states. A draw that leaves its layer
goes to a lower-numbered one, so nodes in order each come after all that they can become.
"""

from collections.abc import Collection
from copy import copy
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import TEN, VALUES
from ..engine.hand import DRAWING_PLAYS, ONE_BET, PLAYS, Action, Shape, Stake
from ..engine.rulebook import Rulebook
from ..engine.settlement import TENTHS, Outcome
from ..strategy.hands import Bools, Floats, Ints, all_hands
from ..strategy.numbering import Numbering
from .kernels import NONE, NodeMoves

_Number = TypeVar("_Number", bound=np.generic)
_BUST = Shape(hard=22, cards=3)


class States:
    def __init__(self, rulebook: Rulebook, never: Collection[Action]) -> None:
        """A player who will `never` make some plays has none of the states that they lead to."""
        self.rulebook, self._never, self._hands = rulebook, never, all_hands()
        self._ups = Numbering[int]()
        self._up_of = [self._ups[rulebook.canonical_upcard(up)] for up in VALUES]
        self._legal = cache(self._find_legal)
        self._after = cache(self._find_after)
        self._histories_after = cache(self._find_histories_after)
        self._history = cache(self._find_history)
        kinds = Numbering[Shape]()
        kind_of = np.array([kinds[rulebook.state(shape)] for shape in self._hands.shapes])
        self.pairs = [pair for pair in VALUES if self._may_split(Shape.of((pair, pair)))]
        by_layer = self._explore(list(kinds))
        self._layers = {history: number for number, history in enumerate(by_layer)}
        self.stakes = [history.stake for history in by_layer]
        states = Numbering[Shape]()
        numbers = np.array([[states[state] for state in layer] for layer in by_layer.values()])
        self.shapes = list(states)
        self._endings = Numbering[Shape]()
        self._ending = cache(lambda hand: self._endings[rulebook.ending(hand)])
        self.moves = NodeMoves(
            state_of=numbers[:, kind_of[self._hands.shape_of]].astype(np.int64).ravel(),
            legal=self._by_upcard(np.array([self._legal(state) for state in states], np.bool_)),
            ending=np.array([self._endings_of(state) for state in states], np.int64),
            next_layer=np.array([self._layers_after(state) for state in states], np.int64),
            successor=self._hands.successor,
        )
        self._tabulate_pay()

    def paid_by(self, rulebook: Rulebook) -> "States":
        """Return these states with the pay of another game, which must be `played_like` this."""
        other = copy(self)
        other.rulebook = rulebook
        other._tabulate_pay()
        return other

    def _tabulate_pay(self) -> None:
        self.profits, self.forfeits = self._pay()
        self.pay = self.profits.copy()  # of a hand that is alone on its spot
        self.pay[:, Outcome.BLACKJACK] -= self.forfeits

    def layer(self, stake: Stake = ONE_BET, split_from: int = 0) -> int:
        return self._layers[self._history(stake, split_from)]

    def nodes(self, layer: int, hands: Ints | int) -> Ints:
        return np.asarray(layer * len(self._hands) + hands, np.int64)

    def most_hands(self, pair: int) -> int:
        resplits = self._may_split(Shape.of((pair, pair), hands=2))
        return self.rulebook.rules.max_hands if resplits else 2

    def reachable(self, starts: Ints, willing: Bools | None = None) -> Ints:
        """Return these nodes and all that they lead to by the draws in `willing[node, draw]`."""
        moves, size = self.moves, len(self._hands)
        reached = np.zeros(len(moves.state_of), np.bool_)
        fresh = starts
        while len(fresh):
            reached[fresh] = True
            layers = moves.next_layer[moves.state_of[fresh]]
            which, draw = np.nonzero(
                (layers != NONE) & (True if willing is None else willing[fresh])
            )
            hands = moves.successor[fresh[which] % size]
            drawn = np.zeros_like(reached)
            drawn[(layers[which, draw, None] * size + hands)[hands != NONE]] = True
            fresh = np.flatnonzero(drawn & ~reached)
        return np.flatnonzero(reached)

    def _may_split(self, hand: Shape) -> bool:
        return any(self._legal(hand)[PLAYS.index(Action.SPLIT)])

    def _find_history(self, stake: Stake, split_from: int) -> Shape:
        hands = 2 if split_from else 1
        return self.rulebook.state(Shape(split_from=split_from, hands=hands, stake=stake))

    def _explore(self, kinds: list[Shape]) -> dict[Shape, list[Shape]]:
        """Map each history that a hand can have to the state that each kind of hand is then in."""
        histories = [self._history(ONE_BET, 0)]
        for pair in self.pairs:
            stakes = ONE_BET, self.rulebook.new_hand_stake(pair)
            histories += [self._history(stake, split) for stake in stakes for split in (pair, TEN)]
        found: dict[Shape, list[Shape]] = {}
        for history in histories:  # the list grows as it is read
            if history not in found:
                found[history] = [self.rulebook.state(kind.with_past(history)) for kind in kinds]
                histories += {h for s in found[history] for h in self._histories_after(s) if h}
        return dict(sorted(found.items(), key=lambda layer: (-sum(layer[0].stake), layer[0])))

    def _find_legal(self, state: Shape) -> list[list[bool]]:
        """Return [play, kind of upcard]: whether the play is allowed."""
        choices = self.rulebook.choices_by_upcard(state, self._ups)
        return [[p in each and p not in self._never for each in choices] for p in PLAYS]

    def _find_after(self, state: Shape) -> dict[Action, Shape]:
        """Return the hand after each play that it may ever make, other than a split."""
        allowed = (
            play for play, by_up in zip(PLAYS, self._legal(state), strict=True) if any(by_up)
        )
        return {p: self.rulebook.after(state, p) for p in allowed if p is not Action.SPLIT}

    def _find_histories_after(self, state: Shape) -> list[Shape | None]:
        after = map(self._after(state).get, DRAWING_PLAYS)
        return [hand and self._history(hand.stake, hand.split_from) for hand in after]

    def _layers_after(self, state: Shape) -> list[int]:
        return [self._layers[each] if each else NONE for each in self._histories_after(state)]

    def _endings_of(self, state: Shape) -> list[int]:
        """Return each play's ending. A draw's is the bust it risks; even a barred hit has one."""
        ended = {Action.HIT: state, **self._after(state)}
        ended |= {play: _BUST.with_past(ended[play]) for play in DRAWING_PLAYS if play in ended}
        return [self._ending(ended[play]) if play in ended else NONE for play in PLAYS]

    def _pay(self) -> tuple[Floats, Floats]:
        """Return `Pay` in bets, averaged over suits: [ending, outcome, up] and [ending, up]."""
        shape = len(self._endings), len(self.rulebook.dealer.outcomes), len(self._ups)
        profits, forfeits = np.zeros(shape), np.zeros(shape[::2])
        for ending, number in self._endings.items():
            for chance, hand in self.rulebook.by_suits(ending):
                paid, forfeited = zip(
                    *(self.rulebook.pay(hand, up) for up in self._ups), strict=True
                )
                profits[number] += chance * np.array(paid).T / TENTHS
                forfeits[number] = forfeited
        return self._by_upcard(profits), self._by_upcard(forfeits)

    def _by_upcard(self, by_kind: NDArray[_Number]) -> NDArray[_Number]:
        return np.ascontiguousarray(by_kind[..., self._up_of])
