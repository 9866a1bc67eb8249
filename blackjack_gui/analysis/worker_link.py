"""Start a worker process, with threads that keep its pipes from ever blocking the window."""

import contextlib
import multiprocessing
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import Any

from .jobs import Job
from .worker import WorkerReply, serve


class Link:
    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` is called, on another thread, when there is something to `receive`."""
        context = multiprocessing.get_context("spawn")
        their_requests, self._requests = context.Pipe(duplex=False)
        self._replies, their_replies = context.Pipe(duplex=False)
        self._process = context.Process(
            target=serve, args=(their_requests, their_replies), daemon=True
        )
        with _deaf_to_ctrl_c():
            self._process.start()
        their_requests.close()
        their_replies.close()
        self._outbox: SimpleQueue[tuple[Job[Any], ...] | None] = SimpleQueue()
        self._inbox: SimpleQueue[WorkerReply] = SimpleQueue()
        self._wake = wake
        self.alive = True
        for pump in (self._write, self._read):
            threading.Thread(target=pump, daemon=True).start()

    @property
    def pid(self) -> int | None:
        return self._process.pid

    def send(self, jobs: tuple[Job[Any], ...]) -> None:
        self._outbox.put(jobs)

    def receive(self) -> list[WorkerReply]:
        return [self._inbox.get() for _ in range(self._inbox.qsize())]

    def close(self) -> None:
        self._wake = lambda: None
        self._outbox.put(None)
        self._process.kill()
        self._process.join(timeout=2)

    def _write(self) -> None:
        with contextlib.suppress(OSError), self._requests:
            while (jobs := self._outbox.get()) is not None:
                self._requests.send(jobs)

    def _read(self) -> None:
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), self._replies:
            while True:
                self._inbox.put(self._replies.recv())
                self._wake()
        self.alive = False
        self._wake()


@contextlib.contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process that starts meanwhile ignores it too, even while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
