"""The Hi-Lo count."""

from collections.abc import Sequence

from ..engine.cards import DECK

_HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # ace to ten


def hi_lo(seen: Sequence[int], shoe_size: int) -> tuple[int, float]:
    """The running count of these cards, and the true count: that for each deck not yet seen."""
    running = sum(tag * count for tag, count in zip(_HI_LO, seen, strict=True))
    return running, running * len(DECK) / max(1, shoe_size - sum(seen))
