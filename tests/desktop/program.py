"""The program under test: this checkout, or the one that BLACKJACK_TRAINER_PROGRAM names."""

import os
import subprocess
import sys
from pathlib import Path

from tests.desktop.screen import Screen, Window, wait_for

_CHECKOUT = Path(__file__).parents[2]
_HIDDEN = (
    "SDL_VIDEODRIVER",
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "XDG_RUNTIME_DIR",
    "PYTHONPATH",
    "DBUS_SESSION_BUS_ADDRESS",
)


class Program:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._started: list[subprocess.Popen[bytes]] = []
        self._environment = {key: os.environ[key] for key in os.environ if key not in _HIDDEN}
        if named := os.environ.get("BLACKJACK_TRAINER_PROGRAM"):
            window = Path(named).absolute()
            self._window, self._commands = [window], [window.with_name("blackjack-trainer")]
            # It gets no help from a Python on the path, or from kernels compiled by another copy.
            self._environment |= {"PATH": "", "BLACKJACK_TRAINER_CACHE": str(folder / "cache")}
        else:
            self._window = self._commands = [sys.executable, "-m", "blackjack_gui"]
            self._environment["PYTHONPATH"] = str(_CHECKOUT)

    def open(
        self, screen: Screen, *arguments: str, **environment: str
    ) -> tuple[subprocess.Popen[bytes], Window]:
        others = screen.windows()
        process = subprocess.Popen(
            [*self._window, *arguments],
            env=self._environment | environment | {"DISPLAY": screen.name},
            cwd=self._folder,
        )
        self._started.append(process)

        def new_windows() -> set[str]:
            assert process.poll() is None, f"it ended with status {process.returncode}"
            return screen.windows() - others

        return process, Window(screen, wait_for(new_windows, lambda: "no window opened").pop())

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """With no display."""
        return subprocess.run(
            [*self._commands, *arguments],
            env=self._environment,
            cwd=self._folder,
            capture_output=True,
            text=True,
            timeout=180,
        )

    def close(self) -> None:
        for process in self._started:
            process.kill()
            process.wait()
