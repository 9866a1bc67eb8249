"""Asks a counter for the running count and the aces, and records those answers and their bets."""

from collections.abc import Callable
from random import Random

from ...counting.typed_numbers import count_text
from ...engine.errors import IllegalActionError
from ...storage.settings.values import Mode, Settings
from ...trainer.counting.bet_grades import BetAdvice, Stakes
from ...trainer.counting.count_grades import CountGrade, grade_aces, grade_running_count
from ...trainer.counting.readings import Reading
from ...trainer.counting.skills import CountingSkill, bet_topic
from ...trainer.record.decisions import Source
from ...trainer.record.exercises import Exercise
from ...trainer.record.table_answers import LOST, bets_text, check_text
from ..recorder import Recorder
from ..stopwatch import Stopwatch
from .coach import Coach
from .counter import bet_reading
from .sitting import Sitting


class CountChecks:
    def __init__(
        self,
        sitting: Sitting,
        coach: Coach,
        recorder: Recorder,
        stopwatch: Stopwatch,
        settings: Callable[[], Settings],
        bankroll_id: Callable[[], int],
    ) -> None:
        self._sitting, self._coach, self._recorder = sitting, coach, recorder
        self._stopwatch, self._settings, self._bankroll_id = stopwatch, settings, bankroll_id
        self._taken_up: int | None = None  # the round before which the player is told the count

    def take_up_shoe(self) -> None:
        """The player has not counted the cards so far, being just back or new to this count."""
        self._taken_up = self._coming_round + self._sitting.table.in_round

    @property
    def told(self) -> Reading | None:
        """The count to go on from, between rounds of a shoe that was taken up part way."""
        if self._taken_up != self._coming_round or self._sitting.table.in_round:
            return None
        reading = bet_reading(self._sitting, self._settings())
        return reading if reading and reading.seen else None

    @property
    def due(self) -> CountingSkill | None:
        """What to ask before the next round. The wait for it varies, but not with a restart."""
        settings = self._settings()
        every, reading = settings.ask_count_every, bet_reading(self._sitting, settings)
        if self._sitting.table.in_round or self.told or not (every and reading and reading.seen):
            return None
        coming, asked = self._coming_round, self._last_asked(CountingSkill.RUNNING_COUNT)
        if asked == coming and reading.aces is not None:
            return CountingSkill.ACES if self._last_asked(CountingSkill.ACES) < coming else None
        wait = every + Random(asked).randint(-(every // 2), every // 2)
        return CountingSkill.RUNNING_COUNT if coming >= asked + wait else None

    def say_count(self, given: float | None) -> CountGrade:
        """Grade and record the user's running count. `given` is None if they have lost it."""
        reading = self._reading
        grade = grade_running_count(reading, given)
        said = LOST if given is None else count_text(given)
        asked = check_text(reading.seen, self._unchecked(reading.seen))
        self._record(grade, "", asked, count_text(reading.running), said, hinted=self._is_told)
        self._coach.note_count(grade)
        return grade

    def say_aces(self, given: float | None) -> CountGrade:
        reading = self._reading
        grade, said = grade_aces(reading.aces or 0, given), LOST if given is None else f"{given:g}"
        asked = f"after {reading.seen} cards"
        self._record(grade, "", asked, str(reading.aces), said, hinted=self._is_told)
        return self._coach.note_aces(grade)

    def record_bets(self, advice: BetAdvice, first: Stakes, paid: float) -> None:
        """Record a bet. The first try is graded, but the cost is that of the last."""
        _, topic = bet_topic(advice.setup, advice.reading.count)
        best = advice.best(sum(map(bool, first)))
        texts = topic, str(advice.reading), bets_text(best), bets_text(first)
        self._record(advice.grade(first), *texts, hinted=self._coach.hinted, paid=paid)

    @property
    def _reading(self) -> Reading:
        if not (reading := bet_reading(self._sitting, self._settings())):
            raise IllegalActionError("Counting is switched off")
        return reading

    @property
    def _is_told(self) -> bool:
        return self._settings().show_count or self._coach.hinted

    @property
    def _coming_round(self) -> int:
        return self._recorder.history.last_round_id() + 1

    def _last_asked(self, skill: CountingSkill) -> int:
        last = self._recorder.history.last_table_exercise(skill, self._coming_round)
        return (last.round_id if last else None) or 1

    def _unchecked(self, seen: int) -> int:
        """Return how many of the cards seen have come since a check last put the count right."""
        asked = self._last_asked(CountingSkill.RUNNING_COUNT)
        if self._settings().mode is Mode.EXAM or asked <= max(1, self._coming_round - seen):
            return seen
        return min(seen, sum(len(each.cards) for each in self._recorder.history.rounds(asked)))

    def _record(
        self,
        grade: CountGrade,
        topic: str,
        asked: str,
        answer: str,
        given: str,
        *,
        hinted: bool,
        paid: float = 0,
    ) -> None:
        at, day, millis = self._stopwatch.read()
        said = grade.skill, topic, asked, answer, given, grade.correct
        where = self._bankroll_id(), self._coming_round
        self._recorder.add_exercise(
            Exercise(at, day, Source.TABLE, *said, hinted, millis, *where, paid)
        )
