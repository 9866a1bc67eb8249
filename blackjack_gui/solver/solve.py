"""Solve a table for one strategy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import Action, Shape
from ..engine.rules import Rules
from ..strategy.chart import Chart
from ..strategy.hands import Bools, Floats, Ints
from ..strategy.rows import row_of
from ..strategy.solution import Plan
from ..strategy.strategies import Strategy
from ..strategy.values import DOUBLE, SPLIT, ValueTable
from .dealer import Source
from .game import Game, Memo, preferred
from .splits import Policy, Progress, Split


@dataclass(frozen=True)
class Problem:
    rules: Rules
    strategy: Strategy = Strategy.BASIC
    never: frozenset[Action] = frozenset()
    shoe: tuple[int, ...] | None = None  # cards of each value, if not a full shoe


class Solver:
    """The answers to one problem, each worked out when it is first asked for."""

    def __init__(
        self, problem: Problem, memo: Memo | None = None, progress: Progress | None = None
    ) -> None:
        self.problem, rules = problem, problem.rules
        self._progress = progress or (lambda share: None)
        memo = {} if memo is None else memo
        self._game = Game(rules, Source.of(rules, problem.shoe), problem.never, memo)
        self._hands = self._game.hands
        by_shape = [row_of(rules, shape) for shape in self._hands.shapes]
        self._rows = {row: number for number, row in enumerate(dict.fromkeys(by_shape))}
        self._row_of = np.array([self._rows[row] for row in by_shape])[self._hands.shape_of]
        self._starts = np.flatnonzero(np.diff(self._row_of, prepend=-1))
        printed = problem.shoe and problem.strategy.plays_by_total
        self._full_shoe = Solver(replace(problem, shoe=None), memo) if printed else None

    @property
    def _author(self) -> "Solver":
        """Whose choices are followed: a strategy on paper is the same for a part-dealt shoe."""
        return self._full_shoe or self

    def value_table(self) -> ValueTable:
        return ValueTable(self._values, self._game.dealer)

    def values_for(self, cards: Sequence[int]) -> ValueTable:
        """Values that hold for this hand, in the order dealt, solving no split but its own."""
        if len(cards) > 2 and self.problem.strategy is Strategy.FIRST_TWO_AND_TOTAL:
            swept = self._game.follow(self._game.graph, self._author._hits(*cards[:2]))
            return ValueTable(self._game.unsplit_values(swept), self._game.dealer)
        pair = Shape.of(cards).pair
        return ValueTable(self._with_splits([pair] if pair else []), self._game.dealer)

    def mean(self) -> float:
        """Profit per initial bet."""
        two = self._hands.cards == 2
        best = preferred(self._preference(self._values)[two], self._values[two])
        return float((self._game.chances[two] * best).sum())

    @cached_property
    def chart(self) -> Chart:
        values, dealer = self._row_means(self._values), self._row_means(self._game.dealer)
        return Chart(self.problem.rules, self._rows, values, dealer, self._row_chances)

    def plan(self) -> Plan:
        preference = self._preference(self._values)[self._hands.first_two]
        hits = np.array([[self._hits(a, b)[self._starts] for b in VALUES] for a in VALUES])
        return Plan(self.problem.rules, self.mean(), preference, self._rows, hits)

    @cached_property
    def _values(self) -> Floats:
        return self._with_splits(VALUES)

    def _with_splits(self, pairs: Sequence[int]) -> Floats:
        values = self._unsplit.copy()
        for done, pair in enumerate(pairs):
            hand = self._hands.first_two[pair - 1, pair - 1]
            if self._game.allowed[hand, 0, SPLIT]:
                values[hand, :, SPLIT] = self._split(pair, partial(self._report, done, len(pairs)))
        return values

    def _report(self, done: int, of: int, share_of_next: float) -> None:
        self._progress((done + share_of_next) / of)

    @cached_property
    def _unsplit(self) -> Floats:
        game, strategy = self._game, self.problem.strategy
        if strategy is not Strategy.FIRST_TWO_AND_TOTAL:
            own = self._author is self
            swept = self._decided[0] if own else game.follow(game.graph, self._author._decided[1])
            return game.unsplit_values(swept)
        # A longer hand is valued as if its two lowest cards had come first; see `values_for`.
        swept = np.empty((len(self._hands), 4, len(VALUES)))
        lowest = np.array([self._hands.index(values[:2]) for values in self._hands.values])
        for hand, hits in self._author._hits_by_first_two.items():
            swept[lowest == hand] = game.follow(game.graph, hits)[lowest == hand]
        return game.unsplit_values(swept)

    @cached_property
    def _decided(self) -> tuple[Floats, Bools]:
        if self.problem.strategy.plays_by_total:
            return self._game.decide(self._game.graph, self._ends, self._votes)
        return self._game.decide(self._game.graph)

    @cached_property
    def _hits_by_first_two(self) -> dict[int, Bools]:
        counts, tables = self._hands.counts, {}
        for hand in np.flatnonzero(self._hands.cards == 2):
            later = (counts >= counts[hand]).all(axis=1) & (self._hands.cards > 2)
            tables[int(hand)] = self._game.decide(
                self._game.graph, self._ends, self._shortest(later)
            )[1]
        return tables

    def _hits(self, first: int, second: int) -> Bools:
        if self.problem.strategy is Strategy.FIRST_TWO_AND_TOTAL:
            return self._hits_by_first_two[int(self._hands.first_two[first - 1, second - 1])]
        return self._decided[1]

    def _split(self, pair: int, progress: Progress) -> Floats:
        game, strategy, author = self._game, self.problem.strategy, self._author
        if game.source.depletion:  # an infinite shoe has nothing to learn from other hands
            if strategy is Strategy.HAND_AND_SPLIT_CARDS:
                return Split(game, pair).value_knowing_cards(progress)
            if strategy is Strategy.HAND_AND_SPLITS:
                return Split(game, pair).value()
        seconds = VALUES if strategy is Strategy.FIRST_TWO_AND_TOTAL else VALUES[:1]
        hits = [author._hits(pair, second) for second in seconds]
        preference = author._unsplit_preference[self._hands.first_two[pair - 1], :, : DOUBLE + 1]
        return Split(game, pair, Policy(preference, hits)).value()

    @cached_property
    def _unsplit_preference(self) -> Floats:
        return self._preference(self._unsplit)

    def _preference(self, values: Floats) -> Floats:
        """[hand, up, play]: basic strategy goes by the row's means, the others by the hand."""
        return (
            self._row_means(values)[self._row_of]
            if self.problem.strategy is Strategy.BASIC
            else values
        )

    @property
    def _ends(self) -> Ints:
        return np.append(self._starts[1:], len(self._hands)).astype(np.int64)

    @cached_property
    def _votes(self) -> Floats:
        return self._shortest(np.ones(len(self._hands), np.bool_))

    def _shortest(self, among: Bools) -> Floats:
        """The chances of each row's shortest hands among these; 0 for the other hands."""
        possible = among[:, None] & (self._game.chances > 0)
        cards = np.where(possible, self._hands.cards[:, None], 99)
        fewest = np.minimum.reduceat(cards, self._starts)[self._row_of]
        return np.where(possible & (cards == fewest), self._game.chances, 0)

    def _row_means(self, values: Floats) -> Floats:
        voters = np.flatnonzero(self._votes.any(axis=1))
        votes = self._votes[voters, :, None]
        sums = np.zeros((len(self._rows), *values.shape[1:]))
        np.add.at(sums, self._row_of[voters], np.where(votes > 0, votes * values[voters], 0))
        with np.errstate(invalid="ignore"):
            return sums / self._row_chances[..., None]

    @cached_property
    def _row_chances(self) -> Floats:
        return np.add.reduceat(self._votes, self._starts)
