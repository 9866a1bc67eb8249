"""The player's settings, and the limits on each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from math import inf

from ...counting.bankroll.bet_terms import BetTerms
from ...counting.ramp import FLAT, Ramp
from ...counting.systems import System
from ...counting.trip_advice import LASTING_CHANCES
from ...engine.dealing.seating import TABLE_SPOTS, Seating
from ...engine.errors import InputError
from ...engine.limits import Limits
from ...engine.money import dollars
from ...engine.venue import Pace
from ...formats.printing.paper import Paper, local_paper
from ...trainer.counting.setup import CountSetup
from ...trainer.grading.standards import StandardName

USUAL_LIMITS = Limits(5, 500)
TEXT_SIZES = (100, 120, 140)
MOST_DOLLARS = 10_000_000


class Mode(StrEnum):
    """The mode says when the trainer speaks at the table."""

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
    show_maths: bool = False  # under each correction
    starting_bankroll: int = 1000  # in dollars
    limits: Limits = USUAL_LIMITS
    pace: Pace = field(default_factory=Pace)  # at the casino's table, not the practice table
    table_name: str = ""  # of the preset last played, which wins if several describe the table
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    volume: int = 60
    muted: bool = False
    text_size: int = 100
    paper: Paper = field(default_factory=local_paper)  # that the chart is printed on
    daily_goal: int = 50  # decisions, at the table or in drills; 0 for no goal
    introduced: bool = False
    drill_length: int = 20  # in hands
    other_players: int = 0  # at the practice table
    seat: int = TABLE_SPOTS  # the user's place in the deal; any past the last is the last
    counting: bool = False  # whether the table grades by the count; drills use the rest anyway
    count_setup: CountSetup = field(default_factory=CountSetup)
    has_own_ramp: bool = False  # until then, the ramp is fitted to the system and the table
    other_ramps: Mapping[str, Ramp] = field(default_factory=dict, hash=False)  # by system name
    other_setups: Mapping[str, CountSetup] = field(default_factory=dict, hash=False)  # all else
    bet_terms: BetTerms = field(default_factory=BetTerms)
    grade_bets: bool = True
    show_decks_left: bool = True
    ask_count_every: int = 0  # rounds, on average; 0 for never
    trip_bankroll: int = 300  # of the trip on the plan screen, in dollars
    trip_bet: int = 15  # the flat bet that every screen prices, in dollars
    trip_hours: float = 4.0
    trip_date: date | None = None  # the course is spread over the days before it
    trip_lasting: int = 90  # the chance, in percent, that the plan's advice is for

    def with_ramp(self, ramp: Ramp, *, own: bool = True) -> "Settings":
        return replace(self, count_setup=replace(self.count_setup, ramp=ramp), has_own_ramp=own)

    def with_count_setup(self, setup: CountSetup) -> "Settings":
        """Change the way of counting, but not the ramp. A ramp means nothing in another system's
        counts, so each system keeps its own, and one that has none bets flat for the moment."""
        before, after = self.count_setup.system.name, setup.system.name
        changed = replace(self, count_setup=replace(setup, ramp=self.count_setup.ramp))
        if before == after:
            return changed
        ramps = {
            **self.other_ramps,
            **({before: self.count_setup.ramp} if self.has_own_ramp else {}),
        }
        own = ramps.pop(after, None)
        setups = {**self.other_setups, before: replace(self.count_setup, ramp=FLAT)}
        setups.pop(after, None)
        changed = replace(changed, other_ramps=ramps, other_setups=setups)
        return changed.with_ramp(own or FLAT, own=own is not None)

    def setup_for(self, system: System) -> CountSetup:
        """Return the way that the player keeps this system, or else a way to start with."""
        if system == self.count_setup.system:
            return self.count_setup
        kept = self.other_setups.get(system.name) or self.count_setup.for_system(system)
        return replace(kept, ramp=self.other_ramps.get(system.name, FLAT))

    def with_edited(self, setup: CountSetup) -> "Settings":
        """Keep a change to the way that some system is kept, without changing to that system."""
        if setup.system == self.count_setup.system:
            return replace(self, count_setup=setup)
        name = setup.system.name
        ramps = {**self.other_ramps, **({name: setup.ramp} if name in self.other_ramps else {})}
        setups = {**self.other_setups, name: replace(setup, ramp=FLAT)}
        return replace(self, other_ramps=ramps, other_setups=setups)

    @property
    def seating(self) -> Seating:
        before = min(self.seat - 1, self.other_players)
        return Seating(before, self.other_players - before)

    def __post_init__(self) -> None:
        if self.starting_bankroll < self.limits.min_bet:
            raise InputError("The starting bankroll must cover the minimum bet")
        if (
            max(
                self.starting_bankroll, self.count_setup.unit // dollars(1), self.bet_terms.bankroll
            )
            > MOST_DOLLARS
        ):
            raise InputError(f"The most is ${MOST_DOLLARS:,}")
        if not (0 <= self.other_players < TABLE_SPOTS and 1 <= self.seat <= TABLE_SPOTS):
            raise InputError(f"A table has {TABLE_SPOTS} seats")
        if self.drill_length < 1:
            raise InputError("A drill has at least one hand")
        if self.daily_goal < 0:
            raise InputError("The daily goal is a number of decisions, or 0 for none")
        if self.count_setup.unit < dollars(1):
            raise InputError("The betting unit is at least $1")
        if self.ask_count_every < 0:
            raise InputError("The count is asked for every so many rounds, or 0 for never")
        if not 1 <= self.trip_bet <= self.trip_bankroll <= MOST_DOLLARS:
            raise InputError(f"A trip’s bet is from $1 up to its money, at most ${MOST_DOLLARS:,}")
        if not 0 < self.trip_hours < inf:
            raise InputError("A trip’s hours are a number above 0")
        if self.trip_lasting not in LASTING_CHANCES:
            raise InputError(f"A trip’s chance of lasting is one of {LASTING_CHANCES}")
        if self.standard not in (StandardName.CHART, StandardName.EXACT):
            raise InputError("The standard is the chart or the exact cards")
        if not 0 <= self.volume <= 100 or self.text_size not in TEXT_SIZES:
            raise InputError(f"The volume is 0 to 100, and the text size one of {TEXT_SIZES}")
