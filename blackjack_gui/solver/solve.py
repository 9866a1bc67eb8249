"""Solve a table for one strategy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import ONE_BET, Action, Shape
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from ..strategy.chart import Chart
from ..strategy.hands import Floats, Ints, all_hands
from ..strategy.plan import HandPlan, Plan
from ..strategy.rows import Cell
from ..strategy.strategies import Strategy
from ..strategy.values import ValueTable
from .chart_graph import ChartGraph
from .kernels import HIT, NONE, PLAYS, SPLIT, STAND, TIE, Policy
from .memo import Memo
from .splits import Progress, SplitSolver


@dataclass(frozen=True)
class Problem:
    rules: Rules
    strategy: Strategy = Strategy.BASIC
    never: frozenset[Action] = frozenset()
    shoe: tuple[int, ...] | None = None  # cards of each value, if not a full shoe


class Solver:
    """A solver works out each answer to its problem when that is first asked for.

    Arrays of values are [place in the chart's graph, play, up].
    """

    def __init__(
        self,
        problem: Problem,
        memo: Memo | None = None,
        progress: Progress | None = None,
        given: Mapping[Cell, Sequence[Action]] | None = None,
    ) -> None:
        """A `given` chart, each cell's plays in order, is followed in place of basic strategy."""
        assert given is None or problem.strategy is Strategy.BASIC
        self.problem, self._strategy, self._hands = problem, problem.strategy, all_hands()
        self._progress = progress or (lambda share: None)
        memo = memo or Memo()
        self._rulebook = Rulebook(problem.rules)
        self._shoe = memo.shoe(self._rulebook, problem.shoe)
        self._states = memo.states(self._rulebook, problem.never)
        self._graph = ChartGraph(self._states, self._shoe)
        self._given = None if given is None else self._graph.policy_of(given)
        usual = problem.shoe is None and given is None
        self._splits = memo.splits(self._rulebook, problem.strategy, problem.never) if usual else {}
        printed = problem.shoe and problem.strategy.plays_by_total and given is None
        self._full_shoe = Solver(replace(problem, shoe=None), memo) if printed else None

    @property
    def graph(self) -> ChartGraph:
        return self._graph

    def value_table(self) -> ValueTable:
        return self._table(self._values)

    def values_for(self, cards: Sequence[int]) -> ValueTable:
        """Return a table valid for this hand, in the order dealt, solving no other split."""
        if len(cards) > 2 and self._strategy is Strategy.FIRST_TWO_AND_TOTAL:
            return self._table(self._follow(self._strategy_source._page(*cards[:2])))
        return self._table(self._with_splits([Shape.of(cards).pair]))

    def mean(self) -> float:
        """Return the mean profit per initial bet."""
        return float(self.mean_by_opening().sum())

    def mean_by_opening(self) -> Floats:
        """Return [two-card hand, up]: each opening's contribution to the mean."""
        dealt = self._graph.places(ONE_BET, np.flatnonzero(self._hands.cards == 2))
        played = _chosen(self._strategy_source._openings(dealt), self._values[dealt])
        return self._graph.chances[dealt] * played

    @cached_property
    def chart(self) -> Chart:
        graph = self._graph
        dealer = graph.row_means(graph.dealer(graph.weighted))
        values, dealer = self._row_values.swapaxes(1, 2), dealer.swapaxes(1, 2)
        return Chart(self._rulebook, graph.rows, values, dealer, graph.row_chances)

    def plan(self) -> Plan:
        graph, source, first_two = self._graph, self._strategy_source, self._hands.first_two
        openings = {
            stake: source._openings(graph.places(stake, first_two)).swapaxes(-1, -2)
            for stake in graph.opening_stakes
        }
        if self._strategy is Strategy.HAND:
            every = np.arange(len(self._hands))
            places = np.array([graph.places(stake, every) for stake in graph.layers]).T
            lines = {stake: line for line, stake in enumerate(graph.layers)}
            by_hand = self._policy.preference[places].swapaxes(-1, -2)
            return HandPlan(self._rulebook, self.mean(), openings, first_two, {}, by_hand, lines)
        if self._strategy is Strategy.FIRST_TWO_AND_TOTAL:
            pages = [policy.preference for policy in source._pages.values()]
            page_of = np.searchsorted(list(source._pages), first_two)
        else:
            pages, page_of = [source._policy.preference], np.zeros_like(first_two)
        by_upcard = np.array(pages).swapaxes(-1, -2)
        return Plan(self._rulebook, self.mean(), openings, page_of, graph.rows, by_upcard)

    # What the strategy does.

    @property
    def _strategy_source(self) -> "Solver":
        """Return the solver whose choices are followed: a printed strategy is the full shoe's."""
        return self._full_shoe or self

    @cached_property
    def _decided(self) -> tuple[Floats, Policy]:
        graph, pay = self._graph, self._states.pay
        if self._given:
            return graph.follow(self._given, pay), self._given
        if self._strategy.plays_by_total:
            return graph.decide(pay, graph.row_of, graph.weights)
        return graph.decide_each(pay)

    @property
    def _policy(self) -> Policy:
        return self._decided[1]

    @cached_property
    def _pages(self) -> dict[int, Policy]:
        """Return, for each two-card hand, the best policy by row for the hands it can become."""
        graph, counts, pages = self._graph, self._hands.counts, {}
        for hand in np.flatnonzero(self._hands.cards == 2).tolist():
            later = (counts >= counts[hand]).all(axis=1)[graph.hands] & (graph.cards > 2)
            pages[hand] = graph.decide(self._states.pay, graph.row_of, graph.shortest(later))[1]
        return pages

    def _page(self, first: int, second: int) -> Policy:
        """Return the policy for a hand that started with these cards, once it has more."""
        if self._strategy is Strategy.FIRST_TWO_AND_TOTAL:
            return self._pages[int(self._hands.first_two[first - 1, second - 1])]
        return self._policy

    def _openings(self, places: Ints) -> Floats:
        """Return two-card hands' preferences: by row in basic strategy, and else by hand."""
        if self._strategy is not Strategy.BASIC:
            return self._values[places]
        by_row = self._given.preference if self._given else self._row_values
        return by_row[self._graph.row_of[places]]

    def _split_policy(self, pair: int, second: int) -> Policy:
        """Return a split hand's page, with two-card hands' own plays if the strategy has them."""
        page, graph = self._page(pair, second), self._graph
        if self._strategy not in (Strategy.FIRST_TWO, Strategy.FIRST_TWO_AND_TOTAL):
            return page
        two = np.flatnonzero(graph.cards == 2)
        line_of = page.line_of.copy()
        line_of[two] = len(page.preference) + np.arange(len(two))
        return Policy(line_of, np.concatenate([page.preference, self._unsplit[two]]))

    # What that is worth.

    def _follow(self, policy: Policy) -> Floats:
        return self._graph.follow(policy, self._states.pay)[:, :PLAYS]

    @cached_property
    def _unsplit(self) -> Floats:
        if self._strategy is not Strategy.FIRST_TWO_AND_TOTAL:
            own = self._strategy_source is self
            return (
                self._decided[0][:, :PLAYS] if own else self._follow(self._strategy_source._policy)
            )
        # A longer hand is valued as if its two lowest cards had come first; see `values_for`.
        values = np.empty((len(self._graph.nodes), PLAYS, len(VALUES)))
        lowest = np.array([self._hands.index(cards[:2]) for cards in self._hands.values])
        for hand, page in self._strategy_source._pages.items():
            places = lowest[self._graph.hands] == hand
            values[places] = self._follow(page)[places]
        return values

    @cached_property
    def _values(self) -> Floats:
        return self._with_splits(VALUES)

    @cached_property
    def _row_values(self) -> Floats:
        return self._graph.row_means(self._values[self._graph.weighted])

    def _with_splits(self, pairs: Sequence[int]) -> Floats:
        values, graph = self._unsplit.copy(), self._graph
        pairs = [pair for pair in pairs if pair in self._states.pairs]
        knowing = self._strategy is Strategy.HAND_AND_SPLIT_CARDS and self._shoe.depletion
        for done, pair in enumerate(pairs):
            if pair not in self._splits:
                split, progress = self._split(pair), partial(self._report, done, len(pairs))
                found = split.values_knowing_cards(progress) if knowing else split.values()
                self._splits[pair] = found
            for stake, value in self._splits[pair].items():
                values[graph.places(stake, self._hands.index((pair, pair))), SPLIT] = value
        return values

    def _report(self, done: int, of: int, share_of_next: float) -> None:
        self._progress((done + share_of_next) / of)

    def _split(self, pair: int) -> SplitSolver:
        if self._strategy.watches_splits:
            return SplitSolver(self._graph, self._shoe, pair, [])
        seconds = VALUES if self._strategy is Strategy.FIRST_TWO_AND_TOTAL else VALUES[:1]
        policies = [self._strategy_source._split_policy(pair, second) for second in seconds]
        return SplitSolver(self._graph, self._shoe, pair, policies)

    def _table(self, values: Floats) -> ValueTable:
        graph, every = self._graph, np.arange(len(self._hands))
        by_stake = {}
        for stake in graph.layers:
            places = graph.places(stake, every)
            held = np.where((places == NONE)[:, None, None], np.nan, values[places])
            if not np.isnan(held[:, HIT:]).all():  # or else nothing is ever asked of such hands
                by_stake[stake] = held.transpose(0, 2, 1)
        dealer = graph.dealer(graph.places(ONE_BET, every)).transpose(0, 2, 1)
        return ValueTable(self._rulebook, by_stake, dealer)


def _chosen(preference: Floats, values: Floats) -> Floats:
    """Return [hand, up]: the value of the preferred legal play, chosen as the kernel does."""
    liking, chosen = preference[:, STAND], values[:, STAND]
    for play in range(HIT, PLAYS):
        better = (preference[:, play] > liking + TIE) & ~np.isnan(values[:, play])
        liking = np.where(better, preference[:, play], liking)
        chosen = np.where(better, values[:, play], chosen)
    return chosen
