"""A counter's row of large figures, each with a few words on what it means."""

from collections.abc import Sequence
from math import floor, log10
from typing import NamedTuple

from ....engine.money import dollars, money
from ....presenters.plan.trip import Earnings, Outlook, PlanPresenter
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import captioned
from ...style import theme
from ...style.theme import Colour
from .wording import WAITING, chance_words, hours_words, outlook_words, round_money

_ROOMY = 190  # a figure this wide has a meaning of one line, and room to be set larger
_GRAVE_RISK = 25  # percent
_UNKNOWN = "Unknown"


class Figure(NamedTuple):
    caption: str
    value: str
    meaning: str
    tip: str = ""
    colour: Colour = theme.TEXT


def put_figures(page: Page, box: Box, figures: Sequence[Figure]) -> None:
    for number, (figure, each) in enumerate(
        zip(figures, box.columns(len(figures), 2 * theme.GAP + 4), strict=True)
    ):
        if number:
            page.plate(Box(each.x - theme.GAP - 2, each.y, 1, each.h), theme.LINE)
        page.control(Control(f"figure:{number}", each, tip=figure.tip, radius=theme.SMALL_RADIUS))
        style = theme.FIGURE if each.w > _ROOMY else theme.TITLE
        line, below = captioned(page, each, figure.caption).cut_top(style.size, theme.TIGHT)
        page.text(line, figure.value, style.tinted(figure.colour))
        page.paragraph(below, figure.meaning, theme.SMALL)


def counter_figures(plan: PlanPresenter, earnings: Earnings) -> list[Figure]:
    price, lifetime = earnings.price, earnings.lifetime_ruin_percent
    winnings, hourly = price.winnings, price.hourly
    wins, unsure = winnings.mean > 0, price.too_close
    long_run = (
        f" Skill matches one swing of luck after {_three_figures(winnings.n0):,.0f} rounds (N0)."
        if wins and winnings.n0
        else ""
    )
    return [
        Figure(
            "An hour",
            round_money(hourly, signed=True),
            f"On average, to within {round_money(price.hourly_margin)}",
            f"{winnings.win_per_100:.2f} units in 100 rounds, at {price.terms}. "
            f"The average bet is {round_money(price.average_bet)}.",
            theme.TEXT if unsure else theme.gain_colour(hourly),
        ),
        Figure(
            "SCORE",
            f"{winnings.score:.1f}",
            "Gain for the risk; 50 is very good",
            "Dollars won in 100 rounds with a $10,000 bankroll and the unit that grows it "
            f"fastest, to within {winnings.score_margin:.1f}.{long_run}",
        ),
        _ruin(plan.outlook, "Trip ruin", f"Losing it all within {hours_words(plan.hours)}"),
        Figure(
            "Lifetime ruin",
            _UNKNOWN if unsure else chance_words(lifetime) if wins else "Certain",
            "Losing it all, if you never stop",
            f"Starting with {money(dollars(plan.bankroll))}, keeping all that you win, and never "
            "changing the unit.",
            theme.TEXT if unsure else _risk_colour(lifetime),
        ),
        _needed(plan, earnings),
    ]


def _needed(plan: PlanPresenter, earnings: Earnings) -> Figure:
    if earnings.price.too_close:
        value, meaning = _UNKNOWN, "Too near even to tell if you win"
    elif earnings.bankroll_needed is None:
        value, meaning = "An edge", "No bankroll lasts without one"
    else:
        value = round_money(_three_figures(earnings.bankroll_needed))
        meaning = f"For a lifetime ruin of {plan.risk_percent:g}%"
    tip = "The bankroll that brings lifetime ruin down to the risk that you accept."
    return Figure("You would need", value, meaning, tip)


def _ruin(outlook: Outlook | None, caption: str, meaning: str) -> Figure:
    tip = "Ruin: a round ends with less than the smallest bet left."
    if not outlook:
        return Figure(caption, WAITING, meaning, tip)
    if outlook.margin_percent is None:
        tip += " This is an estimate, until the trips have been simulated."
    else:
        tip += f" Simulated, to within {outlook.margin_percent:.1f} points."
    percent = outlook.ruin_percent
    return Figure(caption, outlook_words(outlook, percent), meaning, tip, _risk_colour(percent))


def _risk_colour(percent: float) -> Colour:
    return theme.BAD if percent >= _GRAVE_RISK else theme.TEXT


def _three_figures(amount: float) -> float:
    return round(amount, 2 - floor(log10(amount))) if amount else 0
