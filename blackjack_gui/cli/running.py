"""Runs a command, and turns whatever goes wrong into a message and an exit status."""

import logging
import os
import sys

from ..engine.errors import InputError
from ..storage.log import log_error, start_logging

BAD_INPUT, FAILED, INTERRUPTED = 2, 1, 130


def run(arguments: list[str]) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would spoil the JSON
    start_logging(logging.StreamHandler() if sys.stderr else logging.NullHandler())
    try:
        return _dispatch(arguments)
    except InputError as error:
        _say(f"Error: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        _say("Stopped.")
        return INTERRUPTED
    except BrokenPipeError:  # as when piped to `head`; Python would complain again on leaving
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:  # noqa: BLE001 - the last line of defence
        _say(log_error(error))
        return FAILED


def _dispatch(arguments: list[str]) -> int:
    if not arguments:
        return open_window(None)
    from .commands import run_command

    return run_command(arguments)


def open_window(seed: int | None) -> int:
    from ..ui.window import run_window

    run_window(seed)
    return 0


def _say(message: str) -> None:
    if sys.stderr:
        print(message, file=sys.stderr)
