"""Compute the exact value of splitting, resplits included.

Cards that other hands draw, by any rule that looks only at cards already dealt, do not change a
hand's mean. So a split hand depends only on what is known of the earlier second cards.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import product
from math import comb
from operator import or_
from typing import NamedTuple

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import ONE_BET, Stake
from ..engine.settlement import Outcome
from ..strategy.hands import DIGITS, Floats, all_hands
from .chart_graph import ChartGraph
from .graph import HandGraph
from .kernels import NONE, PLAYED, Policy
from .shoe import CountedShoe

Progress = Callable[[float], None]
_Known = tuple[tuple[int, ...], int]  # the second cards so far, and the hands made
_BySecondCard = dict[Stake, Floats]  # [second card, up], for a hand with each stake


class _Term(NamedTuple):
    """A split's value is a sum of terms, each of which is one kind of single hand."""

    resplits: int  # before its turn
    pair_cards_out: int  # beside the first two
    any_second_card: bool  # or only one that is not a pair card
    first: bool  # whether it is the hand that keeps the pair's stake


class SplitSolver:
    """This values the split of one pair: for each upcard and each stake that the pair may have,
    before the dealer's check."""

    def __init__(
        self, chart: ChartGraph, shoe: CountedShoe, pair: int, policies: Sequence[Policy]
    ) -> None:
        """`policies` are over the chart's graph: one for all second cards, or one for each. With
        none, a hand makes its best play for what is known of the split."""
        self._states, self._shoe, self._pair = chart.states, shoe, pair - 1
        states, hands = chart.states, all_hands()
        self._most = states.most_hands(pair)
        self._new_stake = states.rulebook.new_hand_stake(pair)
        self._starts = {
            stake: states.nodes(states.layer(stake, pair), hands.first_two[pair - 1])
            for stake in (ONE_BET, self._new_stake)
        }
        twin = chart.place_of_twin
        willing = reduce(or_, map(chart.may_draw, policies)) if policies else None
        self._nodes = states.reachable(np.concatenate([*self._starts.values()]), willing)
        self._policies = [Policy(line_of[twin[self._nodes]], liked) for line_of, liked in policies]
        self._keys = hands.keys[self._nodes % len(hands)]
        self._pair_card = np.eye(len(VALUES), dtype=np.int64)[pair - 1]
        self._blackjack = chart.blackjack(chart.places(ONE_BET, hands.index((pair, pair))))
        self._best: dict[int, Policy] = {}  # by resplits

    def values(self) -> dict[Stake, Floats]:
        """Return the values under the policies or, with none, the best for each number of hands."""
        terms = _terms(self._most)
        drawn = [self._second_card(out) for out in range(len(self._graphs))]
        all_pairs = np.cumprod([np.ones(len(VALUES)), *(d[self._pair] for d in drawn)], axis=0)
        hand_values = cache(lambda resplits, out: self._follow(resplits, out, self._states.profits))
        totals = self._forfeit_value()
        for (resplits, out, any_second_card, first), factor in terms.items():
            by_stake = hand_values(0 if self._policies else resplits, out)
            for stake, total in totals.items():
                by_second = drawn[out] * by_stake[stake if first else self._new_stake]
                mean = by_second.sum(axis=0) - (0 if any_second_card else by_second[self._pair])
                total += factor * all_pairs[out] * mean
        return totals

    def values_knowing_cards(self, progress: Progress) -> dict[Stake, Floats]:
        """Return the values when each hand knows the first two cards of the hands before it."""
        totals = self._forfeit_value()
        shoe = CountedShoe(self._shoe.counts, self._shoe.depletion, self._shoe.dealer)
        states: dict[_Known, Floats] = {((), 2): np.ones(len(VALUES))}  # the chance, by upcard
        done, planned = 0, solves_knowing_cards(self._most)
        while states:
            later: dict[_Known, Floats] = defaultdict(lambda: np.zeros(len(VALUES)))
            for (seconds, made), chance in states.items():
                removed = (made - 1) * self._pair_card + np.bincount(seconds, minlength=len(VALUES))
                shoe.forget()  # there are far too many to keep
                graph = HandGraph(
                    self._states, self._nodes, shoe.dealer_chances(self._keys + removed @ DIGITS)
                )
                values = self._at_starts(graph, graph.decide_each(self._states.profits)[0])
                drawn = chance * shoe.next_card(removed + self._pair_card)
                for card, state in _steps(seconds, made, self._pair, self._most):
                    if state is None or state[1] == made:
                        for stake, total in totals.items():
                            total += (
                                drawn[card] * values[self._new_stake if seconds else stake][card]
                            )
                    if state is not None and drawn[card].any():
                        later[state] += drawn[card]
                done += 1
                progress(done / planned)
            states = later
        return totals

    @cached_property
    def _graphs(self) -> list[HandGraph]:
        """Return a graph for each number of pair cards out, beside the first two."""
        deepest = max(term.pair_cards_out for term in _terms(self._most))
        others = np.arange(1, deepest + 2)[:, None] * DIGITS[self._pair]
        shoes = self._shoe.dealer_chances(others + self._keys)
        return [
            HandGraph(self._states, self._nodes, shoes._replace(row_of=rows))
            for rows in shoes.row_of
        ]

    def _second_card(self, pair_cards_out: int) -> Floats:
        return self._shoe.next_card((pair_cards_out + 2) * self._pair_card)

    def _follow(self, resplits: int, pair_cards_out: int, pay: Floats) -> _BySecondCard:
        if not self._policies and resplits not in self._best:
            self._best[resplits] = self._graphs[resplits].decide_each(self._states.profits)[1]
        graph, policies = self._graphs[pair_cards_out], self._policies or [self._best[resplits]]
        each = [self._at_starts(graph, graph.follow(policy, pay)) for policy in policies]
        if len(each) == 1:
            return each[0]
        return {s: np.array([values[s][n] for n, values in enumerate(each)]) for s in self._starts}

    def _at_starts(self, graph: HandGraph, swept: Floats) -> _BySecondCard:
        return {
            stake: swept[graph.place_of[nodes], PLAYED] for stake, nodes in self._starts.items()
        }

    def _forfeit_value(self) -> dict[Stake, Floats]:
        """Return the EV of the one bet that a blackjack takes if any hand forfeits it."""
        moves = self._states.moves
        endings = moves.ending[np.bincount(moves.state_of[self._nodes]).nonzero()]
        forfeits = self._states.forfeits[endings[endings != NONE]]
        if (forfeits == forfeits[0]).all():
            return {stake: np.where(forfeits[0], -self._blackjack, 0) for stake in self._starts}
        return {
            stake: -self._blackjack * (1 - none)
            for stake, none in self._chance_none_forfeits().items()
        }

    def _chance_none_forfeits(self) -> dict[Stake, Floats]:
        """Return the chance that no hand forfeits, given a blackjack. It is not a sum, so the hands
        are taken as independent but for the resplits; in an infinite shoe they are."""
        pay = np.zeros_like(self._states.pay)
        pay[:, Outcome.BLACKJACK] = 1 - self._states.forfeits

        rest: dict[tuple[int, int, Stake], Floats] = {}  # by resplits, hands done and next stake
        for resplits in reversed(range(self._most - 1)):
            graph, drawn = self._graphs[resplits], self._second_card(resplits)
            blackjack = drawn * graph.blackjack(graph.place_of[self._starts[ONE_BET]])
            given = 1 / np.maximum(blackjack.sum(axis=0), np.finfo(float).tiny)
            spared = self._follow(resplits, resplits, pay)
            for done, stake in product(reversed(range(resplits + 2)), self._starts):
                others = rest.get((resplits, done + 1, self._new_stake), 1)
                by_second = drawn * spared[stake] * others
                if resplits + 2 < self._most:
                    by_second[self._pair] = blackjack[self._pair] * rest[resplits + 1, done, stake]
                rest[resplits, done, stake] = by_second.sum(axis=0) * given
        return {stake: rest[0, 0, stake] for stake in self._starts}


