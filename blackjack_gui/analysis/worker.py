"""The worker process is sent the wanted jobs, and works on the most urgent."""

import contextlib
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Generator
from logging.handlers import BufferingHandler
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from .. import OBJECTS_BETWEEN_COLLECTIONS
from ..free_memory import keep_one_heap, release_free_memory
from .jobs import Job, worker_memo

_IDLE_SECONDS = 0.5  # after which memory is tidied, since that takes a moment


class WorkerReply(NamedTuple):
    job: Job[Any]
    answer: Any = None  # None: nothing new
    done: bool = False
    failure: str | None = None  # a traceback
    warnings: tuple[str, ...] = ()  # for the player


def serve(requests: Connection, replies: Connection) -> None:
    keep_one_heap()
    _tie_to_window()
    logged = BufferingHandler(sys.maxsize)
    logging.getLogger().addHandler(logged)
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    running: dict[Job[Any], Generator[Any, None, None] | None] = {}  # None once finished
    frozen = False
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            while requests.poll() or not any(running.values()):
                if frozen and not requests.poll(_IDLE_SECONDS):
                    _tidy()
                # A job that drops out of the list is closed, which cancels its threads.
                running = {
                    job: running[job] if job in running else job.run() for job in requests.recv()
                }
            job, steps = next((job, steps) for job, steps in running.items() if steps)
            reply = _step(job, steps)
            if reply.done:
                running[job] = None
            replies.send(reply._replace(warnings=tuple(r.getMessage() for r in logged.buffer)))
            logged.flush()
            if not frozen:  # or a full collection walks all that the first job imported
                gc.collect()
                gc.freeze()
                gc.set_threshold(*usual)
                frozen = True


def _tidy() -> None:
    if worker_memo.cache_info().currsize:
        worker_memo().forget_shoes()
    gc.collect()
    release_free_memory()


def _step(job: Job[Any], steps: Generator[Any, None, None]) -> WorkerReply:
    try:
        return WorkerReply(job, next(steps))
    except StopIteration:
        return WorkerReply(job, done=True)
    except Exception:  # noqa: BLE001 - the window reports it, and other jobs go on
        return WorkerReply(job, done=True, failure=traceback.format_exc())


def _tie_to_window() -> None:
    """Leave Ctrl+C to the window, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
