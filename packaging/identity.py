"""The built program's names, icon and version, as each system wants them."""

from pathlib import Path

import pygame

from blackjack_gui import NAME, __version__
from blackjack_gui.ui.art.icon import icon

WINDOW, COMMAND = "BlackjackTrainer", "blackjack-trainer"
NOTICES = "THIRD-PARTY-NOTICES.txt"
LEAST_MACOS = "14.0"  # numpy's wheel for Apple silicon needs it
DIST = Path(__file__).parents[1] / "dist"


def write_icon(path: Path) -> Path:
    """One large PNG, from which PyInstaller makes the Windows and macOS formats."""
    pygame.image.save(icon(512), path)
    return path


def windows_version(program: str):
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info  # importable only on Windows

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    strings = {
        "FileDescription": NAME,
        "FileVersion": __version__,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in strings.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )
