"""Compute the exact EV of many charts at one table, where each differs little from the last."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import zip_longest

import numpy as np

from ..engine.cards import ACE, VALUES
from ..engine.hand import ONE_BET, PLAYS, Action
from ..strategy.hands import Floats, all_hands
from ..strategy.rows import Cell, Kind
from .kernels import PLAYED, SPLIT, STAND, Policy
from .solve import Solver
from .splits import SplitSolver

Given = Mapping[Cell, Sequence[Action]]


class ChartPrices:
    """Prices are the mean profit per initial bet, from a fresh shoe."""

    def __init__(self, basic: Solver) -> None:
        self._basic, self._shoe, hands = basic, basic.graph.shoe, all_hands()
        self._graph = graph = basic.graph
        self._dealt = graph.places(ONE_BET, np.flatnonzero(hands.cards == 2))
        self._pairs = {pair: self._place_of_pair(pair) for pair in graph.states.pairs}

    def policy(self, cells: Given, rest: Policy | None = None) -> Policy:
        """Return a policy that plays these cells as given, and all others as `rest` does."""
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
        return float(self._by_opening(policy, self._sweep(policy), self._splits(policy)).sum())

    def costs(self, changes: Mapping[Cell, Given]) -> dict[Cell, float]:
        """Return what basic strategy loses by each change alone, to a cell and its followers.

        A cell affects only its own upcard, so one solve prices a cell from every column. A pair's
        affects only the rounds that start with that pair, so one solve prices all of those.
        """
        chart, before, costs = self._basic.chart, self._basic.mean_by_opening(), {}
        cells = (Cell(row, up) for row in chart.index for up in VALUES)
        basic = self.policy({cell: chart.completed(cell, chart.plays(cell)) for cell in cells})

        def lost(batch: Sequence[Cell], pairs: Iterable[int]) -> Floats:
            policy = self.policy({c: p for cell in batch for c, p in changes[cell].items()}, basic)
            splits = self._splits(policy, pairs, [cell.up for cell in batch])
            return before - self._by_opening(policy, self._sweep(policy), splits)

        if pairs := [c for c in changes if c.row.kind is Kind.PAIR and not c.row.free]:
            by_opening = lost(pairs, {cell.row.value for cell in pairs})
            for cell in pairs:
                dealt = self._dealt == self._place_of_pair(cell.row.value)
                costs[cell] = float(by_opening[dealt, cell.up - 1].sum())
        columns: dict[int, list[Cell]] = defaultdict(list)
        for cell in changes.keys() - pairs:
            columns[cell.up].append(cell)
        for one_of_each in zip_longest(*columns.values()):
            batch = [cell for cell in one_of_each if cell]
            by_upcard = lost(batch, VALUES).sum(axis=0)
            costs |= {cell: float(by_upcard[cell.up - 1]) for cell in batch}
        return costs

    def estimator(self, model: Policy) -> Callable[[Policy], float]:
        """Return a fast approximation of `price`. It keeps the model's split values, adjusting only
        the new hand, and only if that has a stake that only a split gives."""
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
            return float(self._by_opening(policy, swept, splits | moved).sum())

        return estimate

    def _sweep(self, policy: Policy) -> Floats:
        return self._graph.follow(policy, self._graph.states.pay)

    def _place_of_pair(self, pair: int) -> int:
        return int(self._graph.places(ONE_BET, all_hands().index((pair, pair))))

    def _splits(
        self, policy: Policy, pairs: Iterable[int] = VALUES, ups: Sequence[int] = VALUES
    ) -> dict[int, Floats]:
        """Return the value of splitting each pair, by upcard. That takes the most time, so a pair
        that is not split against any of these upcards is left out."""
        liked = policy.preference[:, SPLIT, np.array(ups) - 1]
        return {
            pair: SplitSolver(self._graph, self._shoe, pair, [policy]).values()[ONE_BET]
            for pair in pairs
            if pair in self._pairs and not np.isnan(liked[policy.line_of[self._pairs[pair]]]).all()
        }

    def _by_opening(self, policy: Policy, swept: Floats, splits: Mapping[int, Floats]) -> Floats:
        """Return [two-card hand, up]: each opening's contribution to the price."""
        played = swept[:, PLAYED].copy()
        for pair, value in splits.items():
            place = self._pairs[pair]
            liked = np.nan_to_num(policy.preference[policy.line_of[place]], nan=-np.inf)
            others = np.where(np.isnan(swept[place, : len(PLAYS)]), -np.inf, liked).max(axis=0)
            played[place] = np.where(liked[SPLIT] > others, value, played[place])
        parts: Floats = self._graph.chances[self._dealt] * played[self._dealt]
        return parts
