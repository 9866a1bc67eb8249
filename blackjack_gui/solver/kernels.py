"""These are the solver's two inner loops. They hold no rules: those arrive as tables."""

from math import isnan, nan
from typing import NamedTuple

from numpy import uint64

from ..jit import kernel, kernel_part
from ..strategy.hands import Bools, Floats, Ints

LANES = 64  # shoes that are walked at once, so that the loops vectorise
CARDS = 10
MOST_OUTCOMES, BUST, BLACKJACK = 8, 5, 6
STAND, HIT, DOUBLE, SPLIT, SURRENDER, PLAYS = range(6)
NONE = -1  # no such hand, layer or ending
TIE = 1e-12
MAX_DEPTH = 14
# Rows of one number for each lane: cards left by value, 1 / cards left and the chance by depth,
# and the sums by outcome and upcard.
_COUNT, _SHARE, _CHANCE = 0, CARDS * LANES, (CARDS + MAX_DEPTH) * LANES
_TOTAL = _CHANCE + MAX_DEPTH * LANES
WORK = _TOTAL + MOST_OUTCOMES * CARDS * LANES
# After its plays, `sweep` gives for each node the value of the one chosen, and that less a bust's.
PLAYED, OVER_BUST, SWEPT = range(PLAYS, PLAYS + 3)


class DealerTree(NamedTuple):
    """The multisets on which a dealer ends are kept as a prefix tree, in depth-first order."""

    nodes: Ints  # [node] -> depth, card, earlier copies of that card, end of its terms
    slots: Ints  # [term] -> outcome × 10 + upcard
    orderings: Floats  # [term] -> legal orders of the multiset that start with that upcard


class Remainders(NamedTuple):
    """This holds, for each of many hands, what is left of the shoe once that hand is out."""

    row_of: Ints  # [hand] -> its row of `left` and `dealer`
    left: Floats  # [row, card], with the upcard still in
    dealer: Floats  # [row, outcome, up]
    depletion: float  # 1, or 0 for an infinite shoe


class NodeMoves(NamedTuple):
    """This says what every node may do. A node's number is layer × hands + hand."""

    state_of: Ints  # [node]
    legal: Bools  # [state, play, up]
    ending: Ints  # [state, play] -> its row of the pay: for a draw, the pay if it busts
    next_layer: Ints  # [state, hit | double]
    successor: Ints  # [hand, card]


class Policy(NamedTuple):
    """Under a policy, each node makes the legal play that its line prefers."""

    line_of: Ints  # [node of a graph]
    preference: Floats  # [line, play, up]; NaN for a play that is never made


class Graph(NamedTuple):
    """Each of these nodes comes after all that it can become."""

    nodes: Ints
    place_of: Ints  # [node] -> where it is among these
    shoes: Remainders


@kernel
def dealer_chances(
    tree: DealerTree, left: Floats, depletion: float, out: Floats, work: Floats
) -> None:
    """Fill out[shoe, outcome, up] with the chance of each outcome, given the upcard.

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
                for outcome in range(out.shape[1]):
                    given = work[uint64(_TOTAL + (outcome * CARDS + up) * LANES) + lane] * scale
                    out[shoe, outcome, up] = given
                    rest -= given
                out[shoe, BUST, up] = rest


@kernel
def sweep(
    moves: NodeMoves,
    pay: Floats,
    graph: Graph,
    policy: Policy,
    group_ends: Ints,
    weights: Floats,
    out: Floats,
) -> None:
    """Fill out[place, play | PLAYED | OVER_BUST, up] with EVs, or NaN for what is not allowed.

    Standing is worth Σ pay × the dealer's chances. The pay of a bust or a surrender depends only on
    whether the dealer has blackjack. A draw is worth what a bust would be, and Σ chance × OVER_BUST
    over the cards that do not bust, since a blackjack's chance averages out over the next card.

    Nodes come in groups that end at `group_ends`. Given `weights[place, up]`, a group's weighted
    mean values become its line of the policy; given none, the policy is followed as it is.
    """
    start = 0
    for end in group_ends:
        for place in range(start, end):
            _value_plays(moves, pay, graph, uint64(place), out)
        line = policy.preference[policy.line_of[start]]
        if len(weights):
            _weigh(out, weights, start, end, line)
        for place in range(start, end):
            _choose(line, out[place])
        start = end


@kernel_part
def _value_plays(moves: NodeMoves, pay: Floats, graph: Graph, place: uint64, out: Floats) -> None:
    row_of, left, dealer, depletion = graph.shoes
    node, shoe, hands = graph.nodes[place], uint64(row_of[place]), len(moves.successor)
    state, hand = uint64(moves.state_of[node]), uint64(node % hands)
    size = -depletion
    for card in range(CARDS):
        size += left[shoe, card]
    per_card = 1 / size if size > 0 else 0.0
    for up in range(CARDS):
        stand = 0.0
        for outcome in range(uint64(dealer.shape[1])):
            stand += (
                pay[uint64(moves.ending[state, STAND]), outcome, up] * dealer[shoe, outcome, up]
            )
        out[place, STAND, up] = stand
    for play in range(uint64(HIT), uint64(moves.ending.shape[1])):
        ending = moves.ending[state, play]
        if ending == NONE:
            for up in range(CARDS):
                out[place, play, up] = nan
            continue
        for up in range(CARDS):
            usual, late = pay[uint64(ending), BUST, up], pay[uint64(ending), BLACKJACK, up]
            paid = usual + (late - usual) * dealer[shoe, BLACKJACK, up]
            out[place, play, up] = paid if moves.legal[state, play, up] else nan
            if play == HIT:
                out[place, OVER_BUST, up] = -paid
        layer = moves.next_layer[state, play - uint64(HIT)] if play <= DOUBLE else NONE
        for card in range(0 if layer == NONE else CARDS):
            drawn = moves.successor[hand, card]
            after = NONE if drawn == NONE else graph.place_of[uint64(layer * hands + drawn)]
            if after == NONE:  # a bust, and so is any higher card
                break
            chance, if_up = left[shoe, card] * per_card, (left[shoe, card] - depletion) * per_card
            for up in range(CARDS):
                gain = out[uint64(after), OVER_BUST, up]
                out[place, play, up] += (if_up if card == up else chance) * gain


@kernel_part
def _weigh(out: Floats, weights: Floats, start: int, end: int, line: Floats) -> None:
    for play in range(len(line)):
        for up in range(line.shape[1]):
            total = weight = 0.0
            for place in range(uint64(start), uint64(end)):
                if weights[place, up] > 0:
                    total += weights[place, up] * out[place, play, up]
                    weight += weights[place, up]
            line[play, up] = total / weight


@kernel_part
def _choose(line: Floats, values: Floats) -> None:
    for up in range(CARDS):
        liking, value = line[STAND, up], values[STAND, up]
        for play in range(HIT, PLAYS):
            better = (line[play, up] > liking + TIE) & (not isnan(values[play, up]))
            liking = line[play, up] if better else liking
            value = values[play, up] if better else value
        values[PLAYED, up] = value
        values[OVER_BUST, up] += value
