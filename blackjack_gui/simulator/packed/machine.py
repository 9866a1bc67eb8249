"""Compile a plan's moves and the dealer's into the packed kernel's table of states."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from ...engine.cards import VALUES
from ...engine.errors import InputError
from ...engine.hand import Shape
from ...engine.settlement import Outcome, Pay
from ...strategy.plan import Plan
from ..moves import BySuits, Draw, Move, Moves, SplitMove, dealer_draws, need_of
from . import kernels as k
from .kernels import Machine

Entry: TypeAlias = int
Profits: TypeAlias = tuple[int, ...]  # for each dealer outcome
_MOST_STATES = np.iinfo(np.int16).max


def build_machine(plan: Plan) -> Machine:
    return _Builder(plan).build()


class _Builder:
    """A state is a function from the next card to an entry, with the arguments that it holds."""

    def __init__(self, plan: Plan) -> None:
        self._rulebook, self._moves = plan.rulebook, Moves(plan)
        self._states: dict[tuple[Callable[..., list[Entry]], tuple[Hashable, ...]], Entry] = {}
        self._unfilled: list[tuple[Callable[..., list[Entry]], tuple[Any, ...]]] = []
        self._steps: dict[tuple[int, int, int, int], int] = {}
        self._second: list[list[list[Entry]]] = []
        self._dealers: list[list[Entry]] = []
        # By `need_of`, what stands in for a split round's profits, so that the dealer's states end
        # on an outcome that settles it.
        outcomes = plan.rulebook.dealer.outcomes
        self._needs = (
            (Outcome.BUST,) * len(outcomes),
            tuple(o if o is Outcome.BLACKJACK else Outcome.BUST for o in outcomes),
            outcomes,
        )
        self._possible = cache(plan.rulebook.dealer.possible_outcomes)
        for name in ("_enter", "_after_hand", "_pair_number", "_dealer_number"):
            setattr(self, name, cache(getattr(self, name)))

    def build(self) -> Machine:
        table = [self._first_card()] * k.STARTS
        table += [row(*held) for row, held in self._unfilled]  # the list grows as it is read
        if len(table) > _MOST_STATES:
            raise InputError(
                "under these rules that strategy has too many cases for --plain: "
                "leave that out, or use basic"
            )
        return Machine(
            np.array(table, np.int16).ravel(),
            np.array([*self._steps] or [(0, 0, 0, 0)], np.int64),
            np.array(self._second or [[[0]]], np.int16),
            np.array(self._dealers or [[0]], np.int16),
        )

    def _state(self, row: Callable[..., list[Entry]], *held: Hashable) -> Entry:
        entry = self._states.setdefault((row, held), k.STARTS + len(self._unfilled))
        if len(self._states) > len(self._unfilled):
            self._unfilled.append((row, held))
        return entry

    def _step(self, kind: int, first: int = 0, second: int = 0, third: int = 0) -> Entry:
        return ~self._steps.setdefault((kind, first, second, third), len(self._steps))

    # The kinds of state, by the card that each waits for.

    def _first_card(self) -> list[Entry]:
        return [self._state(self._upcard, first) for first in VALUES]

    def _upcard(self, first: int) -> list[Entry]:
        return [self._state(self._second_card, first, up) for up in VALUES]

    def _second_card(self, first: int, up: int) -> list[Entry]:
        openings = [self._moves.opening(first, second, up) for second in VALUES]
        if self._rulebook.deals_hole_card:
            return [self._state(self._hole_card, up, *opening) for opening in openings]
        return [self._enter(move, Shape.of([up])) for move, _ in openings]

    def _hole_card(self, up: int, move: Move, to_check: int) -> list[Entry]:
        checks = self._rulebook.checks_under(up)
        return [
            k.EVEN + to_check if checks and dealer.blackjack else self._enter(move, dealer)
            for dealer in dealer_draws(Shape.of([up]))
        ]

    def _player_card(self, draw: Draw, dealer: Shape | None) -> list[Entry]:
        return [self._enter(move, dealer) for move in draw.by_card]

    def _dealer_card(self, dealer: Shape, profits: Profits, split: bool) -> list[Entry]:
        return [self._after_hand(drawn, profits, split) for drawn in dealer_draws(dealer)]

    # Where a card leads.

    def _enter(self, move: Move, dealer: Shape | None) -> Entry:
        """Return a move's entry. A split hand has no dealer: the kernel keeps that meanwhile."""
        match move:
            case Draw():
                return self._state(self._player_card, move, dealer)
            case SplitMove() if dealer:
                return self._step(
                    k.OPEN_SPLIT, self._dealer_number(dealer), self._pair_number(move)
                )
            case SplitMove():
                return self._step(k.RESPLIT)
            case BySuits():
                return self._by_chance(move, dealer)
            case Pay() if dealer:
                return self._after_hand(dealer, move.alone, False)
            case Pay(profits, forfeits):
                entry = self._finish_hand(profits)
                return (
                    self._step(k.FORFEIT, self._finish_hand(move.alone), entry)
                    if forfeits
                    else entry
                )
        raise ValueError("the packed kernel keeps no count")

    def _by_chance(self, move: BySuits, dealer: Shape | None) -> Entry:
        chance, first, rest = move.first_or_rest()
        entries = self._enter(first, dealer), self._enter(rest, dealer)
        return self._step(k.BY_CHANCE, *entries, round(k.CERTAIN * chance))

    def _finish_hand(self, profits: Profits) -> Entry:
        assert not any(profit % k.SPLIT_UNIT for profit in profits)
        packed = bytes(profit // k.SPLIT_UNIT + k.SPLIT_OFFSET for profit in profits)
        return self._step(k.FINISH_HAND, int.from_bytes(packed, "little"), need_of(profits))

    def _after_hand(self, dealer: Shape, profits: Profits, split: bool) -> Entry:
        result, *others = {profits[outcome] for outcome in self._possible(dealer)}
        if others:
            return self._state(self._dealer_card, dealer, profits, split)
        return self._step(k.SETTLE, result) if split else k.EVEN + result

    def _pair_number(self, split: SplitMove) -> int:
        most = self._rulebook.rules.max_hands
        # Only whether there is room for another hand matters.
        room, full = (
            [self._enter(self._moves.after_split(split, n, first=f), None) for f in (False, True)]
            for n in (2, most)
        )
        self._second.append([room] * most + [full])
        return len(self._second) - 1

    def _dealer_number(self, dealer: Shape) -> int:
        self._dealers.append([self._after_hand(dealer, need, True) for need in self._needs])
        return len(self._dealers) - 1
