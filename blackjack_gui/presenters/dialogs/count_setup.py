"""How the player counts at the table and in the drills."""

from collections.abc import Callable
from dataclasses import replace

from ...counting.index_plays.indices import Indices
from ...counting.leaving import Leaving
from ...counting.ramp import parse_ramp
from ...counting.ramp_words import ramp_line
from ...counting.systems import read_system
from ...counting.typed_numbers import whole_number
from ...engine.errors import InputError, quoted
from ...engine.money import dollars, money
from ...engine.plurals import counted
from ...play.application import Application
from ...trainer.counting.bet_grades import raise_warning, stake_range
from ...trainer.counting.setup import CountSetup
from ...trainer.counting.starting_ramp import is_losing_raise
from ..base import Presenter
from ..count_editor import CountEditor


class CountSetupPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.editor = CountEditor(application, lambda: self.setup, self._edit)

    @property
    def setup(self) -> CountSetup:
        return self.settings.count_setup

    @property
    def ramp_in_words(self) -> str:
        setup = self.setup
        return f"Your bets by the count. {ramp_line(setup.ramp, setup.unit, setup.leaving)}"

    @property
    def notes(self) -> list[str]:
        """Warnings of whatever makes this set-up mean less at this table than it seems to."""
        if reason := self._application.why_not_count:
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
            if setup.ramp.most_spots > (free := len(settings.seating.own)):
                notes.append(f"At the practice table you have only {counted(free, 'spot')}.")
            if not all(units for _, units in setup.ramp.steps):
                notes.append("Where your ramp bets nothing, choose Sit out at the table.")
        if isinstance(setup.indices, Indices) and setup.indices:
            notes.append(f"Your own indices are read as {method.name}s in your system.")
        return notes

    @property
    def _ramp_notes(self) -> list[str]:
        application = self._application
        if not application.study:
            when = "in a moment" if self.settings.counting else "once grading is on"
            return (
                [] if self.settings.has_own_ramp else [f"The ramp is fitted to this table {when}."]
            )
        ramp, method = self.setup.ramp, self.setup.count_at(application.sitting.rules)
        for count, _ in ramp.steps:
            edge = application.count_edges.at(method, count)
            if edge and is_losing_raise(ramp, count, edge):
                return [raise_warning(edge, count)]
        return []

    def use_system(self, text: str) -> None:
        setup = self.settings.setup_for(read_system(text))
        self.save_settings(self.settings.with_count_setup(setup))

    def use_ramp(self, text: str) -> None:
        self.save_settings(self.settings.with_ramp(parse_ramp(text)))

    def leave_at(self, text: str) -> None:
        """Set the count to leave a shoe at. No count at all means never."""
        count, costs = whole_number(text), self.settings.bet_terms.leave_costs
        if count is None and text.strip().lower() not in ("", "never"):
            raise InputError(f"{quoted(text)} is not a count. Type a whole number, as -2")
        leaving = None if count is None else Leaving(count, costs)
        self._edit(lambda setup: replace(setup, leaving=leaving))

    def _edit(self, change: Callable[[CountSetup], CountSetup]) -> None:
        self.save_settings(self.settings.with_edited(change(self.setup)))
