"""The table screen: the round, and the trainer's word on it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...engine.hand import Action
from ...engine.situation import Situation
from ...play.application import Application
from ...play.table.coach import Coach
from ...play.table.counter import spreads_a_bet
from ...play.table.sitting import Sitting
from ...play.table.view import Step, TableView
from ...storage.settings.values import Mode
from ...trainer.counting.count_grades import CountGrade
from ...trainer.grading.grades import Advice, Grade
from ...trainer.grading.standards import StandardName
from ...trainer.record.results import Ledger
from ..base import Presenter


class SittingSummary(NamedTuple):
    decisions: int  # unhinted
    correct: int
    hinted: int
    ledger: Ledger


class TablePresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self._chosen_correction: Grade | None = None

    @property
    def view(self) -> TableView:
        return self._sitting.view

    @property
    def situation(self) -> Situation | None:
        return self._sitting.table.situation

    @property
    def in_round(self) -> bool:
        return self._sitting.table.in_round

    @property
    def broke(self) -> bool:
        """True if a fresh bankroll is due. A rehearsal that runs out of cash just ends."""
        return self._sitting.broke and not self._application.play.bankroll.rehearsal

    @property
    def ready(self) -> bool:
        return self._application.solved is not None

    @property
    def rules_are_changing(self) -> bool:
        return self._sitting.next_rules not in (None, self._sitting.rules)

    @property
    def mode(self) -> Mode:
        return self._application.play.mode

    @property
    def speaks(self) -> bool:
        """True if the trainer gives verdicts during play."""
        return self.settings.mode in (Mode.STOP, Mode.AFTER)

    @property
    def stopped(self) -> Action | None:
        return self._coach.stop.action if self._coach.stop else None

    @property
    def advice(self) -> Advice | None:
        """The advice on the hand in play, if the player asked for it or was stopped."""
        return self._application.play.advice if self.stopped or self._coach.hinted else None

    @property
    def corrections(self) -> Sequence[Grade]:
        """The grades to show for the round on the table, in the order played."""
        return self._coach.corrections if self.speaks else ()

    @property
    def correction(self) -> Grade | None:
        """The correction on show: the latest error, unless the player has turned to another."""
        if self._chosen_correction in self.corrections:
            return self._chosen_correction
        errors = [grade for grade in self.corrections if not grade.verdict.correct]
        return next(reversed(errors or self.corrections), None)

    @property
    def recent(self) -> Sequence[Grade | CountGrade]:
        return self._coach.recent

    @property
    def shoe_values(self) -> Mapping[Action, float]:
        """The plays' values for this shoe, best first, but only while they are what grades it."""
        advice = self._application.play.advice if self.settings.show_shoe_values else None
        return advice.values if advice and advice.standard.name is StandardName.SHOE else {}

    @property
    def summary(self) -> SittingSummary:
        statistics, opening = self._application.statistics, self._application.opening_totals
        before = opening.answers
        now = statistics.table_answers
        unhinted, every = now.unhinted - before.unhinted, now.decisions - before.decisions
        correct = now.unhinted_correct - before.unhinted_correct
        return SittingSummary(unhinted, correct, every - unhinted, statistics.ledger_since(opening))

    def wanted(self) -> Sequence[Job[Any]]:
        if now := self.situation:
            return self._coach.wanted(self._sitting.rules, now)
        spreads = spreads_a_bet(self._sitting, self.settings)
        return self._application.adviser.wanted_for_spots(self._sitting.rules) if spreads else []

    def why_not(self, action: Action) -> str | None:
        return self._sitting.why_not(action)

    def is_free(self, action: Action) -> bool:
        """True if the house would put up the stake for this play."""
        staking = action in (Action.DOUBLE, Action.SPLIT) and not self.why_not(action)
        return staking and not self._sitting.table.round.price(action)

    def why_no_hint(self) -> str | None:
        if not self.ready:
            return "The trainer is getting ready"
        play = self._application.play
        if self.situation and not play.advice:
            return "The trainer is getting ready"
        return None if self.in_round or play.bet_advice else "There is nothing to decide now"

    def take_steps(self) -> list[Step]:
        return self._sitting.take_steps()

    def shown(self) -> None:
        """Start the time to answer, now that the screen has caught up with the table."""
        self._application.stopwatch.start()

    def celebrate(self) -> bool:
        return self._application.play.celebrate()

    def deal(self) -> None:
        self._application.play.deal()

    def sit_out(self) -> None:
        self._application.play.sit_out()

    def leave(self) -> None:
        self._application.play.leave()

    def choose(self, action: Action) -> bool | None:
        """Make a play. Return whether it was right, or None if the trainer does not say now."""
        said = len(self.corrections)
        judgement = self._application.play.choose(action)
        if len(self.corrections) > said:
            self._chosen_correction = None
        if not (judgement.first and judgement.advice and self.speaks):
            return None
        return judgement.advice.grade(action).verdict.correct

    def turn_correction(self) -> None:
        """Turn to the correction before this one, or from the first to the last."""
        if shown := self.correction:
            places = [n for n, grade in enumerate(self.corrections) if grade is shown]
            self._chosen_correction = self.corrections[places[0] - 1]

    def hint(self) -> None:
        self._application.play.hint()

    def set_mode(self, mode: Mode) -> None:
        self.save_settings(replace(self.settings, mode=mode))

    @property
    def _sitting(self) -> Sitting:
        return self._application.sitting

    @property
    def _coach(self) -> Coach:
        return self._application.play.coach
