"""The betting circles, and the amount of each bet."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ...engine.money import Cents
from ...engine.side_bets.bets import SideBet
from ...play.table.view import HandView, TableView
from ..art.felt import betting_circle
from ..kit.box import Box
from ..kit.marks import Picture
from ..kit.page import Page, untold
from ..kit.widgets import pill
from ..style import theme
from ..style.words import short_money
from .cloth import ON_FELT
from .hands import HandPlaces, hand_places
from .layout import TAG_HEIGHT, Felt
from .side_bets import put_side_circles

_AMOUNT_WIDTH, _INSURANCE_WIDTH = 64, 80
_PlacedHands = list[tuple[HandView, HandPlaces]]


class NextBets(NamedTuple):
    amounts: Sequence[Cents]  # in the circles between rounds
    side: Mapping[int, Mapping[SideBet, Cents]]  # by spot, for each side bet on the felt
    chosen: tuple[int, SideBet | None] | None  # where chips go, while bets are being made


@untold
def put_spots(page: Page, felt: Felt, view: TableView, bets: NextBets) -> None:
    playing = bool(view.hands) and view.net is None
    laid = list(zip(view.hands, hand_places(felt, view)[0], strict=True)) if playing else []
    own = {
        spot: [each for each in laid if each[0].spot == spot != view.sat_out]
        for spot in view.seating.own
    }
    rows = [_put_split_row(page, felt, hands) for hands in own.values() if _lie_in_a_row(hands)]
    for spot in view.seating.theirs:
        page.add(Picture(felt.circle(spot), partial(betting_circle, lit=False)))
    for spot, hands in own.items():
        circle = felt.circle(spot)
        if any(row.x < circle.right and circle.x < row.right for row in rows):
            continue
        chosen_spot, side_bet = bets.chosen or (None, None)
        lit = spot == chosen_spot and not side_bet
        page.add(Picture(circle, partial(betting_circle, lit=lit)))
        cents = sum(hand.stake for hand, _ in hands) if playing else bets.amounts[spot]
        if felt.side_bets:
            chosen, betting = side_bet if spot == chosen_spot else None, bets.chosen is not None
            put_side_circles(page, felt, view, spot, bets.side[spot], chosen, betting=betting)
        else:
            put_insurance(page, felt, view, spot)
        style = theme.BUTTON.tinted(theme.GOLD if lit else theme.TEXT)
        below = Box(circle.x, circle.bottom - TAG_HEIGHT / 2, circle.w, TAG_HEIGHT)
        if playing and spot == view.sat_out:
            words = page.best_fit(circle.w - theme.GAP, ON_FELT, "Sitting out", "Out")
            page.text(circle, words, ON_FELT, "centre")
        elif len(hands) > 1:  # its chips are with its hands
            page.text(circle.inset(theme.GAP, 0), short_money(cents), style, "centre")
            if view.seating.others:
                pill(page, below, "You", theme.FELT_SHADE, style._replace(size=14))
        elif playing and felt.side_bets and (insured := _insurance_words(view, spot)):
            style = style._replace(size=13)  # a side bet has its usual place
            text = page.best_fit(below.w - theme.GAP, style, insured[0], "Insured")
            pill(page, below, text, theme.FELT_SHADE, style)
        elif cents and (felt.side_bets or view.seating.others):
            style, amount = style._replace(size=14), short_money(cents)
            named = [f"You · {amount}"] * bool(view.seating.others)
            text = page.best_fit(below.w - theme.GAP, style, *named, amount)
            pill(page, below, text, theme.FELT_SHADE, style)
        elif cents:
            x = circle.right + theme.GAP
            beside = Box(x, circle.y, min(_AMOUNT_WIDTH, felt.inside.right - x), circle.h * 0.8)
            page.text(beside, short_money(cents), style)
        elif bets.chosen:
            page.text(circle, "+", theme.TITLE.tinted(theme.GOLD), "centre")


@untold
def put_insurance(page: Page, felt: Felt, view: TableView, spot: int) -> None:
    circle = felt.circle(spot)
    if wordings := _insurance_words(view, spot):
        edge = felt.lane(spot).x - theme.GAP if view.seating.others else felt.inside.x
        width = min(_INSURANCE_WIDTH, circle.x - edge)
        box = Box(circle.x - width, circle.y - 2, width, 16)
        page.text(box, page.best_fit(box.w, ON_FELT, *wordings), ON_FELT, "right")


def _insurance_words(view: TableView, spot: int) -> tuple[str, ...]:
    """Return ways to word the spot's insurance, the fullest first, or none if it has none."""
    for _, stake, net in (each for each in view.insurance if each.spot == spot):
        amount = short_money(stake) if net is None else short_money(net, signed=True)
        return f"Ins. {amount}", amount
    return ()


def _lie_in_a_row(hands: _PlacedHands) -> bool:
    return len(hands) > 1 and not hands[0][1].chips_in_label


def _put_split_row(page: Page, felt: Felt, hands: _PlacedHands) -> Box:
    """The spot's circle stretches to hold a bet under each of its hands."""
    first, last, circle = hands[0][1], hands[-1][1], felt.circle(hands[0][0].spot)
    reach = min(circle.w, first.cell.w / 2 - theme.TIGHT)
    left = last.chips[0] - min(circle.w / 2, reach)
    row = Box(left, circle.y, first.chips[0] + reach - left, circle.h)
    page.ring(row, theme.FELT_LINE, row.h / 2, 1.5)
    for hand, places in hands:
        start = places.chip_size * (0.55 + 0.5 * (hand.net > 0))
        box = Box(places.chips[0] + start, row.y, reach - start, row.h)
        amount = short_money(hand.stake) if hand.stake and hand.net >= 0 else ""
        if page.width(amount, theme.STRONG) < box.w:
            page.text(box, amount, theme.STRONG)
    return row
