"""Choosing a file, and saving exports."""

import os
import sqlite3
from collections.abc import Callable, Generator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...disk.files import cause, unused_path
from ...disk.folders import export_folder
from ...storage import rules_files
from .. import opener, theme
from ..kit.page import Page
from ..kit.widgets import PRIMARY, Note, action, empty_state
from ..shell import Dialog, Shell
from ..words import counted
from .menu import Item, Menu
from .message import Answer, Message, frame, put_answers
from .prompt import Prompt

_MOST_ENTRIES = 5_000
_ROWS = 6
_OPENING_SECONDS = 3.0
Writer = Callable[[Path], Generator[int, None, None]]  # yields how many rows so far


class Sought(NamedTuple):
    noun: str
    endings: tuple[str, ...]


_RULES = Sought("rules file", tuple(rules_files.ENDINGS))


class FilePicker(Menu):
    """It opens on the player's saved presets, followed by the files where exports go."""

    def __init__(
        self,
        shell: Shell,
        presets: Mapping[str, Path],
        take: Callable[[Path], object],
        sought: Sought = _RULES,
    ) -> None:
        super().__init__(shell, f"Open your {sought.noun}", [], columns=2)
        self._presets, self._take, self._sought = presets, take, sought
        places = export_folder(), Path.home(), Path.cwd()
        self._start = next(place for place in places if os.path.isdir(place))  # noqa: PTH112
        self._enter(self._start)

    def lay_out(self, page: Page) -> None:
        top, box = frame(page, self.title, 680, 470).cut_top(theme.CONTROL_HEIGHT, theme.GAP)
        up, top = top.cut_left(70, theme.MARGIN)
        typed, top = top.cut_right(130, theme.GAP)
        action(page, up, "Up", partial(self._enter, self._folder.parent))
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

    def choose(self, item: Item) -> None:
        item.choose()

    def _enter(self, path: Path) -> None:
        self._problem = ""
        try:
            if not path.is_dir():
                self.close()
                self._take(path)
                return
            self._folder, self.page_number = path, 0
            self.items = presets = self._saved_presets() if path == self._start else []
            with os.scandir(path) as listing:
                entries = [e for e in islice(listing, _MOST_ENTRIES) if not e.name.startswith(".")]
            shown = [
                e for e in entries if e.is_dir() or e.name.lower().endswith(self._sought.endings)
            ]
            self.items = presets + [
                Item(
                    e.name,
                    partial(self._enter, Path(e.path)),
                    Note("Folder" if e.is_dir() else "File"),
                )
                for e in sorted(shown, key=lambda e: (e.is_dir(), e.name.casefold()))
            ]
        except OSError as error:
            self._problem = f"That cannot be opened: {cause(error)}."

    def _saved_presets(self) -> list[Item]:
        note = Note("Your preset", theme.GOLD)
        return [
            Item(name, partial(self._enter, path), note) for name, path in self._presets.items()
        ]

    def _ask_path(self) -> None:
        def go(text: str) -> str | None:
            path = self._folder / os.path.expanduser(text.strip().strip('"'))  # noqa: PTH111
            if not os.path.exists(path):  # noqa: PTH110 - it never raises
                return "There is no file or folder at that path"
            self._enter(path)
            return None

        self.shell.open(Prompt(self.shell, "The path of a file or a folder", go, longest=250))


def ask_to_export(
    shell: Shell,
    title: str,
    stem: str,
    formats: Mapping[str, tuple[str, str]],
    write: Writer,
    *more: Item,
) -> None:
    """`formats` gives a label and a note for each ending."""

    def export(ending: str) -> None:
        shell.open(Export(shell, f"{stem}.{ending}", write))

    items = [
        Item(label, partial(export, end), Note(note)) for end, (label, note) in formats.items()
    ]
    shell.open(Menu(shell, title, [*items, *more]))


class Export(Dialog):
    """Writes a file a little each frame, and then offers to open it."""

    def __init__(self, shell: Shell, name: str, write: Writer) -> None:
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

    def _write(self, name: str, write: Writer) -> Generator[None, None, None]:
        try:
            export_folder().mkdir(parents=True, exist_ok=True)
            path = unused_path(export_folder() / name, "")
            for self._written in write(path):
                yield
            result = Message(
                self.shell,
                "Exported",
                f"The file is {path}",
                Answer("OK", look=PRIMARY),
                Answer("Open it", partial(self._open, path)),
                Answer("Open its folder", partial(self._open, path.parent)),
            )
        except (OSError, sqlite3.Error) as error:
            result = Message(
                self.shell, "Not exported", f"{export_folder()} cannot be written: {cause(error)}."
            )
        super().close()
        self.shell.open(result)

    def _open(self, path: Path) -> None:
        self.shell.open(_Opening(self.shell, path))


class _Opening(Dialog):
    """Waits a moment for the desktop, which tells of a failure only when its opener ends."""

    def __init__(self, shell: Shell, path: Path) -> None:
        super().__init__(shell)
        self._path, self._left = path, _OPENING_SECONDS
        self._status = opener.open_on_desktop(path)

    def lay_out(self, page: Page) -> None:
        box = put_answers(page, self, frame(page, "Opening", 420, 90), [Answer("Close")])
        page.text(box, "One moment…", theme.BODY)

    def advance(self, seconds: float) -> bool:
        self._left -= seconds
        if (status := self._status()) is not None or self._left < 0:
            self.close()
        if status:
            text = f"This computer has no program that opens it. It is at {self._path}"
            self.shell.open(Message(self.shell, "It could not be opened", text))
        return True