def _steps(
    seconds: tuple[int, ...], made: int, pair: int, most: int
) -> Iterator[tuple[int, _Known | None]]:
    """Yield each next second card and the state that follows, or None once all hands have one."""
    for card in range(len(VALUES)):
        if card == pair and made < most:
            yield card, (seconds, made + 1)
        elif len(seconds) + 1 < made:
            yield card, (tuple(sorted((*seconds, card))), made)
        else:
            yield card, None


def solves_knowing_cards(most: int) -> int:
    """Count the states of one pair's split: the multisets of earlier second cards, for each number
    of hands. They hold a pair card only once the spot is full."""
    values = len(VALUES)
    return sum(comb(made - 1 + values - (made < most), made - 1) for made in range(2, most + 1))


@cache
def _terms(most: int) -> dict[_Term, int]:
    """Expand a split into a sum of single hands, and return each term's coefficient.

    A hand dealt after `a` resplits and `b` second cards that were not pair cards expands, by
    inclusion and exclusion, to Σ (−1)^j C(b, j) over shoes with a + j more pair cards out. Until
    the last resplit, only a second card that is not a pair card makes a hand.
    """
    terms: Counter[_Term] = Counter()
    ways = Counter({(0, 0): 1})
    for a in range(most - 1):
        for b in range(a + 2):
            full = a + 2 == most
            for hand in range(b, most if full else b + 1) if ways[a, b] else ():
                for j in range(b + 1):
                    terms[_Term(a, a + j, full, hand == 0)] += (-1) ** j * comb(b, j) * ways[a, b]
            if not full:
                ways[a + 1, b] += ways[a, b]
                ways[a, b + 1] += ways[a, b]
    return dict(terms)
