"""Computes where the players' hands lie, with their labels and chips. Nothing here draws."""

from functools import lru_cache
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from ...play.table.view import TableView
from ..art.cards import ASPECT, INDEX_HEIGHT, INDEX_WIDTH
from ..kit.box import Box, Point
from ..sprites import CardPlace
from ..style.theme import GAP, HAIR, TIGHT
from .layout import Felt

_WIDEST_STEP = 0.36  # of a card's width, between the cards of a hand
_RISE = 0.05  # each card lies this much higher than the last, where there is room
_RESULT_WIDTH = 112  # room for that label
_LEAST_LABEL, _THEIR_LABEL = 20, 18  # in height
_SMALLEST_IN_ONE_ROW = 0.66  # of a card's usual width
_CELL_TO_CARD = 1.9  # a narrower cell cramps its label, however large its cards
_SHARED_CARDS, _THEIR_CARDS = 0.86, 0.52  # of their usual size, to leave felt between the hands
# A hand goes on to a second line only if its cards are larger there, even at this discount.
_SECOND_LINE, _THEIR_SECOND_LINE = 0.85, 0.6
# The user's own hands take the lettering's room rather than have cards narrower than this.
_LEAST_ALONE, _LEAST_SHARED = 44, 20
_SIDE_LABEL_ROOM = 6
_THEIR_SPLIT_BETS = 1.1  # in chips: how far they spread across the circle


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


def hand_places(felt: Felt, view: TableView) -> tuple[tuple[HandPlaces, ...], bool]:
    return place_hands(
        felt,
        tuple(HandSize(hand.spot, len(hand.cards), hand.has_double_card) for hand in view.hands),
    )


@lru_cache(maxsize=64)
def place_hands(felt: Felt, held: tuple[HandSize, ...]) -> tuple[tuple[HandPlaces, ...], bool]:
    """Return the hands' places, and whether they leave the lettering uncovered. Each spot keeps
    to its own lane, so that no hand is pushed away from its bet."""
    if not held:
        return (), True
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
        c.y < words.bottom - 1 and c.x < words.right and words.x < c.right for c in cards
    )


def _in_lane(
    felt: Felt, hands: tuple[HandSize, ...], left: float, right: float
) -> list[HandPlaces]:
    """Keep below the lettering, unless the user's own cards would be too small to read there."""
    below = _in_best_rows(felt, hands, _room(felt, hands[0].spot, left, right))
    least = _LEAST_SHARED if felt.seating.others else _LEAST_ALONE
    if hands[0].spot not in felt.seating.own or _smallest_card(felt, below) >= least:
        return below
    room = _room(felt, hands[0].spot, left, right, below_lettering=False)
    return max(below, _in_best_rows(felt, hands, room), key=lambda laid: _smallest_card(felt, laid))


def _room(felt: Felt, spot: int, left: float, right: float, *, below_lettering: bool = True) -> Box:
    top = felt.ceiling(left, right, below_lettering=below_lettering)
    side_labels = _SIDE_LABEL_ROOM if felt.side_bets and spot in felt.seating.own else 0
    bottom = felt.circle(spot).y - felt.chip_size_at(spot) * 0.3 - side_labels
    return Box(left, top, right - left, bottom - top)


def _smallest_card(felt: Felt, laid: list[HandPlaces]) -> float:
    return min((place.width for hand in laid for place in hand.cards), default=felt.card_width)


def _in_best_rows(felt: Felt, hands: tuple[HandSize, ...], lane: Box) -> list[HandPlaces]:
    """Use one row if that will do, or else the rows that give most room."""
    most = min(len(hands), 4 if felt.seating.others else 3)
    tries = [_in_rows(felt, hands, lane, rows) for rows in range(1, most + 1)]
    large = _smallest_card(felt, tries[0]) >= _SMALLEST_IN_ONE_ROW * felt.card_width
    if large and tries[0][0].cell.w >= _RESULT_WIDTH:
        return tries[0]
    label = _CELL_TO_CARD if hands[0].spot in felt.seating.own else 1
    return max(tries, key=lambda laid: min(_smallest_card(felt, laid), laid[0].cell.w / label))


