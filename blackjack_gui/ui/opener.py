"""Hands a file or a folder to the program that the desktop has for it."""

import os
import subprocess
import sys
from pathlib import Path


def open_on_desktop(path: Path) -> None:
    """Raises OSError if the desktop has no way to."""
    if sys.platform == "win32":
        os.startfile(path)
        return
    # The built program's own libraries would break a viewer that loaded them.
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    subprocess.Popen(
        ["/usr/bin/open" if sys.platform == "darwin" else "xdg-open", path.absolute()],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
