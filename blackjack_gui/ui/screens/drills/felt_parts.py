"""What every drill puts on the felt: a hand, and its title and score in the corners."""

from ....engine.rules import Rules
from ....engine.situation import Situation
from ....play.table.view import TableView
from ...felt.cloth import put_labels, put_table
from ...felt.layout import Felt
from ...felt.pieces import hand_places, put_pieces
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import meter, pill
from ...style import theme

_TITLE_HEIGHT, _WIDTH, _HEIGHT = 90, 150, 78

AFTER_A_HINT = "That one had a hint, so it will come back for you to answer by yourself."


def put_dealt(page: Page, felt: Felt, rules: Rules, now: Situation, *, totals: bool) -> None:
    view = TableView.of(rules, now)
    put_table(page, felt, view)
    put_pieces(page, felt, view)
    put_labels(page, felt, view, totals=totals)
    if now.stake.house and not totals:  # the label that would say so is hidden
        label = hand_places(felt, view)[0][0].label
        words = "Free bet" if now.stake.doubled else "Free hand"
        pill(page, label, words, theme.GOLD, theme.STRONG.tinted(theme.INK))


def put_score(
    page: Page, felt: Felt, title: str, figure: tuple[str, theme.Style], line: str, share: float
) -> None:
    left = Box(felt.tray.x, felt.tray.y, felt.dealer(2)[1].centre[0] - felt.tray.x, _TITLE_HEIGHT)
    page.paragraph(left, title, theme.HEADING.tinted(theme.GOLD))
    first, second, bar = Box(felt.shoe.right - _WIDTH, felt.shoe.y, _WIDTH, _HEIGHT).rows(3)
    page.text(first, *figure, "right")
    page.text(second, line, theme.BODY, "right")
    meter(page, bar.centred(h=theme.METER_HEIGHT), share, theme.FELT_SHADE)
