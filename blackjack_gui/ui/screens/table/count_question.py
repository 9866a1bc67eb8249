"""Asks for the running count or the aces beside the felt, whose cards are still to be counted."""

from collections.abc import Callable

from ....trainer.counting.skills import CountingSkill
from ...dialogs.prompt import Prompt
from ...kit.box import Box
from ...kit.marks import Plate, Role
from ...kit.page import Page
from ...kit.telling import Region
from ...kit.widgets import panel
from ...shell import Shell
from ...style import theme

_TITLES = {
    CountingSkill.RUNNING_COUNT: "What is the running count?",
    CountingSkill.ACES: "How many aces have you seen in this shoe?",
}
_ABOUT = "Count the cards on the table too. If you have lost it, type a question mark."
_ANSWER_HEIGHT = 190


class CountQuestion(Prompt):
    def __init__(
        self,
        shell: Shell,
        skill: CountingSkill,
        accept: Callable[[str], None],
        places: Callable[[], tuple[Box, Box]],
    ) -> None:
        """`places` gives the table's bar and side column, wherever they are now."""
        super().__init__(shell, _TITLES[skill], accept, longest=8, takes_spaces=False)
        self._places = places

    def lay_out(self, page: Page) -> None:
        bar, side = self._places()
        page.add(Plate(bar, theme.BACKDROP, alpha=theme.SCRIM_ALPHA))
        page.tell(lambda: Region(side, Role.DIALOG, self._title))
        box = panel(page, side.cut_top(theme.GAP)[1])
        for text, style in (self._title, theme.HEADING), (_ABOUT, theme.QUIET):
            box = page.paragraph(box, text, style).cut_top(theme.GAP)[1]
        self.put_answer(page, box.cut_top(_ANSWER_HEIGHT)[0])
