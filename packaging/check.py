"""Unpacks the archive as a user would, and tries it. It needs no display, and runs anywhere."""

import json
import os
import plistlib
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from archive import ARCHIVE
from identity import COMMAND, LEAST_MACOS, NOTICES, WINDOW
from libraries import LGPL, compiled_into, library_of
from notices import UNKNOWN
from oldest_linux import OLDEST_LINUX, too_new

from blackjack_gui import NAME, __version__, api

_MOST_BYTES = 280_000_000
_EVERY_KERNEL = (
    "edge --plain --rounds 100000",
    "trip --bankroll 300 --bet 15 --hours 4",
    "count --rounds 100000",
    "effects --max-hands 2",  # which also starts a second process
)
_PATIENCE = 120  # seconds


def main(scratch: Path) -> None:
    folder = _unpack(scratch / "Mes jeux préférés")
    programs = folder / f"{NAME}.app/Contents/MacOS" if sys.platform == "darwin" else folder
    size = sum(path.lstat().st_size for path in folder.rglob("*"))
    _require(size < _MOST_BYTES, f"{size / 1e6:.0f} MB unpacked is under the limit")
    check_notices(folder)
    if find_spec("accesskit"):  # which has no wheel for Windows on Arm
        _check_accesskit(folder)
    _require(not any(folder.rglob("libX11*")), "it leaves X11 to the system")
    if sys.platform == "linux" and not os.environ.get("NOT_FOR_RELEASE"):
        needs = sorted(too_new(_files(folder)))
        _require(not needs, "\n".join([f"it needs no library newer than {OLDEST_LINUX}'s", *needs]))
    if sys.platform == "darwin":
        details = plistlib.loads((programs.parent / "Info.plist").read_bytes())
        _require(details["LSMinimumSystemVersion"] == LEAST_MACOS, "it states its least macOS")

    before = _files(folder)
    cache = scratch / "cache"
    environment = os.environ | {
        "PATH": "",
        "BLACKJACK_TRAINER_HOME": str(scratch / "données"),
        "BLACKJACK_TRAINER_CACHE": str(cache),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
    with _window(programs / WINDOW, environment, scratch):
        _check_commands(programs / COMMAND, environment, scratch)
    _require(not cache.exists(), "neither the window nor any command compiled anything")
    _require(_files(folder) == before, "nothing is written to the program's folder")
    if sys.platform != "darwin":  # where a changed bundle would lose its signature
        for seal in folder.rglob("compiled/*/checksum"):
            seal.unlink()
        with _window(programs / WINDOW, environment, scratch):
            _wait_for_compiling(cache)


def check_notices(folder: Path) -> None:
    """Against the files that are really there."""
    text, files = (folder / NOTICES).read_text("utf-8"), list(_files(folder))
    lines = text.splitlines()
    unknown = [line for line in lines if line.startswith(UNKNOWN)]
    _require(not unknown, "\n".join(["everything bundled has a licence notice", *unknown]))
    if any(file.parent.name == "PIL" for file in files):
        named = {_first_word(line) for line in lines}
        _require({"pillow", "reportlab"} <= named, "so have the PDF library and the one it needs")
    _require("HarfBuzz is licensed under" in text, "so has HarfBuzz, which SDL_ttf always uses")
    inside = {library.name for file in files for library in compiled_into(file)} - {*lines}
    _require(not inside, "\n".join(["so has what is compiled into other libraries", *inside]))

    offers = re.findall(r"^  (\S+) .*\d\.\d.*: https://\S+$", text.lower(), re.MULTILINE)
    libraries = {library_of(file.name) for file in files} - {None}
    owed = ["pygame-ce", *(library.name for library in libraries if library.licence == LGPL)]
    # "ALSA library, by ..." is offered as "alsa-lib".
    missing = [name for name in owed if _first_word(name) not in map(_first_word, offers)]
    claim = "each library under the LGPL has its version and its source's address"
    _require(not missing, "\n".join([claim, *missing]))


def _check_accesskit(folder: Path) -> None:
    """The window opens without it, so nothing else would notice its absence."""
    _require(any(folder.rglob("accesskit/accesskit.*")), "it brings accesskit, for screen readers")
    text = (folder / NOTICES).read_text("utf-8")
    named = re.search(r"^accesskit \d.*\n  with ", text, re.MULTILINE)
    _require(bool(named), "the notices name it, and the Rust libraries in it")


def _first_word(name: str) -> str:
    return re.split(r"\W", name.lower())[0]


def _unpack(place: Path) -> Path:
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", ARCHIVE, place], check=True)
    else:
        shutil.unpack_archive(ARCHIVE, place)
    return place / WINDOW


@contextmanager
def _window(program: Path, environment: dict[str, str], scratch: Path) -> Iterator[None]:
    window = subprocess.Popen([program], env=environment, cwd=scratch)
    try:
        yield
        _require(window.poll() is None, "the window stays open")
    finally:
        window.kill()
        window.wait()


def _wait_for_compiling(cache: Path) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not (compiled := any(cache.glob("*/checksum"))) and time.monotonic() < deadline:
        time.sleep(0.2)
    _require(compiled, "without kernels that suit it, its worker compiles its own")


def _check_commands(program: Path, environment: dict[str, str], scratch: Path) -> None:
    def run(*arguments: str, within: Path = scratch) -> str:
        return subprocess.check_output(
            [program, *arguments], env=environment, cwd=within, encoding="utf-8", timeout=_PATIENCE
        )

    _require(run("--version").strip() == f"{NAME} {__version__}", "it knows its version")
    from_source = api.edge(api.Rules(), exact=True).exact.edge_percent
    edge = "edge", "--rounds", "2000000", "--seed", "1", "--json"
    answer = json.loads(run(*edge))
    exact, simulated = answer["exact"]["edge_percent"], answer["simulated"]
    _require(abs(exact - from_source) < 1e-9, "its exact edge is the source's")
    _require(abs(simulated["edge_percent"] - exact) < 0.2, "its simulated edge is close to that")
    _require("±" in run(*edge[:-1], within=program.parent), "it writes UTF-8 to a pipe")
    for line in _EVERY_KERNEL:
        _require("rules" in json.loads(run(*line.split(), "--json")), f"it answers `{line}`")

    run("chart", "--output", "card.pdf")
    card = (scratch / "card.pdf").read_bytes()
    _require(card.startswith(b"%PDF") and b"/FontFile2" in card, "it writes a PDF, with its font")
    run("chart", "--output", "chart.csv")
    priced = json.loads(run("edge", "--exact", "--json", "--chart", "chart.csv"))
    _require(abs(priced["exact"]["edge_percent"] - exact) < 1e-9, "it reads its own chart back")


def _files(folder: Path) -> dict[Path, int]:
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def _require(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(Path(scratch))
