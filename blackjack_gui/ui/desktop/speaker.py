"""Sends effects to a process that plays them.

It takes a process of its own, because pygame stops every thread for as long as a device takes to
open. The effects are made here, so that the other process needs no numpy.
"""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from .audio_device import RATE, serve
from .sound import SoundEffect, synthesise

_LOUDEST = 2**15 - 1


class Speaker:
    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._sender = ThreadPoolExecutor(1)  # since a full pipe would hold up a frame

    def switch(self, *, on: bool) -> None:
        if not on:
            self.close()
        elif not self._running:
            context = multiprocessing.get_context("spawn")
            theirs, ours = context.Pipe(duplex=False)
            process = context.Process(target=serve, args=(theirs,), daemon=True)
            with theirs, suppress(OSError):  # the game goes on without sound
                process.start()
            self._running = process, ours

    def play(self, effect: SoundEffect, volume: float) -> None:
        if self._running:
            self._sender.submit(_send, self._running[1], effect, volume)

    def close(self) -> None:
        if self._running:
            (process, requests), self._running = self._running, None
            if process.is_alive():
                process.kill()
            self._sender.submit(requests.close)


def _send(requests: Connection, effect: SoundEffect, volume: float) -> None:
    with suppress(OSError):
        requests.send((samples_of(effect), volume))


@cache
def samples_of(effect: SoundEffect) -> bytes:
    return bytes((synthesise(effect, RATE) * _LOUDEST).round().astype("i2"))
