"""Prices many charts at one table, where each differs little from the last."""

from collections.abc import Mapping, Sequence

import numpy as np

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

    def splits(self, policy: Policy) -> dict[int, Floats]:
        """The value, by upcard, of splitting each pair that the policy ever splits."""
        return {
            pair: Split(self._graph, self._shoe, pair, [policy]).values()[ONE_BET]
            for pair, place in self._pairs.items()
            if not np.isnan(policy.preference[policy.line_of[place], SPLIT]).all()
        }

    def price(self, policy: Policy, splits: Mapping[int, Floats] | None = None) -> float:
        """Exact; or, given another policy's `splits`, near and many times sooner."""
        graph = self._graph
        swept = graph.follow(policy, graph.states.pay)
        for pair, value in (self.splits(policy) if splits is None else splits).items():
            place = self._pairs[pair]
            liked = np.nan_to_num(policy.preference[policy.line_of[place]], nan=-np.inf)
            others = np.where(np.isnan(swept[place, : len(PLAYS)]), -np.inf, liked).max(axis=0)
            unsplit = swept[place, PLAYED]
            swept[place, PLAYED] = np.where(liked[SPLIT] > others, value, unsplit)
        chances = graph.chances[self._dealt]
        return float((chances * swept[self._dealt, PLAYED]).sum())
