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
_LONGEST_VALUE = 50  # lines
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
    lines = [*map(_with_quotes, lines)]
    try:
        if (found := _toml(lines)) is not None:
            return found
        number, repeated = _first_fault(lines)
    except (RecursionError, ValueError):
        raise InputError("a value is too deeply nested or too long") from None
    what = "a key is given twice" if repeated else 'write key = value, with text in "quotes"'
    raise InputError(f"line {number}: {what}")


def _toml(lines: list[str]) -> dict[str, Any] | None:
    try:
        return tomllib.loads("\n".join(lines) + "\n")
    except tomllib.TOMLDecodeError:
        return None


def _first_fault(lines: list[str]) -> tuple[int, bool]:
    """Its line, and whether it repeats a key. tomllib tells these only in prose."""
    keys: set[str] = set()
    at = last = 0
    while at < len(lines):
        if not lines[at].partition("#")[0].strip():
            at += 1
            continue
        tries = ((end, _toml(lines[at:end])) for end in range(at + 1, at + 1 + _LONGEST_VALUE))
        end, statement = next((each for each in tries if each[1] is not None), (at, None))
        opens_table = lines[at].lstrip().startswith("[")
        if statement is None or (keys & statement.keys() and not opens_table):
            return at + 1, statement is not None
        keys |= {key for key, value in statement.items() if not isinstance(value, dict)}
        keys, last, at = set() if opens_table else keys, at, end
    return last + 1, True  # each line makes sense alone, so two of them clash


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
