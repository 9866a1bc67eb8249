"""The Hi-Lo count."""

from collections.abc import Sequence

from ..engine.cards import DECK
from ..engine.rules import Rules

_HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # ace to ten


def hi_lo(seen: Sequence[int], rules: Rules) -> tuple[int, float]:
    """The running count of these cards, and the true count: that for each deck not yet seen.

    A shoe whose tags do not balance, as a Spanish one, starts where it must to end at 0.
    """
    running = _sum_of_tags(seen) - _sum_of_tags(rules.shoe_counts)
    return running, running * len(DECK) / max(1, rules.shoe_size - sum(seen))


def _sum_of_tags(counts: Sequence[int]) -> int:
    return sum(tag * count for tag, count in zip(_HI_LO, counts, strict=True))
