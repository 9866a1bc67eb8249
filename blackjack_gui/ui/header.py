"""The bar along the top: the screens, the table's rules and the bankroll."""

from functools import partial

import pygame

from ..engine.money import Cents, money
from ..engine.rules import SUMMARY_SEPARATOR
from ..presenters.window import Screen, WindowPresenter
from . import theme
from .dialogs.introduction import Introduction
from .dialogs.settings import SettingsDialog
from .kit.box import Box
from .kit.marks import Control, Handler
from .kit.page import Page
from .kit.widgets import button, pill
from .shell import Shell
from .words import edge_words

_TAB = theme.BUTTON._replace(size=18)


def put_header(
    page: Page, box: Box, shell: Shell, presenter: WindowPresenter, bankroll: Cents
) -> None:
    current, settings_presenter = presenter.screen, presenter.settings
    for name in Screen:
        tab, box = box.cut_left(page.width(name, _TAB) + 2 * theme.MARGIN, theme.TIGHT)
        control = Control(
            f"screen:{name}",
            tab.inset(0, theme.GAP),
            partial(shell.go, name),
            radius=theme.RADIUS,
            any_time=True,
        )
        lit = page.control(control) or name is current
        taken = page.text(tab, name, _TAB.tinted(theme.TEXT if lit else theme.MUTED), "centre")
        if name is current:
            page.plate(Box(taken.x, tab.bottom - 10, taken.w, 3), theme.GOLD, 2)
    buttons, box = box.cut_right(140, theme.PAD)
    settings, helping = buttons.centred(h=32).columns([3, 2], theme.TIGHT)
    _opener(
        page,
        settings,
        "Settings",
        pygame.K_F2,
        lambda: shell.open(SettingsDialog(shell, settings_presenter)),
    )
    _opener(
        page,
        helping,
        "Help",
        pygame.K_F1,
        lambda: shell.open(Introduction(shell)),
    )
    amount = page.text(box, money(bankroll), theme.HEADING.tinted(theme.GOLD), "right")
    box = box.cut_right(amount.w, theme.GAP)[1]
    box = box.cut_right(page.text(box, "Bankroll", theme.SMALL, "right").w, 3 * theme.GAP)[1]
    _status(page, box.cut_left(theme.GAP)[1], presenter)


def _opener(page: Page, box: Box, name: str, key: int, press: Handler) -> None:
    control = Control(name, box, press, keys=(key,), once=True, any_time=True)
    button(page, control, name, style=theme.SMALL_STRONG)


def _status(page: Page, box: Box, presenter: WindowPresenter) -> None:
    if why := presenter.data.not_saving:
        style = theme.SMALL_STRONG.tinted(theme.INK)
        text = page.best_fit(box.w - 24, style, f"Not saving: {why}", "Not saving")
        taken = pill(page, box.centred(h=28), text, theme.BAD, style, align=1)
        page.control(Control("not saving", taken, tip=f"Play goes on, but {why}", radius=taken.h))
        return
    edge = ""
    if (percent := presenter.table_edge) is not None:
        edge, size = edge_words(percent)
        box = box.cut_right(page.text(box, size, theme.SMALL_STRONG, "right").w, theme.TIGHT + 1)[1]
    parts = presenter.table_rules.summary_parts()
    wordings = [
        SUMMARY_SEPARATOR.join(filter(None, [*parts[:count], edge]))
        for count in range(len(parts), -1, -1)
    ]
    page.text(box, page.best_fit(box.w, theme.SMALL, *wordings, ""), theme.SMALL, "right")
