import subprocess
import sys

import pygame
import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.ui.desktop.alert import alert_on_failure
from blackjack_gui.ui.window import run_window


@pytest.fixture
def shown(monkeypatch):
    """By a built program whose standard error is no terminal."""
    shown = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: False)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, kind: shown.append(text))
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests keep fonts
    return shown


def refuse(*_, **__):
    raise pygame.error("refused")


def test_a_failure_before_the_window_exists_is_shown(shown, home, monkeypatch):
    monkeypatch.setattr(pygame, "Window", refuse)
    with pytest.raises(pygame.error):
        run_window(None, None, None)
    (log,) = home.glob("*.log")
    assert len(shown) == 1 and str(log) in shown[0]


def test_a_box_that_cannot_open_does_not_hide_the_failure(shown, monkeypatch):
    monkeypatch.setattr(pygame.display, "message_box", refuse)
    with pytest.raises(InputError, match="no display"), alert_on_failure():
        raise InputError("there is no display")


def test_a_mac_is_asked_to_show_it_with_the_text_as_an_argument(shown, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", lambda command, check: shown.append(command))
    with pytest.raises(InputError), alert_on_failure():
        raise InputError('"quoted" & \\')
    ((program, _, script, _, message),) = shown
    assert program == "/usr/bin/osascript" and "quoted" not in script
    assert message == 'Error: "quoted" & \\'


def test_a_terminal_gets_no_box(shown, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with pytest.raises(InputError), alert_on_failure():
        raise InputError("there is no display")
    assert not shown
