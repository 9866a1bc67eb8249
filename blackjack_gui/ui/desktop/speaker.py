"""Plays effects, or nothing when there is no audio device.

An open device keeps a laptop awake, so it is open only from an effect until things fall quiet.
That takes a process of its own: pygame stops every thread for as long as a device takes to open.
"""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import perf_counter

import pygame

from .sound import SoundEffect, encode, synthesise

_CHANNELS = 16
_IDLE_SECONDS = 30.0  # longer than most pauses between hands, since opening a device can click


class Speaker:
    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None

    def switch(self, *, on: bool) -> None:
        if not on:
            self.close()
        elif not self._running:
            context = multiprocessing.get_context("spawn")
            theirs, ours = context.Pipe(duplex=False)
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            with theirs, suppress(OSError):  # the game goes on without sound
                process.start()
            self._running = process, ours

    def play(self, effect: SoundEffect, volume: float) -> None:
        if self._running:
            with suppress(OSError):
                self._running[1].send((effect.value, volume))

    def close(self) -> None:
        if self._running:
            (process, requests), self._running = self._running, None
            requests.close()
            if process.is_alive():
                process.kill()


class AudioDevice:
    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self._clock, self._next_try = clock, clock()

    def serve(self, requests: Connection) -> None:
        """Play requests until the other end is closed, as it is when the window's process ends."""
        with suppress(EOFError, OSError):
            while True:
                if not requests.poll(_IDLE_SECONDS):
                    pygame.mixer.quit()
                effect, volume = requests.recv()
                self.play(SoundEffect(effect), volume)

    def play(self, effect: SoundEffect, volume: float) -> None:
        if not pygame.mixer.get_init() and self._clock() >= self._next_try:
            self._open()
        if opened := pygame.mixer.get_init():
            sound = pygame.mixer.Sound(buffer=_samples(effect, *opened))
            sound.set_volume(min(volume, 1))
            sound.play()

    def _open(self) -> None:
        try:
            # Forbidding a change of format rules out 32-bit integers, which pygame cannot tell
            # from floats; SDL converts if the device wants them.
            pygame.mixer.init(
                allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
                | pygame.AUDIO_ALLOW_CHANNELS_CHANGE
            )
            pygame.mixer.set_num_channels(_CHANNELS)
        except pygame.error:  # headphones may be plugged in later
            self._next_try = self._clock() + _IDLE_SECONDS


def _serve(requests: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's
    AudioDevice().serve(requests)


@cache
def _samples(effect: SoundEffect, rate: int, size: int, channels: int) -> bytes:
    return encode(synthesise(effect, rate), size, channels)
