"""A private X screen, used as a person would: with keys, a pointer and eyes."""

import io
import os
import re
import subprocess
import time
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from PIL import Image, ImageChops, ImageGrab, ImageOps

TOOLS = ("Xvfb", "xdotool", "tesseract", "setxkbmap", "xclip", "xrdb")
_PATIENCE = 300  # seconds; on a busy machine the program's worker gives way to all else
_GLANCE, _LOOKS_FOR_REST = 0.1, 20  # seconds between two looks, and how many at most
_ZOOM = 2  # the reader wants letters larger than a screen's
_Found = TypeVar("_Found")

Part = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the window
WHOLE: Part = (0, 0, 1, 1)


class Word(NamedTuple):
    text: str
    x: int
    y: int


def wait_for(look: Callable[[], _Found | None], complaint: Callable[[], str]) -> _Found:
    deadline = time.monotonic() + _PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, complaint()
        time.sleep(_GLANCE)
    return found


class Screen:
    """It has no window manager, so nothing but the program keeps its windows in order."""

    def __init__(self) -> None:
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1080x24", "-noreset"],
            stdout=subprocess.PIPE,
            text=True,
        )
        with self._server.stdout as announcement:
            self.name = f":{int(announcement.readline())}"

    def close(self) -> None:
        self._server.terminate()
        self._server.wait()

    def xdotool(self, *arguments: object, check: bool = True) -> str:
        command = ["xdotool", *map(str, arguments)]
        environment = os.environ | {"DISPLAY": self.name}
        return subprocess.run(
            command, env=environment, stdout=subprocess.PIPE, text=True, check=check
        ).stdout

    def tell(self, *command: str, text: str = "") -> None:
        """Runs one of the tools that set up a desktop."""
        quiet = subprocess.DEVNULL  # xclip stays behind, and would hold a pipe open
        environment = os.environ | {"DISPLAY": self.name}
        subprocess.run(
            command, env=environment, input=text.encode(), stdout=quiet, stderr=quiet, check=True
        )

    def windows(self) -> set[str]:
        found = self.xdotool("search", "--onlyvisible", "--class", "BlackjackTrainer", check=False)
        return set(found.split())


class Window:
    def __init__(self, screen: Screen, number: str) -> None:
        self._screen, self._number = screen, number

    @property
    def size(self) -> tuple[int, int]:
        return self._geometry()[2:]

    def resize(self, width: int, height: int) -> None:
        self._screen.xdotool("windowsize", self._number, width, height)

    def focus(self) -> None:
        self._screen.xdotool("windowfocus", "--sync", self._number)

    def press(self, key: str) -> None:
        self._screen.xdotool("windowfocus", "--sync", self._number, "key", key)

    def click(self, label: str, part: Part) -> None:
        word = wait_for(
            lambda: next((word for word in self._words(part) if word.text == label), None),
            lambda: f"no {label!r} to click in {self._text(part)!r}",
        )
        left, top, _, _ = self._rectangle(part)
        self._screen.xdotool("mousemove", left + word.x, top + word.y, "click", 1)

    def read(self, pattern: str, part: Part = WHOLE) -> re.Match[str]:
        """Waits until that part of the window says this."""
        return wait_for(
            lambda: re.search(pattern, self._text(part)),
            lambda: f"no {pattern!r} in {self._text(part)!r}",
        )

    def picture(self, part: Part) -> Image.Image:
        return ImageGrab.grab(self._rectangle(part), xdisplay=self._screen.name)

    def _geometry(self) -> tuple[int, ...]:
        lines = self._screen.xdotool("getwindowgeometry", "--shell", self._number).split()
        values = dict(line.split("=") for line in lines)
        return tuple(int(values[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))

    def _rectangle(self, part: Part) -> tuple[int, ...]:
        x, y, width, height = self._geometry()
        return tuple(
            round(start + share * length)
            for start, share, length in zip((x, y) * 2, part, (width, height) * 2, strict=True)
        )

    def _text(self, part: Part) -> str:
        return " ".join(word.text for word in self._words(part))

    def _words(self, part: Part) -> list[Word]:
        """Reading is slow and would starve the program's worker, so motion is let end first."""
        picture = self.picture(part)
        for _ in range(_LOOKS_FOR_REST):
            time.sleep(_GLANCE)
            before, picture = picture, self.picture(part)
            if picture == before:
                break
        return words_in(picture)


def words_in(picture: Image.Image) -> list[Word]:
    return _recognise(picture.size, picture.tobytes())


@lru_cache(maxsize=32)
def _recognise(size: tuple[int, int], pixels: bytes) -> list[Word]:
    red, green, blue = Image.frombytes("RGB", size, pixels).split()
    if all(low == high for low, high in (band.getextrema() for band in (red, green, blue))):
        return []  # nothing is drawn yet
    dark_on_light = ImageOps.invert(ImageChops.lighter(red, green))
    page = io.BytesIO()
    ImageOps.scale(dark_on_light, _ZOOM).save(page, "PPM")
    table = subprocess.run(
        ["tesseract", "stdin", "stdout", "--psm", "11", "--dpi", "200", "tsv"],
        input=page.getvalue(),
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        capture_output=True,
        check=True,
    ).stdout.decode()
    rows = (line.split("\t")[6:] for line in table.splitlines()[1:])
    return [
        Word(text, (int(x) + int(width) // 2) // _ZOOM, (int(y) + int(height) // 2) // _ZOOM)
        for x, y, width, height, _, text in rows
        if text.strip()
    ]
