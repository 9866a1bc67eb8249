"""Computes where the table's furniture and the dealer's cards lie. Nothing here draws."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from ...engine.dealing.seating import ALONE, Seating
from ...engine.money import Cents
from ...engine.side_bets.bets import SideBet
from ..art.cards import ASPECT, INDEX_WIDTH
from ..art.felt import CORNER, RAIL
from ..art.rack import RACK_ASPECT, tube_across
from ..kit.box import Box, Point
from ..sprites import CardPlace
from ..style.theme import GAP, HAIR, SNUG, TIGHT

TAG_HEIGHT = 18  # of the amount that hangs below a circle
_DEALER_TOTAL = 104  # room for that label
_SHOE_CAPTION, _SIDE_NOTE, _SIDE_NOTE_WIDTH = 46, 34, 112
_OWN_LANE = 1.6  # at a shared table, against another player's
_LANE_IN_CHIPS = 4.1  # a circle with a side bet on either hand
_THEIR_CHIPS = 0.75  # of the user's, in size
_RACK_HEIGHT = 0.46  # of a card's width
_DEALER_BY_THE_RACK, _DEALER_WHEN_SHARED = 0.9, 0.72  # his cards, against their usual size
_DEALER_SIDE_BY_SIDE, _DEALER_STEP = 3, 0.62  # more cards overlap, this much of a width apart
_SHARED_LETTERING = 0.86  # of its usual size
_ARC = 0.15  # of the table's height: how far the seats rise from its middle to its sides


@dataclass(frozen=True)
class Felt:
    box: Box
    bets: bool = True  # drills and reviews show no chips, and give the room to the cards
    small_print: int = 1  # lines of it
    seating: Seating = ALONE
    side_bets: tuple[SideBet, ...] = ()  # each has a circle beside each of the user's spots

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
    def rack(self) -> Box:
        """The dealer's chips are set into his edge. A felt with no bets does not show them."""
        height = self.card_width * _RACK_HEIGHT
        return self.box.cut_top(HAIR)[1].cut_top(height)[0].centred(w=height * RACK_ASPECT)

    def dealer_rack(self, cents: Cents) -> Point:
        """Return where in the rack this amount is paid from, or put away."""
        return self.rack.x + self.rack.w * tube_across(cents), self.rack.y + self.rack.h * 0.7

    def player_rack(self, spot: int) -> Point:
        return self.circle(spot).centre[0], self.circle(spot).bottom + RAIL + GAP

    @cached_property
    def lettering(self) -> Box:
        top = self._dealers_row.bottom + TIGHT
        unit = self.card_width * (_SHARED_LETTERING if self.seating.others else 1)
        height = unit * (0.5 + 0.2 * self.small_print)
        hands = self.card_width * (3 if self.seating.others else 2) + 40
        spare = max(0, self.circle(self.seating.spots // 2).y - top - height - hands)
        return Box(self.box.centre[0] - unit * 2.4, top + spare / 3, unit * 4.8, height)

    def ceiling(self, left: float, right: float, *, below_lettering: bool = True) -> float:
        """Return the highest that a hand may reach between these two sides."""
        captions = _SHOE_CAPTION + _SIDE_NOTE * bool(self.side_bets)
        above = [self._dealers_row, *[self.lettering.moved(0, TIGHT)] * below_lettering]
        for slot, holder in enumerate((self.tray, self.shoe)):
            wide = self.side_note(slot) if self.side_bets else holder
            above.append(wide._replace(y=holder.bottom, h=captions))
        over = (box.bottom for box in above if box.x < right and left < box.right)
        return max(over, default=self.shoe.bottom + captions)

    def circle(self, spot: int) -> Box:
        return self._circles[spot]

    @cached_property
    def _circles(self) -> list[Box]:
        return [self._circle(spot) for spot in range(self.seating.spots)]

    def _circle(self, spot: int) -> Box:
        size, x = self.chip_size_at(spot), self.lane(spot).centre[0]
        w, h = size * 1.95, size * 1.35
        below = TAG_HEIGHT / 2 if self.seating.others or self.side_bets else TIGHT
        top = self.inside.bottom - (self.chip_size * 1.35 if self.bets else 36) - below
        return Box(x - w / 2, top - self._lift(spot), w, h)

    def _lift(self, spot: int) -> float:
        """Seats lie on an arc at a shared table, and side bets keep inside the rail's corners."""
        x, inside = self.lane(spot).centre[0], self.inside
        across = abs(x - inside.centre[0]) / (inside.w / 2)
        arc = _ARC * self.box.h * across**2 if self.seating.others else 0
        has_side_bets = self.side_bets and spot in self.seating.own
        if not (has_side_bets or self.seating.others):
            return 0
        radius, reach = CORNER - RAIL - GAP, self.chip_size_at(spot) * (2 if has_side_bets else 1)
        into = max(0, radius + reach - min(x - inside.x, inside.right - x))
        return max(arc, radius - sqrt(max(0, radius**2 - into**2)))

    @cached_property
    def side_chip_size(self) -> float:
        return 2 * round(self.chip_size * 0.33)

    def side_circle(self, spot: int, slot: int) -> Box:
        """The first side bet lies to the left of the main one, and the second to its right."""
        circle, w, h = self.circle(spot), self.chip_size * 0.96, self.chip_size * 0.72
        x = circle.right + HAIR if slot else circle.x - HAIR - w
        return Box(x, circle.centre[1] - h * 0.4, w, h)

    def side_note(self, slot: int) -> Box:
        """Return the place below the tray or the shoe where a side bet's winning hand is named."""
        width = max(self.lettering.x - self.tray.x, _SIDE_NOTE_WIDTH)
        x = self.shoe.right - width if slot else self.tray.x
        return Box(x, self.tray.bottom + _SHOE_CAPTION - 2, width, _SIDE_NOTE)

    @cached_property
    def _dealers_row(self) -> Box:
        """The room for the dealer's cards, of which the first two lie in the table's middle."""
        alone = _DEALER_BY_THE_RACK if self.bets else 1
        width = 4 * round(
            self.card_width * (_DEALER_WHEN_SHARED if self.seating.others else alone) / 4
        )
        left = self.box.centre[0] - width - GAP / 2
        top = self.rack.bottom + SNUG if self.bets else self.inside.y
        return Box(left, top, self.cut_card.box.x - GAP - left, width * ASPECT)

    def dealer(self, cards: int) -> tuple[tuple[CardPlace, ...], Box]:
        """Return the places of the dealer's cards, and of their total. His hand grows only to
        the right, so that no card slides under the total as he draws."""
        row, more = self._dealers_row, max(2, cards) - 1
        width = min(round(row.h / ASPECT), 4 * (row.w / (1 + INDEX_WIDTH * more) // 4))
        apart = width + GAP if cards <= _DEALER_SIDE_BY_SIDE else width * _DEALER_STEP
        step, y = min(apart, (row.w - width) / more), row.centre[1]
        label = Box(
            row.x - GAP - _DEALER_TOTAL, y - self.label_height / 2, _DEALER_TOTAL, self.label_height
        )
        first = row.x + width / 2
        return tuple(CardPlace(first + n * step, y, width) for n in range(cards)), label

    @cached_property
    def label_height(self) -> float:
        return min(32, self.card_width * 0.3)
