"""Computes where everything lies on the felt. Nothing here draws."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from math import ceil, sqrt
from typing import NamedTuple

from ...engine.dealing.seating import ALONE, Seating
from ..art.cards import ASPECT, INDEX_HEIGHT, INDEX_WIDTH
from ..art.felt import CORNER, RAIL
from ..kit.box import Box, Point
from ..sprites import CardPlace
from ..style.theme import GAP, TIGHT

_WIDEST_STEP = 0.36  # of a card's width, between the cards of a hand
_RISE = 0.05  # each card lies this much higher than the last, where there is room
_DEALER_TOTAL, _RESULT_WIDTH = 104, 112  # room for those labels
_SHOE_CAPTION, _SIDE_NOTE = 46, 34
_SMALLEST_IN_ONE_ROW = 0.66  # of a card's usual width
_CELL_TO_CARD = 1.9  # a narrower cell cramps its label, however large its cards
_OWN_LANE = 1.6  # at a shared table, against another player's
_SHARED_CARDS = 0.86  # of their usual size, to leave felt between the hands
_LANE_IN_CHIPS = 4.1  # a circle with a side bet on either hand
_THEIR_CHIPS, _THEIR_CARDS = 0.75, 0.62  # of the user's, in size


class HandSize(NamedTuple):
    spot: int
    cards: int
    doubled: bool = False


class HandPlaces(NamedTuple):
    cell: Box
    cards: tuple[CardPlace, ...]
    label: Box
    chips: Point
    chip_size: float
    chips_in_label: bool = False  # a hand above another has no room for its bet below it


@dataclass(frozen=True)
class Felt:
    box: Box
    bets: bool = True  # drills and reviews show no chips, and give the room to the cards
    small_print: int = 1  # lines of it
    seating: Seating = ALONE
    side_results: bool = False  # whether hands must keep clear of them

    @cached_property
    def card_width(self) -> float:
        """The width goes in steps of four, so that few sizes need rendering."""
        by_height = self.box.h * (0.172 if self.bets else 0.19)
        return 4 * round(min(by_height, self.box.w * 0.13, 160) / 4)

    @cached_property
    def inside(self) -> Box:
        """The dealer's edge has no rail, only a strip."""
        return self.box.cut_top(-RAIL / 2)[1].inset(RAIL + GAP)

    @cached_property
    def chip_size(self) -> float:
        usual = 2 * round(self.card_width * 0.24)
        fitted = 2 * (self.lane(self.seating.middle).w / _LANE_IN_CHIPS // 2)
        return min(usual, fitted) if self.seating.others else usual

    def chip_size_at(self, spot: int) -> float:
        return (
            self.chip_size
            if spot in self.seating.own
            else 2 * round(self.chip_size * _THEIR_CHIPS / 2)
        )

    def lane(self, spot: int) -> Box:
        """Return a spot's share of the table. Spot 0 is at the players' right."""
        return self._lanes[spot]

    @cached_property
    def _lanes(self) -> list[Box]:
        inside, seating = self.inside, self.seating
        if not seating.others:
            inside = inside.centred(w=seating.spots * min(inside.w * 0.32, 440))
        shares = [_OWN_LANE if spot in seating.own else 1 for spot in range(seating.spots)]
        return inside.columns(shares[::-1])[::-1]

    @cached_property
    def tray(self) -> Box:
        return Box(
            self.inside.x + GAP, self.inside.y, self.card_width * 0.9, self.card_width * 1.22
        )

    @cached_property
    def shoe(self) -> Box:
        return self.tray._replace(x=self.inside.right - GAP - self.tray.w)

    @cached_property
    def cut_card(self) -> CardPlace:
        width = self.card_width * 0.5
        return CardPlace(
            self.shoe.x - GAP - width / 2 - TIGHT,
            self.shoe.bottom - width * ASPECT / 2 - TIGHT,
            width,
            6,
        )

    @cached_property
    def lettering(self) -> Box:
        top = self.inside.y + self.card_width * ASPECT + GAP
        spare = max(
            0,
            self.circle(self.seating.spots // 2).y
            - top
            - self.card_width * (2.5 + 0.2 * self.small_print)
            - 40,
        )
        return Box(
            self.box.centre[0] - self.card_width * 2.4,
            top + spare / 3,
            self.card_width * 4.8,
            self.card_width * (0.5 + 0.2 * self.small_print),
        )

    @cached_property
    def dealer_rack(self) -> Point:
        return self.box.centre[0], self.box.y + self.chip_size

    def player_rack(self, spot: int) -> Point:
        return self.circle(spot).centre[0], self.box.bottom - GAP

    def circle(self, spot: int) -> Box:
        return self._circles[spot]

    @cached_property
    def _circles(self) -> list[Box]:
        return [self._circle(spot) for spot in range(self.seating.spots)]

    def _circle(self, spot: int) -> Box:
        size, x = self.chip_size_at(spot), self.lane(spot).centre[0]
        w, h = size * 1.95, size * 1.35
        top = self.inside.bottom - (self.chip_size * 1.35 if self.bets else 36) - TIGHT
        return Box(x - w / 2, top - self._lift(x, size / 2 * (spot in self.seating.own)), w, h)

    def _lift(self, x: float, reach: float) -> float:
        """At a shared table, the outer spots follow the rail round its corners."""
        radius = CORNER - RAIL - GAP
        into = max(0, radius + 2 * GAP + reach - min(x - self.inside.x, self.inside.right - x))
        return radius - sqrt(max(0, radius**2 - into**2)) if self.seating.others else 0

    @cached_property
    def side_chip_size(self) -> float:
        return 2 * round(self.chip_size * 0.33)

    def side_circle(self, spot: int, slot: int) -> Box:
        """The first side bet lies to the left of the main one, and the second to its right."""
        circle, w, h = self.circle(spot), self.chip_size * 0.9, self.chip_size * 0.7
        return Box(
            circle.right + 2 if slot else circle.x - 2 - w, circle.centre[1] - h * 0.45, w, h
        )

    def side_note(self, slot: int) -> Box:
        left = self.tray.x - TIGHT
        width = self.lettering.x - left
        x = self.shoe.right + TIGHT - width if slot else left
        return Box(x, self.tray.bottom + _SHOE_CAPTION - 2, width, _SIDE_NOTE)

    def dealer(self, cards: int) -> tuple[tuple[CardPlace, ...], Box]:
        """Return the places of the dealer's cards, and of their total."""
        width = self.card_width
        left, right = self.tray.right + _DEALER_TOTAL + 2 * GAP, self.cut_card.box.x - 2 * GAP
        count = max(2, cards)
        step = min(
            width + GAP if count <= 3 else width * 0.62, (right - left - width) / (count - 1)
        )
        row = Box.around(self.box.centre, width + step * (count - 1), 1)
        first = max(left, min(row.x, right - row.w)) + width / 2
        y = self.inside.y + width * ASPECT / 2
        label = Box(
            first - width / 2 - GAP - _DEALER_TOTAL,
            y - self.label_height / 2,
            _DEALER_TOTAL,
            self.label_height,
        )
        return tuple(CardPlace(first + n * step, y, width) for n in range(cards)), label

    @cached_property
    def label_height(self) -> float:
        return min(32, self.card_width * 0.3)

    def hands(self, held: tuple[HandSize, ...]) -> tuple[tuple[HandPlaces, ...], bool]:
        """Return the hands' places, and whether they leave the lettering uncovered."""
        return _hands(self, held) if held else ((), True)


@lru_cache(maxsize=64)
def _hands(felt: Felt, held: tuple[HandSize, ...]) -> tuple[tuple[HandPlaces, ...], bool]:
    """Each spot keeps to its own lane, so that no hand is pushed away from its bet."""
    spots = [tuple(hands) for _, hands in groupby(held, key=lambda hand: hand.spot)]
    lanes = [felt.lane(hands[0].spot) for hands in spots]
    between = TIGHT / 2 if felt.seating.others else GAP * (len(held) > len(spots))
    middles = [(right.x + left.right) / 2 for right, left in pairwise(lanes)]
    rights = [felt.inside.right, *(x - between for x in middles)]
    lefts = [*(x + between for x in middles), felt.inside.x]
    own_lanes = zip(spots, lefts, rights, strict=True)
    laid = tuple(hand for lane in own_lanes for hand in _in_lane(felt, *lane))
    words = felt.lettering
    cards = (place.box for hand in laid for place in hand.cards)
    return laid, not any(
        c.y < words.bottom and c.x < words.right and words.x < c.right for c in cards
    )


def _in_lane(
    felt: Felt, hands: tuple[HandSize, ...], left: float, right: float
) -> list[HandPlaces]:
    """Use one row below the lettering if that will do, or else the rows that give most room."""
    most = min(len(hands), 4 if felt.seating.others else 3)
    tries = {rows: _in_rows(felt, hands, left, right, rows) for rows in range(1, most + 1)}
    cards = {
        rows: min((p.width for hand in laid for p in hand.cards), default=felt.card_width)
        for rows, laid in tries.items()
    }
    if cards[1] >= _SMALLEST_IN_ONE_ROW * felt.card_width and tries[1][0].cell.w >= _RESULT_WIDTH:
        return tries[1]
    label = _CELL_TO_CARD if hands[0].spot in felt.seating.own else 1
    best = max(tries, key=lambda rows: min(cards[rows], tries[rows][0].cell.w / label))
    return tries[best]


def _in_rows(
    felt: Felt, hands: tuple[HandSize, ...], left: float, right: float, rows: int
) -> list[HandPlaces]:
    """Place the hands from right to left, as they are played."""
    highest = felt.shoe.bottom + _SHOE_CAPTION + _SIDE_NOTE * felt.side_results
    top = felt.lettering.bottom if rows == 1 else highest
    circle = felt.circle(hands[0].spot)
    lane = Box(left, top, right - left, circle.y - felt.chip_size_at(hands[0].spot) * 0.3 - top)
    columns, x = ceil(len(hands) / rows), circle.centre[0]
    longest = max(hand.cards + hand.doubled for hand in hands)
    ideal_width = felt.card_width * (0.9 + _WIDEST_STEP * max(3 if len(hands) > 1 else 4, longest))
    room = lane.w if len(hands) > 1 else 2 * min(x - left, right - x)
    block = Box.around((x, lane.centre[1]), min(ideal_width * columns, room), lane.h).kept_in(lane)
    used = block.rows(rows, TIGHT)[-ceil(len(hands) / columns) :]
    cells = [cell for row in used for cell in reversed(row.columns(columns))]
    if len(hands) % columns == 1:  # a hand alone in the last row lies over its bet
        cells[len(hands) - 1] = used[-1]
    return [_in_cell(felt, *each, stacked=rows > 1) for each in zip(hands, cells, strict=False)]


def _in_cell(felt: Felt, hand: HandSize, cell: Box, *, stacked: bool) -> HandPlaces:
    height = min(felt.label_height, max(20, cell.w * 0.2))
    label, room = cell.inset(TIGHT, 0).cut_bottom(height, height / 4)
    theirs = hand.spot not in felt.seating.own
    widest = felt.card_width * (
        _THEIR_CARDS if theirs else _SHARED_CARDS if felt.seating.others else 1
    )
    sideways = hand.doubled and not theirs  # in their narrow lane it would shrink the whole hand
    fan = _fan(room.cut_top(TIGHT)[1], max(2, hand.cards), sideways, widest)
    cards = fan[: hand.cards]
    if theirs:  # their chips stay in the circle
        size, (x, y) = felt.chip_size_at(hand.spot), felt.circle(hand.spot).centre
        return HandPlaces(cell, cards, label, (x, y + size * 0.06), size)
    if stacked:
        size = 2 * round(height * 0.5)
        left = max(label.centre[0] - size * 1.5, cell.x + TIGHT + size / 2)
        base = left, label.centre[1] + size * 0.16
        return HandPlaces(cell, cards, label, base, size, chips_in_label=True)
    base = cell.centre[0], felt.circle(hand.spot).centre[1] + felt.chip_size * 0.06
    return HandPlaces(cell, cards, label, base, min(felt.chip_size, 2 * round(cell.w * 0.2)))


def _fan(room: Box, count: int, doubled: bool, widest: float) -> tuple[CardPlace, ...]:
    """Overlap the cards so that every index shows, on several lines if they are then larger."""

    def width_on(lines: int) -> float:
        across = (ASPECT if doubled else 1) + INDEX_WIDTH * (ceil(count / lines) - 1)
        return min(widest, room.w / across, room.h / (ASPECT + INDEX_HEIGHT * (lines - 1)))

    lines = max((1,) if doubled else (1, 2, 3), key=lambda n: width_on(n) * 0.85**n)
    width, each = max(8, 4 * (width_on(lines) // 4)), ceil(count / lines)
    last = width * (ASPECT if doubled else 1)
    step = min(width * _WIDEST_STEP, (room.w - last) / max(1, each - 1))
    rise = 0 if lines > 1 else min(width * _RISE, (room.h - width * ASPECT) / (each - 1))
    x = room.centre[0] - (last + step * (each - 1)) / 2 + width / 2
    y = room.bottom - width * ASPECT / 2 - width * INDEX_HEIGHT * (lines - 1)
    places = [
        CardPlace(x + step * (n % each), y + width * INDEX_HEIGHT * (n // each) - rise * n, width)
        for n in range(count)
    ]
    if doubled:
        places[-1] = CardPlace(places[-1].x + (last - width) / 2, y, width, 90)
    return tuple(places)
