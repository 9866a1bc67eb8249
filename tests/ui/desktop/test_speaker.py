import multiprocessing
import time
from contextlib import closing
from types import SimpleNamespace

import pygame
import pytest

from blackjack_gui.ui.desktop.audio_device import AudioDevice
from blackjack_gui.ui.desktop.sound import SoundEffect, synthesise
from blackjack_gui.ui.desktop.speaker import Speaker, samples_of


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_an_effect_lasts_as_long_as_it_was_made():
    AudioDevice().play(samples_of(SoundEffect.FANFARE), 0.5)
    playing = pygame.mixer.Channel(0).get_sound()
    seconds = len(synthesise(SoundEffect.FANFARE, 8_000)) / 8_000
    assert playing.get_length() == pytest.approx(seconds, abs=0.01)
    assert playing.get_volume() == 0.5


def test_the_device_is_open_only_from_an_effect_until_it_is_idle():
    in_time, was_open = [True, True, False, True], []

    def receive():
        was_open.append(bool(pygame.mixer.get_init()))
        if not in_time:
            raise EOFError
        return bytes(100), 1

    AudioDevice().serve(SimpleNamespace(poll=lambda _: in_time.pop(0), recv=receive))
    assert was_open == [False, True, False, True]


def test_no_device_means_silence_until_one_is_plugged_in(monkeypatch):
    now = [0]
    device = AudioDevice(lambda: now[0])
    for driver, now[0], opens in (("absent", 0, False), ("dummy", 1, False), ("dummy", 31, True)):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        device.play(bytes(100), 1)
        assert bool(pygame.mixer.get_init()) == opens


def test_sound_comes_from_another_process_which_ends_when_muted(monkeypatch, tmp_path):
    recording, others = tmp_path / "sound.raw", set(multiprocessing.active_children())
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    with closing(Speaker()) as speaker:
        speaker.switch(on=True)
        speaker.play(SoundEffect.CHIP, 1)
        (process,) = set(multiprocessing.active_children()) - others
        deadline = time.monotonic() + 120
        while not (recording.exists() and any(recording.read_bytes())):
            assert time.monotonic() < deadline and process.is_alive()
            time.sleep(0.02)
        assert not pygame.mixer.get_init()
        speaker.switch(on=False)
        process.join(120)
        assert not process.is_alive()
        speaker.play(SoundEffect.CHIP, 1)
