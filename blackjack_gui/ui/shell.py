"""The base classes of scenes and dialogs, and `Shell`: what they may ask of the window."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Protocol

from ..presenters.learn.course import CourseStep
from ..presenters.window import Screen
from ..strategy.rows import Cell
from ..trainer.drills.chart_drills import Drill
from .desktop.sound import SoundEffect
from .kit.box import Box
from .kit.field import Field
from .kit.page import Page


class Layer:
    """A scene or a dialog. It gets the keys that no control has claimed."""

    field: Field | None = None  # text is taken only while there is one, and it has the focus

    def advance(self, seconds: float) -> bool:
        """Move on in time, and return True if anything moved."""
        return False

    def key(self, key: int) -> bool:
        return False

    def copied(self) -> None:
        """Handle Ctrl+C when no field takes it."""

    def pasted(self, text: str) -> None:
        """Handle Ctrl+V when no field takes it. The text is never blank, and may be many lines."""


class Scene(Layer):
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def lay_out(self, page: Page, box: Box) -> None:
        raise NotImplementedError

    def dropped(self, path: Path) -> bool:
        """Return True if this screen takes the file. Otherwise it is read as rules."""
        return False

    def enter(self) -> None:
        pass

    def hurry(self) -> bool:
        """Finish any motion, and return True if the player has yet to see the result."""
        return False

    def drawn(self) -> None:
        pass


class Dialog(Layer):
    opened_from: str | None = None  # the control that a screen reader's focus goes back to

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def lay_out(self, page: Page) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.shell.close(self)


class Shell(Protocol):
    @property
    def shows_maths(self) -> bool: ...
    @property
    def is_heard(self) -> bool: ...
    def toggle_maths(self) -> None: ...
    def go(self, screen: Screen) -> None: ...
    def open(self, dialog: Dialog) -> None: ...
    def close(self, dialog: Dialog) -> None: ...
    def close_all(self) -> None: ...
    def say(self, message: str) -> None: ...
    def tell(self, words: str, *, last: bool = False) -> None: ...
    def sound(self, effect: SoundEffect) -> None: ...
    def practise(self, drill: Drill, cells: Collection[Cell] | None = None) -> None: ...
    def take(self, step: CourseStep) -> None: ...
    def take_course(self, *, from_first_hand: bool = False) -> None: ...
    def celebrate(self) -> None: ...
    def pick_cells(self) -> None: ...
    def set_up_counting(self) -> None: ...
    def copy_the_sign(self, then: Callable[[], None] | None = None) -> None: ...
    def review(self) -> None: ...
    def quit(self) -> None: ...
