"""Plays the samples that it is sent, or nothing when there is no audio device.

An open device keeps a laptop awake, so it is open only from an effect until things fall quiet.
"""

import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from time import perf_counter

import pygame

RATE = 48_000  # signed 16-bit samples a second, of one channel; SDL converts them for the device
_AT_ONCE = 16
_IDLE_SECONDS = 30.0  # longer than most pauses between hands, since opening a device can click


class AudioDevice:
    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self._clock, self._next_try = clock, clock()

    def serve(self, requests: Connection) -> None:
        """Play requests until the other end is closed, as it is when the window's process ends."""
        with suppress(EOFError, OSError):
            while True:
                if not requests.poll(_IDLE_SECONDS):
                    pygame.mixer.quit()
                self.play(*requests.recv())

    def play(self, samples: bytes, volume: float) -> None:
        if not pygame.mixer.get_init() and self._clock() >= self._next_try:
            self._open()
        if pygame.mixer.get_init():
            sound = pygame.mixer.Sound(buffer=samples)
            sound.set_volume(min(volume, 1))
            sound.play()

    def _open(self) -> None:
        try:
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
            pygame.mixer.set_num_channels(_AT_ONCE)
        except pygame.error:  # headphones may be plugged in later
            self._next_try = self._clock() + _IDLE_SECONDS


def serve(requests: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's
    AudioDevice().serve(requests)
