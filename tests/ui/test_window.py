import threading
import time
from types import SimpleNamespace

import pygame
import pytest

from blackjack_gui.presenters.window import Screen
from blackjack_gui.ui.desktop import keyboard
from blackjack_gui.ui.desktop.display import Display
from blackjack_gui.ui.window import Loop
from tests.player import Player
from tests.playing import change_settings


@pytest.fixture
def speaker():
    switched = []
    return SimpleNamespace(switch=lambda on: switched.append(on), switched=switched)


@pytest.fixture
def loop(home, speaker):
    player = Player(home)
    player.deal("T 9 7 K")
    window = pygame.Window(size=(1024, 640))
    yield Loop(window, Display((1920, 1080)), player.app, speaker, threading.Event()), player
    window.destroy()


def run(loop, player, monkeypatch, *frames):
    """Each frame is a list of the events that arrive in it."""
    waiting = iter([*frames, [pygame.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(waiting))
    player.app.running = True
    loop.run()


def down(key, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=0)


def test_text_input_is_on_only_while_a_field_has_the_focus(loop, monkeypatch):
    loop, player = loop
    player.press("s")
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    run(loop, player, monkeypatch, [], [down(pygame.K_2), down(pygame.K_5)])
    assert player.app.field.text == "25"  # the 5 came before text input was on
    page = player.app.lay_out()
    assert calls == ["on", pygame.Rect([round(side * page.scale) for side in page.caret])]
    run(loop, player, monkeypatch, [down(pygame.K_TAB), pygame.Event(pygame.KEYUP)])
    assert calls[2:] == ["off"]


@pytest.mark.parametrize(
    ("on_a_mac", "stroke", "full"),
    [
        (False, down(pygame.K_F11), True),
        (False, down(pygame.K_f, pygame.KMOD_LGUI), False),
        (True, down(pygame.K_F11), True),
        (True, down(pygame.K_f, pygame.KMOD_LGUI), True),
        (True, down(pygame.K_f, pygame.KMOD_LGUI | pygame.KMOD_LCTRL), False),  # the menu's own
    ],
)
def test_the_keys_for_full_screen(loop, monkeypatch, on_a_mac, stroke, full):
    toggles = []
    monkeypatch.setattr(keyboard, "MAC", on_a_mac)
    monkeypatch.setattr(loop[0], "_toggle_full_screen", lambda: toggles.append(stroke))
    run(*loop, monkeypatch, [stroke])
    assert bool(toggles) == full


def test_every_frame_moves_on_though_the_monotonic_clock_is_coarse(loop, monkeypatch):
    loop, player = loop
    steps = []
    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    monkeypatch.setattr(player.app, "advance", steps.append)
    run(loop, player, monkeypatch, [], [])
    assert len(steps) == 3 and min(steps[1:]) > 0


def test_of_many_moves_in_a_frame_only_the_last_before_each_click_is_handled(loop, monkeypatch):
    loop, player = loop
    handled = []
    monkeypatch.setattr(player.app.input, "click", lambda *_: handled.append("click"))
    monkeypatch.setattr(
        player.app.input, "drag", lambda _: handled.append(player.app.input.pointer)
    )
    player.app.input.dragging = "something"
    moves = [pygame.Event(pygame.MOUSEMOTION, pos=(x, 0)) for x in (9, 5, 0)]
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=pygame.BUTTON_LEFT)
    run(loop, player, monkeypatch, [*moves, click, *moves])
    assert handled == [(0, 0), "click", (0, 0)]


def test_a_still_window_dozes_but_wakes_at_once_for_the_worker_or_a_key(loop, monkeypatch):
    loop, player = loop
    start, frame, advanced = time.perf_counter(), 0, []

    def events():
        nonlocal frame
        frame += 1
        if frame == 402:
            loop._woken.set()
        return {405: [down(pygame.K_m)], 410: [pygame.Event(pygame.QUIT)]}.get(frame, [])

    monkeypatch.setattr(pygame.event, "get", events)
    monkeypatch.setattr(time, "perf_counter", lambda: start + frame / 32)
    monkeypatch.setattr(loop._woken, "wait", lambda _: None)
    monkeypatch.setattr(player.app, "advance", lambda _: advanced.append(frame))
    loop.run()
    assert advanced[:150] == list(range(1, 151))
    assert 10 <= sum(200 <= number < 392 for number in advanced) <= 12  # in six seconds
    assert {402, *range(405, 411)} <= set(advanced) and 403 not in advanced


def test_the_speaker_is_off_while_muted_or_at_no_volume(loop, speaker, monkeypatch):
    run(*loop, monkeypatch, [down(pygame.K_m)], [down(pygame.K_m)])
    change_settings(loop[1].game, volume=0)
    run(*loop, monkeypatch)
    assert speaker.switched == [False, True, True, False]


def test_an_unexpected_error_is_logged_and_the_game_goes_on(loop, home, monkeypatch):
    loop, player = loop
    monkeypatch.setattr(player.app.scenes[Screen.CHART], "lay_out", lambda *_: 1 / 0)
    opened = player.app.open
    monkeypatch.setattr(player.app, "open", lambda dialog: (opened(dialog), player.app.quit()))
    player.app.go(Screen.CHART)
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
