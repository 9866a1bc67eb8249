"""Dates a player's answers, and times them."""

from collections.abc import Callable

from ..engine.hand import Action
from ..engine.rules import Rules
from ..engine.situation import Situation
from ..trainer.grading.standards import StandardName
from ..trainer.record.decisions import Decision
from ..trainer.record.memory import day_of


class Stopwatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.now = clock
        self._asked_at = clock()

    @property
    def today(self) -> int:
        return day_of(self.now())

    def start(self) -> None:
        self._asked_at = self.now()

    def decision(
        self, rules: Rules, now: Situation, chosen: Action, standard: StandardName, *, hinted: bool
    ) -> Decision:
        at, day, millis = self.read()
        return Decision(at, day, rules, now, chosen, hinted, millis, standard)

    def read(self) -> tuple[float, int, int]:
        """Return the time of an answer, its day, and how many milliseconds it took."""
        at = self.now()
        return at, day_of(at), max(0, round(1000 * (at - self._asked_at)))
