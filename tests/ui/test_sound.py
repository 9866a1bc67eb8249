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
def test_an_effect_lasts_as_long_on_any_mixer(closed_mixer, opened):
    pygame.mixer.init(*opened, allowedchanges=0)
    Speaker().play(Effect.FANFARE, 0.5)
    playing = pygame.mixer.Channel(0).get_sound()
    seconds = len(synthesise(Effect.FANFARE, 8_000)) / 8_000
    assert playing.get_length() == pytest.approx(seconds, abs=0.01)
    assert playing.get_volume() == 0.5


def test_no_volume_plays_nothing(closed_mixer):
    Speaker().play(Effect.FANFARE, 0)
    assert not pygame.mixer.get_busy()


def test_no_audio_device_means_silence(closed_mixer, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    Speaker().play(Effect.CARD, 1)
    assert pygame.mixer.get_init() is None
