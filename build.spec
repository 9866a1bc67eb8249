# `pyinstaller build.spec` makes dist/BlackjackTrainer/, and on macOS an app bundle beside it.
# PyInstaller provides SPECPATH, workpath and the build steps, but does not set the import path.
# ruff: noqa: E402, F821
import sys
from pathlib import Path

ROOT, WORK = Path(SPECPATH), Path(workpath)
sys.path[:0] = [str(ROOT), str(ROOT / "packaging")]

from contents import LEFT_OUT, compiled_kernels, data_files, is_wanted, kernel_modules, slimmed
from identity import COMMAND, LEAST_MACOS, NOTICES, WINDOW, windows_version, write_icon
from notices import write_notices
from PyInstaller.utils.hooks import collect_submodules

from blackjack_gui import NAME, __version__

analysis = Analysis(
    [str(ROOT / "blackjack_gui" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[*data_files(ROOT), compiled_kernels(WORK)],
    # numba imports the cache's locator by name, and the command line each command.
    hiddenimports=["blackjack_gui.jit", *collect_submodules("blackjack_gui.cli")],
    excludes=LEFT_OUT,
    # The compile cache is stamped with a hash of the kernels' source.
    module_collection_mode=dict.fromkeys(kernel_modules(ROOT), "py"),
)
binaries = [entry for entry in analysis.binaries if is_wanted(entry[0])]
datas = [entry for entry in analysis.datas if is_wanted(entry[0])]
modules = PYZ(analysis.pure)

notices = write_notices(
    [name for name, _, _ in analysis.pure], [source for _, source, _ in binaries], WORK / NOTICES
)
binaries = [(name, slimmed(source, WORK), kind) for name, source, kind in binaries]
icon = write_icon(WORK / "icon.png")
datas += [(path.name, str(path), "DATA") for path in (notices, icon)]

# A windowed program on Windows has no standard streams, so the commands get their own. On Linux
# the two would be the same, so there the commands' name is a link.
consoles = {WINDOW: False} | ({} if sys.platform == "linux" else {COMMAND: True})
programs = [
    EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(icon),
        version=windows_version(name) if sys.platform == "win32" else None,
        upx=False,
    )
    for name, console in consoles.items()
]
folder = COLLECT(*programs, binaries, datas, name=WINDOW, upx=False)
if COMMAND not in consoles:
    Path(folder.name, COMMAND).symlink_to(WINDOW)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(icon),
        version=__version__,
        bundle_identifier="local.blackjack-trainer",
        info_plist={
            "CFBundleExecutable": WINDOW,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSBackgroundOnly": False,  # the console program would otherwise hide it from the Dock
            "LSMinimumSystemVersion": LEAST_MACOS,
            "NSHighResolutionCapable": True,
        },
    )
