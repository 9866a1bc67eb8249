"""Reads and writes the settings file, and migrates its first format."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, fields
from datetime import date
from decimal import Decimal
from enum import StrEnum
from filecmp import cmp
from functools import lru_cache
from pathlib import Path
from shutil import copyfile
from sys import float_info
from typing import Any

import tomli_w

from ...counting.bankroll.bet_terms import BetTerms
from ...counting.conventions import Conventions, Resolution, Rounding
from ...counting.index_plays.computed_indices import IndexChoice
from ...counting.index_plays.index_sets import IndexSet
from ...counting.index_plays.indices import NO_INDICES, Index, Indices
from ...counting.leaving import read_leaving
from ...counting.ramp import FLAT, Ramp, parse_ramp
from ...counting.systems import parse_system
from ...disk.files import unused_path, write_text
from ...disk.text import parse_toml, read_limited, read_toml
from ...engine.errors import InputError, quoted
from ...engine.hand import Action
from ...engine.limits import Limits
from ...engine.money import dollars
from ...engine.venue import Pace
from ...strategy.rows import Cell
from ...trainer.counting.setup import CountSetup
from ..recovery.backed_up_file import NewerError
from .format_1 import migrated
from .values import Settings

FORMAT = 2
_DEFAULTS = {each.name: getattr(Settings(), each.name) for each in fields(Settings)}
# A value of each setting's type. An empty mapping would not show what it holds.
_KINDS = _DEFAULTS | {"other_ramps": {"": FLAT}, "other_setups": {"": CountSetup()}}
_ALL_INDICES = "all"


def read_settings(path: Path) -> Settings:
    return settings_in(read_toml(path))


def write_settings(path: Path, settings: Settings) -> None:
    """A file of format 1 is first copied, since it may hold indices that are not in use."""
    with suppress(FileNotFoundError, InputError):
        copies = path.parent.glob(f"{path.stem}.format-1-*")
        if read_toml(path).get("format") == 1 and not any(
            cmp(path, c, shallow=False) for c in copies
        ):
            copyfile(path, unused_path(path, ".format-1"))
    stored = {name: _written(getattr(settings, name)) for name in _DEFAULTS}
    write_text(path, tomli_w.dumps({"format": FORMAT, **stored}))


def settings_in(stored: dict[str, Any]) -> Settings:
    """A setting that the file does not give takes its default."""
    stored, values = _in_this_format(stored), {}
    for name in stored.keys() & _DEFAULTS.keys():
        try:
            values[name] = _read(stored[name], _KINDS[name])
        except InputError:
            raise
        except (ArithmeticError, AttributeError, KeyError, TypeError, ValueError):
            raise InputError(f"{name} cannot be {quoted(stored[name])}") from None
    return Settings(**values)


def count_settings(path: Path) -> tuple[int] | None:
    """Return how many settings the file gives, or None if it is damaged."""
    try:
        return _count_in(read_limited(path))
    except InputError:
        return None


@lru_cache(maxsize=2)  # each save asks this of two backups, one of which it asked of last time
def _count_in(data: bytes) -> tuple[int]:
    stored = parse_toml(data)
    with suppress(NewerError):
        settings_in(stored := _in_this_format(stored))
    return (len(stored.keys() & _DEFAULTS.keys()),)


def _in_this_format(stored: dict[str, Any]) -> dict[str, Any]:
    version = stored.get("format")
    if type(version) is not int:
        raise InputError("it has no format number")
    if version > FORMAT:
        raise NewerError
    return stored if version == FORMAT else migrated(stored)


def _written(value: object) -> Any:
    match value:
        case None:
            return False  # TOML has no null
        case Limits() | Pace() | BetTerms():
            return {name: part for name, part in asdict(value).items() if part is not None}
        case CountSetup(system, conventions, indices, ramp, unit, leaving, splits_tens):
            return {
                "system": system.name,
                "resolution": conventions.resolution,
                **{
                    name: own
                    for name, own in asdict(conventions).items()
                    if own != getattr(Conventions(), name)
                },
                **({"leave_at": leaving.at, "leave_costs": leaving.costs} if leaving else {}),
                "indices": _ALL_INDICES if indices is None else _written(indices),
                "splits_tens": splits_tens,
                "unit": unit // dollars(1),
                "ramp": _written(ramp),
            }
        case Indices():
            return [
                {"cell": i.cell.key, "play": i.play, "otherwise": i.otherwise, "index": i.index}
                for i in value
            ]
        case Ramp():
            return [
                {"count": count, "bet": bet, **({"spots": spots} if spots > 1 else {})}
                for count, spots, bet in value.rows
            ]
        case Mapping():
            return {name: _written(each) for name, each in value.items()}
    return value


def _read(stored: Any, default: object) -> Any:
    """Return the stored value as the type of the default, or raise an error."""
    match default:
        case Limits():
            return Limits(**asdict(default) | stored)
        case Pace():
            return Pace(**stored)
        case BetTerms():
            usual = asdict(default)
            return BetTerms(
                **{key: _read(stored.get(key, usual[key]), usual[key]) for key in usual}
            )
        case CountSetup():
            stored = _written(default) | stored
            return CountSetup(
                parse_system(_read(stored["system"], "")),
                Conventions(
                    Resolution(stored["resolution"]),
                    Rounding(stored.get("rounding", Rounding.FLOOR)),
                    stored.get("start"),
                    stored.get("ace_side_count", 0),
                ),
                _indices(stored["indices"]),
                _ramp(stored["ramp"]),
                dollars(_read(stored["unit"], 0)),
                read_leaving(stored.get("leave_at"), stored.get("leave_costs")),
                _read(stored["splits_tens"], True),
            )
        case Mapping():
            return {name: _read(each, default[""]) for name, each in stored.items()}
        case Ramp():
            return _ramp(stored)
        case None if stored is False or type(stored) is date:
            return stored or None
        case StrEnum():
            return type(default)(stored)
        case float() if type(stored) is int and abs(stored) <= float_info.max:
            return float(stored)
    if type(stored) is not type(default):
        raise TypeError
    return stored


def _indices(stored: Any) -> IndexChoice:
    if stored == _ALL_INDICES:
        return None
    if isinstance(stored, str):
        return IndexSet(stored)
    if type(stored) is int and stored >= 0:
        return stored or NO_INDICES
    return Indices(
        tuple(
            Index(
                Cell.from_key(i["cell"]),
                Action(i["play"]),
                Action(i["otherwise"]),
                _read(i["index"], 0),
            )
            for i in _read(stored, [])
        )
    )


def _ramp(steps: Any) -> Ramp:
    """The steps are held to the same limits as a typed ramp."""
    typed = (f"{s['count']}={s.get('spots', 1)}x{Decimal(str(s['bet'])):f}" for s in steps)
    return parse_ramp(",".join(typed))
