"""Questions on the chart: a hand is dealt for each cell, and a missed one is dealt again."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from ...counting.typed_numbers import count_text
from ...engine.hand import Action, Question
from ...engine.situation import Situation
from ...strategy.rows import Cell
from ...strategy.solution import SolvedGame
from ..course.other_game import OtherGame
from ..course.syllabus import Syllabus
from ..grading.grades import Advice, advise
from ..grading.offers import label_of, offer_of
from ..grading.standards import CountIndices, Standard, standard_for
from ..record.decisions import Decision
from ..record.memory import day_of
from ..record.tallies import Miss, Tallies
from .chart_drills import due_cells
from .exhibits import DealtHand
from .pickers import Picker
from .questions import Attempt, DrillQuestion, QuestionSource, Reply


def hand_question(advice: Advice) -> DrillQuestion:
    now = advice.situation
    name = "Even money" if advice.is_even_money else advice.cell.short
    if isinstance(advice.standard, CountIndices):
        name += f" at {count_text(advice.standard.reading.count)}"
    offer = offer_of(advice.rules, now)
    choices: dict[Reply, str] = {play: label_of(play, offer) for play in now.legal}
    return DrillQuestion(name, choices, advice.best, DealtHand(now), advice=advice)


def past_attempt(made: Decision, solved: SolvedGame) -> Attempt:
    """Grade a recorded decision again."""
    advice = advise(standard_for(made.standard, solved, made.count), made.situation)
    return Attempt(advice.cell, hand_question(advice), made.chosen, made.millis, made.hinted)


@dataclass
class ChartQuestions(QuestionSource[Cell]):
    picker: Picker[Cell]
    syllabus: Syllabus
    standard: Callable[[], Standard]  # the player may change it during a drill
    chance: Random
    misses: Mapping[Cell, Miss] = field(default_factory=dict)  # each is asked as it was missed
    other_game: OtherGame | None = None  # if set, only hands that it plays differently are dealt
    _missed_hands: dict[Cell, Situation] = field(default_factory=dict)
    noun = "hand"

    def ask(self, item: Cell) -> DrillQuestion:
        other = self.other_game
        now = self.retest(item) or self.syllabus.deal(item, self.chance, other)
        question = replace(hand_question(advise(self.standard(), now)), note=self._withheld(now))
        if not other:
            return question
        afterword = f"{other.title}: there you {other.play(now)}; here you {question.answer}."
        return replace(question, afterword=afterword)

    def retest(self, cell: Cell) -> Situation | None:
        """Return a hand that asks again what was missed in this cell, if anything was."""
        miss = None if self.other_game else self.misses.get(cell)  # it may play alike there
        alike = miss and self.syllabus.retest(cell, miss, self.standard(), self.chance)
        return alike or self._missed_hands.get(cell)

    def of_items(self, items: Sequence[Cell]) -> "ChartQuestions":
        return replace(self, picker=Picker(self.syllabus.teachable(items), self.chance))

    def learn_from(self, attempt: Attempt) -> None:
        if (grade := attempt.grade) and (attempt.hinted or not attempt.correct):
            self.misses = {**self.misses, attempt.item: Miss(grade.advice.best, grade.chosen)}
            self._missed_hands[attempt.item] = grade.advice.situation

    def record_of(self, attempt: Attempt, at: float) -> Decision:
        assert attempt.grade
        advice, chosen = attempt.grade.advice, attempt.grade.chosen
        answer = advice.situation, chosen, attempt.hinted, attempt.millis
        return Decision(at, day_of(at), advice.rules, *answer, advice.standard.name)

    def due(self, tallies: Tallies, day: int) -> list[str]:
        return [cell.short for cell in due_cells(self.syllabus, dict(tallies.recalls.items()), day)]

    def _withheld(self, now: Situation) -> str:
        """Name any play that the rules allow, but that was not open when this hand was missed."""
        allowed: Sequence[Action] = self.syllabus.solved.chart.rulebook.choices(
            now.shape, now.up.value
        )
        plays = " or ".join(play for play in allowed if play not in now.legal)
        if not plays or now.question is not Question.PLAY:
            return ""
        return f"Suppose that you cannot {plays}, as when you missed this hand."
