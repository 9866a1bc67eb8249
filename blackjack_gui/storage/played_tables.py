"""Keeps each table that the user has played and left as a rules file, without being asked."""

from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

from ..disk.files import cause, write_text
from ..engine.errors import InputError
from ..engine.limits import Limits
from ..engine.notation.presets import PRESETS, Preset, Region
from ..engine.venue import Venue
from ..formats.reading.rules import read_rules_file
from .presets import saved_presets, venue_toml


def keep(home: Path, venue: Venue, next_limits: Limits | None) -> None:
    """Save the table, unless a preset brings it back whole with the limits that follow it."""
    table = venue.rules, venue.limits, venue.pace
    presets = *PRESETS, *saved_presets(home)
    if any((each.rules, each.limits or next_limits, each.pace) == table for each in presets):
        return
    text = venue_toml(venue)
    try:
        _folder(home).mkdir(parents=True, exist_ok=True)
        write_text(_folder(home) / f"{sha256(text.encode()).hexdigest()[:12]}.toml", text)
    except OSError as error:
        raise InputError(f"The table that you are leaving cannot be kept: {cause(error)}") from None


def kept(home: Path) -> list[Preset]:
    """Return the saved tables that can be read, the most recently left first."""
    found = []
    for path in _folder(home).glob("[!.]*.toml"):
        with suppress(InputError, OSError):
            found.append((path.stat().st_mtime, read_rules_file(path)))
    found.sort(key=lambda each: -each[0])
    return [preset._replace(title=_title(mtime), place=Region.PLAYED) for mtime, preset in found]


def _title(mtime: float) -> str:
    day = date.fromtimestamp(mtime)
    return f"Played until {day.day} {day:%b %Y}"


def _folder(home: Path) -> Path:
    return home / "presets" / "played"
