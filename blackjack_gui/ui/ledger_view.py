"""A result, put down to the house, to mistakes and to luck."""

from ..engine.money import money
from ..trainer.progress import Ledger
from . import theme
from .kit.box import Box
from .kit.page import Page
from .kit.widgets import figure_line


def put_ledger(page: Page, box: Box, ledger: Ledger) -> None:
    parts = {
        "House edge": ledger.house,
        "Your mistakes": ledger.mistakes,
        "Luck": ledger.luck,
        "Result": ledger.net,
    }
    lines = box.rows(len(parts))
    for (label, cents), line in zip(parts.items(), lines, strict=True):
        colour = (
            theme.TEXT if label in ("House edge", "Result") else theme.gain_colour(round(cents))
        )
        figure_line(page, line, label, money(cents, signed=True, cents=True), colour)
    page.plate(lines[-1]._replace(h=1), theme.LINE)
