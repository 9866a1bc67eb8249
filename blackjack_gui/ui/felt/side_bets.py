"""Side bets on the felt: a small circle on either side of each spot, and a note of each result."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...engine.money import Cents
from ...engine.side_bets.bets import SideBet
from ...play.table.view import TableView
from ..art.felt import betting_circle
from ..kit.box import Box
from ..kit.marks import Picture
from ..kit.page import Align, Page
from ..sprites import put_chips
from ..style import theme
from ..style.words import short_money
from .layout import Felt

_LABEL = theme.CAPTION.tinted(theme.TEXT)
_LABEL_HEIGHT, _OVERHANG = 15, 7


def put_side_circles(
    page: Page,
    felt: Felt,
    spot: int,
    stakes: Mapping[SideBet, Cents],
    chosen: SideBet | None,
    *,
    betting: bool,
) -> None:
    for slot, (bet, cents) in enumerate(stakes.items()):
        circle = felt.side_circle(spot, slot)
        page.add(Picture(circle, partial(betting_circle, lit=bet is chosen)))
        above = Box(circle.x, circle.y - _LABEL_HEIGHT - 2, circle.w, _LABEL_HEIGHT)
        style = _LABEL.tinted(theme.GOLD) if bet is chosen else _LABEL
        if cents:
            put_chips(page, circle.centre, felt.side_chip_size, cents)
            above = above.moved(0, -felt.side_chip_size * 0.3)
        elif betting:
            page.text(circle, "+", theme.STRONG.tinted(theme.GOLD), "centre")
        words = short_money(cents) if cents else bet.short
        page.text(above.inset(-_OVERHANG, 0), words, style, "centre")


def put_side_results(page: Page, felt: Felt, view: TableView, on_felt: Sequence[SideBet]) -> None:
    """A bet's name shows even with nothing staked, as on a real felt."""
    for slot, bet in enumerate(on_felt):
        title, result = felt.side_note(slot).rows(2)
        align: Align = "right" if slot else "left"
        page.text(title, bet.title, theme.SMALL_STRONG.tinted(theme.GOLD), align)
        settled = [each for each in view.side_bets if each.bet is bet and each.net is not None]
        if not settled:
            continue
        net = sum(each.net or 0 for each in settled)
        amount = short_money(net, signed=True)
        wins = [bet.outcome_name(each.hits) for each in settled if (each.net or 0) >= 0]
        named = f"{wins[0] if len(wins) == 1 else f'{len(wins)} wins' if wins else 'Lost'} {amount}"
        style = theme.SMALL_STRONG.tinted(theme.GOOD_LIGHT if net > 0 else theme.TEXT)
        page.text(result, page.best_fit(result.w, style, named, amount), style, align)
