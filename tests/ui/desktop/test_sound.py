import numpy as np
import pytest

from blackjack_gui.ui.desktop.sound import SoundEffect, encode, synthesise


@pytest.mark.parametrize("rate", [8_000, 48_000])
@pytest.mark.parametrize("effect", SoundEffect)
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
