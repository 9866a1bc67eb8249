"""Questions with a picture and a few answers in words. They are not kept in the history."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from .exhibits import Exhibit
from .pickers import Picker
from .questions import DrillQuestion, QuestionSource


class Quiz(NamedTuple):
    exhibit: Exhibit
    words: str
    right: str
    wrong: tuple[str, ...]
    because: str


class QuizQuestions(QuestionSource[Quiz]):
    def __init__(self, quizzes: Sequence[Quiz], chance: Random) -> None:
        self.picker, self._chance = Picker(quizzes, chance, once=True), chance

    def ask(self, item: Quiz) -> DrillQuestion:
        options = self._chance.sample([item.right, *item.wrong], 1 + len(item.wrong))
        return DrillQuestion(
            item.words,
            {each: each for each in options},
            item.right,
            item.exhibit,
            item.words,
            item.because,
        )

    def of_items(self, items: Sequence[Quiz]) -> "QuizQuestions":
        return QuizQuestions(items, self._chance)
