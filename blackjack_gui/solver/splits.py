"""Exact values of splitting, resplits included.

Cards that other hands draw, by any rule that looks only at cards already dealt, do not change a
hand's mean. So a split hand depends only on what is known of the earlier second cards.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import Action, Shape, why_not
from ..engine.settlement import Outcome
from ..strategy.hands import Bools, Floats, Ints
from ..strategy.values import DOUBLE, HIT
from .game import Game, preferred
from .kernels import Graph

Progress = Callable[[float], None]
_Known = tuple[tuple[int, ...], int]  # the second cards so far, and the hands made


class Policy(NamedTuple):
    """How the hands that hold a pair card are played, by their second card."""

    preference: Floats  # [second card, up, stand | hit | double]
    hits: list[Bools]  # [hand, up]: one table for all second cards, or one for each


class Split:
    """One pair in one game. Values are for each upcard, before the dealer's check."""

    def __init__(self, game: Game, pair: int, policy: Policy | None = None) -> None:
        self._game, self._pair = game, pair - 1
        rules, hands = game.rules, game.hands
        shapes = (Shape.of((pair, second), hands=2) for second in VALUES)
        self._legal = np.array([game.chosen(shape, pair)[: DOUBLE + 1] for shape in shapes])
        resplits = why_not(rules, Shape.of((pair, pair), hands=2), pair, Action.SPLIT) is None
        self._most = rules.max_hands if resplits else 2
        hit = np.any(policy.hits, axis=(0, 2)) if policy else np.ones(len(hands), np.bool_)
        hit &= self._legal[:, HIT].any()
        self._members = members = game.reachable(hands.first_two[pair - 1], hit)
        self._policy = policy and Policy(policy.preference, [hits[members] for hits in policy.hits])
        self._starts = np.searchsorted(self._members, hands.first_two[pair - 1])
        self._one = np.eye(len(VALUES), dtype=np.int64)[pair - 1]

    def value(self) -> Floats:
        """Under the policy or, given none, the best one for each number of hands."""
        terms, policy = _terms(self._most), self._policy
        deepest = max(out for _, out, _ in terms)
        removals = np.arange(1, deepest + 2)[:, None] * self._one
        graphs = self._game.graphs(self._members, removals, self._game.memo)
        drawn = [self._game.source.draw(removed + self._one) for removed in removals]
        all_pairs = np.cumprod([np.ones(len(VALUES)), *(d[:, self._pair] for d in drawn)], axis=0)

        @cache
        def policy_for(resplits: int) -> Policy:
            return policy or self._best(graphs[resplits])[0]

        @cache
        def weighted(resplits: int, out: int) -> Floats:
            return drawn[out].T * self._follow(graphs[out], policy_for(resplits))

        total = np.zeros(len(VALUES))
        for (resplits, out, any_second), factor in terms.items():
            by_second = weighted(0 if policy else resplits, out)
            mean = by_second.sum(axis=0) - (0 if any_second else by_second[self._pair])
            total += factor * all_pairs[out] * mean
        return total - self._lost_to_peek()

    def value_knowing_cards(self, progress: Progress) -> Floats:
        """Each hand played at its best for the first two cards of the hands before it."""
        total = np.zeros(len(VALUES))
        states: dict[_Known, Floats] = {((), 2): np.ones(len(VALUES))}  # the chance, by upcard
        done, planned = 0, sum(1 for _ in self._known_states())
        while states:
            later: dict[_Known, Floats] = defaultdict(lambda: np.zeros(len(VALUES)))
            for (seconds, made), chance in states.items():
                removed = (made - 1) * self._one + np.bincount(seconds, minlength=len(VALUES))
                (graph,) = self._game.graphs(self._members, removed[None].astype(np.int64), {})
                values = self._best(graph)[1]
                drawn = chance[:, None] * self._game.source.draw(removed + self._one)
                for card, state in self._steps(seconds, made):
                    if state is None or state[1] == made:
                        total += drawn[:, card] * values[card]
                    if state is not None and drawn[:, card].any():
                        later[state] += drawn[:, card]
                done += 1
                progress(done / planned)
            states = later
        return total - self._lost_to_peek()

    def _steps(self, seconds: tuple[int, ...], made: int) -> Iterator[tuple[int, _Known | None]]:
        """Each next second card, and the state that follows it; None once all hands have one."""
        for card in range(len(VALUES)):
            if card == self._pair and made < self._most:
                yield card, (seconds, made + 1)
            elif len(seconds) + 1 < made:
                yield card, (tuple(sorted((*seconds, card))), made)
            else:
                yield card, None

    def _known_states(self) -> Iterator[object]:
        states: set[_Known] = {((), 2)}
        while states:
            yield from states
            states = {after for state in states for _, after in self._steps(*state) if after}

    def _best(self, graph: Graph) -> tuple[Policy, Floats]:
        swept, hits = self._game.decide(graph)
        values = self._first_plays(graph, swept)
        return Policy(values, [hits]), self._net(graph, values, values)

    def _follow(self, graph: Graph, policy: Policy) -> Floats:
        each = [self._first_plays(graph, self._game.follow(graph, hits)) for hits in policy.hits]
        values = each[0] if len(each) == 1 else np.array([v[n] for n, v in enumerate(each)])
        return self._net(graph, policy.preference, values)

    def _first_plays(self, graph: Graph, swept: Floats) -> Floats:
        values = self._game.staked(swept[self._starts], self._blackjack(graph, self._starts))
        return np.where(self._legal[:, None], values, np.nan)

    def _net(self, graph: Graph, preference: Floats, values: Floats) -> Floats:
        """[second card, up], counting as nothing the rounds that a peek would have ended."""
        refund = self._game.rules.dealer_peeks * self._blackjack(graph, self._starts)
        return preferred(preference, values) + refund

    def _lost_to_peek(self) -> Floats:
        pair = self._game.hands.first_two[self._pair, self._pair]
        return self._game.rules.dealer_peeks * self._blackjack(self._game.graph, pair)

    @staticmethod
    def _blackjack(graph: Graph, hands: Ints) -> Floats:
        chances: Floats = graph.dealer[graph.shoe_of[hands], Outcome.BLACKJACK]
        return chances


@cache
def _terms(most: int) -> dict[tuple[int, int, bool], int]:
    """A split as a sum of single hands: (resplits so far, pair cards out, any second card).

    A hand dealt after `a` resplits and `b` second cards that were not pair cards expands, by
    inclusion and exclusion, to Σ (−1)^j C(b, j) over shoes with a + j more pair cards out. Until
    the last resplit, only a second card that is not a pair card makes a hand.
    """
    terms: Counter[tuple[int, int, bool]] = Counter()
    ways = Counter({(0, 0): 1})
    for a in range(most - 1):
        for b in range(a + 2):
            full = a + 2 == most
            hands = ways[a, b] * (most - b if full else 1)
            for j in range(b + 1 if hands else 0):
                terms[a, a + j, full] += (-1) ** j * comb(b, j) * hands
            if not full:
                ways[a + 1, b] += ways[a, b]
                ways[a, b + 1] += ways[a, b]
    return dict(terms)
