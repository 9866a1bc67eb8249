"""Choosing a file to open, and writing an export, for any screen."""

import os
import sqlite3
from collections.abc import Callable, Generator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ..disk.files import cause, unused_path
from ..disk.folders import export_folder
from ..engine.errors import InputError
from ..formats.reading import charts, indices, rules

_MOST_ENTRIES = 5_000
ExportWriter: TypeAlias = Callable[[Path], Generator[int, None, None]]  # yields the rows so far


class FileKind(NamedTuple):
    noun: str
    endings: tuple[str, ...]


RULES_FILES = FileKind("rules file", rules.ENDINGS)
CHART_FILES = FileKind("chart file", charts.ENDINGS)
INDEX_FILES = FileKind("index file", indices.ENDINGS)


class FolderEntry(NamedTuple):
    is_folder: bool
    path: Path


def first_folder() -> Path:
    return next(filter(os.path.isdir, (export_folder(), Path.home(), Path.cwd())))


def entries_of(folder: Path, kind: FileKind) -> list[FolderEntry]:
    """Return the files of this kind, and then the folders."""
    try:
        with os.scandir(folder) as listing:
            visible = (e for e in islice(listing, _MOST_ENTRIES) if not e.name.startswith("."))
            found = [FolderEntry(entry.is_dir(), Path(entry.path)) for entry in visible]
    except OSError as error:
        raise InputError(f"That cannot be opened: {cause(error)}") from None
    shown = (each for each in found if each.is_folder or each.path.suffix.lower() in kind.endings)
    return sorted(shown, key=lambda each: (each.is_folder, each.path.name.casefold()))


def typed_path(folder: Path, text: str) -> FolderEntry:
    path = folder / os.path.expanduser(text.strip().strip('"'))  # noqa: PTH111 - these never raise
    if not os.path.exists(path):  # noqa: PTH110
        raise InputError("There is no file or folder at that path")
    return FolderEntry(os.path.isdir(path), path)  # noqa: PTH112


def export(name: str, write: ExportWriter) -> Generator[int, None, Path]:
    """Write a new file where exports go, a little at each step, and return its path."""
    try:
        export_folder().mkdir(parents=True, exist_ok=True)
        path = unused_path(export_folder() / name, "")
        yield from write(path)
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"{export_folder()} cannot be written: {cause(error)}") from None
    return path
