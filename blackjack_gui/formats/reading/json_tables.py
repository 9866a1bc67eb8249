"""Flattens a chart or a list of indices in JSON into the rows of a table."""

import re
from collections.abc import Iterator
from typing import Any

from ...engine.cards import UPCARDS, value_name
from ...engine.errors import InputError

_DEEPEST, _MOST_CELLS = 6, 15_000
_LONG_HANDS = re.compile(r"\b(?:cards|charlie) (\d\+?) (\w+)")


def json_rows(found: Any, path: tuple[str, ...] = (), *, ours: bool = False) -> Iterator[list[str]]:
    """The keys that lead to a row become its name. Values that stand alone are passed over."""
    if not isinstance(found, dict | list) or len(path) > _DEEPEST:
        return
    values = list(found.values() if isinstance(found, dict) else found)
    name = _LONG_HANDS.sub(r"\2 (\1 cards)", " ".join(path))
    if not any(isinstance(value, dict | list) for value in values):
        if isinstance(found, dict) or ours:
            upcards = found if isinstance(found, dict) else map(value_name, UPCARDS)
            yield [*(["kind", "hand"] if ours else [""]), *upcards]
        yield [name, *map(_text, values)]
    elif isinstance(found, dict):
        ours = ours or isinstance(found.get("rules"), dict)
        for key in (key for key in found if key != "rules"):
            words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", key)
            yield from json_rows(found[key], (*path, words), ours=ours)
    elif all(isinstance(value, dict) for value in values):
        yield (keys := list(values[0]))
        if len(keys) * len(values) > _MOST_CELLS:
            raise InputError(f"a list is too large: the limit is {_MOST_CELLS:,} cells")
        yield from ([_text(record.get(key)) for key in keys] for record in values)
    else:
        yield [name]
        yield from ([*map(_text, row)] for row in values if isinstance(row, list))


def _text(value: Any) -> str:
    return "" if value is None or isinstance(value, dict | list) else str(value)
