"""What `bench` leaves out: the first start with an empty cache, and memory as a run grows."""

import os
import subprocess
import sys
import tempfile
import time

import psutil

FIRST_ADVICE = """
import time
from blackjack_gui.cli.window import open_window
from blackjack_gui.ui.app import App

draw = App.draw
def draw_until_advised(app, surface):
    page = draw(app, surface)
    if app.presenter.table.ready:
        print("advised", flush=True)
        app.quit()
    return page
App.draw = draw_until_advised
open_window(None)
"""


def first_advice(folder):
    names = {
        "BLACKJACK_TRAINER_HOME": folder,
        "BLACKJACK_TRAINER_CACHE": folder,
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", FIRST_ADVICE], env=os.environ | names, stdout=subprocess.PIPE
    ) as window:
        next(line for line in window.stdout if b"advised" in line)
        return time.perf_counter() - started


def peak_megabytes(command):
    peak = 0
    with psutil.Popen(
        [sys.executable, "-m", "blackjack_gui", *command.split()], stdout=subprocess.DEVNULL
    ) as run:
        while run.poll() is None:
            peak = max(peak, run.memory_info().rss)
            time.sleep(0.01)
    return peak / 1e6


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty:
        print(
            f"first advice: {first_advice(empty):.1f} s with an empty cache, "
            f"then {first_advice(empty):.1f} s"
        )
    for line in (
        "edge --rounds 100000000",
        "edge --rounds 1000000000",
        "effects --max-hands 8",
        "cut-card --decks 20 --precision 0.05",
    ):
        print(f"{line}: {peak_megabytes(line):.0f} MB")
