"""Values a typed hand, with the trainer's reason. Importing this loads numba."""

from ..analysis import questions
from ..analysis.reports import HandReport
from ..engine.hand import Action
from ..engine.notation.typed_hands import TypedHand
from ..solver.memo import Memo
from ..solver.solve import Problem
from ..solver.splits import Progress
from ..strategy.strategies import Strategy
from ..trainer.reasons.explanations import Reason, explain
from .typed_plays import advise_typed


def explained_hand(
    problem: Problem, typed: TypedHand, played: Action | None, progress: Progress | None = None
) -> tuple[HandReport, Reason]:
    """The reason explains the play that was made or, if there is none, is the hint."""
    rules, shoe, given = problem.rules, problem.shoe, None
    solved = questions.solve(rules, memo := Memo())
    report = questions.hand(problem, typed, solved.chart, progress, memo)
    if shoe:
        exact, values = Problem(rules, Strategy.HAND, shoe=shoe), [c.value for c in typed.cards]
        given = shoe, questions.hand_values(exact, values, typed.up.value)
    return report, explain(advise_typed(solved, typed, given), played)
