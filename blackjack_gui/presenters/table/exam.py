"""The exam at the table: how far it has got, and its score once it is over."""

from ...play.application import Application
from ...play.table.exam import EXAM_LENGTH, TableExam
from ...storage.settings.values import Mode
from ...trainer.course.lessons import EXAM_PASS
from ...trainer.course.syllabus import syllabus_of
from ...trainer.drills.summary import Summary
from ...trainer.grading.grades import advise
from ...trainer.grading.standards import standard_for
from ..base import Presenter


class ExamPresenter(Presenter):
    length = EXAM_LENGTH

    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self._handed_in: TableExam | None = None

    @property
    def answered(self) -> int:
        """In the exam that is under way; 0 if none is."""
        exam = self._latest
        return len(exam.decisions) if exam and not exam.ended else 0

    @property
    def has_score(self) -> bool:
        return bool(self._latest and self._latest.ended and self._application.solved)

    def why_not_end(self) -> str | None:
        ready = self._application.solved and not self._application.recorder.unstudied
        return None if ready else "The trainer is getting ready"

    def hand_in(self) -> None:
        """Before its end."""
        self._handed_in = self._latest

    def end_if_over(self) -> bool:
        """Has it just ended? Another mode would show its answers, so that ends it too."""
        application, exam = self._application, self._latest
        if not exam or exam.ended or self.why_not_end():
            return False
        complete = self.answered >= EXAM_LENGTH and not application.sitting.table.in_round
        left = application.settings.mode is not Mode.EXAM
        if over := complete or left or exam is self._handed_in:
            application.recorder.history.end_exam(application.sitting.rules, exam.number)
        return over

    def summary(self) -> Summary:
        """Of the last exam. One that was ended early has a score, but cannot be passed."""
        application, exam = self._application, self._latest
        solved = application.solved
        assert exam and solved
        grades = [
            advise(standard_for(made.standard, solved, made.count), made.situation).grade(
                made.chosen
            )
            for made in exam.decisions
        ]
        recalls = dict(application.recorder.tallies.recalls.items())
        pass_mark = EXAM_PASS if len(grades) >= EXAM_LENGTH else None
        return Summary.of(
            grades, syllabus_of(solved), recalls, application.stopwatch.today, pass_mark
        )

    @property
    def _latest(self) -> TableExam | None:
        return self._application.statistics.table_exam
