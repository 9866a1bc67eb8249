"""Gets the trainer's reason for a typed hand. It solves the game, so importing it loads numba."""

from ..analysis import questions
from ..engine.hand import Action
from ..engine.notation.typed_hands import TypedHand
from ..engine.rules import Rules
from ..engine.situation import Counts
from ..solver.memo import Memo
from ..solver.solve import Problem
from ..strategy.strategies import Strategy
from ..trainer.reasons.explanations import Reason, explain
from .typed_plays import advise_typed


def typed_reason(
    rules: Rules, typed: TypedHand, shoe: Counts | None, played: Action | None, memo: Memo
) -> Reason:
    """Explain the play that was made or, if there is none, give the hint."""
    given = None
    if shoe:
        problem, values = (
            Problem(rules, Strategy.HAND, shoe=shoe),
            [card.value for card in typed.cards],
        )
        given = shoe, questions.hand_values(problem, values, typed.up.value)
    return explain(advise_typed(questions.solve(rules, memo), typed, given), played)
