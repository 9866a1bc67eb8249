"""The review, which steps through past rounds and asks their errors again."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...engine.dealing import events as ev
from ...engine.dealing.replay import replay
from ...engine.hand import Action
from ...engine.rules import Rules
from ...play.adviser import Adviser
from ...play.table.view import TableView, steps_of
from ...storage.history.history import History
from ...trainer.counting.skills import CountingSkill
from ...trainer.grading.grades import Grade
from ...trainer.record.decisions import Decision, PlayedRound
from ...trainer.record.exercises import Exercise


class Moment(NamedTuple):
    view: TableView
    decision: Decision | None  # None at the end of the round


class Review:
    """A round is shown at each of its decisions, and at its end."""

    def __init__(self, history: History, adviser: Adviser, number: int) -> None:
        self.history, self._adviser, self.number = history, adviser, number
        self.round: PlayedRound | None = None  # None if it is stored too badly to be replayed
        self.bet: Exercise | None = None  # if it was held to a ramp
        self.moments: list[Moment]
        self.place = 0
        self.hidden = False  # while a decision is being asked again
        self.retried: Action | None = None
        self.open(number)

    @property
    def moment(self) -> Moment:
        return self.moments[self.place]

    @property
    def wanted(self) -> list[Job[Any]]:
        made = self.moment.decision
        return self._adviser.wanted(made.rules, made.situation, made.standard) if made else []

    def open(self, number: int) -> None:
        self.number, bet = number, self.history.last_table_exercise(CountingSkill.BETS, number)
        self.bet = bet if bet and bet.round_id == number else None
        try:
            self.round = self.history.round(number)
            self.moments = _moments(self.round, self.history.decisions_of(number).values())
        except ValueError:
            self.round, self.moments = None, [Moment(TableView(Rules(), 0), None)]
        self._go(0)

    def can_step(self, direction: int) -> bool:
        within = 0 <= self.place + direction < len(self.moments)
        return within or 0 < self.number + direction <= self.history.last_round_id()

    def step(self, direction: int) -> None:
        if 0 <= self.place + direction < len(self.moments):
            self._go(self.place + direction)
        elif self.can_step(direction):
            self.open(self.number + direction)
            self._go(0 if direction > 0 else len(self.moments) - 1)

    def has_error(self, direction: int) -> bool:
        return bool(
            self._errors(direction) or self.history.round_with_error(self.number, direction)
        )

    def go_to_error(self, direction: int) -> None:
        """Go to the next error in this direction, and ask it again with the answer hidden."""
        if not self._errors(direction):
            if not (number := self.history.round_with_error(self.number, direction)):
                return
            self.open(number)
            self.place = -1 if direction > 0 else len(self.moments)
        errors = self._errors(direction)
        self._go(errors[0 if direction > 0 else -1] if errors else 0)
        self.hidden = bool(errors)

    def retry(self) -> None:
        self.hidden, self.retried = True, None

    def answer(self, action: Action) -> None:
        """A retry is practice, and is not recorded."""
        self.hidden, self.retried = False, action

    @property
    def grade(self) -> Grade | None:
        """The grade of the retry if there was one, or else of the answer given at the time."""
        if not (made := self.moment.decision):
            return None
        advice = self._adviser.advice(made.rules, made.situation, made.standard, made.count)
        return advice.grade(self.retried or made.chosen) if advice else None

    def _errors(self, direction: int) -> list[int]:
        return [
            at
            for at, (_, made) in enumerate(self.moments)
            if made and made.mark and made.mark.loss and (at - self.place) * direction > 0
        ]

    def _go(self, place: int) -> None:
        self.place, self.hidden, self.retried = place, False, None


def _moments(played: PlayedRound | None, decisions: Iterable[Decision]) -> list[Moment]:
    if not played:
        raise ValueError("there is no such round")
    script = played.cards, played.actions, played.bets, played.side_wagers, played.seating
    _, events = replay(played.rules, *script)
    steps = steps_of(TableView(played.rules, 0, seating=played.seating), events)
    views = [view for event, view in steps if isinstance(event, ev.Asked)]
    made = {decision.step: decision for decision in decisions}
    asked = [Moment(view, made[step]) for step, view in enumerate(views) if step in made]
    return [*asked, Moment(steps[-1].view, None)]
