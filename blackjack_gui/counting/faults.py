"""Describe a counter's faults as rates, and what they cost beside a counter who has none."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from numbers import Real
from typing import NamedTuple

from ..engine.errors import InputError, check_numbers, quoted
from .risk import Winnings


class Weakness(StrEnum):
    RUNNING_COUNT = "running count"
    TRAY = "tray"
    BETS = "bets"
    LEAVING = "leaving"
    INDEX_PLAYS = "index plays"
    CHART = "chart"


class WrongBet(NamedTuple):
    """Where the ramp calls for one total, in units, another is sometimes bet."""

    right: float
    made: float
    chance: float


@dataclass(frozen=True)
class Faults:
    """Each fault comes independently of the cards and of the other faults."""

    # A slip is as likely up as down, and stays in the running count until the shuffle.
    slips_per_deck: float = 0  # of the cards seen; at most one comes in a round
    slip_size: float = 1  # the mean, in points; sizes are geometric from 1
    # The decks left are misjudged afresh for each round, before they are rounded.
    tray_bias: float = 0  # the mean of the decks judged to be left less those that are
    tray_deviation: float = 0  # in decks, about that mean
    wrong_bets: tuple[WrongBet, ...] = ()
    missed_leaving_share: float = 0  # of the shoes that should be left
    missed_index_share: float = 0  # of the departures from the chart, insurance among them
    chart_cost_percent: float = 0  # of the money bet, lost by other wrong plays

    def __post_init__(self) -> None:
        for name, (least, most) in _BOUNDS.items():
            check_numbers(Real, **{name: (value := getattr(self, name))})
            if not least <= value <= most:
                raise InputError(f"{name} must be {least:g} to {most:g}, not {quoted(value)}")

    def only(self, *weaknesses: Weakness) -> "Faults":
        """Return the faults of a counter who has mended all but these."""
        kept = {name: getattr(self, name) for each in weaknesses for name in _RATES[each]}
        return replace(NO_FAULTS, **kept)


_BOUNDS = {
    "slips_per_deck": (0, inf),
    "slip_size": (1, 10_000),
    "tray_bias": (-20, 20),
    "tray_deviation": (0, 20),
    "missed_leaving_share": (0, 1),
    "missed_index_share": (0, 1),
    "chart_cost_percent": (0, 100),
}
_RATES = {
    Weakness.RUNNING_COUNT: ("slips_per_deck", "slip_size"),
    Weakness.TRAY: ("tray_bias", "tray_deviation"),
    Weakness.BETS: ("wrong_bets",),
    Weakness.LEAVING: ("missed_leaving_share",),
    Weakness.INDEX_PLAYS: ("missed_index_share",),
    Weakness.CHART: ("chart_cost_percent",),
}
NO_FAULTS = Faults()


class Cost(NamedTuple):
    """A cost is a fall in the win, in units per 100 rounds. A fault that raises the bets may
    have a negative one, and shows in the risk."""

    per_100: float
    margin_per_100: float


@dataclass(frozen=True)
class FaultyWinnings:
    """Margins are those of the simulation. What a short record adds to them is kept apart."""

    perfect: Winnings
    own: Winnings
    total: Cost
    costs: Mapping[Weakness, Cost]  # of each alone; they overlap, so need not add up to the total
    record_margins: Mapping[Weakness, float]  # how far each cost moves, over its fault's margin
    # By each total that the ramp bets: the win per 100 rounds from one unit at those counts.
    unit_wins: Mapping[float, float]
    progress: float = 1.0
