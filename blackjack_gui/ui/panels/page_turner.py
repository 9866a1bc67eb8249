"""Turns the pages of a chart that has more than one."""

from collections.abc import Callable, Sequence
from functools import partial

from ..dialogs.menu import Menu, MenuItem
from ..kit.box import Box
from ..kit.marks import Control
from ..kit.page import Page
from ..kit.widgets import action, dropdown
from ..shell import Shell
from ..style import theme

_WIDTH = 170


def put_turner(
    page: Page,
    box: Box,
    shell: Shell,
    pages: Sequence[str],
    now: str,
    turn_to: Callable[[str], None],
) -> Box:
    """Add a button to the other page, or a list if there are more. Return the room left."""
    others = [name for name in pages if name != now]
    if not others:
        return box
    turner, box = box.cut_right(_WIDTH, theme.GAP)
    turner = turner.centred(h=theme.SMALL_CONTROL_HEIGHT)
    if len(others) == 1:
        action(page, turner, others[0], partial(turn_to, others[0]))
    else:
        items = [MenuItem(name, partial(turn_to, name), chosen=name == now) for name in pages]
        menu = Menu(shell, "Pages of the chart", items)
        dropdown(page, Control("pages", turner, partial(shell.open, menu)), now)
    return box
