"""The dialog for how a counter turns the cards seen into the count that they go by."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ....counting.conventions import Resolution, Rounding
from ....counting.count import ACES_A_DECK
from ....counting.typed_numbers import count_text
from ....presenters.count_editor import CountEditor
from ...kit.box import Box
from ...kit.marks import Control
from ...kit.page import Page
from ...kit.widgets import PRIMARY, button, choices, dropdown
from ...shell import Dialog, Shell
from ...style import theme
from ...style.words import capitalised
from ..message import Answer, frame, put_answers
from ..prompt import Prompt

_RESOLUTIONS = {
    Resolution.EXACT: "Exactly",
    Resolution.QUARTER: "To a quarter",
    Resolution.HALF: "To a half",
    Resolution.WHOLE: "Whole decks",
}
_ROUNDINGS = {
    Rounding.FLOOR: "Round down",
    Rounding.TRUNCATE: "Truncate",
    Rounding.ROUND: "Nearest",
}
_ACE_WEIGHTS = 0, 1, 2
_WIDTH, _ROW_HEIGHT, _LABEL_WIDTH = 680, 92, 150


def put_conventions_button(page: Page, box: Box, shell: Shell, editor: CountEditor) -> None:
    ask = partial(shell.open, ConventionsDialog(shell, editor))
    tip = "How you judge the decks, round the count and start it, and any side count of aces"
    dropdown(page, Control("conventions", box, ask, tip=tip), capitalised(editor.count.in_brief))


class ConventionsDialog(Dialog):
    def __init__(self, shell: Shell, editor: CountEditor) -> None:
        super().__init__(shell)
        self._editor = editor

    def lay_out(self, page: Page) -> None:
        count = self._editor.count
        own = count.conventions
        fractions = count.is_true or own.ace_side_count or any(tag % 1 for tag in count.system.tags)
        rows = 3 if fractions else 2
        height = rows * _ROW_HEIGHT + theme.ANSWER_HEIGHT + theme.MARGIN
        whole = frame(page, f"How you keep {count.system.title}", _WIDTH, height)
        box = put_answers(page, self, whole, [Answer("Done", look=PRIMARY)])
        first, second, *third = box.rows(rows)
        if count.is_true:
            about = "How finely you judge the decks left, before you divide by them."
            self._put_choice(
                page, _row(page, first, "Decks left", about), "resolution", _RESOLUTIONS
            )
        else:
            about = "The running count after a shuffle. Your ramp and your indices move with it."
            control = Control("start", _row(page, first, "Starting count", about), self._ask_start)
            button(page, control, count_text(count.start))
        about = (
            f"For bets alone, add this for each ace left beyond {ACES_A_DECK} a deck, and take it "
            "off for each one short. It suits a system whose tag for the ace is 0."
        )
        weights = sorted({*_ACE_WEIGHTS, own.ace_side_count})
        labels = {each: f"{each:g} an ace" if each else "None" for each in weights}
        self._put_choice(
            page, _row(page, second, "Side count of aces", about), "ace_side_count", labels
        )
        if third:
            made = (count_text(own.rounding.divide(tenths, 10)) for tenths in (18, -18))
            about = "So +1.8 counts as {}, and −1.8 as {}.".format(*made)
            self._put_choice(page, _row(page, third[0], "Fractions", about), "rounding", _ROUNDINGS)

    def _put_choice(self, page: Page, box: Box, name: str, options: Mapping[Any, str]) -> None:
        editor = self._editor
        chosen = getattr(editor.setup.conventions, name)
        choices(
            page, name, box, options, chosen, lambda to: editor.change_conventions(**{name: to})
        )

    def _ask_start(self) -> None:
        editor, about = self._editor, "Type nothing for the system’s own."
        typed = f"{editor.count.start:g}"
        self.shell.open(
            Prompt(
                self.shell,
                "Your starting count",
                editor.type_start,
                typed,
                8,
                selected=True,
                help_line=about,
                takes_spaces=False,
            )
        )


def _row(page: Page, box: Box, label: str, about: str) -> Box:
    name, box = box.cut_left(_LABEL_WIDTH)
    row, below = box.cut_top(theme.SMALL_CONTROL_HEIGHT, theme.SNUG)
    page.text(name._replace(h=row.h), label, theme.BODY)
    page.label(row, label)
    page.paragraph(below, about, theme.SMALL)
    return row
