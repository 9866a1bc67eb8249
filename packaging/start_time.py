"""Times the built Linux program's first start, with no data, on a private Xvfb: from its launch to
its first frame, and to when the trainer is ready to advise."""

import os
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from identity import DIST, WINDOW
from PIL import ImageGrab

from tests.desktop.screen import Screen, Window, words_in

_STARTS, _WATCHED = 7, 4.0
_MIDDLE, _TRAINER = (790, 530, 810, 550), (0.745, 0.07, 1, 0.45)


def seconds_to_frame_and_advice(folder: str) -> tuple[float, float]:
    with closing(Screen()) as screen:
        environment = os.environ | {
            "DISPLAY": screen.name,
            "BLACKJACK_TRAINER_HOME": folder,
            "BLACKJACK_TRAINER_CACHE": str(Path(folder, "cache")),
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Xvfb would emulate a graphics card
        }
        start = time.perf_counter()
        program = subprocess.Popen([DIST / WINDOW / WINDOW], env=environment)
        while not ImageGrab.grab(_MIDDLE, xdisplay=screen.name).getbbox():  # all black
            if program.poll() is not None:
                raise SystemExit("The program ended before it drew anything.")
            time.sleep(0.02)
        first_frame, window, seen = (
            time.perf_counter() - start,
            Window(screen, *screen.windows()),
            [],
        )
        window.press("space")  # past the welcome
        while time.perf_counter() < start + _WATCHED:  # reading is slow, so it comes afterwards
            seen.append((window.picture(_TRAINER), time.perf_counter() - start))
            time.sleep(0.05)
        program.kill()
        program.wait()
    ready = (at for picture, at in seen if any(word.text == "Each" for word in words_in(picture)))
    return first_frame, next(ready, float("inf"))


if __name__ == "__main__":
    starts = []
    for _ in range(_STARTS):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty:
            starts.append(seconds_to_frame_and_advice(empty))
    for name, times in zip(("first frame", "advice"), zip(*starts, strict=True), strict=True):
        print(f"{name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
