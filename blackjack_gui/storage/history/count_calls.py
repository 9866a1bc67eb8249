"""Converts a decision's count, indices and values (a `CountCall`) to and from stored JSON."""

import json
from math import isfinite
from typing import Any

from ...counting.conventions import Conventions, Resolution, Rounding
from ...counting.count import Count
from ...counting.index_plays.computed_indices import IndexChoice
from ...counting.index_plays.index_sets import index_set_named
from ...counting.index_plays.indices import Index, Indices
from ...counting.systems import parse_system
from ...engine.errors import InputError, quoted
from ...engine.hand import Action
from ...engine.rules import Rules
from ...strategy.rows import Cell
from ...trainer.counting.readings import Reading
from ...trainer.grading.index_plays import CountCall, IndexPlay


def stored_call(call: CountCall) -> str:
    reading, method, choice = call.reading, call.reading.method, call.choice
    stored: dict[str, Any] = {
        "count": [method.system.name, method.resolution, reading.running, reading.seen]
    }
    if (own := method.conventions) != Conventions(method.resolution):
        stored["conventions"] = [own.rounding, own.start, own.ace_side_count]
    if call.is_pending:
        stored["choice"] = _stored_indices(choice) if isinstance(choice, Indices) else choice
        stored |= {} if call.splits_tens else {"splits_tens": False}
    if play := call.play:
        stored["indices"] = _stored_indices(play.indices)
        stored["by"] = play.indices.entries.index(play.by)
        stored["plays"], stored["values"] = sorted(play.plays), play.values
    elif call.values:
        stored["values"] = call.values
    return json.dumps(stored, separators=(",", ":"))


def call_from(text: str, rules: Rules) -> CountCall:
    stored = json.loads(text)
    system, resolution, running, seen = stored["count"]
    rounding, *others = stored.get("conventions", [Rounding.FLOOR])
    conventions = Conventions(Resolution(resolution), Rounding(rounding), *others)
    method = Count(parse_system(system), rules, conventions)
    reading = Reading(method, _number(running), int(seen))
    if "choice" in stored:
        choice, splits_tens = _choice(stored["choice"]), bool(stored.get("splits_tens", True))
        return CountCall(reading, choice, is_pending=True, splits_tens=splits_tens)
    values = {Action(action): _number(value) for action, value in stored.get("values", {}).items()}
    if "indices" not in stored:
        return CountCall(reading, values=values or None)
    indices = _indices_from(stored["indices"])
    if not values:
        raise ValueError("a stored index play has no values")
    plays = frozenset(map(Action, stored["plays"]))
    return CountCall(reading, play=IndexPlay(indices, indices.entries[stored["by"]], plays, values))


def _choice(stored: Any) -> IndexChoice:
    if stored is None:
        return None
    if isinstance(stored, str):
        return index_set_named(stored) or _indices_from(stored)
    return int(stored)


def _number(stored: Any) -> float:
    if not isfinite(stored):
        raise ValueError(f"a stored count has {stored}")
    return float(stored)


def _stored_indices(indices: Indices) -> str:
    return "; ".join(f"{i.cell.key},{i.play},{i.otherwise},{i.index}" for i in indices)


def _indices_from(stored: str) -> Indices:
    return Indices(tuple(_index_from(item) for item in stored.split(";") if item.strip()))


def _index_from(item: str) -> Index:
    try:
        cell, play, otherwise, index = item.strip().split(",")
        return Index(Cell.from_key(cell), Action(play), Action(otherwise), int(index))
    except ValueError:
        raise InputError(f"{quoted(item)} is not a stored index") from None
