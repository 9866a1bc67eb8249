"""Times the built Linux program from its launch to its first drawn frame, on a private Xvfb."""

import os
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from identity import DIST, WINDOW
from PIL import ImageGrab

from tests.desktop.screen import Screen

_STARTS = 7
_MIDDLE = (790, 530, 810, 550)


def seconds_to_first_frame(folder: str) -> float:
    with closing(Screen()) as screen:
        environment = os.environ | {
            "DISPLAY": screen.name,
            "BLACKJACK_TRAINER_HOME": folder,
            "BLACKJACK_TRAINER_CACHE": str(Path(folder, "cache")),
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Xvfb would emulate a graphics card
        }
        start = time.perf_counter()
        window = subprocess.Popen([DIST / WINDOW / WINDOW], env=environment)
        while not ImageGrab.grab(_MIDDLE, xdisplay=screen.name).getbbox():  # all black
            if window.poll() is not None:
                raise SystemExit("The program ended before it drew anything.")
            time.sleep(0.02)
        seconds = time.perf_counter() - start
        window.kill()
        window.wait()
        return seconds


if __name__ == "__main__":
    times = []
    for _ in range(_STARTS):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty:
            times.append(seconds_to_first_frame(empty))
    print(f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s, of {_STARTS}")
