"""The walk through a first few hands. It has a table of its own, and records no decisions."""

from typing import NamedTuple

from ...engine.dealing.seating import ALONE
from ...engine.dealing.shoe import Shoe
from ...engine.dealing.table import Table
from ...engine.hand import Action
from ...engine.money import Cents
from ...play.application import Application
from ...play.table.view import Step, TableView, steps_of
from ...trainer.course.syllabus import DRILL_BET
from ...trainer.teaching.first_hand import FIRST_HAND, SKIPPED, Beat, beats, first_game
from ..base import Presenter

_BETS = tuple(DRILL_BET * (spot == ALONE.middle) for spot in range(ALONE.spots))
_CHIPS = 10 * DRILL_BET


class Walkthrough(NamedTuple):
    beat: Beat
    number: int  # from 1
    beats: int
    view: TableView
    bets: tuple[Cents, ...] = _BETS


class FirstHandPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.shown: Walkthrough | None = None

    def start(self) -> None:
        self._application.drill, rules = None, first_game(self._application.next_venue.rules)
        self._beats, self._table = beats(rules), Table(rules, Shoe(()), _CHIPS)
        self.shown = Walkthrough(self._beats[0], 1, len(self._beats), TableView(rules, _CHIPS))

    def enter(self) -> None:
        """Start again if the table has changed, since the words say what it pays."""
        if self.shown and self.shown.view.rules != first_game(self._application.next_venue.rules):
            self.start()

    def why_not(self, action: Action) -> str | None:
        play = self.shown.beat.play if self.shown else None
        return (
            None
            if action is play
            else f"For now, {play}. You will choose for yourself at the table."
        )

    def go_on(self) -> list[Step]:
        """Do what the words ask for, and return the steps that show it."""
        assert self.shown
        beat, number, last, view, _ = self.shown
        steps = []
        if beat.deal:
            self._table.shoe = Shoe.stacked(beat.deal)
            steps = [Step(None, view.swept())] * bool(view.on_table)
            steps += steps_of(view.swept(), self._table.deal(*_BETS))
        elif beat.play:
            steps = steps_of(view, self._table.play(beat.play))
        if number == last:
            self._end(FIRST_HAND)
        else:
            self.shown = Walkthrough(
                self._beats[number], number + 1, last, steps[-1].view if steps else view
            )
        return steps

    def skip(self) -> None:
        """At the last step nothing is left to skip, so the lesson is done."""
        at_end = self.shown and self.shown.number == self.shown.beats
        self._end(FIRST_HAND if at_end else SKIPPED)

    def _end(self, milestone: str) -> None:
        self.shown, history = None, self._application.recorder.history
        with history.transaction():
            history.add_milestone(milestone, self._application.stopwatch.now())
