"""Shows a failure in a message box, where the program was started with no terminal to print to."""

import ctypes
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ... import NAME
from ...disk.log import log_error
from ...engine.errors import InputError

_APPLE_SCRIPT = """on run argv
    display alert (item 1 of argv) message (item 2 of argv) as critical
end run"""
_WINDOWS_ERROR_ICON = 0x10


@contextmanager
def alert_on_failure() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # A Mac gives an app a standard error too, which nobody sees.
        if getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty()):
            _show(f"Error: {error}" if isinstance(error, InputError) else log_error(error))
        raise


def _show(message: str) -> None:
    """Use the system's own message box where it has one, since pygame may be what failed."""
    with suppress(ImportError, OSError, RuntimeError):  # pygame's error is a RuntimeError
        if sys.platform == "darwin":
            subprocess.run(["/usr/bin/osascript", "-e", _APPLE_SCRIPT, NAME, message], check=False)
        elif sys.platform == "win32":
            ctypes.windll.user32.MessageBoxW(None, message, NAME, _WINDOWS_ERROR_ICON)
        else:
            import pygame

            pygame.display.message_box(NAME, message, "error")
