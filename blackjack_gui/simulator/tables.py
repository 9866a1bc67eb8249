"""Lay out a table's plans and its dealer as the kernel's arrays, with a value for each state."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ..engine.cards import VALUES
from ..engine.hand import Action, Shape
from ..engine.rulebook import Rulebook
from ..engine.settlement import Outcome, Pay
from ..strategy.hands import Floats
from ..strategy.numbering import Numbering
from ..strategy.plan import Plan
from . import kernels as k
from .moves import BySuits, CountChoice, Draw, Moves, Raise, SplitMove, dealer_draws, need_of

_SWEEPS = 24  # more than any hand's cards, and enough for the value of resplits to settle
_Found = TypeVar("_Found")


class Tables(NamedTuple):
    game: k.Game
    moves: k.Moves


def build_tables(plan: Plan, others: Plan, players: int, own: Moves | None = None) -> Tables:
    """The `others` plan is followed by all but the last player, who may have moves of their own."""
    rules, game = plan.rules, new_record(k.GAME)
    game.players, game.most_hands = players, rules.max_hands
    game.full, game.shoe_size = rules.shoe_counts, sum(rules.shoe_counts)
    game.depletion = not rules.infinite
    moves = _list_moves(game, plan, others, own)
    _list_dealer(game, plan.rulebook)
    add_values(game, moves, game.full.astype(np.float64) / game.shoe_size)
    return Tables(game, moves)


def new_record(dtype: np.dtype[Any]) -> Any:
    return np.zeros(1, dtype).view(np.recarray)[0]


def sums_size(schedule: k.Schedule) -> int:
    return k.LUCKLESS + k.MOMENTS * int(schedule.last_cut - schedule.first_cut + 1)


class _SplitUnderPlan(NamedTuple):
    split: SplitMove
    moves: Moves


def _list_moves(game: k.Game, plan: Plan, others: Plan, own: Moves | None) -> k.Moves:
    alike, own = others is plan and not own, own or Moves(plan)
    numbers = Numbering[Hashable]()
    found: list[tuple[Hashable, Moves]] = []

    def number(move: Hashable, moves: Moves) -> int:
        key = _SplitUnderPlan(move, moves) if isinstance(move, SplitMove) else move
        if numbers[key] == len(found):
            found.append((move, moves))
        return numbers[key]

    user = _for_each_deal(own.opening)
    opening = [[number(move, own) for move, _ in user]] * 2
    game.answers.flat = [number(move, own) for move in _for_each_deal(own.answer)]
    if game.players > 1 and not alike:
        theirs = Moves(others)
        opening[k.OTHERS] = [number(move, theirs) for move, _ in _for_each_deal(theirs.opening)]

    rows = []
    for move, moves in found:  # the list grows as it is read
        kind, after, chance, pay = _row(move, moves, plan.rules.max_hands)
        following = [number(each, moves) for each in after]
        rows.append(
            (kind, _padded(following, k.CARDS), chance, _padded(pay, k.MOST_OUTCOMES), need_of(pay))
        )
    listed = np.zeros(len(rows), k.MOVE).view(np.recarray)
    listed.kind, listed.next, listed.chance, listed.pay, listed.need = zip(*rows, strict=True)
    listed["index"] = [move.least if isinstance(move, CountChoice) else 0 for move, _ in found]
    game.opening.flat, game.to_check.flat = opening, [to_check for _, to_check in user]
    return listed


def _for_each_deal(find: Callable[[int, int, int], _Found]) -> list[_Found]:
    """Return `find` for each first card, second card and upcard. The cards' order is ignored."""
    once = cache(find)
    return [once(*sorted(two), up) for *two, up in product(VALUES, repeat=3)]


def _padded(numbers: Sequence[int], size: int) -> list[int]:
    return [*numbers, *[0] * (size - len(numbers))]


