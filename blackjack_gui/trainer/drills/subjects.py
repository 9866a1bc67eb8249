"""One question of a counting drill, and the subject that it belongs to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import ClassVar, NamedTuple, TypeAlias

from ...counting.count import Count, why_not_count
from ...counting.count_values import CountValues
from ...counting.indices import Indices
from ...counting.typed_numbers import count_text
from ...engine.cards import Card
from ...engine.hand import Action
from ...engine.money import Cents
from ...engine.situation import Situation
from ..counting.setup import CountSetup
from ..counting.skills import CountingSkill, Topic
from ..course.syllabus import Syllabus
from ..grading.grades import Advice

Reply: TypeAlias = float | Action
MOST_CHOICES = 15  # as many buttons as the smallest window has room for
MOST_EXAMPLES = 18
_LONGEST_LESSON = 2 * MOST_EXAMPLES  # in topics


class Sign(NamedTuple):
    """A figure that the player is told."""

    name: str
    figure: str


@dataclass(frozen=True)
class Prompted:
    asked: str  # in short, for lists and the record
    choices: Mapping[Reply, str]  # each with its label
    answer: Reply
    working: str
    # What lies on the felt:
    cards: tuple[Card, ...] = ()
    deck: tuple[Card, ...] = ()  # to be turned first, while `cards` stay face down
    tray: float | None = None  # how full it is
    signs: tuple[Sign, ...] = ()
    hand: Situation | None = None
    advice: Advice | None = None  # for that hand, as the table would give it
    unit: Cents = 0  # where the choices are bets

    @property
    def one_key(self) -> bool:
        """Whether a digit is all of any answer, so that it needs no Enter."""
        return all(isinstance(c, Action) or (c == int(c) and abs(c) < 10) for c in self.choices)


@dataclass(frozen=True)
class Item:
    """One thing to learn, which is remembered and comes due as a cell of the chart does."""

    topic: Topic
    name: str = field(compare=False)
    deal: Callable[[Random], Prompted] = field(compare=False)

    @property
    def skill(self) -> CountingSkill:
        return self.topic[0]


class Example(NamedTuple):
    """For a lesson or a crib: a picture or a title, what it comes to, and a note."""

    answer: str
    title: str = ""
    note: str = ""
    cards: tuple[Card, ...] = ()
    tray: float | None = None


class Subject:
    """What there is to learn of one skill, for one way of counting at one table."""

    skill: ClassVar[CountingSkill]
    title: ClassVar[str]
    about: ClassVar[str]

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
        """What its lesson says."""
        raise NotImplementedError

    @property
    def examples(self) -> Sequence[Example]:
        raise NotImplementedError

    def crib(self, problem: Prompted, given: Reply | None) -> Sequence[Example]:
        """What is set beside a correction, or with nothing given a hint."""
        return ()

    @property
    def why_not(self) -> str | None:
        """Why it makes no sense for this system or this game."""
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


def numbers(
    possible: Iterable[float],
    answer: float,
    chance: Random,
    label: Callable[[float], str] = count_text,
) -> dict[Reply, str]:
    """As choices. Of too many, a run that has the answer anywhere in it."""
    ordered = sorted(set(possible))
    first = ordered.index(answer) - chance.randrange(MOST_CHOICES)
    first = max(0, min(first, len(ordered) - MOST_CHOICES))
    return {number: label(number) for number in ordered[first : first + MOST_CHOICES]}
