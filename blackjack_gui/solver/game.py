"""One table's rules laid over the list of hands, as arrays."""

from collections.abc import Collection
from functools import cache, cached_property
from math import factorial
from typing import TypeAlias

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import PLAYS, Action, Shape, first_plays, is_charlie, why_not
from ..engine.rules import Rules
from ..engine.settlement import TENTHS, Outcome, payoffs, surrender_payoffs
from ..strategy.hands import BUST, Bools, Floats, Ints, all_hands
from ..strategy.values import DOUBLE, HIT, STAND, SURRENDER
from . import kernels
from .dealer import Source
from .kernels import Graph

# Dealer's chances that have been worked out, for solves of related rules to share.
Memo: TypeAlias = dict[tuple[Source, bytes, bytes], tuple[Ints, Floats, Floats]]
_NO_VOTES = np.empty((0, len(VALUES)))


class Game:
    def __init__(self, rules: Rules, source: Source, never: Collection[Action], memo: Memo) -> None:
        self.rules, self.source, self.never, self.memo = rules, source, never, memo
        self.hands = hands = all_hands()
        # Only the total and a Charlie matter to these; a blackjack is paid in `unsplit_values`.
        paid = cache(lambda total, cards: payoffs(rules, Shape(total, cards=cards)))
        payoff = [paid(s.total, s.cards if is_charlie(rules, s) else 0) for s in hands.shapes]
        may_hit = [why_not(rules, shape, VALUES[0], Action.HIT) is None for shape in hands.shapes]
        self._payoff = (np.array(payoff) / TENTHS)[hands.shape_of]
        self._may_hit = np.array(may_hit)[hands.shape_of]
        everything = np.arange(len(hands), dtype=np.int64)
        (self.graph,) = self.graphs(everything, np.zeros((1, len(VALUES)), np.int64), memo)

    def graphs(self, members: Ints, removals: Ints, memo: Memo) -> list[Graph]:
        """These hands, once for each row of other cards that are out of the shoe."""
        key = self.source, members.tobytes(), removals.tobytes()
        if key not in memo:
            removed = removals[:, None] + self.hands.counts[members]
            memo[key] = self.source.face(removed.reshape(-1, len(VALUES)))
        shoes_of, left, dealer = memo[key]
        local = np.full(len(self.hands) + 1, BUST, np.int64)
        local[members] = np.arange(len(members))
        shared = local[self.hands.successor[members]], self._payoff[members], self._may_hit[members]
        return [
            Graph(*shared, shoe_of, left, dealer, float(self.source.depletion))
            for shoe_of in shoes_of.reshape(len(removals), -1)
        ]

    def reachable(self, starts: Ints, hit: Bools) -> Ints:
        """The hands that come of drawing to these, and on to any hand where `hit` is set."""
        reached = np.zeros(len(self.hands) + 1, np.bool_)  # the last stands for a bust
        reached[starts], drawing = True, starts
        while len(drawing):
            before = reached.copy()
            reached[self.hands.successor[drawing]] = True
            drawing = np.flatnonzero((reached & ~before)[:-1] & hit & self._may_hit)
        return np.flatnonzero(reached[:-1])

    def follow(self, graph: Graph, hits: Bools) -> Floats:
        return _sweep(graph, np.arange(1, len(hits) + 1, dtype=np.int64), _NO_VOTES, hits)

    def decide(
        self, graph: Graph, ends: Ints | None = None, votes: Floats | None = None
    ) -> tuple[Floats, Bools]:
        """Choose where to hit: run by run on these votes, or else hand by hand."""
        size = len(graph.payoff)
        hits = np.zeros((size, len(VALUES)), np.bool_)
        ends = np.arange(1, size + 1, dtype=np.int64) if ends is None else ends
        return _sweep(graph, ends, np.ones(hits.shape) if votes is None else votes, hits), hits

    def staked(self, swept: Floats, blackjack: Floats) -> Floats:
        """[hand, up, stand | hit | double]. A peek refunds the second bet of a double."""
        double = 2 * swept[:, kernels.DRAW_ONE] + self.rules.dealer_peeks * blackjack
        return np.stack([swept[:, kernels.STAND], swept[:, kernels.HIT], double], axis=-1)

    def unsplit_values(self, swept: Floats) -> Floats:
        """[hand, up, play], with NaN for splits and for what is not allowed."""
        values = np.full((len(self.hands), len(VALUES), len(PLAYS)), np.nan)
        values[..., : DOUBLE + 1] = self.staked(swept, self.dealer[..., Outcome.BLACKJACK])
        two = self.hands.cards == 2
        given_up = np.array([surrender_payoffs(self.rules, up) for up in VALUES]) / TENTHS
        values[two, :, SURRENDER] = (self.dealer[two] * given_up).sum(axis=-1)
        blackjack = self.hands.first_two[0, -1]
        natural = np.array(payoffs(self.rules, self.hands.shape(blackjack))) / TENTHS
        values[blackjack, :, STAND] = self.dealer[blackjack] @ natural
        values[~self.allowed] = np.nan
        return values

    def chosen(self, hand: Shape, up: int) -> list[bool]:
        """For each play, whether it is legal and this player is willing to make it."""
        legal = first_plays(self.rules, hand, up)
        return [action in legal and action not in self.never for action in PLAYS]

    @cached_property
    def allowed(self) -> Bools:
        """[hand, up, play] for hands that have not been split."""
        allowed = np.zeros((len(self.hands), len(VALUES), len(PLAYS)), np.bool_)
        allowed[..., STAND], allowed[..., HIT] = True, self._may_hit[:, None]
        two = np.flatnonzero(self.hands.cards == 2).tolist()
        shapes = {self.hands.shape(hand) for hand in two}
        by_shape = {shape: [self.chosen(shape, up) for up in VALUES] for shape in shapes}
        allowed[two] = [by_shape[self.hands.shape(hand)] for hand in two]
        return allowed

    @cached_property
    def dealer(self) -> Floats:
        """[hand, up, outcome]"""
        return self.graph.dealer[self.graph.shoe_of].transpose(0, 2, 1)

    @cached_property
    def chances(self) -> Floats:
        """[hand, up]: the chance that so many cards are this hand, and the next is that upcard."""
        counts, cards = self.hands.counts, self.hands.cards
        steps = np.arange(cards.max() + 1)
        left = self.source.without(np.repeat(steps[:, None], len(VALUES), axis=1))
        size = np.maximum(sum(self.source.counts) - self.source.depletion * steps, 1.0)
        orders = np.array([float(factorial(step)) for step in steps])
        ways = np.cumprod(np.vstack([np.ones(len(VALUES)), left[:-1]]), axis=0) / orders[:, None]
        dealt = ways[counts, np.arange(len(VALUES))].prod(axis=1) * orders[cards]
        chances: Floats = (dealt / np.cumprod(size)[cards])[:, None] * self.source.without(counts)
        return chances


def _sweep(graph: Graph, ends: Ints, votes: Floats, hits: Bools) -> Floats:
    out = np.empty((len(hits), 4, len(VALUES)))
    kernels.sweep(graph, ends, votes, hits, out)
    return out


def preferred(preference: Floats, values: Floats) -> Floats:
    """The value of the most preferred play that has one, along the last axis."""
    rank = np.where(np.isnan(values + preference), -np.inf, preference.round(12))
    return np.take_along_axis(values, rank.argmax(axis=-1)[..., None], axis=-1)[..., 0]
