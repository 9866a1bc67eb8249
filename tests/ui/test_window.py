import threading

import pygame
import pytest

from blackjack_gui.ui.window import Loop
from tests.player import Player


@pytest.fixture
def loop(home):
    player = Player(home)
    player.deal("T 9 7 K")
    window = pygame.Window(size=(1024, 640))
    yield Loop(window, player.app, threading.Event()), player
    window.destroy()


def test_an_unexpected_error_is_logged_and_the_game_goes_on(loop, home, monkeypatch):
    loop, player = loop
    monkeypatch.setattr(player.app.chart, "lay_out", lambda *_: 1 / 0)
    opened = player.app.open
    monkeypatch.setattr(player.app, "open", lambda dialog: (opened(dialog), player.app.quit()))
    player.app.go("Chart")
    player.app.dirty = True
    loop.run()
    (log,) = home.glob("*.log")
    assert "ZeroDivisionError" in log.read_text()
    assert str(log) in player.app.dialogs[-1].text
    player.press("space")
    player.wait()
    player.press("s")
    assert "17 · Lose −$5" in player.text


def test_an_error_that_will_not_go_away_ends_the_program(loop, monkeypatch):
    loop, player = loop
    monkeypatch.setattr(player.app, "advance", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        loop.run()
