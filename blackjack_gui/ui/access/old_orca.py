"""Orca before 45, as in Debian 12 and Ubuntu 22.04, does not hear announcements.

It does speak a change in the description of whatever has the focus, so they are put there too.
"""

import re
import subprocess
import sys
import time
from functools import cache
from math import inf

from ..desktop.opener import system_environment
from .outline import Node

_FIRST_TO_HEAR, _PATIENCE = 45, 5
_TO_SETTLE = 0.9  # seconds. Any sooner after a move of the focus, Orca would speak a change twice


@cache
def is_installed() -> bool:
    if sys.platform != "linux":
        return False
    try:
        said = subprocess.check_output(
            ["orca", "--version"], env=system_environment(), text=True, timeout=_PATIENCE
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return (found := re.search(r"\d+", said)) is not None and int(found[0]) < _FIRST_TO_HEAR


class Describer:
    def __init__(self) -> None:
        self._waiting = self._words = ""
        self._described = self._focus = ""  # the keys of nodes
        self._moved_at = 0.0

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting) or self._described not in ("", self._focus)

    def describe(self, root: Node, focus: Node, said: str) -> None:
        self._waiting = f"{self._waiting} {said}".strip()
        if focus.key != self._focus:
            self._focus, self._moved_at = focus.key, inf
        if self.is_waiting and time.monotonic() > self._moved_at + _TO_SETTLE:
            again = " " * (self._waiting == self._words)  # or it would be no change
            self._described = focus.key * bool(self._waiting)
            self._words, self._waiting = self._waiting + again, ""
        for node in root.walk():
            if node.key == self._described:
                node.description = self._words

    def published(self) -> None:
        """Orca learns of a move only now, which for a new screen is some time after `describe`."""
        self._moved_at = min(self._moved_at, time.monotonic())
