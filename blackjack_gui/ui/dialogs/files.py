"""The dialogs that choose a file to open, and that save an export."""

from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from ...engine.errors import InputError
from ...engine.plurals import counted
from ...presenters import files
from ...presenters.files import RULES_FILES, ExportWriter, FileKind, FolderEntry
from ..desktop import opener
from ..kit.box import Box
from ..kit.page import Page
from ..kit.widgets import PRIMARY, Note, action, empty_state
from ..shell import Dialog, Shell
from ..style import theme
from .menu import Menu, MenuItem
from .message import Answer, Message, frame, put_answers
from .prompt import Prompt

_ROWS = 6
_OPENING_SECONDS = 3.0


class FilePicker(Menu):
    """The first folder is where exports go, with the player's saved presets at its top."""

    def __init__(
        self,
        shell: Shell,
        presets: Mapping[str, Path],
        take: Callable[[Path], object],
        sought: FileKind = RULES_FILES,
    ) -> None:
        super().__init__(shell, f"Open your {sought.noun}", [], columns=2)
        self._presets, self._take, self._sought = presets, take, sought
        self._start = files.first_folder()
        self._enter(FolderEntry(True, self._start))

    def lay_out(self, page: Page) -> None:
        top, box = frame(page, self.title, 680, 470).cut_top(theme.CONTROL_HEIGHT, theme.GAP)
        up, top = top.cut_left(70, theme.MARGIN)
        typed, top = top.cut_right(130, theme.GAP)
        action(page, up, "Up", partial(self._enter, FolderEntry(True, self._folder.parent)))
        page.text(top, str(self._folder), theme.QUIET, elide=True)
        action(page, typed, "Type a path", self._ask_path)
        self.put_items(page, box, _ROWS)
        if not self.items:
            empty_state(
                page, box.cut_bottom(120)[1], f"There are no folders or {self._sought.noun}s here."
            )
        note = put_answers(page, self, box, [Answer("Cancel")]).cut_bottom(theme.LINE_HEIGHT)[0]
        page.text(
            note,
            self._problem or "You can also drop a file on the window.",
            theme.SMALL,
            elide=True,
        )

    def choose(self, item: MenuItem) -> None:
        item.choose()

    def _enter(self, entry: FolderEntry) -> None:
        if not entry.is_folder:
            self.close()
            self._take(entry.path)
            return
        self._folder, self._problem, self.page_number = entry.path, "", 0
        saved = self._presets.items() if entry.path == self._start else ()
        own = Note("Your preset", theme.GOLD)
        self.items = items = [
            MenuItem(name, partial(self._enter, FolderEntry(False, path)), own)
            for name, path in saved
        ]
        try:
            for each in files.entries_of(entry.path, self._sought):
                note = Note("Folder" if each.is_folder else "File")
                items.append(MenuItem(each.path.name, partial(self._enter, each), note))
        except InputError as error:
            self._problem = f"{error}."

    def _ask_path(self) -> None:
        def go(text: str) -> None:
            self._enter(files.typed_path(self._folder, text))

        self.shell.open(Prompt(self.shell, "The path of a file or a folder", go, longest=250))


def ask_to_export(
    shell: Shell,
    title: str,
    stem: str,
    formats: Mapping[str, tuple[str, str]],
    write: ExportWriter,
    *more: MenuItem,
    option: Callable[[Page, Box], None] | None = None,
) -> None:
    """`formats` gives a label and a note for each ending."""

    def export(ending: str) -> None:
        shell.open(ExportDialog(shell, f"{stem}.{ending}", write))

    items = [
        MenuItem(label, partial(export, end), Note(note)) for end, (label, note) in formats.items()
    ]
    shell.open(Menu(shell, title, [*items, *more], option=option))


class ExportDialog(Dialog):
    """Writes a file a little each frame, and then offers to open it."""

    def __init__(self, shell: Shell, name: str, write: ExportWriter) -> None:
        super().__init__(shell)
        self._written, self._steps = 0, self._write(name, write)

    def lay_out(self, page: Page) -> None:
        box = put_answers(page, self, frame(page, "Exporting", 420, 90), [Answer("Cancel")])
        so_far = f"{counted(self._written, 'row')} so far" if self._written else "One moment…"
        page.text(box, so_far, theme.BODY)

    def advance(self, seconds: float) -> bool:
        next(self._steps, None)
        return True

    def close(self) -> None:
        self._steps.close()
        super().close()

    def _write(self, name: str, write: ExportWriter) -> Generator[None, None, None]:
        try:
            path = yield from self._count_rows(files.export(name, write))
            result = Message(
                self.shell,
                "Exported",
                f"The file is {path}",
                Answer("OK", look=PRIMARY),
                Answer("Open it", partial(self._open, path)),
                Answer("Open its folder", partial(self._open, path.parent)),
            )
        except InputError as error:
            result = Message(self.shell, "Not exported", f"{error}.")
        super().close()
        self.shell.open(result)

    def _count_rows(self, steps: Generator[int, None, Path]) -> Generator[None, None, Path]:
        with closing(steps):
            try:
                while True:
                    self._written = next(steps)
                    yield
            except StopIteration as end:
                return Path(end.value)

    def _open(self, path: Path) -> None:
        self.shell.open(_Opening(self.shell, path))


class _Opening(Dialog):
    """Waits a moment for the desktop, which tells of a failure only when its opener ends."""

    def __init__(self, shell: Shell, path: Path) -> None:
        super().__init__(shell)
        self._path, self._seconds_left = path, _OPENING_SECONDS
        self._status = opener.open_on_desktop(path)

    def lay_out(self, page: Page) -> None:
        box = put_answers(page, self, frame(page, "Opening", 420, 90), [Answer("Close")])
        page.text(box, "One moment…", theme.BODY)

    def advance(self, seconds: float) -> bool:
        self._seconds_left -= seconds
        if (status := self._status()) is not None or self._seconds_left < 0:
            self.close()
        if status:
            text = f"This computer has no program that opens it. It is at {self._path}"
            self.shell.open(Message(self.shell, "It could not be opened", text))
        return True
