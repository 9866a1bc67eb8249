"""Presets are the games that casinos deal, given as their differences from the default rules."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from ..limits import Limits
from ..rules import DOUBLE_DECK_DEPTH, Rules
from ..venue import Pace, Venue
from .shorthand import read_listing


class Region(StrEnum):
    """Regions are listed to the user in this order."""

    YOURS = "Your own"
    PLAYED = "Played before"
    UNITED_STATES = "United States"
    LAS_VEGAS = "Las Vegas"
    ATLANTIC_CITY = "Atlantic City"
    UNITED_KINGDOM = "United Kingdom"
    EUROPE = "Europe"
    MACAU = "Macau"
    AUSTRALIA = "Australia"
    ANYWHERE = "Anywhere"


class Preset(NamedTuple):
    name: str
    title: str
    settings: Mapping[str, Any]
    place: Region = Region.YOURS
    year: int | None = None  # of the source for its rules, where that gives one
    limits: Limits | None = None
    pace: Pace = Pace()
    passed_over: tuple[str, ...] = ()  # the survey codes of the line that it was read from

    @classmethod
    def from_line(cls, line: str) -> "Preset":
        """Read a line of shorthand, which is then its title."""
        settings, limits, passed_over = read_listing(line)
        title = " ".join(line.split())
        return cls(title, title, settings, limits=limits, passed_over=passed_over)

    @property
    def remark(self) -> str:
        """Return what the user should be told about how the line was read, if anything."""
        codes = ", ".join(self.passed_over)
        return codes and f"Passed over, since the game does not depend on it: {codes}"

    @property
    def rules(self) -> Rules:
        return Rules(**self.settings)

    @property
    def venue(self) -> Venue:
        return Venue(self.rules, self.limits, self.pace, self.title)

    @property
    def dated_title(self) -> str:
        return f"{self.title} ({self.year})" if self.year else self.title


_EUROPEAN = {"hit_soft_17": False, "dealer_peeks": False, "surrender": "none"}
_MACAU = {**_EUROPEAN, "blackjack_takes": "original", "surrender": "early_vs_ten", "cut_card": 0}
_SYDNEY = {
    **_EUROPEAN,
    "blackjack_takes": "busted_plus_one",
    "decks": 8,
    "double_on": "9-11",
    "max_hands": 2,
}
_FREE_BET = {"surrender": "none", "resplit_aces": True, "dealer_22_pushes": True, "free_bets": True}
_SPANISH_21 = {
    "double_any_cards": True,
    "double_rescue": True,
    "resplit_aces": True,
    "hit_split_aces": True,
    "double_split_aces": True,
    "twenty_one_wins": True,
    "blackjack_wins_ties": True,
    "spanish_deck": True,
    "spanish_bonuses": True,
}
# The first of each place is its usual game.
PRESETS = (
    Preset("us-six-deck", "US six-deck", {}, Region.UNITED_STATES),
    Preset(
        "us-eight-deck", "US eight-deck", {"decks": 8, "resplit_aces": True}, Region.UNITED_STATES
    ),
    Preset(
        "s17-high-limit",
        "US high-limit",
        {"hit_soft_17": False, "resplit_aces": True},
        Region.UNITED_STATES,
    ),
    Preset(
        "double-deck",
        "Double deck",
        {"decks": 2, "cut_card": DOUBLE_DECK_DEPTH, "surrender": "none"},
        Region.UNITED_STATES,
    ),
    Preset("spanish-21", "Spanish 21", _SPANISH_21, Region.UNITED_STATES),
    Preset(
        "strip-6-5",
        "Strip 6:5 shoe",
        {"decks": 8, "blackjack_pays": "6:5", "resplit_aces": True},
        Region.LAS_VEGAS,
    ),
    Preset(
        "single-deck-6-5",
        "Single-deck 6:5",
        {"decks": 1, "blackjack_pays": "6:5", "surrender": "none"},
        Region.LAS_VEGAS,
    ),
    Preset("free-bet", "Free Bet", _FREE_BET, Region.LAS_VEGAS),
    Preset(
        "atlantic-city", "Atlantic City", {"decks": 8, "hit_soft_17": False}, Region.ATLANTIC_CITY
    ),
    Preset("uk", "UK", _EUROPEAN, Region.UNITED_KINGDOM, 2009),
    Preset(
        "european", "European", {**_EUROPEAN, "double_on": "9-11", "max_hands": 2}, Region.EUROPE
    ),
    Preset("macau", "Macau", _MACAU, Region.MACAU, 2009),
    Preset("sydney", "Sydney", _SYDNEY, Region.AUSTRALIA, 2008),
    Preset("continuous-shuffler", "Continuous shuffler", {"cut_card": 0}, Region.ANYWHERE),
    Preset(
        "home-game",
        "Classic one-deck home game",
        {"decks": 1, "hit_soft_17": False, "surrender": "none", "double_after_split": False},
        Region.ANYWHERE,
    ),
)


def by_place(presets: Iterable[Preset] = PRESETS) -> dict[Region, list[Preset]]:
    grouped: dict[Region, list[Preset]] = {place: [] for place in Region}
    for preset in presets:
        grouped[preset.place].append(preset)
    return {place: games for place, games in grouped.items() if games}