def _row(
    move: Hashable, moves: Moves, most: int
) -> tuple[int, tuple[Hashable, ...], float, tuple[int, ...]]:
    """Return a move's kind, the moves that follow it, its chance and its pay."""
    match move:
        case Draw(by_card):
            return k.DRAW, by_card, 0, ()
        case SplitMove():
            cases = product((2, most), (False, True))
            return k.SPLIT, tuple(moves.after_split(move, n, first=f) for n, f in cases), 0, ()
        case BySuits():
            chance, *either = move.first_or_rest()
            return k.BY_CHANCE, tuple(either), chance, ()
        case CountChoice(_, at_or_above, below):
            return k.BY_COUNT, (at_or_above, below), 0, ()
        case Raise(paid, unpaid):
            return k.RAISE, (paid, unpaid), 0, ()
        case Action():
            return k.INSURE if move is Action.INSURE else k.DECLINE, (), 0, ()
        case Pay(profits, True):
            return k.FORFEIT, (Pay(move.alone), Pay(profits)), 0, ()
    assert isinstance(move, Pay)
    return k.FINISH, (), 0, move.profits


def _list_dealer(game: k.Game, rulebook: Rulebook) -> None:
    """Fill in the dealer's states. Blackjack is two states if only one upcard is checked under."""
    hands = [(Shape.of([up]), False) for up in VALUES]
    numbers = Numbering({hand: number for number, hand in enumerate(hands)})
    game.has_hole_card = rulebook.deals_hole_card
    for state, (hand, stops) in enumerate(hands):  # the list grows as it is read
        possible = rulebook.dealer.possible_outcomes(hand)
        checks = hand.cards == 1 and rulebook.checks_under(hand.hard)
        drawn = [hand] * len(VALUES) if len(possible) == 1 else dealer_draws(hand)
        after = [(each, checks and each.blackjack) for each in drawn]
        hands += dict.fromkeys(each for each in after if each not in numbers)
        game.dealer_next[state] = [numbers[each] for each in after]
        game.known[state] = 2 if len(possible) == 1 else Outcome.BLACKJACK not in possible
        game.outcome[state], game.stops[state] = possible[0], stops


def add_values(game: k.Game, moves: k.Moves, shares: Floats, room: float = 1) -> None:
    """Fill in the values that luck is measured by. They need only be near, so the shoe is infinite,
    which makes hand and dealer independent, and the count stays as it is. A split is taken as two
    hands that each have `room` to split again so often, and bear a blackjack alone."""
    kind, after = moves.kind, np.array(moves.next)
    weights = np.zeros(after.shape)
    weights[kind == k.DRAW] = shares
    weights[kind == k.SPLIT, :2], weights[kind == k.SPLIT, 2:4] = room, 1 - room
    weights[(kind == k.FORFEIT) | (kind == k.RAISE), 0] = 1
    either = kind == k.BY_CHANCE
    weights[either, 0], weights[either, 1] = moves.chance[either], 1 - moves.chance[either]
    counted = np.flatnonzero(kind == k.BY_COUNT)
    weights[counted, (game.usual_count < moves["index"][counted]).astype(int)] = 1
    ends = np.eye(k.MOST_OUTCOMES)[game.outcome]  # [dealer, outcome] -> its chance
    paid = pay = moves.pay.astype(np.float64)  # [move, outcome] -> the mean pay
    for _ in range(_SWEEPS):
        ends = shares @ ends[game.dealer_next]
        paid = pay + (weights[:, None] @ paid[after])[:, 0]
    worth = np.einsum("mo,do->md", paid, ends).astype(np.float32)

    finished = kind == k.FINISH
    moves.values[finished] = worth[finished][:, game.dealer_next]
    moves.values[~finished] = worth[after[~finished]].swapaxes(1, 2)
    holes = game.dealer_next[: len(VALUES)]
    played = worth[game.opening[k.USER][..., None], holes]
    game.hole_values = np.where(game.stops[holes], game.to_check[..., None], played)
    given_up = worth[game.answers, 0]  # any other answer is worth nothing
    dealt = np.where(given_up < 0, given_up, game.hole_values @ shares)
    game.second_values = dealt.swapaxes(1, 2)
    game.up_values = game.second_values @ shares
    game.first_values = game.up_values @ shares
