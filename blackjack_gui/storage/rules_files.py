"""Rules files, and the presets that are saved as them."""

import os
import re
from dataclasses import asdict, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import tomli_w

from ..disk.files import cause, write_text
from ..disk.text import parse_json, parse_toml, plain_lines, read_limited
from ..engine.errors import InputError, RulesError, quoted
from ..engine.limits import Limits
from ..engine.notation.presets import PRESETS, Preset
from ..engine.notation.shorthand import names_several_rules
from ..engine.rules import Rules, read_rules
from ..engine.venue import Pace, Venue

MOST_NAME = 40
ENDINGS = (".toml", ".json", ".txt")  # the usual ones; a file is read by what it holds
_TOML_LINE = re.compile(r"""\[.*|(?:[\w.-]+|"[^"]*"|'[^']*')\s*=[^=]*""")
_DOUBLED_EQUALS = re.compile(r"[\w.-]+\s*=\s*=")
_LIMIT_KEYS, _PACE_KEYS = ({field.name for field in fields(kind)} for kind in (Limits, Pace))
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*%.]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com.|lpt.|conin\$|conout\$)", re.IGNORECASE)


def read_rules_file(path: Path, *, alone: bool = True) -> Preset:
    """Unless it stands `alone`, its cut card may be meant for a shoe that is named elsewhere."""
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
    """The limits and the pace are no rules of the game, but a file may hold them too."""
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
    """`25.0` and `"$1,000"` as whole numbers; anything else comes back for `Limits` to refuse."""
    found = re.fullmatch(
        r"\$?([0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.00?)?", str(typed).strip()
    )
    return int(found[1].replace(",", "")) if found else typed


def saved_preset_files(home: Path) -> dict[str, Path]:
    """By the names that they were saved under."""
    return {unquote(path.stem): path for path in _preset_files(home).values()}


def saved_presets(home: Path) -> list[Preset]:
    """Those that can be read; `find_preset` says what is wrong with any other."""
    presets = []
    for path in _preset_files(home).values():
        try:
            presets.append(read_rules_file(path))
        except InputError:
            continue
    return presets


def find_preset(home: Path, name: str) -> Preset:
    files = _preset_files(home)
    if path := files.get(name.strip().casefold()):
        return read_rules_file(path)
    if preset := _built_in(name):
        return preset
    nearest = _nearest_preset(home, name, likeness=0)
    raise InputError(f"unknown preset {quoted(name)}; did you mean {nearest}?")


def find_game(home: Path, text: str) -> Preset:
    """A preset, or else a file, or else a line of shorthand."""
    if is_saved(home, text) or _built_in(text):
        return find_preset(home, text)
    if os.path.isfile(text) or text.lower().endswith(ENDINGS):  # noqa: PTH113 - it never raises
        return read_rules_file(Path(text))
    try:
        game = Preset.from_line(text)
        Rules(**game.settings)
    except InputError as error:
        nearest = _nearest_preset(home, text, likeness=0.6)
        advice = f"did you mean {nearest}?" if nearest else f"as shorthand: {error}"
        raise InputError(f"{quoted(text)} is no preset or file; {advice}") from None
    return game


def is_saved(home: Path, name: str) -> bool:
    return name.strip().casefold() in _preset_files(home)


def save_preset(home: Path, name: str, venue: Venue) -> Path:
    name = name.strip()
    if not 0 < len(name) <= MOST_NAME:
        raise InputError(f"A name has 1 to {MOST_NAME} characters")
    if _built_in(name):
        raise InputError("A built-in preset has that name")
    path = _preset_files(home).get(name.casefold()) or home / "presets" / f"{_file_stem(name)}.toml"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, venue_toml(venue))
    except OSError as error:
        raise InputError(f"The preset cannot be saved: {cause(error)}") from None
    return path


def venue_toml(venue: Venue) -> str:
    rules, pace = venue.rules, {key: value for key, value in asdict(venue.pace).items() if value}
    settings: dict[str, Any] = rules.as_dict() | (asdict(venue.limits) if venue.limits else {})
    if rules.cut_card == rules.usual_cut_card:  # so that the file suits any --decks
        del settings["cut_card"]
    return tomli_w.dumps(settings | pace)


def _built_in(name: str) -> Preset | None:
    def letters(text: str) -> str:
        return re.sub(r"[-\s_:]", "", text.casefold())

    return next((p for p in PRESETS if letters(name) in (letters(p.name), letters(p.title))), None)


def _nearest_preset(home: Path, name: str, likeness: float) -> str | None:
    known = [*(preset.name for preset in PRESETS), *_preset_files(home)]
    return next(iter(get_close_matches(name[:60].lower(), known, n=1, cutoff=likeness)), None)


def _preset_files(home: Path) -> dict[str, Path]:
    try:
        paths = sorted((home / "presets").glob("[!.]*.toml"))
    except OSError:
        return {}
    return {unquote(path.stem).casefold(): path for path in paths}


def _file_stem(name: str) -> str:
    """Percent-encoded where a file system would read more into it, so the name comes back whole."""
    stem = _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)
    return f"%{ord(stem[0]):02X}{stem[1:]}" if _DEVICE.fullmatch(stem) else stem
