"""The bar along the top: the screens, the table's name and the bankroll."""

from functools import partial

import pygame

from ...engine.money import Cents, money
from ...engine.rules import SUMMARY_SEPARATOR
from ...presenters.window import Screen, WindowPresenter
from ..dialogs.how_to_play import HowToPlay
from ..dialogs.settings import SettingsDialog
from ..dialogs.table_rules import TableRules
from ..kit.box import Box
from ..kit.marks import Control, Handler, Role
from ..kit.page import Page
from ..kit.widgets import button, pill
from ..shell import Shell
from ..style import theme
from ..style.words import edge_words
from .rehearsal import put_rehearsal_progress

_TAB = theme.BUTTON._replace(size=18)
_LINE_HEIGHT, _WORD_GAP = 19, 5
_NARROW, _WIDEST_SUMMARY = 1200, 440
_WARNING_WIDTH = 90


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
            role=Role.TAB,
            chosen=name is current,
        )
        lit = page.control(control) or name is current
        taken = page.text(tab, name, _TAB.tinted(theme.TEXT if lit else theme.MUTED), "centre")
        if name is current:
            page.plate(Box(taken.x, tab.bottom - 10, taken.w, 3), theme.GOLD, 2)
    buttons, box = box.cut_right(140, theme.PAD)
    settings, help_box = buttons.centred(h=32).columns([3, 2], theme.TIGHT)
    _put_button(
        page,
        settings,
        "Settings",
        pygame.K_F2,
        lambda: shell.open(
            SettingsDialog(shell, settings_presenter, presenter.data, presenter.exam)
        ),
    )
    _put_button(
        page,
        help_box,
        "Help",
        pygame.K_F1,
        lambda: shell.open(HowToPlay(shell, counting=presenter.table_count.is_on)),
    )
    rehearsing = presenter.rehearsal.progress is not None
    box = _put_bankroll(page, box, "Trip cash" if rehearsing else "Bankroll", bankroll)
    if rehearsing:
        if presenter.data.not_saving:
            warning, box = box.cut_left(_WARNING_WIDTH, theme.GAP)
            _put_status(page, warning, shell, presenter)
        put_rehearsal_progress(page, box, shell, presenter.rehearsal)
    else:
        _put_status(page, box, shell, presenter)


def _put_bankroll(page: Page, box: Box, name: str, bankroll: Cents) -> Box:
    style = theme.HEADING.tinted(theme.GOLD)
    if page.box.w < _NARROW:
        above, below = box.centred(h=2 * _LINE_HEIGHT + 2).cut_top(theme.SMALL.size + 2)
        label = page.text(above, name, theme.SMALL, "right")
        left = min(label.x, page.text(below, money(bankroll), style, "right").x)
    else:
        rest = box.cut_right(page.text(box, money(bankroll), style, "right").w, theme.GAP)[1]
        left = page.text(rest, name, theme.SMALL, "right").x
    return box.cut_right(box.right - left, 3 * theme.GAP)[1]


def _put_button(page: Page, box: Box, name: str, key: int, press: Handler) -> None:
    control = Control(name, box, press, keys=(key,), once=True, any_time=True)
    button(page, control, name, style=theme.SMALL_STRONG)


def _put_status(page: Page, box: Box, shell: Shell, presenter: WindowPresenter) -> None:
    if why := presenter.data.not_saving:
        style = theme.SMALL_STRONG.tinted(theme.INK)
        text = page.best_fit(box.w - 24, style, f"Not saving: {why}", "Not saving")
        taken = pill(page, box.centred(h=28), text, theme.BAD, style, align=1)
        page.control(Control("not saving", taken, tip=f"Play goes on, but {why}", radius=taken.h))
        return
    above, below = box.centred(h=2 * _LINE_HEIGHT + theme.HAIR).rows(2)
    name, style = presenter.table_name, theme.STRONG
    if not name:
        style = theme.SMALL_STRONG
        name = page.best_fit(min(box.w, _WIDEST_SUMMARY), style, *presenter.rules_summaries)
    whose, size = ("", "") if presenter.table_edge is None else edge_words(presenter.table_edge)
    terms = SUMMARY_SEPARATOR.join(filter(None, [presenter.table_rules.depth_words, whose]))
    figure = page.width(size, theme.SMALL_STRONG) + _WORD_GAP if size else 0
    width = min(box.w, max(page.width(name, style), page.width(terms, theme.SMALL) + figure))
    reach = box.cut_right(width)[0].inset(-theme.GAP, theme.TIGHT)
    control = Control(
        "table rules",
        reach,
        lambda: shell.open(TableRules(shell, presenter)),
        tip="Click for this table’s rules",
        radius=theme.RADIUS,
        once=True,
        any_time=True,
    )
    if page.control(control):
        page.plate(reach, theme.RAISED, theme.RADIUS)
    page.text(above, name, style, "right", elide=True)
    page.text(below, size, theme.SMALL_STRONG, "right")
    page.text(below.cut_right(figure)[1], terms, theme.SMALL, "right")
