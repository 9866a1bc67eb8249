import time
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from blackjack_gui.ui.sound import Effect, Speaker, encode, synthesise


@pytest.fixture
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def room(closed_mixer):
    room = SimpleNamespace(muted=False, time=0.0)
    with closing(Speaker(lambda: room.muted, lambda: room.time)) as room.speaker:
        yield room


def wait_for(look):
    deadline = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def playing():
    return pygame.mixer.get_init() and pygame.mixer.Channel(0).get_sound()


@pytest.mark.parametrize("rate", [8_000, 48_000])
@pytest.mark.parametrize("effect", Effect)
def test_effects_are_short_and_quiet_and_do_not_click(effect, rate):
    wave = synthesise(effect, rate)
    assert 0.05 < len(wave) / rate < 1.5
    assert 0.1 < np.abs(wave).max() < 1 / 3  # Three at once cannot clip.
    assert wave[0] == wave[-1] == 0


@pytest.mark.parametrize(
    ("size", "kind", "expected"),
    [(8, "u1", [128, 255, 1]), (-16, "i2", [0, 32767, -32767]), (-32, "f4", [0, 1, -1])],
)
def test_samples_take_the_format_of_the_mixer(size, kind, expected):
    samples = np.frombuffer(encode(np.array([0.0, 1.0, -1.0]), size, 2), kind)
    assert samples[::2].tolist() == samples[1::2].tolist() == expected


@pytest.mark.parametrize("opened", [(22_050, 8, 1), (44_100, -16, 2), (48_000, 32, 6)])
def test_an_effect_lasts_as_long_on_any_mixer(room, opened):
    pygame.mixer.init(*opened, allowedchanges=0)
    room.speaker.play(Effect.FANFARE, 0.5)
    sound = wait_for(playing)
    seconds = len(synthesise(Effect.FANFARE, 8_000)) / 8_000
    assert sound.get_length() == pytest.approx(seconds, abs=0.01)
    assert sound.get_volume() == 0.5


@pytest.mark.parametrize("change", [{"muted": True}, {"time": 31.0}])
def test_the_device_is_open_only_until_it_is_muted_or_idle(room, change):
    assert not pygame.mixer.get_init()
    room.speaker.play(Effect.FANFARE, 1)
    wait_for(playing)
    vars(room).update(change)
    wait_for(lambda: not pygame.mixer.get_init())
    room.muted = False
    room.speaker.play(Effect.FANFARE, 1)
    wait_for(playing)


def test_no_volume_opens_nothing(room, monkeypatch):
    tries = []
    monkeypatch.setattr(pygame.mixer, "init", lambda **_: tries.append(1))
    room.speaker.play(Effect.FANFARE, 0)
    room.speaker.close()
    assert not tries


def test_no_audio_device_means_silence_and_one_try(room, monkeypatch):
    tries, init = [], pygame.mixer.init
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    monkeypatch.setattr(pygame.mixer, "init", lambda **how: (tries.append(1), init(**how)))
    for effect in Effect:
        room.speaker.play(effect, 1)
    room.speaker.close()
    assert len(tries) == 1
