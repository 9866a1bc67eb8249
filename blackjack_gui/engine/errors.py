"""Errors that are the input's fault, worded for the person who gave it."""


class InputError(ValueError):
    """Bad input. The message is short and names the cause."""


class RulesError(InputError):
    """A rule that does not exist, or a value that it cannot take."""


class IllegalActionError(InputError):
    """A bet or a play that the table refuses."""


def quoted(value: object, limit: int = 40) -> str:
    """The user's value as a message shows it: on one line, and short."""
    try:
        text = str(value).lower() if isinstance(value, bool) else repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "a value that large"
    return text if len(text) <= limit else f"{text[:limit]}…"