def _in_rows(felt: Felt, hands: tuple[HandSize, ...], lane: Box, rows: int) -> list[HandPlaces]:
    """Place the hands from right to left, as they are played."""
    spot, split = hands[0].spot, len(hands) > 1
    columns, x = ceil(len(hands) / rows), felt.circle(spot).centre[0]
    longest = max(hand.cards + hand.doubled for hand in hands)
    ideal_width = felt.card_width * (0.9 + _WIDEST_STEP * max(3 if split else 4, longest))
    room = lane.w if split else 2 * min(x - lane.x, lane.right - x)
    if rows > 1:  # they keep together over their bet, however tall the lane
        each = _widest(felt, spot) * (ASPECT + 3 * _RISE) + 1.25 * felt.label_height + 2 * TIGHT
        lane = lane.cut_bottom(min(lane.h, rows * each))[0]
    block = Box.around((x, lane.centre[1]), min(ideal_width * columns, room), lane.h).kept_in(lane)
    used = block.rows(rows, TIGHT)[-ceil(len(hands) / columns) :]
    cells = [cell for row in used for cell in reversed(row.columns(columns))]
    if len(hands) % columns == 1:  # a hand alone in the last row lies over its bet
        cells[len(hands) - 1] = used[-1]
    placed = list(zip(hands, cells, strict=False))
    if spot not in felt.seating.own:
        shifts = [(0.5 - (n + 0.5) / len(hands)) * _THEIR_SPLIT_BETS for n in range(len(hands))]
        return [_theirs(felt, *each, shift) for each, shift in zip(placed, shifts, strict=True)]
    # Side bets have the places in which a row of split bets would lie.
    stacked = rows > 1 or (split and bool(felt.side_bets))
    return [_in_cell(felt, *each, stacked=stacked) for each in placed]


def _widest(felt: Felt, spot: int) -> float:
    own = _SHARED_CARDS if felt.seating.others else 1
    return felt.card_width * (own if spot in felt.seating.own else _THEIR_CARDS)


def _theirs(felt: Felt, hand: HandSize, cell: Box, shift: float) -> HandPlaces:
    """Another player's chips stay in the circle, and a double's card is not turned sideways,
    which in so narrow a lane would shrink the whole hand."""
    label, room = cell.inset(HAIR, 0).cut_bottom(max(_THEIR_LABEL, felt.label_height * 0.7), TIGHT)
    second_line = _SECOND_LINE if shift else _THEIR_SECOND_LINE
    fan = _fan(room.inset(1, 0), max(2, hand.cards), False, _widest(felt, hand.spot), second_line)
    size, (x, y) = felt.chip_size_at(hand.spot), felt.circle(hand.spot).centre
    return HandPlaces(cell, fan[: hand.cards], label, (x + shift * size, y + size * 0.06), size)


def _in_cell(felt: Felt, hand: HandSize, cell: Box, *, stacked: bool) -> HandPlaces:
    height = min(felt.label_height, max(_LEAST_LABEL, cell.w * 0.2))
    label, room = cell.inset(TIGHT, 0).cut_bottom(height, height / 4)
    room, widest = room.cut_top(TIGHT)[1], _widest(felt, hand.spot)
    cards = _fan(room, max(2, hand.cards), hand.doubled, widest, _SECOND_LINE)[: hand.cards]
    if stacked:
        size = 2 * round(height * 0.5)
        left = max(label.centre[0] - size * 1.5, cell.x + TIGHT + size / 2)
        base = left, label.centre[1] + size * 0.16
        return HandPlaces(cell, cards, label, base, size, chips_in_label=True)
    base = cell.centre[0], felt.circle(hand.spot).centre[1] + felt.chip_size * 0.06
    return HandPlaces(cell, cards, label, base, min(felt.chip_size, 2 * round(cell.w * 0.2)))


def _fan(
    room: Box, count: int, doubled: bool, widest: float, second_line: float
) -> tuple[CardPlace, ...]:
    """Overlap the cards so that every index shows, on several lines if they are then larger."""

    def width_on(lines: int) -> float:
        across = (ASPECT if doubled else 1) + INDEX_WIDTH * (ceil(count / lines) - 1)
        return min(widest, room.w / across, room.h / (ASPECT + INDEX_HEIGHT * (lines - 1)))

    lines = max((1,) if doubled else (1, 2, 3), key=lambda n: width_on(n) * second_line**n)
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
