"""Draws the cards and chips on the felt, moving them from one view's places to the next's."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from math import pi, sin
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.dealing import events as ev
from ...engine.money import Cents
from ...engine.settlement import Result
from ...play.table.view import Step, TableView
from ..kit.box import Box, Point
from ..kit.page import Page
from ..sprites import CUT_CARD, CardPlace, put_card, put_chips, put_lammer
from .hands import hand_places
from .layout import Felt

_FLIP_FROM = 0.45  # of a dealt card's way
_SHUFFLED_CARDS = 12
_RACKING = 0.2  # of a stack's time on its way: it fades into a rack, or out of one


class _PlacedCard(NamedTuple):
    place: CardPlace
    card: Card | None


class _Stack(NamedTuple):
    base: Point
    size: float
    cents: Cents
    source: Point
    spot: int
    free: bool = False  # the house's: a lammer stands for it


def _insurance_base(felt: Felt, spot: int) -> Point:
    """Insurance lies to the left of the circle, or just inside it if a side bet has that place."""
    circle, across = felt.circle(spot), 0.3 if felt.side_bets else -0.62
    return circle.x + felt.chip_size * across, circle.centre[1] + felt.chip_size * 0.25


def put_pieces(
    page: Page,
    felt: Felt,
    view: TableView,
    bets: Sequence[Cents] = (),
    step: Step | None = None,
    progress: float = 1,
) -> None:
    """`bets` lie in the circles between rounds. `progress` is the share of `step` that is done."""
    after = step.view if step else view
    eased = 1 - (1 - progress) ** 3
    old, new = _cards(felt, view), _cards(felt, after)
    if step and isinstance(step.event, ev.Peeked):
        hole, lift = view.dealer[1].number, sin(pi * progress) ** 2
        place = new[hole].place
        old[hole] = new[hole] = _PlacedCard(
            CardPlace(place.x + 6 * lift, place.y - 10 * lift, place.width, -9 * lift), None
        )
    for key in old.keys() - new.keys() if progress < 1 else ():
        place, card = old[key]
        gone = _between(place, _in_holder(felt.shoe if card is CUT_CARD else felt.tray), eased)
        _put_flipping(
            page, gone, card, card if card is CUT_CARD else None, 2 * progress, place.width
        )
    for key, (place, card) in new.items():
        start, shown = old.get(
            key, _PlacedCard(_in_holder(felt.shoe), card if card is CUT_CARD else None)
        )
        turn = progress if key in old else (progress - _FLIP_FROM) / (1 - _FLIP_FROM)
        _put_flipping(page, _between(start, place, eased), shown, card, turn, place.width)
    if felt.bets:
        _move_chips(
            page, felt, _stacks(felt, view, bets), _stacks(felt, after, bets), after, progress
        )
    if step and isinstance(step.event, ev.Shuffled) and progress < 1:
        _shuffle(page, felt, progress)


def _cards(felt: Felt, view: TableView) -> dict[Hashable, _PlacedCard]:
    lying: dict[Hashable, _PlacedCard] = (
        {"cut": _PlacedCard(felt.cut_card, CUT_CARD)} if view.cut_card_out else {}
    )
    places = [
        *felt.dealer(len(view.dealer))[0],
        *(p for hand in hand_places(felt, view)[0] for p in hand.cards),
    ]
    for (number, card), place in zip(view.on_table, places, strict=True):
        lying[number] = _PlacedCard(place, card)
    return lying


def _stacks(felt: Felt, view: TableView, bets: Sequence[Cents]) -> dict[Hashable, _Stack]:
    stacks: dict[Hashable, _Stack] = {}
    size = felt.chip_size
    if view.net is not None or not view.hands:
        for spot, bet in enumerate(bets):
            x, y = felt.circle(spot).centre
            stacks["bet", spot] = _Stack(
                (x, y + size * 0.06), size, bet, felt.player_rack(spot), spot
            )
        return stacks
    for at, (hand, places) in enumerate(zip(view.hands, hand_places(felt, view)[0], strict=True)):
        if hand.spot == view.sat_out or hand.net < 0 or hand.result in (Result.LOSE, Result.BUST):
            continue
        (x, y), size, ours = places.chips, places.chip_size, felt.player_rack(hand.spot)
        name = hand.spot, hand.cards[0].number if hand.cards else at
        behind = y - size * 0.2
        if hand.net:
            stacks["won", name] = _Stack(
                (x + size * 0.52, behind), size, hand.net, felt.dealer_rack(hand.net), hand.spot
            )
        stakes = [("stake", (x, y), not hand.stake)]
        if hand.doubled_on:
            stakes.insert(
                0, ("double", (x - size * (0.9 if hand.free else 0.6), behind), hand.free > 0)
            )
        for kind, base, free in stakes:
            source = felt.dealer_rack(hand.bet) if free else ours
            stacks[kind, name] = _Stack(base, size, hand.bet, source, hand.spot, free)
    for spot, stake, net in view.insurance:
        if (net or 0) >= 0:
            source = felt.dealer_rack(net) if net else felt.player_rack(spot)
            stacks["insurance", spot, net] = _Stack(
                _insurance_base(felt, spot), felt.chip_size * 0.7, stake + (net or 0), source, spot
            )
    return stacks | _side_stacks(felt, view)


def _side_stacks(felt: Felt, view: TableView) -> dict[Hashable, _Stack]:
    stacks: dict[Hashable, _Stack] = {}
    for wager in view.side_bets:
        if wager.bet not in felt.side_bets or (wager.net or 0) < 0:
            continue
        spot, slot, size = wager.spot, felt.side_bets.index(wager.bet), felt.side_chip_size
        x, y = felt.side_circle(spot, slot).centre
        if wager.net:
            paid_from = felt.dealer_rack(wager.net)
            behind = x + size * (0.4 if slot else -0.4), y - size * 0.1
            stacks["side won", spot, slot] = _Stack(behind, size, wager.net, paid_from, spot)
        stacks["side", spot, slot] = _Stack((x, y), size, wager.stake, (x, y), spot)
    return stacks


def _move_chips(
    page: Page,
    felt: Felt,
    old: dict[Hashable, _Stack],
    new: dict[Hashable, _Stack],
    after: TableView,
    progress: float,
) -> None:
    eased = progress * progress * (3 - 2 * progress)
    for key, stack in old.items():
        if key not in new and progress < 1:
            to_dealer = after.net is None or stack.free
            winner = felt.dealer_rack(stack.cents) if to_dealer else felt.player_rack(stack.spot)
            _put_stack(page, _towards(stack.base, winner, eased), stack, (1 - progress) / _RACKING)
    for key, stack in new.items():
        if key in old or after.net is None:
            start = old[key].base if key in old else stack.source
            present = 1 if key in old or start == stack.base else progress / _RACKING
            _put_stack(page, _towards(start, stack.base, eased), stack, present)
        elif progress == 1:  # the next bet goes down once the winnings have left
            _put_stack(page, stack.base, stack)


def _put_stack(page: Page, base: Point, stack: _Stack, present: float = 1) -> None:
    if stack.free:
        put_lammer(page, base, stack.size)
    else:
        put_chips(page, base, stack.size, stack.cents, present)


def _shuffle(page: Page, felt: Felt, progress: float) -> None:
    (x, y), width = felt.lettering.centre, felt.card_width * 0.7
    for n in range(_SHUFFLED_CARDS):
        side, lag = (-1) ** n, n / _SHUFFLED_CARDS
        way = [
            (0.0, _in_holder(felt.tray)),
            (0.2 + 0.05 * lag, CardPlace(x + side * width, y - n, width, 14 * side)),
            (0.28 + 0.36 * lag, CardPlace(x + side * width, y - n, width, 14 * side)),
            (0.38 + 0.36 * lag, CardPlace(x, y - n, width)),
            (0.8, CardPlace(x, y - n, width)),
            (1.0, _in_holder(felt.shoe)),
        ]
        (since, start), (until, end) = next(leg for leg in pairwise(way) if progress < leg[1][0])
        put_card(
            page, _between(start, end, (progress - since) / (until - since)), None, drawn_at=width
        )


def _put_flipping(
    page: Page, place: CardPlace, old: Card | None, new: Card | None, turn: float, width: float
) -> None:
    turn = 1 if old == new else min(1, max(0, turn))
    put_card(page, place, new if turn > 0.5 else old, abs(2 * turn - 1), width)


def _in_holder(holder: Box) -> CardPlace:
    return CardPlace(holder.centre[0], holder.bottom - holder.w * 0.4, holder.w * 0.6)


def _between(start: CardPlace, end: CardPlace, share: float) -> CardPlace:
    if share >= 1 or start == end:
        return end
    return CardPlace(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
