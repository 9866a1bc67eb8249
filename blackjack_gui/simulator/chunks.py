"""Run chunks of work on threads but take them in order, so that threads never change a result."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

_Chunk = TypeVar("_Chunk")
_Done = TypeVar("_Done")


def in_order(
    work: Callable[[_Chunk], _Done], chunks: Iterable[_Chunk], threads: int | None
) -> Generator[_Done, None, None]:
    """Map `work` on a thread pool that runs only a little ahead. Closing cancels the rest."""
    threads = threads or cores()
    if threads == 1:
        yield from map(work, chunks)
        return
    waiting = iter(chunks)
    pool = ThreadPoolExecutor(threads)
    try:
        running: deque[Future[_Done]] = deque(
            pool.submit(work, n) for n in islice(waiting, 2 * threads)
        )
        while running:
            done = running.popleft().result()
            running.extend(pool.submit(work, n) for n in islice(waiting, 1))
            yield done
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
