"""The lesson on a real table in progress: its pages, and then its questions."""

from collections import deque
from collections.abc import Callable, Sequence
from random import Random

from ...trainer.course.real_table import LessonPage, Quiz


class TableLesson:
    """A missed question comes back after the others, until it is answered right."""

    def __init__(
        self,
        leaves: Sequence[LessonPage],
        quizzes: Sequence[Quiz],
        chance: Random,
        when_done: Callable[[], None],
    ) -> None:
        self.leaves, self.quizzes = leaves, quizzes
        self._chance, self._when_done = chance, when_done
        self.place = 0  # the page that is open; the questions come after the last
        self.missed: list[Quiz] = []
        self.chosen: str | None = None
        self._waiting = deque(quizzes)
        self._ask()

    @property
    def leaf(self) -> LessonPage | None:
        return self.leaves[self.place] if self.place < len(self.leaves) else None

    @property
    def quiz(self) -> Quiz | None:
        return self._waiting[0] if self._waiting and not self.leaf else None

    @property
    def remaining(self) -> int:
        return len(self._waiting)

    def go_back(self) -> None:
        self.place = max(0, self.place - 1)

    def go_on(self) -> None:
        if self.leaf:
            self.place += 1
        elif self.chosen:
            quiz = self._waiting.popleft()
            if self.chosen != quiz.right:
                self._waiting.append(quiz)
            self._ask()

    def answer(self, chosen: str) -> bool:
        """Returns whether it is right."""
        quiz = self.quiz
        assert quiz and not self.chosen
        self.chosen, right = chosen, chosen == quiz.right
        if not right and quiz not in self.missed:
            self.missed.append(quiz)
        if right and self.remaining == 1:
            self._when_done()
        return right

    def _ask(self) -> None:
        options = [self._waiting[0].right, *self._waiting[0].wrong] if self._waiting else []
        self.options = self._chance.sample(options, len(options))
        self.chosen = None
