"""How the player counts. The counting settings, the plan and the course all set it here."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from ...counting.defaults import USUAL_INDEX_COUNT
from ...counting.index_plays.indices import NO_INDICES, Indices
from ...counting.ramp import parse_ramp
from ...counting.systems import read_system
from ...counting.typed_numbers import count_text, whole_number
from ...engine.errors import InputError, quoted
from ...engine.money import dollars, money
from ...formats.reading.indices import read_indices
from ...trainer.counting.bet_grades import raise_warning, stake_of, stake_range
from ...trainer.counting.setup import CountSetup
from ...trainer.counting.starting_ramp import first_losing_raise
from ..base import Presenter


class IndexKind(StrEnum):
    NONE = "none"
    BEST = "best"
    ALL = "all"
    OWN = "own"


class CountSetupPresenter(Presenter):
    @property
    def setup(self) -> CountSetup:
        return self.settings.count_setup

    @property
    def index_kind(self) -> IndexKind:
        if isinstance(self.setup.indices, int):
            return IndexKind.BEST
        if self.setup.indices is None:
            return IndexKind.ALL
        return IndexKind.OWN if self.setup.indices else IndexKind.NONE

    @property
    def number(self) -> int:
        """The number of most valuable indices that the player uses, or else the usual number."""
        return self.setup.indices if isinstance(self.setup.indices, int) else USUAL_INDEX_COUNT

    @property
    def chosen_indices(self) -> Indices:
        own = self.setup.chosen_among(NO_INDICES)
        return self._application.chosen_indices or own

    @property
    def ramp_in_words(self) -> str:
        """The ramp as a sentence: `Your ramp bets $5 up to 0, $10 from +1, $20 from +2.`"""
        (_, first), *rest = self.setup.ramp.steps
        until = f"up to {count_text(rest[0][0] - 1)}" if rest else "at every count"
        later = "".join(f", {self._stake(bet)} from {count_text(count)}" for count, bet in rest)
        return f"Your ramp bets {self._stake(first)} {until}{later}."

    def _stake(self, units: float) -> str:
        return money(stake_of(units, self.setup.unit)) if units else "nothing"

    @property
    def notes(self) -> list[str]:
        """Warnings of whatever makes this set-up mean less at this table than it seems to."""
        if reason := self.why_not_count():
            return [f"{reason}. Nothing is graded by the count until the rules change."]
        settings, setup = self.settings, self.setup
        method = setup.count_at(self._application.sitting.rules)
        notes = [method.note] if method.note else []
        if settings.grade_bets:
            notes = self._ramp_notes + notes
            low, high = stake_range(setup.ramp, setup.unit)
            least, most = dollars(settings.limits.min_bet), dollars(settings.limits.max_bet)
            if low < least or high > most:
                notes.append(
                    f"The ramp runs from {money(low)} to {money(high)}, so you are held"
                    f" to it within the table’s {money(least)} to {money(most)}."
                )
            if not all(units for _, units in setup.ramp.steps):
                notes.append("Where your ramp bets nothing, choose Sit out at the table.")
        if self.index_kind is IndexKind.OWN:
            notes.append(f"Your file’s indices are read as {method.name}s in your system.")
        return notes

    @property
    def _ramp_notes(self) -> list[str]:
        if not (study := self._application.study):
            when = "in a moment" if self.settings.counting else "once grading is on"
            return (
                [] if self.settings.has_own_ramp else [f"The ramp is fitted to this table {when}."]
            )
        count = first_losing_raise(self.setup.ramp, study.values)
        return [] if count is None else [raise_warning(count, study.values.advantage_at(count))]

    @property
    def judges_decks(self) -> bool:
        """True if the player must judge the decks left, as a true count needs."""
        return self.setup.count_at(self._application.sitting.rules).is_true

    def why_no_list(self) -> str | None:
        if self.chosen_indices:
            return None
        if self.index_kind is IndexKind.NONE or self._application.study:
            return "You have no indices"
        waiting = (
            "They are being worked out" if self.settings.counting else "Switch grading on first"
        )
        return self.why_not_count() or waiting

    def why_not_count(self) -> str | None:
        return self._application.why_not_count

    def use(self, setup: CountSetup) -> None:
        self.save_settings(self.settings.with_count_setup(setup))

    def use_system(self, text: str) -> None:
        self.use(replace(self.setup, system=read_system(text)))

    def use_ramp(self, text: str) -> None:
        if (ramp := parse_ramp(text)).spots:
            raise InputError("The table grades a ramp on one spot: give each bet alone, as 3=8")
        self.save_settings(self.settings.with_ramp(ramp))

    def use_best(self, text: str) -> None:
        if (number := whole_number(text)) is None or number < 0:
            raise InputError(f"{quoted(text)} is not a number of indices")
        self.use(replace(self.setup, indices=number or NO_INDICES))

    def use_index_file(self, path: Path) -> None:
        self.use(
            replace(self.setup, indices=read_indices(path, self.venue.rules, self.setup.system))
        )

    def practise(self, setup: CountSetup) -> None:
        """Grade the table by this from now on. Nothing changes if any of it is refused."""
        settings = self.settings.with_count_setup(setup).with_ramp(setup.ramp)
        self.save_settings(replace(settings, counting=True, grade_bets=True))
        self._application.play.place_ramp_bet()
