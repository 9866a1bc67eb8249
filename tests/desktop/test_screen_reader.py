"""The real window, through AT-SPI alone: no key, no pointer and no picture."""

import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from tests.desktop.screen import wait_for

pytestmark = pytest.mark.long

SYSTEM_PYTHON = "/usr/bin/python3"
SWITCH_ON = (
    "gdbus call --session -d org.a11y.Bus -o /org/a11y/bus -m org.freedesktop.DBus.Properties.Set"
    " org.a11y.Status {} '<true>' >&2"
)


class Listener:
    """It has a session bus of its own, with the accessibility bus that a desktop would start."""

    def __init__(self, screen, folder):
        self.environment = {"XDG_RUNTIME_DIR": str(folder), "GSETTINGS_BACKEND": "memory"}
        steps = [*map(SWITCH_ON.format, ("IsEnabled", "ScreenReaderEnabled"))]
        steps += ['echo "$DBUS_SESSION_BUS_ADDRESS"', f'exec {SYSTEM_PYTHON} "$0"']
        self._process = subprocess.Popen(
            [
                "dbus-run-session",
                "sh",
                "-c",
                ";".join(steps),
                Path(__file__).with_name("listener.py"),
            ],
            env=os.environ | self.environment | {"DISPLAY": screen.name},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        address = next(line for line in self._process.stdout if line.startswith("unix:"))
        self.environment["DBUS_SESSION_BUS_ADDRESS"], self._read = address.strip(), 0

    def ask(self, *request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        lines = (line for line in self._process.stdout if not line.startswith("SpiRegistry"))
        return json.loads(next(lines))

    def tree(self):
        return wait_for(lambda: self.ask("tree"), lambda: "there is no tree")

    def press(self, pattern):
        def pressed():
            name = next((name for _, name, _ in self.tree() if re.fullmatch(pattern, name)), None)
            return name and self.ask("press", name)

        wait_for(pressed, lambda: f"no {pattern!r} among {self.tree()}")

    def hear(self, pattern):
        """Wait for these words, after all that have been waited for before."""

        def speech():
            return " ".join(self.ask("heard"))[self._read :]

        found = wait_for(lambda: re.search(pattern, speech()), lambda: f"heard {speech()!r}")
        self._read += found.end()
        return found

    def close(self):
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.communicate()


@pytest.fixture
def listener(screen, tmp_path_factory):
    has_tools = all(map(shutil.which, ("dbus-run-session", "gdbus", SYSTEM_PYTHON)))
    if not has_tools or subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"]).returncode:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("needs dbus, at-spi2-core and python3-pyatspi")
    listener = Listener(screen, tmp_path_factory.mktemp("bus"))
    yield listener
    listener.close()


def test_a_round_a_lesson_and_a_rule_by_ear(program, screen, listener):
    _, window = program.open(screen, "--seed", "3", **listener.environment)
    window.focus()  # as a window manager would
    listener.press("Go to the table.*")
    wait_for(lambda: "Each play" in str(listener.tree()), lambda: "the trainer is not ready")
    listener.press("Deal")
    listener.hear(
        r"You have (seven and eight|eight and seven), fifteen\. The dealer shows a three\."
    )
    listener.hear(r"Hit, stand, double or surrender\?")
    wait_for(lambda: "only two cards of equal value" in str(listener.tree()), listener.tree)
    listener.press("Hit")
    listener.hear(r"You hit\. Stand is right\..* That play has not been made\.")
    assert "turns over" not in " ".join(listener.ask("heard"))
    listener.press("Hit anyway")
    listener.hear(r"You draw a jack, twenty-five, bust\. You lose \$5\..* You have \$995\.")

    listener.press("Learn")
    listener.press(r"2\. Play like the dealer.*")
    for page in range(1, 6):
        listener.hear(f"Page {page} of 5")
        listener.press("Next" if page < 5 else "Start.*|Practi.*")
    while "Lesson passed" not in (asked := listener.hear(r"You have [^?]*\?|Lesson passed")[0]):
        stands = re.search(r", (soft )?(seventeen|eighteen|nineteen|twenty)", asked)
        listener.press("Decline" if "Insurance" in asked else "Stand" if stands else "Hit")

    listener.press("Rules")
    three_to_two = float(listener.hear(r"house edge with basic strategy is (0\.\d+)%")[1])
    listener.press("Blackjack pays: 6:5.*")
    six_to_five = float(listener.hear(r"house edge with basic strategy is (1\.\d+)%")[1])
    assert six_to_five - three_to_two == pytest.approx(1.36, abs=0.02)

    listener.press("Chart")
    cell = "table cell", "Hard 16 against a 10: Surrender, or else hit", ""
    wait_for(lambda: [*cell] in listener.tree(), listener.tree)
    roles = {(role, name) for role, name, _ in listener.tree()}
    assert {
        ("table", "Pairs"),
        ("column header", "Dealer’s ace"),
        ("row header", "Hard 16"),
    } <= roles
