"""The oldest Linux that the archive promises to start on, and what would break that promise."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

OLDEST_LINUX = "Ubuntu 22.04"
# The newest symbol versions in its C library, libstdc++ and libgcc, which the archive leaves out.
_OFFERED = {"GLIBC": (2, 35), "GLIBCXX": (3, 4, 30), "CXXABI": (1, 3, 13), "GCC": (12, 0, 0)}
_NEEDED = re.compile(rf"Name: ({'|'.join(_OFFERED)})_(\S+) +Flags: none")


def too_new(files: Iterable[Path]) -> Iterator[str]:
    """Names each symbol version that one of these files needs and that system lacks."""
    for file in filter(_is_elf, files):
        listing = subprocess.check_output(
            ["readelf", "--version-info", "--wide", file],
            env=os.environ | {"LC_ALL": "C"},
            text=True,
        )
        for library, version in _NEEDED.findall(listing):
            if not _is_offered(library, version):
                yield f"{file.name} needs {library}_{version}"


def _is_elf(file: Path) -> bool:
    with file.open("rb") as content:
        return not file.is_symlink() and content.read(4) == b"\x7fELF"


def _is_offered(library: str, version: str) -> bool:
    numbers = version.split(".")
    # A version with a name, such as GLIBC_ABI_DT_RELR, is newer or is private.
    return all(map(str.isdigit, numbers)) and tuple(map(int, numbers)) <= _OFFERED[library]
