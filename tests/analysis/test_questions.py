import pytest

from blackjack_gui.analysis import questions
from blackjack_gui.engine.rules import Rules
from blackjack_gui.solver.solve import Problem, Solver


def test_effects_that_share_their_work_equal_separate_solves():
    """The number of decks changes the chances of suits, and more hands outgrow the shared shoe."""
    rules = Rules(spanish_bonuses=True, max_hands=2)
    changes = [("decks", 1), ("max_hands", 5), ("max_hands", 4), ("dealer_22_pushes", True)]
    before = Solver(Problem(rules)).mean()
    apart = [100 * (before - Solver(Problem(rules.changed(*each))).mean()) for each in changes]
    shared = [effect.change_percent for effect in questions.effects(rules, changes)]
    assert shared == pytest.approx(apart, abs=1e-10)
