"""Writes and moves files atomically."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_PAUSES = (0.01, 0.03, 0.06, 0.1, 0.2)  # seconds
_HELD_ON_WINDOWS = (5, 32, 33)  # access denied, sharing violation, lock violation


def move(source: Path, target: Path) -> None:
    """Rename a file, retrying: Windows refuses while a virus scanner or an indexer has it."""
    for pause in _PAUSES:
        try:
            source.replace(target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_ON_WINDOWS:
                raise
            time.sleep(pause)
        else:
            return
    source.replace(target)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which replaces `path` only once it is whole and on the disk."""
    partial = path.with_name(f".{path.stem[:40]}.{os.getpid()}.partial{path.suffix}")
    try:
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        move(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink(missing_ok=True)


def remove_partial_files(folder: Path) -> None:
    """Delete the files that `replacing` left when its process was killed."""
    for path in folder.glob(".*.partial.*"):
        with suppress(OSError):
            path.unlink()


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(data)


def unused_path(path: Path, label: str) -> Path:
    """Return a free, dated name beside `path`, such as `history.damaged-20300131-1200.sqlite3`."""
    stem = f"{path.stem}{label}-{time.strftime('%Y%m%d-%H%M')}"
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{path.suffix}" for n in count(1))
    return next(path.with_name(name) for name in names if not path.with_name(name).exists())


def cause(error: Exception) -> str:
    """Return the error's message, without its number or path."""
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]
