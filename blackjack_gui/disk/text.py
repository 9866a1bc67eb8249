"""Reads text, TOML and JSON leniently, as people really save them."""

import json
import logging
import re
import stat
import tomllib
from pathlib import Path
from typing import Any

from ..engine.errors import InputError, quoted

MOST_BYTES = 1_000_000
_LONGEST_LINE = 1_000  # tomllib takes quadratic time over a long dotted key
_BARE_VALUE = re.compile(
    r"([\w-]+)\s*=\s*"
    r"([A-Za-z][\w -]*|[0-9]+ *(?:[:/–,-]|to) *[0-9]+|[0-9.,]+ *%|\.[0-9]+|[0-9]+[Dd])"
)
_FENCE_OR_COMMENT = re.compile(r"```\w*|//.*")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*[}\]])')
_BOOLEAN = re.compile("true|false")
# What word processors and phone keyboards put in place of plain characters.
_PLAIN = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "\u2018": "'", "’": "'", "\xa0": " "}
    | dict.fromkeys("\ufeff\0\x1a", "")
)


def read_toml(path: Path) -> dict[str, Any]:
    """Parse a file. Raise OSError if it cannot be read, and InputError if it makes no sense."""
    return parse_toml(read_limited(path))


def read_limited(path: Path) -> bytes:
    if stat.S_ISDIR(path.stat().st_mode):
        raise InputError("it is a folder")
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError("the file is too large: the limit is 1 MB")
    return data


def plain_lines(data: bytes) -> list[str]:
    """Decode text into lines. Code fences and `//` comments are blanked, to keep line numbers."""
    from bs4 import UnicodeDammit  # late, since most commands read no file

    logging.getLogger("bs4").setLevel(logging.ERROR)  # it would remark on a file that is not text
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    lines = re.split(r"\r\n|\r|\n", text.translate(_PLAIN))
    return ["" if _FENCE_OR_COMMENT.fullmatch(line.strip()) else line for line in lines]


def parse_json(data: bytes) -> Any:
    text = "\n".join("" if line.lstrip().startswith("#") else line for line in plain_lines(data))
    try:
        return json.loads(
            _STRING_OR_LAST_COMMA.sub(r"\1", text), object_pairs_hook=_without_repeats
        )
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno} is not JSON: {error.msg.lower()}") from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError("a value is too deeply nested or too long") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"{quoted(key)} is given twice")
        found[key] = value
    return found


def parse_toml(data: bytes) -> dict[str, Any]:
    lines = plain_lines(data)
    for number, line in enumerate(lines, start=1):
        if len(line.partition("#")[0].strip()) > _LONGEST_LINE:
            raise InputError(f"line {number} is longer than {_LONGEST_LINE:,} characters")
    try:
        return tomllib.loads("\n".join(map(_with_quotes, lines)) + "\n")
    except tomllib.TOMLDecodeError as error:
        fault = str(error).lower()[-200:]
        raise InputError(f"bad TOML, which has each key = value once: {fault}") from None
    except (RecursionError, ValueError):
        raise InputError("a value is too deeply nested or too long") from None


def _with_quotes(line: str) -> str:
    """Quote a bare value: `pays = 6/5` and `peeks = True` are not TOML, but are unambiguous."""
    found = _BARE_VALUE.fullmatch(line.partition("#")[0].strip())
    return f'{found[1]} = "{found[2]}"' if found and not _BOOLEAN.fullmatch(found[2]) else line
