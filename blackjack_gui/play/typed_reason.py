"""The trainer's reason for a typed hand. It solves the game, so importing this loads numba."""

from collections.abc import Sequence

from ..analysis import questions
from ..engine.cards import Card
from ..engine.hand import Action
from ..engine.rules import Rules
from ..engine.situation import Counts
from ..solver.solve import Problem
from ..strategy.strategies import Strategy
from ..trainer.reasons import Reason, explain
from ..trainer.typed_plays import advise_typed


def typed_reason(
    rules: Rules, cards: Sequence[Card], up: Card, shoe: Counts | None, played: Action | None
) -> Reason:
    """Of that play or, with none, as a hint."""
    given = None
    if shoe:
        problem, values = Problem(rules, Strategy.HAND, shoe=shoe), [card.value for card in cards]
        given = shoe, questions.hand_values(problem, values, up.value)
    return explain(advise_typed(questions.solve(rules), cards, up, given), played)
