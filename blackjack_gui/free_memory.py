"""Hands freed memory back to the system, which the GNU C library would otherwise keep."""

import ctypes
import platform
import sys

_libc = ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def keep_one_heap() -> None:
    """Call this before threads start. What is freed in a thread's own heap cannot be released."""
    if _libc:
        _libc.mallopt(_M_ARENA_MAX, 1)


def release_free_memory() -> None:
    if _libc:
        _libc.malloc_trim(0)
