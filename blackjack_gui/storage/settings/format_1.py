"""Migrates a settings file of format 1, which was flat and packed its tables into strings."""

from typing import Any

from ...counting.ramp import parse_ramp
from ...engine.errors import InputError, quoted

_FIRST_RAMP = "0=1,1=2,2=4,3=8,4=12"
_MOVED: dict[str, Any] = {  # each with the default that it had
    "min_bet": 5,
    "max_bet": 500,
    "venue_players": 0,
    "rounds_per_hour": 0,
    "count_system": "hi-lo",
    "count_resolution": "exact",
    "count_indices": "18",
    "own_indices": "",
    "ramp": _FIRST_RAMP,
    "given_ramp": _FIRST_RAMP,
    "other_ramps": "",
    "bet_unit": 5,
}


def migrated(stored: dict[str, Any]) -> dict[str, Any]:
    old = _MOVED | stored
    for name, default in _MOVED.items():
        if isinstance(default, str) != isinstance(old[name], str):
            raise InputError(f"{name} cannot be {quoted(old[name])}")
    pace = {"players": old["venue_players"], "rounds_per_hour": old["rounds_per_hour"]}
    others = (item.partition(":") for item in old["other_ramps"].split())
    return {name: value for name, value in stored.items() if name not in _MOVED} | {
        "format": 2,
        "limits": {"min_bet": old["min_bet"], "max_bet": old["max_bet"]},
        "pace": {name: value for name, value in pace.items() if value},
        "count_setup": {
            "system": old["count_system"],
            "resolution": old["count_resolution"],
            "indices": _indices(old["count_indices"], old["own_indices"]),
            "unit": old["bet_unit"],
            "ramp": _steps(old["ramp"]),
        },
        "has_own_ramp": old["ramp"] != old["given_ramp"],
        "other_ramps": {system: _steps(ramp) for system, _, ramp in others},
    }


def _steps(ramp: str) -> list[dict[str, float]]:
    return [{"count": count, "bet": bet} for count, bet in parse_ramp(ramp).steps]


def _indices(choice: str, own: str) -> object:
    try:
        if choice != "own":
            return choice if choice == "all" else 0 if choice == "none" else int(choice)
        return [
            {"cell": cell, "play": play, "otherwise": otherwise, "index": int(index)}
            for cell, play, otherwise, index in (
                i.strip().split(",") for i in own.split(";") if i.strip()
            )
        ]
    except ValueError:
        raise InputError("its indices cannot be read") from None
