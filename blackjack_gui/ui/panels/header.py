"""The bar along the top: the screens, the table's rules and the bankroll."""

from functools import partial

import pygame

from ...engine.money import Cents, money
from ...engine.notation.glossary import spelt_out
from ...engine.rules import SUMMARY_SEPARATOR
from ...presenters.window import Screen, WindowPresenter
from ..dialogs.how_to_play import HowToPlay
from ..dialogs.settings import SettingsDialog
from ..kit.box import Box
from ..kit.marks import Control, Handler
from ..kit.page import Page
from ..kit.widgets import button, pill
from ..shell import Shell
from ..style import theme
from ..style.words import edge_words

_TAB = theme.BUTTON._replace(size=18)
_LINE_HEIGHT, _WORD_GAP = 19, 5
_NARROW = 1200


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
    settings, help_box = buttons.centred(h=32).columns([3, 2], theme.TIGHT)
    _put_button(
        page,
        settings,
        "Settings",
        pygame.K_F2,
        lambda: shell.open(SettingsDialog(shell, settings_presenter, presenter.data)),
    )
    _put_button(
        page,
        help_box,
        "Help",
        pygame.K_F1,
        lambda: shell.open(HowToPlay(shell, counting=presenter.table_count.is_on)),
    )
    _put_status(page, _put_bankroll(page, box, bankroll), shell, presenter)


def _put_bankroll(page: Page, box: Box, bankroll: Cents) -> Box:
    style = theme.HEADING.tinted(theme.GOLD)
    if page.box.w < _NARROW:
        above, below = box.centred(h=2 * _LINE_HEIGHT + 2).cut_top(theme.SMALL.size + 2)
        label = page.text(above, "Bankroll", theme.SMALL, "right")
        left = min(label.x, page.text(below, money(bankroll), style, "right").x)
    else:
        rest = box.cut_right(page.text(box, money(bankroll), style, "right").w, theme.GAP)[1]
        left = page.text(rest, "Bankroll", theme.SMALL, "right").x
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
    whose, size = ("", "") if presenter.table_edge is None else edge_words(presenter.table_edge)
    whole, *shorter = presenter.rules_summaries
    together = SUMMARY_SEPARATOR.join(filter(None, [whole, whose]))
    needs = page.width(together, theme.SMALL) + _WORD_GAP + page.width(size, theme.SMALL_STRONG)
    if needs <= box.w:
        _put_edge(page, box, together, size)
        return
    above, below = box.centred(h=2 * _LINE_HEIGHT).rows(2)
    _put_edge(page, below, whose, size)
    text = page.best_fit(above.w, theme.SMALL, whole, *shorter)
    taken = page.text(above, text, theme.SMALL, "right", elide=True)
    if text != whole:
        tip = ". ".join(filter(None, [whole, spelt_out(whole)]))
        reach = above.cut_right(taken.w)[0]
        see = partial(shell.go, Screen.RULES)
        page.control(Control("all rules", reach, see, tip=tip, tab_stop=False, any_time=True))


def _put_edge(page: Page, box: Box, words: str, size: str) -> None:
    box = box.cut_right(page.text(box, size, theme.SMALL_STRONG, "right").w, _WORD_GAP)[1]
    page.text(box, words, theme.SMALL, "right")
