"""Progress: skill, results and the review."""

from functools import partial

from ....presenters.progress import Part, ProgressPresenter
from ... import theme
from ...dialogs.files import ask_to_export
from ...dialogs.message import Answer, Message
from ...kit.box import Box
from ...kit.page import Page
from ...kit.widgets import DANGER, action, choices
from ...shell import Scene, Shell
from .results import put_results
from .review import put_review
from .skill import put_skill

_FORMATS = {
    "xlsx": ("A workbook", "XLSX, for Excel and other spreadsheets"),
    "csv": ("Plain text", "CSV, for scripts. A spreadsheet may take 3:2 in it for a time"),
}


class ProgressScene(Scene):
    def __init__(self, shell: Shell, presenter: ProgressPresenter) -> None:
        super().__init__(shell)
        self._presenter = presenter

    def lay_out(self, page: Page, box: Box) -> None:
        presenter = self._presenter
        bar, box = box.cut_top(theme.TIGHT)[1].cut_top(theme.SMALL_CONTROL_HEIGHT, theme.GAP + 2)
        labels, turn = {part: part.title() for part in Part}, partial(setattr, presenter, "part")
        choices(page, "part", bar.cut_left(330)[0], labels, presenter.part, turn)
        if presenter.part is Part.SKILL:
            put_skill(page, box, self.shell, presenter)
        elif presenter.part is Part.RESULTS:
            put_results(page, box, presenter)
        else:
            put_review(page, box, presenter.review)
        export, erase = bar.cut_right(320)[0].columns(2, theme.GAP)
        action(page, export, "Export decisions", self._export)
        action(page, erase, "Erase history…", self._ask_to_erase)

    def _export(self) -> None:
        write = self._presenter.export
        ask_to_export(self.shell, "Export your decisions", "blackjack-decisions", _FORMATS, write)

    def _ask_to_erase(self) -> None:
        text = (
            "Every round, decision and lesson is forgotten. Your bankroll stays, "
            "and a backup of the history is left in your data folder."
        )
        answers = Answer("Erase", self._erase, DANGER), Answer("Cancel")
        self.shell.open(Message(self.shell, "Erase your history?", text, *answers))

    def _erase(self) -> None:
        backup = self._presenter.erase()
        self.shell.open(Message(self.shell, "History erased", f"The backup is {backup}"))
