"""Stepping through past rounds."""

from typing import NamedTuple

from ..engine import events as ev
from ..engine.hand import Action
from ..engine.replay import replay
from ..storage.history import History
from ..storage.records import Decision, Round
from ..trainer.grading import Grade, advise
from .coach import Coach
from .view import TableView, steps_of


class Moment(NamedTuple):
    view: TableView
    decision: Decision | None  # None at the end of the round


class Review:
    """A round is shown at each of its decisions, and at its end."""

    def __init__(self, coach: Coach, number: int) -> None:
        self._coach = coach
        self.round: Round
        self.moments: list[Moment]
        self.place = 0
        self.hidden = False  # while a decision is being asked again
        self.retried: Action | None = None
        self.open(number)

    @property
    def history(self) -> History:
        return self._coach.store.history

    @property
    def moment(self) -> Moment:
        return self.moments[self.place]

    def open(self, number: int) -> None:
        played = self.history.round(number)
        assert played
        _, events = replay(played.rules, played.cards, played.actions, played.bets)
        steps = steps_of(TableView(played.rules, 0), events)
        views = [view for event, view in steps if isinstance(event, ev.Asked)]
        self.round = played
        decisions = {decision.step: decision for decision in self.history.decisions_of(number)}
        self.moments = [
            Moment(view, decisions[n]) for n, view in enumerate(views) if n in decisions
        ]
        self.moments.append(Moment(steps[-1].view, None))
        self._go(0)

    def can_step(self, direction: int) -> bool:
        within = 0 <= self.place + direction < len(self.moments)
        return within or self.history.round(self.round.id + direction) is not None

    def step(self, direction: int) -> None:
        if 0 <= self.place + direction < len(self.moments):
            self._go(self.place + direction)
        elif self.can_step(direction):
            self.open(self.round.id + direction)
            self._go(0 if direction > 0 else len(self.moments) - 1)

    def has_error(self, direction: int) -> bool:
        return bool(
            self._errors(direction) or self.history.round_with_error(self.round.id, direction)
        )

    def go_to_error(self, direction: int) -> None:
        """Goes to the next error that way, and asks it again with the answer hidden."""
        if not self._errors(direction):
            if not (number := self.history.round_with_error(self.round.id, direction)):
                return
            self.open(number)
            self.place = -1 if direction > 0 else len(self.moments)
        self._go(self._errors(direction)[0 if direction > 0 else -1])
        self.retry()

    def retry(self) -> None:
        self.hidden, self.retried = True, None

    def answer(self, action: Action) -> None:
        """A retry is practice, and is not recorded."""
        self.hidden, self.retried = False, action

    @property
    def grade(self) -> Grade | None:
        """Of the retry if there was one, and otherwise of the answer given at the time."""
        decision, solved = self.moment.decision, self._coach.solved(self.round.rules)
        if not (decision and solved):
            return None
        return advise(solved, decision.situation, decision.standard).grade(
            self.retried or decision.chosen
        )

    def _errors(self, direction: int) -> list[int]:
        steps = self.history.error_steps(self.round.id)
        places = (
            at
            for at, (_, decision) in enumerate(self.moments)
            if decision and decision.step in steps
        )
        return [at for at in places if (at - self.place) * direction > 0]

    def _go(self, place: int) -> None:
        self.place, self.hidden, self.retried = place, False, None
