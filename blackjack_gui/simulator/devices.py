"""Run the kernel on a CPU or GPU. Work comes in chunks of seeded streams, the same on either."""

from collections.abc import Callable, Generator, Iterable
from importlib.util import find_spec
from typing import Protocol, TypeAlias, TypeVar

import numpy as np

from .. import jit
from ..engine.errors import InputError
from ..strategy.hands import Floats
from . import kernels as k
from .chunks import in_order
from .logs import Logging
from .tables import Tables, new_record, sums_size

Parts: TypeAlias = Generator[Floats, None, None]
_Read = TypeVar("_Read")
_CHECKED_STREAMS, _CHECKED_ROUNDS = range(2), 2000


class Device(Protocol):
    def play(self, tables: Tables, schedule: k.Schedule, chunks: Iterable[range]) -> Parts:
        """Yield the sums of each chunk of streams, in order."""

    def log(
        self, logging: Logging, chunks: Iterable[range], read: Callable[[k.Log], _Read]
    ) -> Generator[_Read, None, None]:
        """Yield `read` of each chunk's logs, in order. Each stream has a row of rounds."""


class Processor:
    def __init__(self, threads: int | None = None) -> None:
        self._threads = threads

    def play(self, tables: Tables, schedule: k.Schedule, chunks: Iterable[range]) -> Parts:
        def play_chunk(streams: range) -> Floats:
            sums = np.zeros(sums_size(schedule))
            k.play(*tables, new_record(k.SHOE), schedule, streams.start, streams.stop, sums)
            return sums

        return in_order(play_chunk, chunks, self._threads)

    def log(
        self, logging: Logging, chunks: Iterable[range], read: Callable[[k.Log], _Read]
    ) -> Generator[_Read, None, None]:
        pages, key, cut, _ = logging

        def log_chunk(streams: range) -> _Read:
            logs, shoe = np.empty((len(streams), logging.room), k.ROUND), new_record(k.SHOE)
            for stream, log in zip(streams, logs, strict=True):
                k.log_rounds(*pages, shoe, key, stream, cut, log)
            return read(logs)

        return in_order(log_chunk, chunks, self._threads)


def open_cuda_device() -> Device:
    check_for_card()
    from .cuda import CudaDevice

    return CudaDevice()


def check_for_card() -> None:
    if not find_spec("numba_cuda"):
        raise InputError(
            "the cuda device is not in the built program. From the source, it needs an extra: "
            'pip install ".[cuda]"'
        )
    if not jit.cuda().is_available():
        raise InputError("the cuda device needs an NVIDIA card and its driver, and none was found")


def check_against_processor(device: Device, tables: Tables, schedule: k.Schedule) -> None:
    """Refuse a device that does not deal and pay a few streams just as the processor does."""
    (theirs,), (ours,) = (
        each.play(tables, schedule, [_CHECKED_STREAMS]) for each in (device, Processor(1))
    )
    whole, luckless = slice(k.LUCKLESS), slice(k.LUCKLESS, None)
    # A card may round a product and a sum once where a processor rounds twice.
    near = np.allclose(theirs[luckless], ours[luckless], rtol=1e-5, atol=1e-2)
    check_agreement(near and np.array_equal(theirs[whole], ours[whole]))


def check_logs(device: Device, pages: Tables, cut: int) -> None:
    """Refuse a device that does not log a few streams' rounds just as the processor does."""
    if isinstance(device, Processor):
        return
    trial = Logging(pages, np.uint64(0), cut, _CHECKED_ROUNDS)
    (theirs,), (ours,) = (
        each.log(trial, [_CHECKED_STREAMS], lambda logs: logs[:, :_CHECKED_ROUNDS])
        for each in (device, Processor(1))
    )
    dealt = ~ours["replayed"]  # a replay has no count of its own
    alike = all(np.array_equal(theirs[name], ours[name]) for name in ("out", "profit", "stakes"))
    alike &= np.array_equal(theirs["count"][dealt], ours["count"][dealt])
    check_agreement(alike and np.allclose(theirs["luck"], ours["luck"], atol=1e-2))


def check_agreement(agrees: bool) -> None:
    if not agrees:
        raise InputError("the card's results differ from the processor's: use --device cpu")
