"""The list of counting subjects, the questions that they supply, and the record in each."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from ...counting.index_plays.count_values import CountValues
from ...counting.index_plays.indices import Indices
from ..counting.setup import CountSetup
from ..counting.skills import CountingSkill, Topic
from ..course.syllabus import Syllabus
from ..record.decisions import Source
from ..record.exercises import Exercise
from ..record.memory import Recall, day_of, forgotten, is_due
from ..record.tallies import Tallies, TopicRecord
from .bet_drill import BetSizes
from .chain_drills import TrayToBet, TrayToPlay
from .count_subject import Item, Subject
from .deck_drills import Tray, TrueCount
from .index_drill import IndexPlays
from .pickers import Picker
from .questions import Attempt, DrillQuestion, QuestionSource
from .speed_drills import FIRST_PACE, KeepingUp, TableAtOnce, at_pace, next_pace
from .tag_drills import Countdown, Pairs, Tags

Subjects = Mapping[str, Subject]
_WEAK = 0.2  # the recent share of misses from which an item needs work
_IN_ORDER = (
    Tags,
    Pairs,
    Countdown,
    Tray,
    TrueCount,
    IndexPlays,
    BetSizes,
    KeepingUp,
    TableAtOnce,
    TrayToBet,
    TrayToPlay,
)


@lru_cache(maxsize=2)
def subjects_of(
    setup: CountSetup, syllabus: Syllabus, indices: Indices | None, values: CountValues | None
) -> Subjects:
    return {kind.skill: kind(setup, syllabus, indices, values) for kind in _IN_ORDER}


def due_items(subjects: Subjects, recalls: Mapping[Topic, Recall], day: int) -> list[Item]:
    """Return what is due for review by that day, the likeliest to be forgotten first."""
    met = ((item, recalls.get(item.topic)) for each in subjects.values() for item in each.items)
    due = {item: forgotten(recall, day) for item, recall in met if recall and is_due(recall, day)}
    return sorted(due, key=lambda item: -due[item])


class CountQuestions(QuestionSource[Item]):
    """Asks the items that are due first, then those never asked, and then the rest."""

    def __init__(
        self,
        subjects: Subjects,
        items: Collection[Item],
        recalls: Mapping[Topic, Recall],
        day: int,
        chance: Random,
        *,
        once: bool = False,
        pace: float = FIRST_PACE,
    ) -> None:
        """`pace` is the seconds a card, for any cards that turn by themselves."""

        def priority(item: Item) -> int:
            recall = recalls.get(item.topic)
            return 1 if recall is None else 0 if is_due(recall, day) else 2

        self.picker = Picker(items, chance, once=once, first_by=priority)
        self._subjects, self._day, self._chance, self._pace = subjects, day, chance, pace

    def ask(self, item: Item) -> DrillQuestion:
        subject, question = self._subjects[item.skill], item.deal(self._chance)
        question = at_pace(question, self._pace) if question.turn_seconds else question
        return replace(question, prompt=subject.prompt, crib=partial(subject.crib, question))

    def of_items(self, items: Sequence[Item]) -> "CountQuestions":
        return CountQuestions(self._subjects, items, {}, self._day, self._chance, pace=self._pace)

    def learn_from(self, attempt: Attempt) -> None:
        if attempt.question.turn_seconds:
            self._pace = next_pace(self._pace, right=attempt.correct, hinted=attempt.hinted)

    def length(self, usual: int) -> int:
        return max(1, usual // min(self._subjects[item.skill].effort for item in self.picker.items))

    def record_of(self, attempt: Attempt, at: float) -> Exercise:
        question = attempt.question
        texts = question.asked, question.label(question.answer), question.label(attempt.given)
        item: Item = attempt.item
        return Exercise(
            at,
            day_of(at),
            Source.DRILL,
            *item.topic,
            *texts,
            attempt.correct,
            attempt.hinted,
            attempt.millis,
        )

    def due(self, tallies: Tallies, day: int) -> list[str]:
        recalls = dict(tallies.topic_recalls.items())
        return [item.name for item in due_items(self._subjects, recalls, day)]


class Mastery(NamedTuple):
    """A player's record in one subject, as it is today: another system's tags are not in it."""

    subject: Subject
    records: Mapping[Item, TopicRecord]  # of the items that have been asked
    due: int

    @classmethod
    def of(
        cls, subject: Subject, records: Mapping[Topic, TopicRecord], due: Collection[Item]
    ) -> "Mastery":
        met = {item: records[item.topic] for item in subject.items if item.topic in records}
        return cls(subject, met, sum(item.skill == subject.skill for item in due))

    @property
    def answers(self) -> int:
        return sum(record.seen for record in self.records.values())

    @property
    def right(self) -> int:
        return sum(record.correct for record in self.records.values())

    @property
    def seconds(self) -> float:
        """The time that an answer has taken lately."""
        millis = sum(record.recent_millis for record in self.records.values())
        return millis / 1000 / (len(self.records) or 1)

    @property
    def best_seconds(self) -> float | None:
        times = [record.best_millis for record in self.records.values() if record.correct]
        return min(times) / 1000 if times else None

    @property
    def record(self) -> str:
        """The record in words: `92% right · 1.4 s each`, or for a long task the best time."""
        if not self.answers:
            return ""
        right = f"{100 * self.right // self.answers}% right"
        if self.subject.skill == CountingSkill.KEEPING_UP:  # its time is the cards' own
            return right
        if self.subject.skill != CountingSkill.COUNTDOWN:
            return f"{right} · {self.seconds:.1f} s each"
        return right if self.best_seconds is None else f"{right} · best {self.best_seconds:.1f} s"

    @property
    def learnt(self) -> list[Item]:
        """The items that have been answered right."""
        return [item for item, record in self.records.items() if record.correct]

    @property
    def weak(self) -> dict[Item, float]:
        """The items that have lately been missed, each with its share of misses."""
        misses = {item: record.recent_misses for item, record in self.records.items()}
        return {item: share for item, share in misses.items() if share >= _WEAK}


def lesson_name(subject: Subject) -> str:
    """Return the milestone that is stored once the subject's lesson is passed with this system."""
    return f"counting {subject.skill} {subject.setup.system.name}"
