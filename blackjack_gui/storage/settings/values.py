"""The player's settings, and their TOML form."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from math import inf
from pathlib import Path
from sys import float_info
from typing import Any

import tomli_w

from ...counting.count import Resolution
from ...counting.defaults import USUAL_NUMBER
from ...counting.ramp import FLAT, Ramp, parse_ramp
from ...counting.systems import HI_LO, parse_system
from ...disk.files import write_text
from ...disk.text import parse_toml, read_limited, read_toml
from ...engine.dealing.seating import TABLE_SPOTS, Seating
from ...engine.errors import InputError, quoted
from ...engine.limits import Limits
from ...engine.money import dollars
from ...engine.venue import Pace
from ...trainer.counting.setup import USUAL_RAMP, CountSetup, indices_meant
from ...trainer.grading.standards import StandardName
from ..recovery.backed_up_file import NewerError

FORMAT = 1
TEXT_SIZES = (100, 120, 140)
MOST_DOLLARS = 10_000_000


class Mode(StrEnum):
    """When the trainer speaks at the table."""

    STOP = "stop"
    AFTER = "after"
    EXAM = "exam"
    OFF = "off"


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


@dataclass(frozen=True)
class Settings:
    mode: Mode = Mode.STOP
    standard: StandardName = StandardName.CHART
    show_totals: bool = True
    show_count: bool = False
    show_shoe_values: bool = False
    starting_bankroll: int = 1000  # this and the limits are in dollars
    min_bet: int = 5
    max_bet: int = 500
    venue_players: int = 0  # at the casino's table, the user included; 0 if they have not said
    rounds_per_hour: float = 0.0  # at the casino's table; 0 if none was typed
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    volume: int = 60
    muted: bool = False
    text_size: int = 100
    daily_goal: int = 50  # decisions, at the table or in drills; 0 for no goal
    introduced: bool = False
    drill_length: int = 20  # in hands
    other_players: int = 0  # at the practice table
    seat: int = TABLE_SPOTS  # the user's place in the deal; any past the last is the last
    counting: bool = False  # whether the table grades by the count; drills use the rest anyway
    count_system: str = HI_LO.name  # or ten tags
    count_resolution: Resolution = Resolution.EXACT
    count_indices: str = str(USUAL_NUMBER)  # or none, all or own
    own_indices: str = ""  # a copy, so that their file may be moved
    ramp: str = USUAL_RAMP
    given_ramp: str = USUAL_RAMP  # the starting ramp, until the player chooses one
    other_ramps: str = ""  # those chosen for other systems, as `zen:0=1,2=4 ko:-4=1,0=5`
    grade_bets: bool = True
    bet_unit: int = 5  # in dollars
    show_decks_left: bool = True
    ask_count_every: int = 0  # rounds, on average; 0 for never
    trip_bankroll: int = 300  # of the trip on the plan screen, in dollars
    trip_bet: int = 15  # the flat bet that every screen prices, in dollars
    trip_hours: float = 4.0

    @cached_property
    def count_setup(self) -> CountSetup:
        return CountSetup(
            parse_system(self.count_system),
            self.count_resolution,
            indices_meant(self.count_indices, self.own_indices),
            parse_ramp(self.ramp),
            dollars(self.bet_unit),
        )

    @cached_property
    def limits(self) -> Limits:
        return Limits(self.min_bet, self.max_bet)

    @cached_property
    def pace(self) -> Pace:
        return Pace(self.venue_players or None, self.rounds_per_hour or None)

    @property
    def has_own_ramp(self) -> bool:
        return self.ramp != self.given_ramp

    def changed(self, **changes: Any) -> "Settings":
        """A ramp means nothing in another system's counts, so it is put by with its own.
        A system that has none bets flat until it is given a starting ramp."""
        new = replace(self, **changes)
        before, after = self.count_setup.system.name, new.count_setup.system.name
        if "ramp" in changes:
            new = replace(new, given_ramp=changes.get("given_ramp", ""))
        if before == after:
            return new
        ramps = _ramps_in(self.other_ramps)
        if self.has_own_ramp:
            ramps[before] = self.count_setup.ramp
        own = ramps.pop(after, None)
        if "ramp" not in changes:
            new = replace(new, ramp=str(own or FLAT), given_ramp="" if own else str(FLAT))
        return replace(new, other_ramps=" ".join(f"{name}:{ramp}" for name, ramp in ramps.items()))

    @property
    def seating(self) -> Seating:
        before = min(self.seat - 1, self.other_players)
        return Seating(before, self.other_players - before)

    def __post_init__(self) -> None:
        if not 1 <= self.min_bet <= self.max_bet:
            raise InputError("The minimum bet must be from $1 up to the maximum")
        if self.starting_bankroll < self.min_bet:
            raise InputError("The starting bankroll must cover the minimum bet")
        if max(self.starting_bankroll, self.max_bet, self.bet_unit) > MOST_DOLLARS:
            raise InputError(f"The most is ${MOST_DOLLARS:,}")
        if not (0 <= self.other_players < TABLE_SPOTS and 1 <= self.seat <= TABLE_SPOTS):
            raise InputError(f"A table has {TABLE_SPOTS} seats")
        if self.drill_length < 1:
            raise InputError("A drill has at least one hand")
        if self.daily_goal < 0:
            raise InputError("The daily goal is a number of decisions, or 0 for none")
        if self.count_setup.unit < dollars(1):
            raise InputError("The betting unit is at least $1")
        _ramps_in(self.other_ramps)
        _ = self.pace  # making it checks it
        if self.ask_count_every < 0:
            raise InputError("The count is asked for every so many rounds, or 0 for never")
        if not 1 <= self.trip_bet <= self.trip_bankroll <= MOST_DOLLARS:
            raise InputError(f"A trip’s bet is from $1 up to its money, at most ${MOST_DOLLARS:,}")
        if not 0 < self.trip_hours < inf:
            raise InputError("A trip’s hours are a number above 0")
        if self.standard not in (StandardName.CHART, StandardName.EXACT):
            raise InputError("The standard is the chart or the exact cards")
        if not 0 <= self.volume <= 100 or self.text_size not in TEXT_SIZES:
            raise InputError(f"The volume is 0 to 100, and the text size one of {TEXT_SIZES}")


USUAL_LIMITS = Limits(Settings.min_bet, Settings.max_bet)


def _ramps_in(stored: str) -> dict[str, Ramp]:
    items = (item.partition(":") for item in stored.split())
    return {system: parse_ramp(ramp) for system, _, ramp in items}


def read_settings(path: Path) -> Settings:
    return _settings_in(read_toml(path))


def _settings_in(stored: dict[str, Any]) -> Settings:
    version = stored.get("format")
    if type(version) is not int:
        raise InputError("it has no format number")
    if version > FORMAT:
        raise NewerError
    values: dict[str, Any] = {}
    for name, default in _defaults().items():
        value, kind = stored.get(name, default), type(default)
        if kind is float and type(value) is int and abs(value) <= float_info.max:
            value = float(value)  # 4 for 4.0
        if not (value in list(kind) if issubclass(kind, StrEnum) else type(value) is kind):
            raise InputError(f"{name} cannot be {quoted(value)}")
        values[name] = kind(value)
    return Settings(**values)


def settings_holdings(path: Path) -> tuple[int] | None:
    """How many settings the file gives; None if it is damaged."""
    try:
        return _holdings(read_limited(path))
    except InputError:
        return None


@lru_cache(maxsize=2)  # each save asks this of two backups, one of which it asked of last time
def _holdings(data: bytes) -> tuple[int]:
    stored = parse_toml(data)
    with suppress(NewerError):
        _settings_in(stored)
    return (len(stored.keys() & _defaults().keys()),)


@cache
def _defaults() -> dict[str, Any]:
    return asdict(Settings())


def write_settings(path: Path, settings: Settings) -> None:
    write_text(path, tomli_w.dumps({"format": FORMAT, **asdict(settings)}))
