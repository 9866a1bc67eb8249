"""The strategies are named by what the player looks at beside the upcard."""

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
        """Return True if the strategy fits on paper, and so is fixed for the full shoe."""
        return self in (Strategy.BASIC, Strategy.FIRST_TWO, Strategy.FIRST_TWO_AND_TOTAL)

    @property
    def watches_splits(self) -> bool:
        """Return True if a split hand's play depends on the others. That is not simulated."""
        return self in (Strategy.HAND_AND_SPLITS, Strategy.HAND_AND_SPLIT_CARDS)
