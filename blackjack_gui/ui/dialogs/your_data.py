"""The part of Settings that exports, restores and erases the history."""

from functools import partial

from ...presenters.dialogs.stored_data import StoredDataPresenter
from ...presenters.window import Screen
from ..kit.page import Page
from ..kit.widgets import DANGER, PRIMARY, Note, action
from ..shell import Dialog, Shell
from ..style import theme
from .files import ExportDialog, ask_to_export
from .menu import MenuItem
from .message import Answer, Message, frame, put_answers
from .restore_history import offer_copies

_WIDTH, _ROW_HEIGHT, _BUTTON_WIDTH = 620, 56, 180
_FORMATS = {
    "xlsx": ("A workbook", "XLSX, for Excel and other spreadsheets"),
    "csv": ("Plain text", "CSV, for scripts. A spreadsheet may misread 3:2 as 3:02"),
}
_COUNTERS_FORMATS = {
    "xlsx": ("A workbook", "XLSX, with your counting answers on a second sheet"),
    "csv": ("Decisions, as plain text", _FORMATS["csv"][1]),
}


class YourData(Dialog):
    def __init__(self, shell: Shell, data: StoredDataPresenter, *, in_exam: bool) -> None:
        super().__init__(shell)
        self._data, self._in_exam = data, in_exam

    def lay_out(self, page: Page) -> None:
        exam = "Finish the table test first" if self._in_exam else None  # it hides answers
        tasks = (
            (
                "Export decisions",
                "Save every play that you have made, for a spreadsheet.",
                self._export,
                exam,
            ),
            (
                "Restore history…",
                "Go back to an earlier copy of your history.",
                self._restore,
                None,
            ),
            (
                "Erase history…",
                "Start afresh. A copy is kept, so you can undo it.",
                self._ask_to_erase,
                exam or self._data.why_not_erase(),
            ),
        )
        folder = f"It is all kept on this computer, in {self._data.folder}"
        below = page.height(folder, theme.SMALL, _WIDTH) + theme.ANSWER_HEIGHT + 2 * theme.MARGIN
        box = frame(page, "Your data", _WIDTH, len(tasks) * _ROW_HEIGHT + below)
        for label, about, press, why_not in tasks:
            row, box = box.cut_top(_ROW_HEIGHT)
            place, row = row.centred(h=theme.ANSWER_HEIGHT).cut_left(_BUTTON_WIDTH, theme.PAD)
            action(page, place, label, press, why_not=why_not)
            page.text(row, about, theme.BODY)
        box = put_answers(page, self, box, [Answer("Back", look=PRIMARY)])
        page.paragraph(box.cut_top(theme.GAP)[1], folder, theme.SMALL)

    def _restore(self) -> None:
        offer_copies(self.shell, self._data)

    def _export(self) -> None:
        formats, more = _FORMATS, []
        if self._data.has_counting_to_export():
            formats = _COUNTERS_FORMATS
            note = Note("CSV: your bets, counts and counting drills")
            more = [MenuItem("Counting answers, as plain text", self._export_counting, note)]
        title, write = "Export your decisions", self._data.export
        ask_to_export(self.shell, title, "blackjack-decisions", formats, write, *more)

    def _export_counting(self) -> None:
        write = partial(self._data.export, counting=True)
        self.shell.open(ExportDialog(self.shell, "blackjack-counting.csv", write))

    def _ask_to_erase(self) -> None:
        text = (
            "Every round, decision and lesson is forgotten. Your bankroll stays, "
            "and a backup of the history is left in your data folder."
        )
        answers = Answer("Erase", self._erase, DANGER), Answer("Cancel")
        self.shell.open(Message(self.shell, "Erase your history?", text, *answers))

    def _erase(self) -> None:
        backup = self._data.erase()
        self.shell.close_all()
        self.shell.go(Screen.TABLE)
        text = f"To undo this, open Your data in Settings, and restore the copy {backup}"
        self.shell.open(Message(self.shell, "History erased", text))
