"""The values of any cards against any upcard."""

from collections.abc import Callable
from functools import partial

from ....analysis.checks import check_hand
from ....engine.cards import SUITS, UPCARDS, Card, value_name
from ....engine.errors import InputError
from ....engine.hand import Shape
from ....engine.settlement import Outcome
from ....strategy.solution import SolvedGame
from ... import theme
from ...feedback import put_values
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import CHOSEN, PLAIN, action, button_face, captioned, empty_state
from ...sprites import card_row
from ...theme import GAP


class Calculator:
    def __init__(self) -> None:
        self.cards, self.up = [4, 5, 7], 10

    def lay_out(self, page: Page, box: Box, solved: SolvedGame) -> None:
        row, box = captioned(page, box, "Add your cards").cut_top(30, GAP)
        full = "That is enough cards" if sum(self.cards) > 21 else None
        _values(page, "card", row, self.cards.append, None, full)
        row, box = box.cut_top(54, GAP)
        buttons, row = row.cut_right(64, GAP)
        card_row(
            page,
            row,
            [Card(value_name(v), SUITS[n % len(SUITS)]) for n, v in enumerate(self.cards)],
        )
        undo, clear = buttons.rows(2, 2)
        none = None if self.cards else "There are no cards"
        action(page, undo, "Undo", self.cards.pop, why_not=none)
        action(page, clear, "Clear", self.cards.clear, why_not=none)
        row, box = captioned(page, box, "Dealer shows").cut_top(30, theme.MARGIN)
        _values(page, "up", row, partial(setattr, self, "up"), self.up)
        try:
            check_hand(solved.rules, self.cards, self.up, None)
        except InputError as error:
            empty_state(page, box, f"{str(error)[0].upper()}{str(error)[1:]}.")
        else:
            self._answer(page, box, solved)

    def _answer(self, page: Page, box: Box, solved: SolvedGame) -> None:
        shape = Shape.of(self.cards)
        found = solved.exact.values_of(self.cards, self.up).at_first_decision(
            solved.rules, shape, self.up
        )
        best, basic = found.ranking[0], solved.chart.play(shape, self.up, found.plays)
        title, box = box.cut_top(28, theme.TIGHT)
        taken = page.text(title, f"{'Soft ' * shape.soft}{shape.total}: {best}", theme.HEADING)
        agrees = "as on the chart" if best is basic else f"chart: {basic}"
        page.text(title.cut_left(taken.w, GAP)[1], agrees, theme.SMALL, "right")
        box = put_values(
            page, box, {play: found.plays[play] for play in found.ranking}, {best: theme.GOOD}
        )
        table = captioned(page, box.cut_top(GAP)[1], "The dealer ends on").cut_top(40)[0]
        for (outcome, chance), column in zip(
            found.dealer.items(), table.columns(len(Outcome)), strict=True
        ):
            name, figure = column.rows(2)
            page.text(
                name,
                "BJ" if outcome is Outcome.BLACKJACK else outcome.label.title(),
                theme.SMALL,
                "centre",
            )
            page.text(figure, f"{chance:.0%}", theme.SMALL_STRONG, "centre")


def _values(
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
