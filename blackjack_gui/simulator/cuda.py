"""Run the kernel on a graphics card, a stream to a thread. Importing needs the `cuda` extra."""

import warnings
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from math import ceil
from typing import Any, TypeVar

import numpy as np

from .. import jit
from ..strategy.hands import Floats
from . import kernels as k
from .logs import Logging
from .tables import Tables, sums_size

cuda = jit.cuda()
_play = jit.for_cuda(k.play)
_log_rounds = jit.for_cuda(k.log_rounds)
_Read = TypeVar("_Read")
_BLOCK = 64  # threads
_MOST_BYTES = 1 << 29  # of the streams of one launch
warnings.filterwarnings("ignore", ".*Grid size")  # numba's, that a small launch leaves a card idle


@jit.cuda_kernel
def play_streams(games: Any, moves: Any, shoes: Any, schedules: Any, first: int, sums: Any) -> None:
    thread = cuda.grid(1)
    if thread < len(sums):
        stream = first + thread
        _play(games[0], moves, shoes[thread], schedules[0], stream, stream + 1, sums[thread])


@jit.cuda_kernel
def log_streams(
    games: Any, moves: Any, shoes: Any, key: Any, first: int, cut: int, logs: Any
) -> None:
    thread = cuda.grid(1)
    if thread < len(logs):
        stream = first + thread
        _log_rounds(games, moves, shoes[thread], key, stream, cut, logs[thread])


def launch(kernel: Any, threads: int, block: int, *arguments: Any) -> None:
    kernel[ceil(threads / block), block](*arguments)


class CudaDevice:
    def play(
        self, tables: Tables, schedule: k.Schedule, chunks: Iterable[range]
    ) -> Generator[Floats, None, None]:
        """Yield each chunk's sums. Launches start small, so that a short run wastes little."""
        games, schedules = _to_device(tables.game, k.GAME), _to_device(schedule, k.SCHEDULE)
        moves, size = _to_device(tables.moves, k.MOVE), sums_size(schedule)
        most_streams = _MOST_BYTES // (k.SHOE.itemsize + 8 * size)
        waiting, taking = iter(chunks), 1
        while batch := list(islice(waiting, taking)):
            first, streams = batch[0].start, batch[-1].stop - batch[0].start
            shoes, sums = (
                cuda.device_array(streams, k.SHOE),
                cuda.to_device(np.zeros((streams, size))),
            )
            launch(play_streams, streams, _BLOCK, games, moves, shoes, schedules, first, sums)
            by_stream = sums.copy_to_host()
            for chunk in batch:
                yield by_stream[chunk.start - first : chunk.stop - first].sum(axis=0)
            taking = max(1, min(4 * taking, most_streams // len(batch[0])))

    def log(
        self, logging: Logging, chunks: Iterable[range], read: Callable[[k.Log], _Read]
    ) -> Generator[_Read, None, None]:
        pages, key, cut, _ = logging
        games, moves = map(cuda.to_device, pages)
        most_streams = _MOST_BYTES // 4 // (k.SHOE.itemsize + k.ROUND.itemsize * logging.room)
        waiting, taking = iter(chunks), 1
        while batch := list(islice(waiting, taking)):
            first, streams = batch[0].start, batch[-1].stop - batch[0].start
            shoes = cuda.device_array(streams, k.SHOE)
            logs = cuda.device_array((streams, logging.room), k.ROUND)
            launch(log_streams, streams, _BLOCK, games, moves, shoes, key, first, cut, logs)
            by_stream = logs.copy_to_host()
            for chunk in batch:
                yield read(by_stream[chunk.start - first : chunk.stop - first])
            taking = max(1, min(4 * taking, most_streams // len(batch[0])))


def _to_device(records: Any, dtype: np.dtype[Any]) -> Any:
    return cuda.to_device(np.frombuffer(bytearray(records.tobytes()), dtype))
