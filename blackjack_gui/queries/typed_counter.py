"""Builds a counter from the options of a command or of the Python API."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..analysis.indices import find_indices
from ..counting.by_count import CardCounter
from ..counting.count import Count, Resolution, parse_resolution
from ..counting.defaults import USUAL_INDEX_COUNT
from ..counting.indices import NO_INDICES, Indices
from ..counting.systems import HI_LO, System, read_system
from ..counting.typed_numbers import whole_number
from ..engine.errors import InputError, quoted
from ..engine.rules import Rules
from ..formats.reading.indices import read_indices


def read_counter(
    rules: Rules,
    system: str | Sequence[float] | None,
    indices: str | int | Path | None,
    resolution: str | None,
    players: int = 1,
) -> CardCounter:
    """Take the default for each option that is None, and refuse a table that cannot be counted."""
    tags = HI_LO if system is None else read_system(system)
    judged = Resolution.EXACT if resolution is None else parse_resolution(str(resolution))
    Count(tags, rules).check(players)
    if isinstance(indices, Path):
        return CardCounter(tags, read_indices(indices, rules, tags), judged)
    choice = str(USUAL_INDEX_COUNT if indices is None else indices)
    return CardCounter(tags, chosen_indices(choice, rules, tags), judged)


def any_given(*options: object) -> bool:
    return any(option is not None for option in options)


def chosen_indices(choice: str, rules: Rules, system: System) -> Indices:
    """Read `none`, `all`, a number of the most valuable indices, or the path of a file."""
    word, number = choice.strip().lower(), whole_number(choice)
    if word == "none" or number == 0:
        return NO_INDICES
    if word == "all":
        return find_indices(rules, system)
    if number and number > 0:
        return find_indices(rules, system).best(number)
    if number or not (re.search(r"[/\\]|\.[a-z]", word) or Path(choice).is_file()):
        raise InputError(f"indices must be none, all, a number or a file, not {quoted(choice)}")
    return read_indices(Path(choice), rules, system)
