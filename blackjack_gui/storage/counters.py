"""A counter as the commands and the Python interface describe one. The indices may be in a file."""

from collections.abc import Sequence
from pathlib import Path

from ..counting.by_count import Counter
from ..counting.count import Count, Resolution, parse_resolution
from ..counting.indices import USUAL_NUMBER
from ..counting.systems import HI_LO, read_system
from ..engine.rules import Rules
from .index_files import chosen_indices, read_indices


def read_counter(
    rules: Rules,
    system: str | Sequence[float] | None,
    indices: str | int | Path | None,
    resolution: str | None,
    players: int = 1,
) -> Counter:
    """What is left out takes its default. A table that cannot be counted is refused."""
    tags = HI_LO if system is None else read_system(system)
    judged = Resolution.EXACT if resolution is None else parse_resolution(str(resolution))
    Count(tags, rules).check(players)
    if isinstance(indices, Path):
        return Counter(tags, read_indices(indices), judged)
    choice = str(USUAL_NUMBER if indices is None else indices)
    return Counter(tags, chosen_indices(choice, rules, tags), judged)


def asks_for_a_count(*options: object) -> bool:
    """A trip is flat unless any of a counter's options is given."""
    return any(option is not None for option in options)
