"""What a scene or a dialog is, and what the window does for it."""

from collections.abc import Collection
from pathlib import Path
from typing import Protocol

from ..presenters.window import Screen
from ..strategy.rows import Cell
from ..trainer.drills.chart_drills import Drill
from .desktop.sound import SoundEffect
from .kit.box import Box
from .kit.field import Field
from .kit.page import Page


class Layer:
    """Takes the keys that no control has claimed, and moves with time."""

    field: Field | None = None  # text is taken only while there is one, and it has the focus

    def advance(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        return False

    def key(self, key: int) -> bool:
        return False

    def copied(self) -> None:
        """Ctrl+C, with no field to take it."""

    def pasted(self, text: str) -> None:
        """Ctrl+V, with no field to take it. The text is never blank, and may have many lines."""


class Scene(Layer):
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def lay_out(self, page: Page, box: Box) -> None:
        raise NotImplementedError

    def dropped(self, path: Path) -> bool:
        """A file is dropped on this screen. If it declines it, the file is read as rules."""
        return False

    def enter(self) -> None:
        pass

    def hurry(self) -> bool:
        """Finish any motion. True if the player has yet to see what is there now."""
        return False

    def drawn(self) -> None:
        pass


class Dialog(Layer):
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def lay_out(self, page: Page) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.shell.close(self)


class Shell(Protocol):
    def go(self, screen: Screen) -> None: ...
    def open(self, dialog: Dialog) -> None: ...
    def close(self, dialog: Dialog) -> None: ...
    def say(self, message: str) -> None: ...
    def sound(self, effect: SoundEffect) -> None: ...
    def practise(self, drill: Drill, cells: Collection[Cell] | None = None) -> None: ...
    def take_course(self) -> None: ...
    def pick_cells(self) -> None: ...
    def set_up_counting(self) -> None: ...
    def review(self) -> None: ...
    def quit(self) -> None: ...
