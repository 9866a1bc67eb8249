"""Tells damage from a disk that refuses, and finds the true reason for a refusal."""

import errno
import os
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from ...disk.files import cause

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_REFUSALS = (
    *_BUSY,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_PROBE_BYTES = 65_536  # more than SQLite needs to open its log
_FULL, _HELD = "the disk is full", "another program has the file"


class DamageError(sqlite3.DatabaseError):
    """The file is cut short, or has failed its integrity check."""


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamageError) or _code(error) in _DAMAGE


def is_busy(error: Exception) -> bool:
    return _code(error) in _BUSY


def is_refusal(error: Exception) -> bool:
    """True if the disk is full, read-only, busy or away, any of which may pass."""
    return isinstance(error, OSError) or _code(error) in _REFUSALS


def why_refused(error: Exception, path: Path) -> str:
    """Return the cause in a player's words. SQLite has one error for many, so probe the disk."""
    if is_busy(error):
        return _HELD
    if _code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", None) in _NO_ROOM:
        return _FULL
    if reason := _folder_fault(path.parent) or _file_fault(path):
        return reason
    shut_out = isinstance(error, PermissionError) or _code(error) == sqlite3.SQLITE_CANTOPEN
    if shut_out and sys.platform == "win32":
        return _HELD
    return f"{path.name} cannot be used ({cause(error)})"


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _folder_fault(folder: Path) -> str | None:
    probe = folder / f".probe.{os.getpid()}.partial.tmp"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.write_bytes(bytes(_PROBE_BYTES))
    except (FileExistsError, NotADirectoryError):
        return "a file is in the way of the data folder"
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            return "the data folder is read-only"
        return _FULL if error.errno in _NO_ROOM else f"the data folder fails ({cause(error)})"
    finally:
        with suppress(OSError):
            probe.unlink()
    return None


def _file_fault(path: Path) -> str | None:
    for part in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if not os.access(part, os.F_OK):
            continue
        if part.is_dir():
            return f"{part.name} is a folder"
        if not os.access(part, os.R_OK):
            return f"you have no permission to read {part.name}"
        if not os.access(part, os.W_OK):
            return f"{part.name} is read-only"
    return None
