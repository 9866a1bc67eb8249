"""Progress: skill, results and the review."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ....analysis.jobs import Job
from ....storage.export import export_decisions
from ... import theme
from ...dialogs.files import Export
from ...dialogs.message import Answer, Message
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import DANGER, action, choices
from ...shell import Scene, Shell
from .results import put_results
from .review import ReviewScreen
from .skill import put_skill

_PARTS = {"skill": "Skill", "results": "Results", "review": "Review"}


class ProgressScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.part = "skill"
        self.review = ReviewScreen(shell)

    def enter(self) -> None:
        self.review.enter()

    def wanted(self) -> Sequence[Job[Any]]:
        return self.review.wanted() if self.part == "review" else ()

    def lay_out(self, page: Page, box: Box) -> None:
        bar, box = box.cut_top(theme.TIGHT)[1].cut_top(36, theme.GAP + 2)
        choices(
            page, "part", bar.cut_left(330)[0], _PARTS, self.part, partial(setattr, self, "part")
        )
        if self.part == "review":
            self.review.lay_out(page, box)
        else:
            (put_skill if self.part == "skill" else put_results)(page, box, self.shell)
        export, erase = bar.cut_right(320)[0].columns(2, theme.GAP)
        action(page, export, "Export decisions", self._export)
        action(page, erase, "Erase history…", self._ask_to_erase)

    def _export(self) -> None:
        write = partial(export_decisions, self.game.store.history.database)
        self.shell.open(Export(self.shell, "blackjack-decisions.csv", write))

    def _ask_to_erase(self) -> None:
        text = (
            "Every round, decision and lesson is forgotten. Your bankroll stays, "
            "and a backup of the history is left in your data folder."
        )
        answers = Answer("Erase", self._erase, DANGER), Answer("Cancel")
        self.shell.open(Message(self.shell, "Erase your history?", text, *answers))

    def _erase(self) -> None:
        backup = self.game.erase_history()
        self.enter()
        self.shell.open(Message(self.shell, "History erased", f"The backup is {backup}"))
