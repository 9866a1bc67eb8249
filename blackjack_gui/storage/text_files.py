"""Reading files as people really save them."""

import codecs
import json
import re
import stat
import tomllib
from pathlib import Path
from typing import Any

from ..engine.errors import InputError, quoted

MOST_BYTES = 1_000_000
_MOST_LINE = 1_000  # tomllib takes quadratic time over a long dotted key
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BARE = re.compile(
    r"([\w-]+)\s*=\s*"
    r"([A-Za-z][\w -]*|[0-9]+ *(?:[:/–,-]|to) *[0-9]+|[0-9.,]+ *%|\.[0-9]+|[0-9]+[Dd])"
)
_ASIDE = re.compile(r"```\w*|//.*")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*[}\]])')
_VALID = re.compile("true|false")
# What word processors and phone keyboards put in place of plain characters.
_PLAIN = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "\u2018": "'", "’": "'", "\xa0": " ", "\ufeff": ""}
)


def read_toml(path: Path) -> dict[str, Any]:
    """Raises OSError if the file cannot be read, and InputError if it makes no sense."""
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
    """With a forum's code fences and `//` comments left blank, so that lines keep their numbers."""
    lines = re.split(r"\r\n|\r|\n", _decode(data).rstrip("\x1a\0").translate(_PLAIN))
    return ["" if _ASIDE.fullmatch(line.strip()) else line for line in lines]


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
        if len(line.partition("#")[0].strip()) > _MOST_LINE:
            raise InputError(f"line {number} is longer than {_MOST_LINE:,} characters")
    try:
        return tomllib.loads("\n".join(map(_with_quotes, lines)) + "\n")
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"line (\d+)", str(error))
        what = str(error).partition(" (at ")[0].lower()[:60]
        what = "a key is given twice" if "overwrite" in what else what
        line = found[1] if found else str(max(n for n, text in enumerate(lines, 1) if text.strip()))
        raise InputError(f'line {line}: {what}; write key = value, with text in "quotes"') from None
    except (RecursionError, ValueError):
        raise InputError("a value is too deeply nested or too long") from None


def _with_quotes(line: str) -> str:
    """`pays = 6/5` and `peeks = True` are not TOML, but can mean only one thing."""
    found = _BARE.fullmatch(line.partition("#")[0].strip())
    return f'{found[1]} = "{found[2]}"' if found and not _VALID.fullmatch(found[2]) else line


def _decode(data: bytes) -> str:
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
