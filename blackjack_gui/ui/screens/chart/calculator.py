"""The calculator, which gives each action's value for any cards against any upcard."""

from collections.abc import Callable
from functools import partial

from ....engine.cards import SUITS, UPCARDS, Card, value_name
from ....engine.errors import InputError
from ....engine.settlement import Outcome
from ....presenters.chart.chart import Calculation, ChartPresenter
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CHOSEN, PLAIN, action, button_face, captioned, empty_state
from ...panels.maths import put_values
from ...sprites import card_row
from ...style import theme
from ...style.theme import GAP
from ...style.words import capitalised

_KEYS_HEIGHT = 30
_NO_TOTAL = (Outcome.BUST, Outcome.BLACKJACK)  # shown after the totals


def put_calculator(page: Page, box: Box, presenter: ChartPresenter) -> None:
    cards = presenter.cards
    row, box = captioned(page, box, "Add your cards").cut_top(_KEYS_HEIGHT, GAP)
    page.label(row, "Add a card")
    _put_card_buttons(
        page, "card", row, cards.append, None, "That is enough cards" if sum(cards) > 21 else None
    )
    row, box = box.cut_top(54, GAP)
    buttons, row = row.cut_right(64, GAP)
    card_row(page, row, [Card(value_name(v), SUITS[n % len(SUITS)]) for n, v in enumerate(cards)])
    undo, clear = buttons.rows(2, 2)
    none = None if cards else "There are no cards"
    action(page, undo, "Undo", cards.pop, why_not=none)
    action(page, clear, "Clear", cards.clear, why_not=none)
    row, box = captioned(page, box, "Dealer shows").cut_top(_KEYS_HEIGHT, theme.MARGIN)
    page.label(row, "Dealer shows")
    _put_card_buttons(page, "up", row, partial(setattr, presenter, "up"), presenter.up)
    try:
        found = presenter.calculate()
    except InputError as error:
        empty_state(page, box, f"{capitalised(str(error))}.")
    else:
        with page.announced():
            _put_result(page, box, found)


def _put_result(page: Page, box: Box, found: Calculation) -> None:
    hand, best = found.hand, next(iter(found.values))
    title, box = box.cut_top(theme.TAG_HEIGHT, theme.TIGHT)
    taken = page.text(title, f"{'Soft ' * hand.soft}{hand.total}: {best}", theme.HEADING)
    agrees = "as on the chart" if best is found.by_chart else f"chart: {found.by_chart}"
    page.text(title.cut_left(taken.w, GAP)[1], agrees, theme.SMALL, "right")
    box = put_values(page, box, found.values, {best: theme.GOOD})
    table = captioned(page, box.cut_top(GAP)[1], "The dealer ends on").cut_top(40)[0]
    ends = sorted(found.dealer.items(), key=lambda end: end[0] in _NO_TOTAL)
    for (outcome, chance), column in zip(ends, table.columns(len(ends)), strict=True):
        name, figure = column.rows(2)
        label = "BJ" if outcome is Outcome.BLACKJACK else outcome.label.title()
        with page.untold():
            page.text(name, label, theme.SMALL, "centre")
            page.text(figure, f"{chance:.0%}", theme.SMALL_STRONG, "centre")
    page.describe(table, lambda: ", ".join(f"{end.label}: {chance:.0%}" for end, chance in ends))


def _put_card_buttons(
    page: Page,
    name: str,
    box: Box,
    press: Callable[[int], object],
    chosen: int | None,
    why_not: str | None = None,
) -> None:
    for value, each in zip(UPCARDS, box.columns(len(UPCARDS), 2), strict=True):
        control = Control(
            f"{name}:{value}", each, partial(press, value), why_not, tab_stop=value == UPCARDS[0]
        )
        look = button_face(page, control, CHOSEN if value == chosen else PLAIN)
        page.text(each, value_name(value), theme.SMALL_STRONG.tinted(look.ink), "centre")
