import numpy as np
import pytest

from blackjack_gui.ui.desktop.sound import SoundEffect, synthesise


@pytest.mark.parametrize("rate", [8_000, 48_000])
@pytest.mark.parametrize("effect", SoundEffect)
def test_effects_are_short_and_quiet_and_do_not_click(effect, rate):
    wave = synthesise(effect, rate)
    assert 0.05 < len(wave) / rate < 1.5
    assert 0.1 < np.abs(wave).max() < 1 / 3  # Three at once cannot clip.
    assert wave[0] == wave[-1] == 0
