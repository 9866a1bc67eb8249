"""The betting circles, and the amount of each bet."""

from collections.abc import Sequence
from functools import partial

from ...engine.money import Cents
from ...engine.table import MAX_SPOTS
from ...play.view import HandView, TableView
from .. import theme
from ..art.felt import betting_circle
from ..kit.box import Box
from ..kit.marks import Picture
from ..kit.page import Page
from ..words import short_money
from .layout import Felt, HandPlaces
from .pieces import hand_places

_AMOUNT_WIDTH = 64
_Laid = list[tuple[HandView, HandPlaces]]


def put_spots(
    page: Page, felt: Felt, view: TableView, bets: Sequence[Cents], chosen: int | None
) -> None:
    """Between rounds they hold `bets`, and one is `chosen` to take chips."""
    playing = bool(view.hands) and view.net is None
    laid = list(zip(view.hands, hand_places(felt, view)[0], strict=True)) if playing else []
    own = [[each for each in laid if each[0].spot == spot] for spot in range(MAX_SPOTS)]
    rows = [_split_row(page, felt, hands) for hands in own if _lie_in_a_row(hands)]
    for spot, hands in enumerate(own):
        circle = felt.circle(spot)
        if any(row.x < circle.right and circle.x < row.right for row in rows):
            continue
        page.add(Picture(circle, partial(betting_circle, lit=spot == chosen)))
        cents = sum(hand.stake for hand, _ in hands) if playing else bets[spot]
        if len(hands) > 1:  # its chips are with its hands
            page.text(circle.inset(theme.GAP, 0), short_money(cents), theme.BUTTON, "centre")
        elif cents:
            room = min(_AMOUNT_WIDTH, felt.inside.right - circle.right - theme.GAP)
            style = theme.BUTTON.tinted(theme.GOLD if spot == chosen else theme.TEXT)
            beside = Box(circle.right + theme.GAP, circle.y, room, circle.h * 0.8)
            page.text(beside, short_money(cents), style)
        elif chosen is not None:
            page.text(circle, "+", theme.TITLE.tinted(theme.GOLD), "centre")


def _lie_in_a_row(hands: _Laid) -> bool:
    return len(hands) > 1 and not hands[0][1].chips_in_label


def _split_row(page: Page, felt: Felt, hands: _Laid) -> Box:
    """The spot's circle stretches to hold a bet under each of its hands."""
    first, last, circle = hands[0][1], hands[-1][1], felt.circle(0)
    reach = min(circle.w, first.cell.w / 2 - theme.TIGHT)
    left = last.chips[0] - min(circle.w / 2, reach)
    row = Box(left, circle.y, first.chips[0] + reach - left, circle.h)
    page.ring(row, theme.FELT_LINE, row.h / 2, 1.5)
    for hand, places in hands:
        start = places.chip_size * (0.55 + 0.5 * (hand.net > 0))
        box = Box(places.chips[0] + start, row.y, reach - start, row.h)
        if hand.net >= 0 and page.width(amount := short_money(hand.stake), theme.STRONG) < box.w:
            page.text(box, amount, theme.STRONG)
    return row
