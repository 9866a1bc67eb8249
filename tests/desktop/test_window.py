"""The real window, from the outside."""

import json
import signal
from contextlib import suppress

import psutil
import pytest

from tests.desktop.screen import wait_for

pytestmark = pytest.mark.long

DIALOG = (0.15, 0.15, 0.85, 0.65)
CARDS = (0.25, 0.07, 0.5, 0.69)
BUTTONS = (0, 0.9, 0.74, 1)
TRAINER = (0.745, 0.07, 1, 0.45)
SITTING = (0.745, 0.72, 1, 1)
FIRST_RULES = (0, 0.07, 0.56, 0.29)
EDGE = (0.6, 0.115, 1, 0.4)

RIGHT_PLAY = r"Stand is right"


def deal_fifteen_against_a_three(program, screen):
    process, window = program.open(screen, "--seed", "3")
    window.read("Welcome to Blackjack Trainer", DIALOG)
    window.press("space")
    window.read("Each play", TRAINER)  # once the strategy is ready, and can stop a mistake
    window.press("space")
    wait_for_turn(window)
    return process, window


def wait_for_turn(window):
    """While cards move, the buttons are dim, and a key would only hurry the cards."""
    window.read("Stand", BUTTONS)
    wait_for(
        lambda: window.picture(BUTTONS).convert("L").getextrema()[1] > 200,
        lambda: "the buttons stay dim",
    )


def simulated_edge(window, whole_percent):
    """What the cut card adds is shown only once rounds have been simulated."""
    pattern = rf"(?=.*dealt, adds \W?0\.\d{{3}}%).*?({whole_percent}\.\d{{3}})%"
    return float(window.read(pattern, EDGE)[1])


def still_running(processes):
    running = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                running.append(process)
    return running


def test_a_round_is_graded_and_a_rule_is_priced(program, screen):
    _, window = deal_fifteen_against_a_three(program, screen)
    window.press("h")
    window.read(RIGHT_PLAY, TRAINER)
    cost = float(window.read(r"cost \$(\d\.\d\d)", TRAINER)[1])
    values = json.loads(program.run("hand", "7,8", "--up", "3", "--json").stdout)["ev"]
    assert cost == pytest.approx(5 * (values["stand"] - values["hit"]), abs=0.01)

    window.press("h")  # insists, and draws a jack
    window.read(r"Result \W*\$5\.00", SITTING)
    stats = json.loads(program.run("stats", "--json").stdout)
    expected = {"bankroll": 995, "net": -5, "rounds": 1, "decisions": 1, "correct": 0}
    assert {key: stats[key] for key in expected} == expected

    window.press("ctrl+4")
    window.click("details", EDGE)
    three_to_two = simulated_edge(window, whole_percent=0)
    assert three_to_two == pytest.approx(0.555, abs=0.06)
    window.click("6:5", FIRST_RULES)
    assert simulated_edge(window, whole_percent=1) - three_to_two == pytest.approx(1.36, abs=0.08)


def test_a_killed_window_leaves_no_process_and_keeps_the_hand(program, screen):
    process, window = deal_fifteen_against_a_three(program, screen)
    window.press("t")
    window.read(RIGHT_PLAY, TRAINER)
    cards = window.picture(CARDS)
    children = psutil.Process(process.pid).children(recursive=True)
    assert children

    process.kill()
    process.wait()
    wait_for(lambda: not still_running(children), lambda: f"left: {still_running(children)}")
    wait_for(lambda: not screen.windows(), lambda: "the window stayed")

    _, window = program.open(screen, "--seed", "4")
    window.read(RIGHT_PLAY, TRAINER)  # the hint is kept too
    wait_for(lambda: window.picture(CARDS) == cards, lambda: "other cards are on the table")


@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM"])
def test_closing_the_terminal_closes_the_history_cleanly(program, screen, home, ending):
    # Tests that run under nohup would pass on its deafness to SIGHUP, which the program respects.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    process, window = program.open(screen)
    signal.signal(signal.SIGHUP, inherited)
    window.read("Welcome", DIALOG)
    assert list(home.rglob("history.sqlite3-wal"))
    process.send_signal(getattr(signal, ending))
    assert process.wait(20) == 0 and not list(home.rglob("history.sqlite3-wal"))


def test_a_second_copy_says_that_it_is_already_open(program, screen):
    first, window = program.open(screen)
    window.read("Welcome", DIALOG)
    _, second = program.open(screen)
    second.read("already open", DIALOG)
    assert first.poll() is None


def test_with_no_display_it_points_to_the_commands(program):
    result = program.run()
    assert result.returncode == 2
    assert "no display" in result.stderr
    assert "blackjack-trainer --help" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_window_keeps_its_least_size_and_quits_cleanly(program, screen):
    process, window = program.open(screen)
    window.read("Welcome", DIALOG)
    assert window.size != (1024, 640)
    window.resize(600, 400)
    wait_for(lambda: window.size == (1024, 640), lambda: f"its size is {window.size}")
    window.press("ctrl+q")
    wait_for(lambda: process.poll() is not None, lambda: "it did not quit")
    assert process.returncode == 0


def test_a_russian_keyboard_and_the_clipboard_at_125_percent(program, screen):
    screen.tell("xrdb", "-nocpp", "-merge", text="Xft.dpi: 120\n")
    screen.tell("setxkbmap", "ru")
    screen.tell("xclip", "-selection", "clipboard", text="99\n")
    process, window = program.open(screen)
    window.read("Welcome", DIALOG)
    window.resize(600, 400)
    wait_for(lambda: window.size == (1280, 800), lambda: f"its size is {window.size}")
    one, nine, v, q = 10, 18, 55, 24  # X11's numbers for these keys' places
    for key in ("space", f"ctrl+{one}", str(nine)):
        window.press(key)
    window.read("Your bet", DIALOG)
    window.press(f"ctrl+{v}")
    window.press("space")
    window.read("maximum is", DIALOG)
    window.press(f"ctrl+{q}")
    wait_for(lambda: process.poll() is not None, lambda: "it did not quit")
