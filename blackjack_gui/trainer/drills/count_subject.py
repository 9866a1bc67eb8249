"""The base of every counting drill: a subject lists what there is to learn, and asks it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import ClassVar

from ...counting.count import Count, why_not_count
from ...counting.index_plays.count_values import CountValues
from ...counting.index_plays.indices import Indices
from ...counting.typed_numbers import count_text
from ..counting.setup import CountSetup
from ..counting.skills import Topic
from ..course.syllabus import Syllabus
from .exhibits import Example
from .questions import DrillQuestion, Reply

MOST_CHOICES = 15  # as many buttons as the smallest window has room for
MOST_EXAMPLES = 18
_LONGEST_LESSON = 2 * MOST_EXAMPLES  # in topics


@dataclass(frozen=True)
class Item:
    """An item is one thing to learn, such as a card's tag. It is reviewed as a cell is."""

    topic: Topic
    name: str = field(compare=False)
    deal: Callable[[Random], DrillQuestion] = field(compare=False)

    @property
    def skill(self) -> str:
        return self.topic[0]


class Subject:
    """A subject lists what there is to learn of one skill, for one set-up at one table."""

    skill: ClassVar[str]  # its name in the history
    title: ClassVar[str]
    about: ClassVar[str]
    effort: ClassVar[int] = 1  # one question takes about as long as so many quick ones
    has_lesson: ClassVar[bool] = True  # False for a drill that only adds speed to what is known
    uses_ramp: ClassVar[bool] = False

    def __init__(
        self,
        setup: CountSetup,
        syllabus: Syllabus,
        indices: Indices | None,
        values: CountValues | None,
    ) -> None:
        """The indices and the plays' values are None while they are being worked out."""
        self.setup, self.syllabus, self.indices = setup, syllabus, indices
        self.values = values
        self.rules = syllabus.solved.rules
        self.count: Count = setup.count_at(self.rules)

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    @property
    def idea(self) -> str:
        """The paragraph that the subject's lesson opens with."""
        raise NotImplementedError

    @property
    def examples(self) -> Sequence[Example]:
        raise NotImplementedError

    def crib(self, question: DrillQuestion, given: Reply | None) -> Sequence[Example]:
        """Return the examples to set beside a correction or, with nothing given, a hint."""
        return ()

    @property
    def why_not(self) -> str | None:
        """The reason that this subject makes no sense for the system or the game, if any."""
        return why_not_count(self.rules)

    @property
    def ready(self) -> bool:
        return True

    @cached_property
    def items(self) -> Sequence[Item]:
        return list(self._items()) if self.ready and not self.why_not else []

    @property
    def lesson_items(self) -> Sequence[Item]:
        return self.items[:_LONGEST_LESSON]

    def _items(self) -> Iterable[Item]:
        raise NotImplementedError


def number_choices(
    possible: Iterable[float],
    answer: float,
    chance: Random,
    label: Callable[[float], str] = count_text,
) -> dict[Reply, str]:
    """Label these numbers as choices. If there are too many, keep a run that has the answer."""
    ordered = sorted(set(possible))
    first = ordered.index(answer) - chance.randrange(MOST_CHOICES)
    first = max(0, min(first, len(ordered) - MOST_CHOICES))
    return {number: label(number) for number in ordered[first : first + MOST_CHOICES]}
