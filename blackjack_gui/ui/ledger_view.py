"""A result, put down to the house, to mistakes, to side bets and to luck."""

from ..engine.money import money
from ..trainer.progress import Ledger
from . import theme
from .kit.box import Box
from .kit.page import Page
from .kit.widgets import figure_line


def put_ledger(page: Page, box: Box, ledger: Ledger) -> None:
    parts = (
        ("House edge", ledger.house, theme.TEXT),
        ("Your mistakes", ledger.mistakes, theme.gain_colour(round(ledger.mistakes))),
        *[("Side bets", ledger.side_bets, theme.gain_colour(ledger.side_bets))]
        * bool(ledger.side_rounds),
        ("Luck", ledger.luck, theme.gain_colour(ledger.luck)),
        ("Result", ledger.net, theme.TEXT),
    )
    lines = box.rows(len(parts))
    for (label, cents, colour), line in zip(parts, lines, strict=True):
        figure_line(page, line, label, money(cents, signed=True, cents=True), colour)
    page.plate(lines[-1]._replace(h=1), theme.LINE)
