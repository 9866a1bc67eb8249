"""Runs a command, and turns whatever goes wrong into a message and an exit status."""

import errno
import logging
import os
import sys
from contextlib import suppress
from typing import TextIO

from ..disk.log import log_error, start_logging
from ..engine.errors import InputError
from .exit_status import BAD_INPUT, FAILED, INTERRUPTED
from .window import open_window


def run(arguments: list[str]) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would spoil the JSON
    start_logging(logging.StreamHandler() if sys.stderr else logging.NullHandler())
    try:
        status = _dispatch(arguments)
        if sys.stdout:
            sys.stdout.flush()  # here, where a failure can be handled
        return status
    except InputError as error:
        _print_error(f"Error: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        _print_error("Stopped.")
        return INTERRUPTED
    except SystemExit as leaving:  # rich and typer each turn a closed pipe into status 1
        if not _is_closed_pipe(leaving.__context__):
            raise
        return 0
    except Exception as error:  # noqa: BLE001 - the last line of defence
        if _is_closed_pipe(error):
            return 0
        _print_error(log_error(error))
        return FAILED
    finally:
        for stream in (sys.__stdout__, sys.__stderr__):
            _flush_or_discard(stream)


def _dispatch(arguments: list[str]) -> int:
    if not arguments:
        open_window(None)
        return 0
    from .commands import run_command

    return run_command(arguments)


def _is_closed_pipe(error: BaseException | None) -> bool:
    """True after `| head`, say. Windows reports that as an invalid argument, with no file name."""
    if os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and sys.stdout is not None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def _flush_or_discard(stream: TextIO | None) -> None:
    """Flush, or else drop the output, since Python would try again at exit and complain."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _print_error(message: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            print(message, file=sys.stderr)
