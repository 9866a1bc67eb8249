"""Prices many charts at one table, where each differs little from the last."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from ..engine.cards import ACE, VALUES
from ..engine.hand import ONE_BET, PLAYS, Action
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from ..strategy.hands import Floats, all_hands
from ..strategy.rows import Cell
from .chart_graph import ChartGraph
from .kernels import PLAYED, SPLIT, STAND, Policy
from .memo import Memo
from .splits import Split

Given = Mapping[Cell, Sequence[Action]]


class ChartPrices:
    """Prices are the mean profit per initial bet, from a fresh shoe."""

    def __init__(self, rules: Rules, memo: Memo) -> None:
        rulebook, hands = Rulebook(rules), all_hands()
        self._shoe = memo.shoe(rulebook, None)
        self._graph = graph = ChartGraph(memo.states(rulebook, frozenset()), self._shoe)
        self._dealt = graph.places(ONE_BET, np.flatnonzero(hands.cards == 2))
        self._pairs = {
            pair: int(graph.places(ONE_BET, hands.index((pair, pair))))
            for pair in graph.states.pairs
        }

    def policy(self, cells: Given, rest: Policy | None = None) -> Policy:
        """These cells, and elsewhere the `rest`."""
        graph = self._graph
        if rest is None:
            return graph.policy_of(cells)
        preference = rest.preference.copy()
        for cell, plays in cells.items():
            if cell.row in graph.rows:
                liked = [-plays.index(play) if play in plays else np.nan for play in PLAYS]
                liked[STAND] = np.fmax(liked[STAND], -len(PLAYS))
                preference[graph.rows[cell.row], :, cell.up - 1] = liked
        return Policy(rest.line_of, preference)

    def price(self, policy: Policy) -> float:
        return self._mean(policy, self._sweep(policy), self._splits(policy))

    def estimator(self, model: Policy) -> Callable[[Policy], float]:
        """Near prices, many times sooner. A split is worth what it is under the model; but for
        its new hand, if that has a stake that only a split gives."""
        splits, then = self._splits(model), self._sweep(model)
        graph, rulebook = self._graph, self._graph.states.rulebook
        new_hands = {
            pair: graph.places(stake, all_hands().first_two[pair - 1])
            for pair in splits
            if (stake := rulebook.new_hand_stake(pair)) != ONE_BET and pair != ACE
        }
        drawn = self._shoe.next_card(np.zeros(len(VALUES), np.int64))

        def estimate(policy: Policy) -> float:
            swept = self._sweep(policy)
            moved = {
                pair: splits[pair] + (drawn * (swept[at, PLAYED] - then[at, PLAYED])).sum(axis=0)
                for pair, at in new_hands.items()
            }
            return self._mean(policy, swept, splits | moved)

        return estimate

    def _sweep(self, policy: Policy) -> Floats:
        return self._graph.follow(policy, self._graph.states.pay)

    def _splits(self, policy: Policy) -> dict[int, Floats]:
        """The value, by upcard, of splitting each pair that the policy ever splits."""
        return {
            pair: Split(self._graph, self._shoe, pair, [policy]).values()[ONE_BET]
            for pair, place in self._pairs.items()
            if not np.isnan(policy.preference[policy.line_of[place], SPLIT]).all()
        }

    def _mean(self, policy: Policy, swept: Floats, splits: Mapping[int, Floats]) -> float:
        played = swept[:, PLAYED].copy()
        for pair, value in splits.items():
            place = self._pairs[pair]
            liked = np.nan_to_num(policy.preference[policy.line_of[place]], nan=-np.inf)
            others = np.where(np.isnan(swept[place, : len(PLAYS)]), -np.inf, liked).max(axis=0)
            played[place] = np.where(liked[SPLIT] > others, value, played[place])
        return float((self._graph.chances[self._dealt] * played[self._dealt]).sum())
