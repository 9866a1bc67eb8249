"""A question, an attempt at it, and the plan that every drill, lesson and exam is run from."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from ...counting.typed_numbers import count_text
from ...engine.cards import Card
from ...engine.hand import Action
from ..grading.grades import Advice, Grade
from ..reasons.explanations import explain
from ..record.decisions import Decision
from ..record.exercises import Exercise
from ..record.tallies import Tallies
from .exhibits import Example, Exhibit
from .pages import LessonPage
from .pickers import Picker


class SpotBet(NamedTuple):
    spots: int
    each: int  # in dollars

    @property
    def reply(self) -> "Reply":
        """A bet on one spot is answered by its number alone."""
        return self.each if self.spots == 1 else self


LEAVES = SpotBet(0, 0)
Reply: TypeAlias = float | SpotBet | Action | str
_Item = TypeVar("_Item", bound=Hashable)


@dataclass(frozen=True, eq=False)
class DrillQuestion:
    asked: str  # in short, for lists and the record
    choices: Mapping[Reply, str]  # each with its label
    answer: Reply
    exhibit: Exhibit
    prompt: str = ""  # written on the felt
    working: str = ""  # why the answer is right, where there is no advice to say so
    advice: Advice | None = None  # for a hand, as the table would give it
    deck: tuple[Card, ...] = ()  # to be turned, against the clock, before the answer is given
    turn_seconds: float = 0  # if the deck turns by itself, the time that each card is shown
    hint_after: Callable[[int], str] = lambda _: ""  # once so many cards of the deck are turned
    note: str = ""  # shown beside the question
    typed_label: Callable[[Any], str] = count_text  # for a number that is not among the choices
    how_to_answer: str = "Type the number and press Enter, or click it."  # if it takes numbers
    afterword: str = ""  # shown once it is answered
    crib: Callable[[Reply | None], Sequence[Example]] = lambda _: ()  # given a wrong answer, if any

    @property
    def takes_numbers(self) -> bool:
        return not isinstance(self.answer, str)

    def takes(self, reply: Reply) -> bool:
        """A typed number is an answer even if no button offers it."""
        return reply in self.choices or (self.takes_numbers and not isinstance(reply, str))

    def label(self, reply: Reply) -> str:
        return self.choices.get(reply) or self.typed_label(reply)

    def verdict(self, given: Reply | None) -> tuple[str, str]:
        """Return a sentence for the wrong answer that was given, if any, and one for the right."""
        if self.advice and isinstance(given, Action):
            said = explain(self.advice, given)
            return said.did, said.right
        label = "{}".format if self.takes_numbers else "“{}”".format
        did = "" if given is None else f"You answered {label(self.label(given))}."
        return did, f"{label(self.choices[self.answer])} is right."


@dataclass(frozen=True, eq=False)
class Attempt:
    item: Any  # what the question was picked to teach
    question: DrillQuestion
    given: Reply
    millis: int
    hinted: bool = False

    @cached_property
    def grade(self) -> Grade | None:
        advice = self.question.advice
        return advice.grade(self.given) if advice and isinstance(self.given, Action) else None

    @property
    def correct(self) -> bool:
        """A play that is as good as the answer is right too, as at the table."""
        return self.grade.verdict.correct if self.grade else self.given == self.question.answer

    @cached_property  # only those that are shown are worded: an exam may have hundreds
    def rule(self) -> str:
        grade = self.grade
        return explain(grade.advice, grade.chosen).rule if grade else self.question.working


class QuestionSource(Generic[_Item]):
    """Supplies a run with questions: its picker chooses an item, and `ask` makes a question."""

    picker: Picker[_Item]
    noun = "thing"  # for one item

    def ask(self, item: _Item) -> DrillQuestion:
        raise NotImplementedError

    def of_items(self, items: Sequence[_Item]) -> "QuestionSource[_Item]":
        """Return a source like this one that asks only these."""
        raise NotImplementedError

    def length(self, usual: int) -> int:
        """Return how many of these questions take as long as so many quick ones."""
        return usual

    def learn_from(self, attempt: Attempt) -> None:
        """Take in an answer that should change the questions to come."""

    def record_of(self, attempt: Attempt, at: float) -> Decision | Exercise | None:
        """Return what the history keeps of an answer given at this time."""
        return None

    def due(self, tallies: Tallies, day: int) -> list[str] | None:
        """Return the names of what is due for review by that day, if anything ever is."""
        return None


@dataclass(frozen=True)
class DrillPlan:
    title: str
    source: QuestionSource[Any]
    length: int = 0  # questions before a summary; 0 leaves the end to the picker or the clock
    pages: Sequence[LessonPage] = ()  # to read first
    milestone: str = ""  # stored once it is passed
    pass_mark: float | None = None  # a share of the answers
    is_exam: bool = False  # no hints and no corrections, and it can be paused
    timed: bool = False
    rules_for: Callable[[DrillQuestion], Sequence[str]] | None = None  # to keep beside the felt
