"""A trip's chances as a hundred dots, and what it costs on average."""

from functools import lru_cache

import pygame

from ....engine.money import money
from ....presenters.plan.trip import Outlook, PlanPresenter
from ...art.vector import render
from ...kit.box import Box
from ...kit.marks import Picture
from ...kit.page import Page, remembered
from ...style import theme
from .wording import WAITING, round_money

_ACROSS, _DOWN, _DOT_SHARE = 20, 5, 0.68
_KEY_WIDTH, _NUMBER_WIDTH = 214, 70
_AHEAD, _BEHIND, _RUINED = _KINDS = "end ahead", "end behind", "lose it all"
_COLOURS = {_AHEAD: theme.GOOD, _BEHIND: theme.MUTED, _RUINED: theme.BAD}
_KEY_DOT = 16


def dots_height(width: float) -> float:
    """Return the height in which the dots fill this width, with the line beneath them."""
    return (width - _KEY_WIDTH) / _ACROSS * _DOWN + theme.GAP + theme.LINE_HEIGHT


def put_outcomes(page: Page, box: Box, plan: PlanPresenter) -> None:
    line, box = box.cut_bottom(theme.LINE_HEIGHT, theme.GAP)
    _put_dots(page, box, _shares(outlook) if (outlook := plan.outlook) else None)
    page.text(line, _average(plan), theme.BODY)


def _shares(outlook: Outlook) -> tuple[int, int, int]:
    ahead = min(round(outlook.ahead_percent), 100 - outlook.ruined)
    return ahead, 100 - ahead - outlook.ruined, outlook.ruined


def _average(plan: PlanPresenter) -> str:
    expected, price = plan.expected, plan.price
    if price is None:
        return ""
    best = price.hourly_total(price.edge_percent)
    own = price.hourly_total(price.edge_percent, *plan.mistakes)
    hour = f"A full hour {'costs' if own >= 0 else 'earns'} {money(abs(own), cents=True)}"
    if own != best:
        verb = "" if (own >= 0) == (best >= 0) else "it would earn "
        hour += f" as you play now; with perfect play, {verb}{money(abs(best), cents=True)}"
    if expected is None:
        return f"{hour}."
    result = f"you {'win' if expected > 0 else 'lose'} {round_money(abs(expected))}"
    mean = f"On average {result}" if plan.mistakes else f"With perfect play {result} on average"
    return f"{mean}. {hour}."


@remembered(2)
def _put_dots(page: Page, box: Box, shares: tuple[int, int, int] | None) -> None:
    """The dots are blank while the trips are being played. No outcome is called impossible."""
    key, box = box.cut_right(_KEY_WIDTH)
    page.describe(box, lambda: "A hundred dots, one for each trip.")
    kinds = [""] * 100
    if shares:
        kinds = [kind for n, kind in zip(shares, _KINDS, strict=True) for _ in range(n)]
    size = _DOT_SHARE * min(box.w / _ACROSS, box.h / _DOWN)
    cells = (cell for column in box.columns(_ACROSS) for cell in column.rows(_DOWN))
    for cell, kind in zip(cells, kinds, strict=True):
        _put_dot(page, cell.centred(size, size), kind)
    numbers = [str(share or "< 1") for share in shares] if shares else [WAITING] * len(_KINDS)
    for number, kind, row in zip(numbers, _KINDS, key.rows(len(_KINDS)), strict=True):
        figure, rest = row.cut_left(_NUMBER_WIDTH + theme.GAP, theme.GAP + theme.HAIR)
        page.text(figure, number, theme.FIGURE.tinted(_COLOURS[kind]), "right")
        sample, rest = rest.cut_right(_KEY_DOT + theme.GAP)
        page.text(rest, kind, theme.LEAD)
        _put_dot(page, sample.centred(_KEY_DOT, _KEY_DOT), kind)


def _put_dot(page: Page, box: Box, kind: str) -> None:
    """A trip is a disc, a ring or a cross, so that its colour is not needed."""
    colour = _COLOURS.get(kind, theme.RAISED)
    if kind == _BEHIND:
        page.ring(box, colour, box.w, max(2, box.w / 7))
    elif kind == _RUINED:
        page.add(Picture(box, _cross))
    else:
        page.plate(box, colour, box.w)


@lru_cache(maxsize=4)
def _cross(size: tuple[int, int]) -> pygame.Surface:
    stroke = f'stroke="rgb{_COLOURS[_RUINED]}" stroke-width="2.2" stroke-linecap="round"'
    return render(f'<path d="M2 2L8 8M8 2L2 8" {stroke}/>', size, (0, 0, 10, 10))
