"""This package is the command line. Late imports let the window and `--help` start at once."""

import gc
import io
import os
import sys

from .. import OBJECTS_BETWEEN_COLLECTIONS


def main() -> None:
    if sys.argv[1:] and not sys.argv[1].startswith("-"):  # the window needs its pauses short
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # Our matrices are small, and idle BLAS threads would spin on the cores that the kernels want.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # pipes on Windows are cp1252
            stream.reconfigure(encoding="utf-8", errors="replace")
    from .running import run

    status = run(sys.argv[1:])
    gc.freeze()  # or else Python's last collections walk all of numba's objects
    sys.exit(status)
