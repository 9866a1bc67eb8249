"""Saves the user's presets as rules files in the data folder, and finds any game by name."""

import os
import re
from dataclasses import asdict
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import tomli_w

from ..disk.files import cause, write_text
from ..engine.errors import InputError, quoted
from ..engine.notation.presets import PRESETS, Preset
from ..engine.rules import Rules
from ..engine.venue import Venue
from ..formats.reading.rules import ENDINGS, read_rules_file

MOST_NAME = 40
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*%.]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com.|lpt.|conin\$|conout\$)", re.IGNORECASE)


def saved_preset_files(home: Path) -> dict[str, Path]:
    return {unquote(path.stem): path for path in _preset_files(home).values()}


def saved_presets(home: Path) -> list[Preset]:
    """Return the presets that can be read. `find_preset` says what is wrong with any other."""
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
    """Read the text as a preset's name, or else a file's path, or else a line of shorthand."""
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


def checked_name(name: str) -> str:
    name = name.strip()
    if not 0 < len(name) <= MOST_NAME:
        raise InputError(f"A name has 1 to {MOST_NAME} characters")
    if _built_in(name):
        raise InputError("A built-in preset has that name")
    return name


def save_preset(home: Path, name: str, venue: Venue) -> Path:
    name = checked_name(name)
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
    """Percent-encode what a file system would treat specially, so the name comes back whole."""
    stem = _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)
    return f"%{ord(stem[0]):02X}{stem[1:]}" if _DEVICE.fullmatch(stem) else stem
