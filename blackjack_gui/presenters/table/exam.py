"""The exam at the table: how far it has got, and its score once it is over."""

from ...play.application import Application
from ...play.table.exam import EXAM_LENGTH, EXAM_MINUTES, TableExam
from ...storage.settings.values import Mode
from ...strategy.rows import Cell
from ...trainer.course.lessons import EXAM_PASS
from ...trainer.course.syllabus import syllabus_of
from ...trainer.drills.chart_drills import due_cells
from ...trainer.drills.chart_questions import past_attempt
from ...trainer.drills.summary import Summary
from ...trainer.grading.standards import StandardName
from ..base import Presenter


class ExamPresenter(Presenter):
    length = EXAM_LENGTH
    introduction = (
        f"The table test is {EXAM_LENGTH} decisions, and takes about {EXAM_MINUTES} minutes. "
        "Your next play begins it."
    )

    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self._handed_in: TableExam | None = None

    @property
    def answered(self) -> int:
        """The number of answers in the exam that is under way, or 0 if none is."""
        exam = self._latest
        return len(exam.decisions) if exam and not exam.ended else 0

    @property
    def has_score(self) -> bool:
        return bool(self._latest and self._latest.ended and self._application.solved)

    def why_not_end(self) -> str | None:
        ready = self._application.solved and not self._application.recorder.unstudied
        return None if ready else "The trainer is getting ready"

    def hand_in(self) -> None:
        """End the exam early."""
        self._handed_in = self._latest

    def end_if_over(self) -> bool:
        """Return True if this ends the exam. Leaving exam mode does, as that shows its answers."""
        application, exam = self._application, self._latest
        if not exam or exam.ended or self.why_not_end():
            return False
        complete = self.answered >= EXAM_LENGTH and not application.sitting.table.in_round
        left = application.settings.mode is not Mode.EXAM
        if over := complete or left or exam is self._handed_in:
            application.recorder.history.end_exam(application.sitting.rules, exam.number)
        return over

    def summary(self) -> Summary:
        """Sum up the last exam. One that was ended early has a score, but cannot be passed."""
        application, exam = self._application, self._latest
        solved = application.solved
        assert exam and solved
        attempts = [past_attempt(made, solved) for made in exam.decisions]
        recalls = dict(application.recorder.tallies.recalls.items())
        due = due_cells(syllabus_of(solved), recalls, application.stopwatch.today + 1)
        pass_mark = EXAM_PASS if len(attempts) >= EXAM_LENGTH else None
        return Summary.of(attempts, [cell.short for cell in due], "hand", pass_mark)

    @property
    def _latest(self) -> TableExam | None:
        return self._application.statistics.table_exam


def chart_cells_missed(summary: Summary) -> list[Cell]:
    """A missed index is left out, as it is not the chart's to teach."""
    advised = filter(None, (miss.attempt.question.advice for miss in summary.missed))
    return list(dict.fromkeys(a.cell for a in advised if a.standard.name is not StandardName.COUNT))
