"""All that a counter has to learn at one table, and how far the record says that they are."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ...counting.count_values import CountValues
from ...counting.indices import Indices
from ...engine.hand import Action
from ..counting.setup import CountSetup
from ..counting.skills import CountingSkill, Topic
from ..course.syllabus import Syllabus
from ..record.memory import Recall, forgotten, is_due
from ..record.tallies import TopicRecord
from .deck_drills import Tray, TrueCount
from .index_and_bet_drills import BetSizes, IndexPlays
from .pickers import Picker
from .subjects import Item, Prompted, Reply, Subject
from .summary import Score
from .tag_drills import Countdown, Pairs, Tags

Subjects = Mapping[CountingSkill, Subject]
_WEAK = 0.2  # the recent share of misses from which an item needs work
_IN_ORDER = (Tags, Pairs, Countdown, Tray, TrueCount, IndexPlays, BetSizes)


@lru_cache(maxsize=2)
def subjects_of(
    setup: CountSetup, syllabus: Syllabus, indices: Indices | None, values: CountValues | None
) -> Subjects:
    return {kind.skill: kind(setup, syllabus, indices, values) for kind in _IN_ORDER}


def due_items(subjects: Subjects, recalls: Mapping[Topic, Recall], day: int) -> list[Item]:
    """The likeliest to be forgotten first."""
    met = ((item, recalls.get(item.topic)) for each in subjects.values() for item in each.items)
    due = {item: forgotten(recall, day) for item, recall in met if recall and is_due(recall, day)}
    return sorted(due, key=lambda item: -due[item])


class NeedPicker(Picker[Item]):
    """Its first pass starts with what is due, and goes on to what has never been asked."""

    def __init__(
        self,
        items: Collection[Item],
        recalls: Mapping[Topic, Recall],
        day: int,
        chance: Random,
        *,
        once: bool,
    ) -> None:
        def turn(item: Item) -> int:
            recall = recalls.get(item.topic)
            return 1 if recall is None else 0 if is_due(recall, day) else 2

        super().__init__(items, chance, once=once)
        self._bag.sort(key=turn)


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
        return cls(subject, met, sum(item.skill is subject.skill for item in due))

    @property
    def answers(self) -> int:
        return sum(record.seen for record in self.records.values())

    @property
    def right(self) -> int:
        return sum(record.correct for record in self.records.values())

    @property
    def seconds(self) -> float:
        """For an answer, lately."""
        millis = sum(record.recent_millis for record in self.records.values())
        return millis / 1000 / (len(self.records) or 1)

    @property
    def best_seconds(self) -> float | None:
        times = [record.best_millis for record in self.records.values() if record.correct]
        return min(times) / 1000 if times else None

    @property
    def learnt(self) -> list[Item]:
        """Those that have been answered right."""
        return [item for item, record in self.records.items() if record.correct]

    @property
    def weak(self) -> dict[Item, float]:
        """Those that have lately been missed, with the share of misses."""
        misses = {item: record.recent_misses for item, record in self.records.items()}
        return {item: share for item, share in misses.items() if share >= _WEAK}


def lesson_name(subject: Subject) -> str:
    """Return the milestone that is stored once its lesson is passed with this system."""
    return f"counting {subject.skill.value} {subject.setup.system.name}"


class Attempt(NamedTuple):
    item: Item
    problem: Prompted
    given: Reply
    millis: int

    @property
    def correct(self) -> bool:
        """A play that is as good at this count as the index's is right too, as at the table."""
        if (advice := self.problem.advice) and isinstance(self.given, Action):
            return advice.grade(self.given).verdict.correct
        return self.given == self.problem.answer


@dataclass(frozen=True)
class CountSummary(Score):
    missed: Sequence[Sequence[Attempt]]  # those of each item together, the most missed first
    due: Sequence[Item]  # by tomorrow

    @classmethod
    def of(cls, attempts: Sequence[Attempt], due: Sequence[Item]) -> "CountSummary":
        missed: dict[Item, list[Attempt]] = {}
        for attempt in attempts:
            if not attempt.correct:
                missed.setdefault(attempt.item, []).append(attempt)
        right = sum(attempt.correct for attempt in attempts)
        return cls(len(attempts), right, sorted(missed.values(), key=len, reverse=True), due)
