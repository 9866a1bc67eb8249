"""Builds a counter from the options of a command or of the Python API."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..analysis.indices import computed_indices
from ..counting.by_count import CardCounter
from ..counting.conventions import read_conventions
from ..counting.count import Count
from ..counting.defaults import USUAL_INDEX_COUNT
from ..counting.index_plays.index_sets import IndexSet, index_set_named
from ..counting.index_plays.indices import NO_INDICES, Indices
from ..counting.leaving import read_leaving
from ..counting.systems import HI_LO, read_system
from ..counting.typed_numbers import whole_number
from ..engine.errors import InputError, quoted
from ..engine.rules import Rules
from ..formats.reading.indices import read_indices

_NO_TEN_SPLITS = "-no-ten-splits"


@dataclass(frozen=True)
class TypedCounter:
    """These are a counter's options as they were given. Each that is None takes its default."""

    system: str | Sequence[float] | None = None
    indices: str | int | Path | None = None
    resolution: str | None = None
    rounding: str | None = None
    start: float | None = None
    ace_side_count: float | None = None
    leave_at: int | str | None = None
    leave_costs: int | None = None

    @property
    def is_given(self) -> bool:
        return any(option is not None for option in vars(self).values())

    def count_at(self, rules: Rules, players: int = 1) -> Count:
        """Return the count, and refuse a table that cannot be counted."""
        system = HI_LO if self.system is None else read_system(self.system)
        own = read_conventions(self.resolution, self.rounding, self.start, self.ace_side_count)
        count = Count(system, rules, own)
        count.check(players)
        if count.is_true and self.start not in (None, count.start):
            raise InputError(
                f"start is for an unbalanced count: a true count's tags start at {count.start:g}"
            )
        return count

    def at(self, rules: Rules, players: int = 1) -> CardCounter:
        count, leaving = (
            self.count_at(rules, players),
            read_leaving(self.leave_at, self.leave_costs),
        )
        chosen = chosen_indices(USUAL_INDEX_COUNT if self.indices is None else self.indices, count)
        return CardCounter(count.system, chosen, count.conventions, leaving)


def chosen_indices(choice: str | int | Path, count: Count) -> Indices:
    """Read `none`, `all`, a number of the most valuable, a set's name, or the path of a file.
    Any but a file may be followed by `-no-ten-splits`."""
    if isinstance(choice, Path):
        return read_indices(choice, count.rules, count.system)
    text = str(choice)
    word = text.strip().lower().removesuffix(_NO_TEN_SPLITS)
    number, splits_tens = whole_number(word), word == text.strip().lower()
    if word == "none" or number == 0:
        return NO_INDICES
    if (name := index_set_named(word)) or word == "all" or (number and number > 0):
        return computed_indices(count).chosen(name or number, splits_tens=splits_tens)
    if number or not (re.search(r"[/\\]|\.[a-z]", word) or Path(text).is_file()):
        raise InputError(
            f"indices must be none, all, a number, {', '.join(IndexSet)} or a file,"
            f" not {quoted(text)}"
        )
    return read_indices(Path(text), count.rules, count.system)
