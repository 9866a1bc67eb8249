"""Synthesises the table's sounds from seeded noise and decaying partials."""

from collections.abc import Iterable
from enum import Enum, auto

import numpy as np
from numpy.fft import irfft, rfft, rfftfreq
from numpy.random import default_rng


class SoundEffect(Enum):
    CARD = auto()
    FLIP = auto()
    CHIP = auto()
    CHIPS = auto()
    SWEEP = auto()
    SHUFFLE = auto()
    RIGHT = auto()
    WRONG = auto()
    WIN = auto()
    FANFARE = auto()


# Partials: frequency as a multiple of the pitch, and loudness.
_Timbre = tuple[tuple[float, float], ...]
_CLAY: _Timbre = ((1, 1), (1.47, 0.7), (2.09, 0.45), (2.9, 0.2))
_BELL: _Timbre = ((1, 1), (2, 0.25), (3, 0.07))
_WOOD: _Timbre = ((1, 1), (2, 0.3), (4, 0.08))

_G3, _B_FLAT3, _C5, _E5, _G5, _C6 = 196.0, 233.1, 523.3, 659.3, 784.0, 1046.5
_DECAYS = 6  # Time constants until a note is too faint to be worth keeping.
_RAMP = 0.002


class _Synthesiser:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._random = default_rng(21)

    def rustle(self, seconds: float, pitch: float, attack: float) -> np.ndarray:
        """Make noise about a pitch. It swells for the `attack` share of its length, then fades."""
        count = int(seconds * self._rate)
        size = 1 << count.bit_length()
        octaves = np.log2(np.maximum(rfftfreq(size, 1 / self._rate), 1) / pitch)
        spectrum = rfft(self._random.standard_normal(size)) * np.exp(-0.7 * octaves**2)
        noise = irfft(spectrum)[:count]
        envelope = np.interp(np.linspace(0, 1, count), (0, attack, 1), (0, 1, 0)) ** 2
        return np.asarray(noise / np.abs(noise).max() * envelope)

    def note(self, pitch: float, decay: float, timbre: _Timbre) -> np.ndarray:
        time = np.arange(int(_DECAYS * decay * self._rate), dtype=np.float32) / self._rate
        wave = np.zeros_like(time)
        for ratio, level in timbre:
            if pitch * ratio < self._rate / 2:
                fading = np.exp(-time * (ratio**0.5 / decay))
                wave += level * np.sin(2 * np.pi * pitch * ratio * time) * fading
        return np.asarray(wave * np.minimum(1, np.minimum(time, time[::-1]) / (decay / 25)))

    def clack(self) -> np.ndarray:
        ring = self.note(self._random.uniform(2100, 2700), 0.009, _CLAY)
        return self.mix([(0, 0.5 * ring), (0, self.rustle(0.02, 3000, 0.1))])

    def melody(self, pitches: Iterable[float], gap: float, decay: float) -> np.ndarray:
        return self.mix(
            (i * gap, self.note(pitch, decay, _BELL)) for i, pitch in enumerate(pitches)
        )

    def mix(self, sounds: Iterable[tuple[float, np.ndarray]]) -> np.ndarray:
        placed = [(int(seconds * self._rate), wave) for seconds, wave in sounds]
        total = np.zeros(max(start + len(wave) for start, wave in placed))
        for start, wave in placed:
            total[start : start + len(wave)] += wave
        return total

    def compose(self, effect: SoundEffect) -> tuple[np.ndarray, float]:
        """Return the effect's wave, and the peak that it should be played at."""
        match effect:
            case SoundEffect.CARD:
                landing = 0.35 * self.note(170, 0.012, _WOOD)
                return self.mix([(0, self.rustle(0.14, 2400, 0.4)), (0.09, landing)]), 0.24
            case SoundEffect.FLIP:
                lift = 0.4 * self.rustle(0.07, 3200, 0.7)
                return self.mix([(0, lift), (0.055, self.rustle(0.05, 1400, 0.08))]), 0.26
            case SoundEffect.CHIP:
                return self.mix([(0, self.clack()), (0.04, 0.4 * self.clack())]), 0.28
            case SoundEffect.CHIPS:
                times = (0, 0.05, 0.088, 0.145, 0.18, 0.205)
                return self.mix((time, (1 - 3 * time) * self.clack()) for time in times), 0.28
            case SoundEffect.SWEEP:
                return self.rustle(0.34, 1300, 0.4), 0.16
            case SoundEffect.SHUFFLE:
                riffle = [
                    (0.6 * at**0.85, (0.4 + 2 * at * (1 - at)) * self.rustle(0.022, 2300, 0.15))
                    for at in np.linspace(0, 1, 30)
                ]
                return self.mix([*riffle, (0.62, 0.7 * self.rustle(0.28, 1600, 0.3))]), 0.22
            case SoundEffect.RIGHT:
                return self.melody((_G5, _C6), 0.07, 0.06), 0.14
            case SoundEffect.WRONG:
                first, second = self.note(_B_FLAT3, 0.06, _WOOD), self.note(_G3, 0.09, _WOOD)
                return self.mix([(0, first), (0.12, second)]), 0.24
            case SoundEffect.WIN:
                return self.melody((_C5, _E5, _G5), 0.08, 0.11), 0.18
            case SoundEffect.FANFARE:
                run = self.melody((_C5, _E5, _G5), 0.09, 0.1)
                return self.mix([(0, run), (0.3, self.melody((_C6, _G5, _E5), 0.015, 0.18))]), 0.24


def synthesise(effect: SoundEffect, rate: int) -> np.ndarray:
    """Return one channel, well within ±1, that starts and ends in silence."""
    wave, peak = _Synthesiser(rate).compose(effect)
    time = np.arange(len(wave)) / rate
    wave *= np.minimum(1, np.minimum(time, time[::-1]) / _RAMP)
    return np.asarray(wave * (peak / np.abs(wave).max()))
