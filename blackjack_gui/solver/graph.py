"""Run the solver's dynamic programme over a graph of hands, to choose or to follow a policy."""

import numpy as np

from ..engine.cards import VALUES
from ..engine.settlement import Outcome
from ..strategy.hands import Floats, Ints
from . import kernels
from .kernels import NONE, PLAYS, Graph, Policy, Remainders
from .states import States

_NO_WEIGHTS = np.empty((0, len(VALUES)))


class HandGraph:
    """The nodes are in the order in which to sweep them, each with the shoe that it leaves.

    Along an axis of places, a node is where it is in `nodes`.
    """

    def __init__(self, states: States, nodes: Ints, shoes: Remainders) -> None:
        self.states, self.nodes, self._shoes = states, nodes, shoes
        self.place_of = np.full(len(states.moves.state_of), NONE, np.int64)
        self.place_of[nodes] = np.arange(len(nodes))
        self._each_alone = np.arange(1, len(nodes) + 1, dtype=np.int64)

    def dealer(self, places: Ints) -> Floats:
        """Return [place, outcome, up]: the dealer's chances."""
        return self._shoes.dealer[self._shoes.row_of[places]]

    def blackjack(self, places: Ints) -> Floats:
        """Return [place, up]: the chance that the dealer has blackjack."""
        return self.dealer(places)[..., Outcome.BLACKJACK, :]

    def follow(self, policy: Policy, pay: Floats) -> Floats:
        """Return [place, play | PLAYED, up]: the values when later plays go by the policy."""
        return self._sweep(pay, policy, self._each_alone, _NO_WEIGHTS)

    def decide_each(self, pay: Floats) -> tuple[Floats, Policy]:
        """Return the values and the policy when each hand makes its own best play."""
        return self.decide(pay, self._each_alone - 1, np.ones((len(self.nodes), len(VALUES))))

    def decide(self, pay: Floats, group_of: Ints, weights: Floats) -> tuple[Floats, Policy]:
        """Return the values and policy when each run of hands takes its best weighted mean."""
        policy = Policy(group_of, np.empty((group_of[-1] + 1, PLAYS, len(VALUES))))
        group_ends = np.flatnonzero(np.diff(group_of, append=NONE)).astype(np.int64) + 1
        return self._sweep(pay, policy, group_ends, weights), policy

    def _sweep(self, pay: Floats, policy: Policy, group_ends: Ints, weights: Floats) -> Floats:
        out = np.empty((len(self.nodes), kernels.SWEPT, len(VALUES)))
        graph = Graph(self.nodes, self.place_of, self._shoes)
        kernels.sweep(self.states.moves, pay, graph, policy, group_ends, weights, out)
        return out
