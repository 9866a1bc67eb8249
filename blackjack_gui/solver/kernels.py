"""The solver's two inner loops. They hold no rules: those arrive as tables."""

from typing import NamedTuple

from numpy import uint64

from ..jit import kernel
from ..strategy.hands import Bools, Floats, Ints

LANES = 64  # shoes that are walked at once, so that the loops vectorise
CARDS, OUTCOMES, BUST = 10, 7, 5
MAX_DEPTH = 14
# Rows of one number for each lane: cards left by value, 1 / cards left and the chance by depth,
# and the sums by outcome and upcard.
_COUNT, _SHARE, _CHANCE = 0, CARDS * LANES, (CARDS + MAX_DEPTH) * LANES
_TOTAL = _CHANCE + MAX_DEPTH * LANES
WORK = _TOTAL + OUTCOMES * CARDS * LANES
STAND, HIT, DRAW_ONE, PLAYED = range(4)  # what `sweep` gives for each hand


class DealerTree(NamedTuple):
    """The multisets on which a dealer stands, as a prefix tree in depth-first order."""

    nodes: Ints  # [node] -> depth, card, earlier copies of that card, end of its terms
    slots: Ints  # [term] -> outcome × 10 + upcard
    orderings: Floats  # [term] -> legal orders of the multiset that start with that upcard


class Graph(NamedTuple):
    """Some hands in sweep order, each with the shoe that it leaves."""

    successor: Ints  # [hand, card]; negative is a bust
    payoff: Floats  # [hand, outcome]
    may_hit: Bools  # [hand]
    shoe_of: Ints  # [hand] -> its row of `left` and `dealer`
    left: Floats  # [shoe, card], with the upcard still in
    dealer: Floats  # [shoe, outcome, up]
    depletion: float  # 1, or 0 for an infinite shoe


@kernel
def dealer_chances(
    tree: DealerTree, left: Floats, depletion: float, out: Floats, work: Floats
) -> None:
    """out[shoe, outcome, up]: the chance of each outcome, given the upcard.

    Every order of a multiset is as likely as any other, and that chance is the parent's times
    (copies left) / (cards left). Summing orders × chance gives P(outcome and upcard); bust is
    the rest. `work` is scratch space of WORK numbers.
    """
    nodes, slots, orderings = tree
    for first in range(0, len(left), LANES):
        lanes = min(LANES, len(left) - first)
        for lane in range(lanes):
            size = 0.0
            for card in range(CARDS):
                work[_COUNT + card * LANES + lane] = left[first + lane, card]
                size += left[first + lane, card]
            for depth in range(MAX_DEPTH):
                remaining = size - depletion * depth
                work[_SHARE + depth * LANES + lane] = 1 / remaining if remaining > 0 else 0.0
            work[_CHANCE + lane] = 1.0
        for at in range(uint64(_TOTAL), uint64(WORK)):
            work[at] = 0.0
        term = uint64(0)
        for node in range(uint64(len(nodes))):
            level, copies = uint64(nodes[node, 0] * LANES), uint64(_COUNT + nodes[node, 1] * LANES)
            gone, here = depletion * nodes[node, 2], level + uint64(_CHANCE + LANES)
            for lane in range(uint64(LANES)):
                step = (work[copies + lane] - gone) * work[level + uint64(_SHARE) + lane]
                work[here + lane] = work[level + uint64(_CHANCE) + lane] * step
            while term < uint64(nodes[node, 3]):
                into, orders = uint64(_TOTAL + slots[term] * LANES), orderings[term]
                for lane in range(uint64(LANES)):
                    work[into + lane] += orders * work[here + lane]
                term += uint64(1)
        for lane in range(uint64(lanes)):
            shoe = uint64(first) + lane
            for up in range(CARDS):
                shown = work[uint64(_COUNT + up * LANES) + lane] * work[uint64(_SHARE) + lane]
                scale, rest = 1 / shown if shown > 0 else 0.0, 1.0
                for outcome in range(OUTCOMES):
                    given = work[uint64(_TOTAL + (outcome * CARDS + up) * LANES) + lane] * scale
                    out[shoe, outcome, up] = given
                    rest -= given
                out[shoe, BUST, up] = rest


@kernel
def sweep(graph: Graph, ends: Ints, votes: Floats, hits: Bools, out: Floats) -> None:
    """out[hand, STAND | HIT | DRAW_ONE | PLAYED, up]: mean profits per unit staked.

    Hands come in runs that end at `ends`. Given `votes`, a run hits where the vote-weighted gain
    from hitting is positive, and `hits` is written; given none, `hits` is followed.
    """
    start = 0
    for run in range(len(ends)):
        for hand in range(start, ends[run]):
            shoe = uint64(graph.shoe_of[hand])
            size = -graph.depletion
            for card in range(CARDS):
                size += graph.left[shoe, card]
            per_card = 1 / size if size > 0 else 0.0
            for up in range(CARDS):
                stand = hit = draw_one = 0.0
                for outcome in range(OUTCOMES):
                    stand += graph.payoff[hand, outcome] * graph.dealer[shoe, outcome, up]
                for card in range(CARDS):
                    after = graph.successor[hand, card]
                    if after >= 0:
                        copies = graph.left[shoe, card] - (graph.depletion if card == up else 0.0)
                        hit += copies * (1 + out[uint64(after), PLAYED, up])
                        draw_one += copies * (1 + out[uint64(after), STAND, up])
                out[hand, STAND, up] = stand
                out[hand, HIT, up] = hit * per_card - 1
                out[hand, DRAW_ONE, up] = draw_one * per_card - 1
        for up in range(CARDS):
            if len(votes):
                gain = weight = 0.0
                for hand in range(start, ends[run]):
                    gain += votes[hand, up] * (out[hand, HIT, up] - out[hand, STAND, up])
                    weight += votes[hand, up]
                for hand in range(start, ends[run]):
                    hits[hand, up] = graph.may_hit[hand] and gain > 1e-12 * weight
            for hand in range(start, ends[run]):
                out[hand, PLAYED, up] = out[hand, HIT if hits[hand, up] else STAND, up]
        start = ends[run]
