"""These errors are the input's fault, and are worded for the person who gave it."""

from numbers import Integral


class InputError(ValueError):
    """The input is bad. The message is short and names the cause."""


class RulesError(InputError):
    """A rule does not exist, or cannot take the value given."""


class IllegalActionError(InputError):
    """The table refuses a bet or a play."""


def check_numbers(kind: type, **given: object) -> None:
    """Raise InputError unless each value is None or of this kind, `Real` or `Integral`."""
    for name, value in given.items():
        if value is not None and (isinstance(value, bool) or not isinstance(value, kind)):
            whole = "whole " * (kind is Integral)
            raise InputError(f"{name} must be a {whole}number, not {quoted(value)}")


def quoted(value: object, limit: int = 40) -> str:
    """Return the user's value as a message should show it: on one line, and short."""
    try:
        text = str(value).lower() if isinstance(value, bool) else repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "a value that large"
    return text if len(text) <= limit else f"{text[:limit]}…"
