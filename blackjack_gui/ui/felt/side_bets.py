"""Side bets on the felt: a small circle on either side of each spot, and each one's result."""

from collections.abc import Mapping
from functools import partial

from ...engine.money import Cents
from ...engine.side_bets.bets import SideBet
from ...play.table.view import TableView
from ..art.felt import betting_circle
from ..kit.box import Box
from ..kit.marks import Picture
from ..kit.page import Align, Page, untold
from ..kit.widgets import pill
from ..sprites import put_chips
from ..style import theme
from ..style.words import short_money
from .layout import Felt

_LABEL = theme.CAPTION.tinted(theme.TEXT)
_LABEL_HEIGHT, _OVERHANG = 16, 7
_STACK_ROOM = 0.9  # of a chip's width, between a circle's middle and the label above it


def put_side_circles(
    page: Page,
    felt: Felt,
    view: TableView,
    spot: int,
    next_stakes: Mapping[SideBet, Cents],
    chosen: SideBet | None,
    *,
    betting: bool,
) -> None:
    """Each has its stake below it. During a round its chips move, so `put_pieces` draws them."""
    playing = bool(view.hands) and view.net is None
    live = {w.bet: w.stake for w in view.side_bets if w.spot == spot and (w.net or 0) >= 0}
    for slot, bet in enumerate(felt.side_bets):
        circle, cents = felt.side_circle(spot, slot), (live if playing else next_stakes).get(bet)
        page.add(Picture(circle, partial(betting_circle, lit=bet is chosen)))
        if cents:
            if not playing:
                put_chips(page, circle.centre, felt.side_chip_size, cents)
            below = Box(circle.x, circle.bottom + 1, circle.w, _LABEL.size).inset(-_OVERHANG, 0)
            style = _LABEL.tinted(theme.GOLD) if bet is chosen else _LABEL
            page.text(below, short_money(cents), style, "centre")
        elif betting:
            page.text(circle, "+", theme.STRONG.tinted(theme.GOLD), "centre")


@untold
def put_side_results(page: Page, felt: Felt, view: TableView) -> None:
    """Over each circle goes the bet's name or, until the next deal, what it has won or lost."""
    for slot, bet in enumerate(felt.side_bets):
        settled = {w.spot: w for w in view.side_bets if w.bet is bet and w.net is not None}
        for spot in view.seating.own:
            circle = felt.side_circle(spot, slot)
            top = circle.centre[1] - _STACK_ROOM * felt.side_chip_size - _LABEL_HEIGHT
            above = Box(circle.x, top, circle.w, _LABEL_HEIGHT)
            if spot in settled:
                _put_result(page, above, felt.lane(spot).columns(2)[slot], settled[spot].net or 0)
            else:
                page.text(above.inset(-_OVERHANG, 0), bet.short, _LABEL, "centre")
        if wins := [bet.outcome_name(w.hits) for w in settled.values() if (w.net or 0) > 0]:
            title, hand = felt.side_note(slot).rows(2)
            align: Align = "right" if slot else "left"
            style, many = theme.SMALL_STRONG.tinted(theme.GOOD_LIGHT), f"{len(wins)} wins"
            page.text(title, bet.title, style.tinted(theme.GOLD), align)
            page.text(hand, wins[0] if len(wins) == 1 else many, style, align)


def _put_result(page: Page, above: Box, half_lane: Box, net: Cents) -> None:
    amount, style = short_money(net, signed=True), _LABEL.tinted(theme.INK)
    width = min(half_lane.w, page.width(amount, style) + 2 * theme.SNUG)
    box = Box.around(above.centre, width, above.h).kept_in(half_lane)
    pill(page, box, amount, theme.gain_colour(net), style)
