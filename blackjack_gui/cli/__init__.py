"""This package is the command line. Late imports let the window and `--help` start at once."""

import io
import multiprocessing
import sys


def main() -> None:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # pipes on Windows are cp1252
            stream.reconfigure(encoding="utf-8", errors="replace")
    from .running import run

    sys.exit(run(sys.argv[1:]))
