"""How the player counts. The counting settings, the plan and the course all set it here."""

from enum import StrEnum
from pathlib import Path
from typing import Any

from ...counting.defaults import USUAL_NUMBER
from ...counting.indices import NO_INDICES, Indices
from ...counting.ramp import parse_ramp
from ...counting.systems import read_system
from ...counting.typed_numbers import count_text, whole_number
from ...engine.errors import InputError, quoted
from ...engine.money import dollars, money
from ...formats.reading.indices import read_indices
from ...storage.settings.values import Settings
from ...trainer.counting.bet_grades import raise_warning, stake_of, stake_range
from ...trainer.counting.setup import ALL, NONE, OWN, CountSetup, IndexChoice, stored_indices
from ...trainer.counting.starting_ramp import first_losing_raise
from ..base import Presenter


class IndexKind(StrEnum):
    NONE = NONE
    BEST = "best"
    ALL = ALL
    OWN = OWN


class CountSetupPresenter(Presenter):
    @property
    def settings(self) -> Settings:
        return self._application.settings

    @property
    def setup(self) -> CountSetup:
        return self.settings.count_setup

    @property
    def index_kind(self) -> IndexKind:
        if isinstance(self.setup.indices, int):
            return IndexKind.BEST
        return (
            IndexKind.NONE
            if self.setup.indices == NO_INDICES
            else IndexKind(self.settings.count_indices)
        )

    @property
    def number(self) -> int:
        """Of the most valuable indices, if that is the choice or were to be."""
        return self.setup.indices if isinstance(self.setup.indices, int) else USUAL_NUMBER

    @property
    def chosen_indices(self) -> Indices:
        own = self.setup.chosen_among(NO_INDICES)
        return self._application.chosen_indices or own

    @property
    def ramp_in_words(self) -> str:
        """`Your ramp bets $5 up to 0, $10 from +1, $20 from +2.`"""
        (_, first), *rest = self.setup.ramp.steps
        until = f"up to {count_text(rest[0][0] - 1)}" if rest else "at every count"
        later = "".join(f", {self._stake(bet)} from {count_text(count)}" for count, bet in rest)
        return f"Your ramp bets {self._stake(first)} {until}{later}."

    def _stake(self, units: float) -> str:
        return money(stake_of(units, self.setup.unit)) if units else "nothing"

    @property
    def notes(self) -> list[str]:
        """Whatever makes this set-up mean less at this table than it seems to."""
        if reason := self.why_not_count():
            return [f"{reason}. Nothing is graded by the count until the rules change."]
        settings, setup = self.settings, self.setup
        kept = setup.count_at(self._application.sitting.rules)
        notes = [kept.note] if kept.note else []
        if settings.grade_bets:
            notes = self._ramp_notes + notes
            low, high = stake_range(setup.ramp, setup.unit)
            least, most = dollars(settings.min_bet), dollars(settings.max_bet)
            if low < least or high > most:
                notes.append(
                    f"The ramp runs from {money(low)} to {money(high)}, so you are held"
                    f" to it within the table’s {money(least)} to {money(most)}."
                )
            if not all(units for _, units in setup.ramp.steps):
                notes.append("Where your ramp bets nothing, choose Sit out at the table.")
        if self.index_kind is IndexKind.OWN:
            notes.append(f"Your file’s indices are read as {kept.name}s in your system.")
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
        """A running count is not divided by them."""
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
        """At the table's game."""
        return self._application.why_not_count

    def change(self, **changes: Any) -> None:
        self._application.change_settings(**changes)

    def use_system(self, text: str) -> None:
        self.change(count_system=read_system(text).name)

    def use_ramp(self, text: str) -> None:
        self.change(ramp=str(parse_ramp(text)))

    def use_best(self, text: str) -> None:
        if (number := whole_number(text)) is None or number < 0:
            raise InputError(f"{quoted(text)} is not a number of indices")
        self.change(**_index_settings(number))

    def use_index_file(self, path: Path) -> None:
        self.change(**_index_settings(read_indices(path, self.venue.rules, self.setup.system)))

    def practise(self, setup: CountSetup) -> None:
        """Grade the table by this from now on. Nothing changes if any of it is refused."""
        self.change(
            **{
                "counting": True,
                "grade_bets": True,
                "count_system": setup.system.name,
                "count_resolution": setup.resolution,
                "ramp": str(setup.ramp),
                "bet_unit": setup.unit // dollars(1),
                **_index_settings(setup.indices),
            }
        )
        self._application.play.place_ramp_bet()


def _index_settings(indices: IndexChoice) -> dict[str, str]:
    if indices and isinstance(indices, Indices):
        return {"count_indices": OWN, "own_indices": stored_indices(indices)}
    return {"count_indices": ALL if indices is None else str(indices or NONE)}
