"""Reads a rules file, which may be TOML, JSON or a line of shorthand."""

import os
import re
from dataclasses import fields
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ...disk.files import cause
from ...disk.text import parse_json, parse_toml, plain_lines, read_limited
from ...engine.errors import InputError, RulesError
from ...engine.limits import Limits
from ...engine.notation.presets import Preset
from ...engine.notation.shorthand import names_several_rules
from ...engine.rules import Rules, read_rules
from ...engine.venue import Pace

ENDINGS = (".toml", ".json", ".txt")  # the usual ones; a file is read by what it holds
_TOML_LINE = re.compile(r"""\[.*|(?:[\w.-]+|"[^"]*"|'[^']*')\s*=[^=]*""")
_DOUBLED_EQUALS = re.compile(r"[\w.-]+\s*=\s*=")
_LIMIT_KEYS, _PACE_KEYS = ({field.name for field in fields(kind)} for kind in (Limits, Pace))


def read_rules_file(path: Path, *, alone: bool = True) -> Preset:
    """Read and check a file. Unless `alone`, its cut card may suit a shoe named elsewhere."""
    try:
        preset = parse_preset(read_limited(path))
        Rules(**(preset.settings if alone else {**preset.settings, "cut_card": None}))
    except OSError as error:
        raise InputError(f"cannot read {path.name or path}: {cause(error)}") from None
    except InputError as error:
        raise RulesError(f"{path.name or path}: {error}") from None
    name = unquote(os.fsencode(path.stem))  # bytes that are not UTF-8 are replaced
    return preset._replace(name=name, title=name)


def parse_preset(data: bytes) -> Preset:
    """Read TOML, JSON (a command's whole output included) or shorthand."""
    lines = [text for line in plain_lines(data) if (text := line.partition("#")[0].strip())]
    if lines and lines[0].startswith("{"):
        found = parse_json(data)
        inner = found.get("rules", found)
        if isinstance(inner, str):
            return Preset.from_line(inner)
        return _read_keys(inner if isinstance(inner, dict) else found)
    # Of several lines, one with `=` marks TOML, so that a slip in another is not read as shorthand.
    if (
        not lines
        or _DOUBLED_EQUALS.match(lines[0])
        or (_TOML_LINE.fullmatch(lines[0]) and not names_several_rules(lines[0]))
        or (len(lines) > 1 and any("=" in line for line in lines))
    ):
        return _read_keys(parse_toml(data))
    return Preset.from_line(" ".join(lines))


def _read_keys(typed: dict[str, Any]) -> Preset:
    """Read the rules, and the table's limits and pace, which a file may hold too."""
    keys = {name: re.sub(r"[-\s]+", "_", name.strip().lower()) for name in typed}
    amounts = {key: _dollars(typed[name]) for name, key in keys.items() if key in _LIMIT_KEYS}
    pace = {key: _number(typed[name]) for name, key in keys.items() if key in _PACE_KEYS}
    rules = {name: typed[name] for name, key in keys.items() if key not in amounts | pace}
    settings = read_rules(rules)
    if amounts and (missing := _LIMIT_KEYS - amounts.keys()):
        raise InputError(f"table limits need {missing.pop()} too")
    limits = Limits(**amounts) if amounts else None
    return Preset("", "", settings, limits=limits, pace=Pace(**pace))


def _number(typed: Any) -> Any:
    """Read a quoted whole number. Anything else comes back for `Pace` to check."""
    quoted_number = isinstance(typed, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", typed)
    return int(typed) if quoted_number else typed


def _dollars(typed: Any) -> Any:
    """Read `25.0` or `"$1,000"` as an integer. Anything else comes back for `Limits` to refuse."""
    found = re.fullmatch(
        r"\$?([0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.00?)?", str(typed).strip()
    )
    return int(found[1].replace(",", "")) if found else typed
