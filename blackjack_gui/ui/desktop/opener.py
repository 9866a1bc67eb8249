"""Hands a file or a folder to the program that the desktop has for it."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path


def open_on_desktop(path: Path) -> Callable[[], int | None]:
    """Return a function that gives the exit status: 0 for success, and None until it is known."""
    try:
        return _start(path)
    except OSError:
        return lambda: 1


def system_environment() -> dict[str, str]:
    """The built program's own libraries would break another program that loaded them."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


def _start(path: Path) -> Callable[[], int | None]:
    if sys.platform == "win32":
        os.startfile(path)
        return lambda: 0
    return subprocess.Popen(
        ["/usr/bin/open" if sys.platform == "darwin" else "xdg-open", path.absolute()],
        env=system_environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ).poll
