"""Errors that are the input's fault, worded for the person who gave it."""

from numbers import Integral


class InputError(ValueError):
    """Bad input. The message is short and names the cause."""


class RulesError(InputError):
    """A rule that does not exist, or a value that it cannot take."""


class IllegalActionError(InputError):
    """A bet or a play that the table refuses."""


def check_numbers(kind: type, **given: object) -> None:
    """Refuses what a script passes in place of a `Real` or an `Integral`. None may stand."""
    for name, value in given.items():
        if value is not None and (isinstance(value, bool) or not isinstance(value, kind)):
            whole = "whole " * (kind is Integral)
            raise InputError(f"{name} must be a {whole}number, not {quoted(value)}")


def quoted(value: object, limit: int = 40) -> str:
    """The user's value as a message shows it: on one line, and short."""
    try:
        text = str(value).lower() if isinstance(value, bool) else repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "a value that large"
    return text if len(text) <= limit else f"{text[:limit]}…"
