"""Read and write numbers as people type them, and as books print them."""

import re
import unicodedata

from ..engine.errors import InputError, quoted

_MINUS_SIGNS = str.maketrans("−–—\u2010\u2011", "-----")
_WHOLE = re.compile(r"([+-]?)\s*([0-9]{1,9})(?:[.,]0*)?")
_COUNT = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")
_DOLLARS = re.compile(r"\$?\s*([0-9]+|[0-9]{1,3}(?:,[0-9]{3})+)(?:\.00?)?")


def plain(text: str) -> str:
    """Return the text with ordinary digits and minus signs. A half sign becomes `.5`."""
    text = re.sub(r"(?<![0-9])1/2|½", ".5", text)
    return unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS).strip()


def whole_number(text: str) -> int | None:
    """Read `3`, `+3`, `−1` or a spreadsheet's `3.0`. Return None for anything else."""
    found = _WHOLE.fullmatch(plain(text))
    return int(found[1] + found[2]) if found else None


def count_text(count: float) -> str:
    """Return a count with its sign: `+3`, `0`, `−1.5`."""
    return f"{count:+g}".replace("-", "−") if count else "0"


def read_count(text: str) -> float:
    typed = plain(text).replace(",", ".").replace(" ", "")
    if not _COUNT.fullmatch(typed):
        what = f"{quoted(text)} is not a count. " * bool(typed)
        raise InputError(f"{what}Type a number, as 4 or -2")
    return float(typed)


def read_dollars(text: str) -> int:
    if not (found := _DOLLARS.fullmatch(text.strip())):
        raise InputError("Type a whole number of dollars")
    return int(found[1].replace(",", ""))


def read_percent(text: str) -> float:
    try:
        return read_count(text.strip().removesuffix("%"))
    except InputError:
        raise InputError(
            f"{quoted(text)} is not a percentage. Type a number, as 5 or 2.5"
        ) from None
