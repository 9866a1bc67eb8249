"""Turns clicks and keys into presses of a page's controls, and keeps the one focus."""

from collections.abc import Callable
from math import dist

import pygame

from .box import Box, Point
from .marks import Control, Handler
from .widgets import CONFIRM

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_LOWER = (pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_BACKSPACE, pygame.K_DELETE)
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_REACH = 0.45, 8
_LARGE_NUDGE = 10


class Input:
    def __init__(self, refuse: Callable[[str], None]) -> None:
        self._refuse = refuse
        self.pointer: Point | None = None
        self.focus: str | None = None  # only the keyboard gives it
        self.dragging: str | None = None
        self._guarded_click: tuple[float, Point] | None = None

    def focused(self, controls: list[Control]) -> Control | None:
        return next((control for control in controls if control.name == self.focus), None)

    def pointed_at(self, controls: list[Control]) -> Control | None:
        return next(
            (c for c in reversed(controls) if self.pointer and c.box.holds(self.pointer)), None
        )

    def is_second_click(self, now: float) -> bool:
        """Detect a double click whose first half may have put a new control under the pointer."""
        last, self._guarded_click = self._guarded_click, None
        if not (last and self.pointer):
            return False
        return (
            now - last[0] < _DOUBLE_CLICK_SECONDS
            and dist(last[1], self.pointer) < _DOUBLE_CLICK_REACH
        )

    def guard(self, now: float) -> None:
        self._guarded_click = (now, self.pointer) if self.pointer else None

    def click(self, controls: list[Control], button: int, now: float) -> None:
        self.focus = None
        if not (control := self.pointed_at(controls)):
            return
        if button == pygame.BUTTON_RIGHT:
            self.use(control, control.lower)
        elif control.drag and not control.why_not:
            self.dragging = control.name
            if control.grab:
                control.grab(self._share_of(control))
            self.drag(controls)
        else:
            if control.once:
                self.guard(now)
            self.use(control, control.press)

    def drag(self, controls: list[Control]) -> None:
        for control in controls:
            if control.name == self.dragging and control.drag and self.pointer:
                control.drag(self._share_of(control))

    def key(self, controls: list[Control], key: int, shift: bool) -> bool:
        """Return True if the key moved the focus or reached a control."""
        focused = self.focused(controls)
        if key == pygame.K_TAB:
            self._tab(controls, focused, -1 if shift else 1)
        elif focused and key in CONFIRM:
            self.use(focused, focused.press)
        elif focused and focused.lower and key in _LOWER:
            self.use(focused, focused.lower)
        elif focused and key in ARROWS:
            self._arrow(controls, focused, ARROWS[key], shift)
        elif owner := next((control for control in controls if key in control.keys), None):
            self.use(owner, owner.press)
        else:
            return False
        return True

    def _share_of(self, control: Control) -> float:
        if not self.pointer:
            return 0
        (x, y), box = self.pointer, control.box
        return (box.bottom - y) / box.h if control.upright else (x - box.x) / box.w

    def use(self, control: Control, handler: Handler | None) -> None:
        if control.why_not:
            self._refuse(control.why_not)
        elif handler:
            handler()

    def _tab(self, controls: list[Control], focused: Control | None, direction: int) -> None:
        start = controls.index(focused) if focused else min(0, -direction)
        order = (
            controls[(start + direction * n) % len(controls)] for n in range(1, len(controls) + 1)
        )
        self.focus = next((control.name for control in order if control.tab_stop), None)

    def _arrow(
        self, controls: list[Control], focused: Control, way: tuple[int, int], shift: bool
    ) -> None:
        along = -way[1] if focused.upright else way[0]
        if focused.nudge and along and not focused.why_not:
            focused.nudge(along * (_LARGE_NUDGE if shift else 1))
            return
        ahead = [
            (far, c.name)
            for c in controls
            if (far := _distance(focused.box, c.box, way)) is not None
        ]
        self.focus = min(ahead)[1] if ahead else self.focus


def _distance(start: Box, end: Box, way: tuple[int, int]) -> float | None:
    """Return how far off `end` is, if it lies that way. Straying to the side counts for more."""
    if way[1]:
        start, end = (Box(box.y, box.x, box.h, box.w) for box in (start, end))
    along = end.x - start.right if sum(way) > 0 else start.x - end.right
    aside = max(0, end.y - start.bottom, start.y - end.bottom)
    return along + 4 * aside + abs(end.centre[1] - start.centre[1]) / 20 if along > -1 else None
