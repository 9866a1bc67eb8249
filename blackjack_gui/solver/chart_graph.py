"""Group every hand that a chart covers by its row, with the weight of each in that row."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import factorial

import numpy as np

from ..engine.cards import TEN, VALUES
from ..engine.hand import ONE_BET, PLAYS, Action, Stake
from ..strategy.hands import Bools, Floats, Ints, all_hands
from ..strategy.numbering import Numbering
from ..strategy.rows import Cell, Row, row_of
from .graph import HandGraph
from .kernels import DOUBLE, HIT, NONE, STAND, Policy
from .shoe import CountedShoe
from .states import States


class ChartGraph(HandGraph):
    """The graph has one layer for each stake. A split hand is played as its unsplit twin here."""

    def __init__(self, states: States, shoe: CountedShoe) -> None:
        self.shoe, hands = shoe, all_hands()
        self.layers = {ONE_BET: states.layer()}
        starts = [states.nodes(states.layer(), np.arange(len(hands)))]
        new_stakes = {pair: states.rulebook.new_hand_stake(pair) for pair in states.pairs}
        for stake in sorted(set(new_stakes.values()) - {ONE_BET}):
            self.layers[stake] = states.layer(stake, split_from=TEN)
            never = [hands.index((v, v)) for v in VALUES if new_stakes.get(v) != stake]
            starts.append(states.nodes(self.layers[stake], np.delete(np.arange(len(hands)), never)))
        self.opening_stakes = list(self.layers)
        nodes = states.reachable(np.concatenate(starts))
        for layer in np.unique(nodes // len(hands)).tolist():
            self.layers[states.stakes[layer]] = layer
        state_of, rows = states.moves.state_of[nodes], Numbering[Row]()
        row_of_state = np.zeros(len(states.shapes), np.int64)
        for state in dict.fromkeys(state_of.tolist()):
            row_of_state[state] = rows[row_of(states.rulebook, states.shapes[state])]
        by_row = np.argsort(row_of_state[state_of], kind="stable")
        self.hands = nodes[by_row] % len(hands)
        super().__init__(states, nodes[by_row], shoe.dealer_chances(hands.keys[self.hands]))
        self.rows, self.row_of = dict(rows), row_of_state[state_of[by_row]]
        self.cards = hands.cards[self.hands]
        self._may_draw: tuple[Policy, Bools] | None = None
        self._row_starts = np.flatnonzero(np.diff(self.row_of, prepend=NONE))

    def places(self, stake: Stake, hands: Ints | int) -> Ints:
        """Return where these hands are in the graph, or NONE for one that never has this stake."""
        return self.place_of[self.states.nodes(self.layers[stake], hands)]

    @cached_property
    def place_of_twin(self) -> Ints:
        """Return, for each node, the place here of the same cards and stake, split or not."""
        every = np.arange(len(all_hands()))
        like = {stake: self.places(stake, every) for stake in self.layers}
        return np.concatenate([like[stake] for stake in self.states.stakes])

    def may_draw(self, policy: Policy) -> Bools:
        """Return [node, hit | double]: whether the policy ever prefers that to standing."""
        if self._may_draw is None or self._may_draw[0] is not policy:  # most pairs share one
            liked = policy.preference
            by_line = np.any(liked[:, HIT : DOUBLE + 1] > liked[:, STAND, None], -1, keepdims=True)
            self._may_draw = policy, by_line[policy.line_of[self.place_of_twin], :, 0]
        return self._may_draw[1]

    @cached_property
    def chances(self) -> Floats:
        """Return [place, up]: the chance that so many cards are this hand, and the next is `up`."""
        shoe, counts, cards = self.shoe, all_hands().counts, all_hands().cards
        steps = np.arange(cards.max() + 1)
        left = shoe.without(np.repeat(steps[:, None], len(VALUES), axis=1))
        size = np.maximum(sum(shoe.counts) - shoe.depletion * steps, 1.0)
        orders = np.array([float(factorial(step)) for step in steps])
        ways = np.cumprod(np.vstack([np.ones(len(VALUES)), left[:-1]]), axis=0) / orders[:, None]
        dealt = ways[counts, np.arange(len(VALUES))].prod(axis=1) * orders[cards]
        chances: Floats = (dealt / np.cumprod(size)[cards])[:, None] * shoe.without(counts)
        return chances[self.hands]

    @cached_property
    def weights(self) -> Floats:
        """Return [place, up]: what each hand counts for in its row of the chart."""
        return self.shortest(np.ones(len(self.nodes), np.bool_))

    @cached_property
    def row_chances(self) -> Floats:
        return np.add.reduceat(self.weights, self._row_starts)

    def shortest(self, among: Bools) -> Floats:
        """Return the chances of each row's shortest hands among these, and 0 for the others."""
        possible = among[:, None] & (self.chances > 0)
        cards = np.where(possible, self.cards[:, None], self.cards.max())
        fewest = np.minimum.reduceat(cards, self._row_starts)[self.row_of]
        return np.where(possible & (cards == fewest), self.chances, 0)

    @cached_property
    def weighted(self) -> Ints:
        return np.flatnonzero(self.weights.any(axis=1))

    def row_means(self, values: Floats) -> Floats:
        """Return [row, anything, up]: each row's mean of the `weighted` places' values."""
        weights = self.weights[self.weighted, None]
        sums = np.zeros((len(self.rows), *values.shape[1:]))
        np.add.at(sums, self.row_of[self.weighted], np.where(weights > 0, weights * values, 0))
        with np.errstate(invalid="ignore"):
            return sums / self.row_chances[:, None]

    def policy_of(self, chart: Mapping[Cell, Sequence[Action]]) -> Policy:
        """Convert a chart. A missing cell follows the plainer row that it refines, or stands."""
        preference = np.full((len(self.rows), len(PLAYS), len(VALUES)), np.nan)
        preference[:, STAND] = -len(PLAYS)
        for row, line in self.rows.items():
            rows = row.lineage
            for up in VALUES:
                plays = next((chart[cell] for r in rows if (cell := Cell(r, up)) in chart), ())
                for rank, play in enumerate(dict.fromkeys(plays)):
                    preference[line, PLAYS.index(play), up - 1] = -rank
        return Policy(self.row_of, preference)
