"""Keeps a second window from writing. SQLite's lock works on every system, and dies with us."""

import os
import sqlite3
from pathlib import Path

from ...disk.files import move, unused_path
from .faults import is_busy, is_damage

LOCK = "lock"


def take_lock(folder: Path, patience: float) -> sqlite3.Connection | None:
    """Return a connection that holds the lock until closed, or None if another copy has it."""
    path = folder / LOCK
    folder.mkdir(parents=True, exist_ok=True)
    try:
        return _hold(path, patience)
    except sqlite3.Error as error:
        if is_damage(error):
            os.truncate(path, 0)  # the same file still, so that two starts at once contend for it
        elif path.is_dir() or (os.path.lexists(path) and not os.access(path, os.R_OK | os.W_OK)):
            move(path, unused_path(path, ".damaged"))
        else:
            raise
    return _hold(path, patience)


def _hold(path: Path, patience: float) -> sqlite3.Connection | None:
    lock = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        lock.execute("PRAGMA user_version = 0")  # never committed; fails if the lock is read-only
    except sqlite3.Error as error:
        lock.close()
        if is_busy(error):
            return None
        raise
    return lock
