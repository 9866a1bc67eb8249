"""Common games, as their differences from the default rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .rules import Rules


class Preset(NamedTuple):
    name: str
    title: str
    settings: Mapping[str, Any]

    @property
    def rules(self) -> Rules:
        return Rules(**self.settings)


PRESETS = (
    Preset("us-six-deck", "US six-deck", {}),
    Preset("s17-high-limit", "S17 high-limit", {"hit_soft_17": False, "resplit_aces": True}),
    Preset("double-deck", "Double deck", {"decks": 2, "surrender": "none"}),
    Preset(
        "single-deck-6-5",
        "Single-deck 6:5",
        {"decks": 1, "blackjack_pays": "6:5", "surrender": "none"},
    ),
    Preset(
        "european",
        "European",
        {
            "hit_soft_17": False,
            "dealer_peeks": False,
            "surrender": "none",
            "double_on": "9-11",
            "max_hands": 2,
        },
    ),
    Preset("continuous-shuffler", "Continuous shuffler", {"cut_card": 0}),
    Preset(
        "home-game",
        "Classic one-deck home game",
        {"decks": 1, "hit_soft_17": False, "surrender": "none", "double_after_split": False},
    ),
)
