"""The strategies, named by what the player looks at beside the upcard."""

from enum import StrEnum


class Strategy(StrEnum):
    BASIC = "basic"
    FIRST_TWO = "first-two"
    FIRST_TWO_AND_TOTAL = "first-two-and-total"
    HAND = "hand"
    HAND_AND_SPLITS = "hand-and-splits"
    HAND_AND_SPLIT_CARDS = "hand-and-split-cards"

    @property
    def plays_by_total(self) -> bool:
        """Whether it fits on paper: these are fixed for the full shoe."""
        return self in (Strategy.BASIC, Strategy.FIRST_TWO, Strategy.FIRST_TWO_AND_TOTAL)

    @property
    def watches_splits(self) -> bool:
        """Whether one split hand's play depends on the others. These are not simulated."""
        return self in (Strategy.HAND_AND_SPLITS, Strategy.HAND_AND_SPLIT_CARDS)
