"""Packs what `pyinstaller build.spec` made into the archive to hand out."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from identity import DIST, NOTICES, WINDOW

from blackjack_gui import NAME, __version__

_SYSTEM, _SUFFIX = {"win32": ("windows", "zip"), "darwin": ("macos", "zip")}.get(
    sys.platform, ("linux", "tar.gz")
)
ARCHIVE = DIST / f"{WINDOW}-{__version__}-{_SYSTEM}-{platform.machine().lower()}.{_SUFFIX}"


def main() -> None:
    folder = DIST / WINDOW
    if not folder.is_dir():
        sys.exit("There is nothing to pack: run `pyinstaller build.spec` first.")
    shutil.copy(folder / "_internal" / NOTICES, folder)
    {"linux": _pack_linux, "macos": _pack_macos, "windows": _pack_windows}[_SYSTEM](folder)
    print(ARCHIVE)


def _pack_linux(folder: Path) -> None:
    shutil.copy(Path(__file__).with_name("add-to-menu.sh"), folder)
    with tarfile.open(ARCHIVE, "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=_without_owner)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _pack_macos(folder: Path) -> None:
    """ditto keeps the bundle's links and signature, which Python's zip files lose."""
    bundle, staged = DIST / f"{NAME}.app", DIST / "staged" / WINDOW
    shutil.rmtree(staged.parent, ignore_errors=True)
    subprocess.run(["ditto", bundle, staged / bundle.name], check=True)
    shutil.copy(folder / NOTICES, staged)
    subprocess.run(["ditto", "-c", "-k", "--keepParent", staged, ARCHIVE], check=True)
    shutil.rmtree(staged.parent)


def _pack_windows(folder: Path) -> None:
    shutil.make_archive(str(ARCHIVE.with_suffix("")), "zip", DIST, folder.name)


if __name__ == "__main__":
    main()
