"""Splits a result into the house edge, the count, mistakes, side bets and luck."""

from ...engine.money import money
from ...trainer.record.results import Ledger
from ..kit.box import Box
from ..kit.page import Page
from ..kit.widgets import figure_line
from ..style import theme


def ledger_lines(ledger: Ledger) -> int:
    return len(_causes(ledger)) + 2


def put_ledger(page: Page, box: Box, ledger: Ledger) -> None:
    causes = [(label, cents, theme.gain_colour(round(cents))) for label, cents in _causes(ledger)]
    parts = [("House edge", ledger.house, theme.TEXT), *causes, ("Result", ledger.net, theme.TEXT)]
    lines = box.rows(len(parts))
    for (label, cents, colour), line in zip(parts, lines, strict=True):
        figure_line(page, line, label, money(cents, signed=True, cents=True), colour)
    page.plate(lines[-1]._replace(h=1), theme.LINE)


def _causes(ledger: Ledger) -> list[tuple[str, float]]:
    """List the causes besides the house edge, leaving out any that this player has not met."""
    errors = [("Your mistakes", ledger.mistakes)]
    if ledger.has_counting:
        errors = [
            ("The count", ledger.count_gain),
            ("Count errors", ledger.count_errors),
            ("Chart errors", ledger.mistakes),
        ]
    side_bets = [("Side bets", ledger.side_bets)] if ledger.side_rounds else []
    return [*errors, *side_bets, ("Luck", ledger.luck)]
