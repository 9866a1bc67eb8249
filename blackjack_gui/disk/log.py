"""Writes the log file, which is made only when there is something to put in it."""

import logging
import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from .. import __version__
from .files import move
from .folders import data_folder

_NAME = "blackjack-trainer.log"
_MOST_BYTES = 1_000_000


class _ToFile(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _append(self.format(record))


def start_logging(console: logging.Handler) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s", handlers=[console, _ToFile()])


def log_error(error: BaseException) -> str:
    """Log the traceback, and return what to tell the user."""
    path = _append("".join(traceback.format_exception(error)))
    where = f"The details are in {path}" if path else "No log could be written"
    return f"Something unexpected went wrong ({type(error).__name__}). {where}"


def _append(text: str) -> Path | None:
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} version {__version__} on {platform.platform()}"
    for find_folder in (data_folder, tempfile.gettempdir):
        with suppress(OSError):
            path = Path(find_folder()) / _NAME
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > _MOST_BYTES:
                move(path, path.with_suffix(".old.log"))
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{heading}\n{text}\n")
            return path
    return None
