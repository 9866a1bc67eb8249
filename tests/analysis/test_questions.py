import pytest

from blackjack_gui.analysis import questions
from blackjack_gui.engine.rulebook import Rulebook
from blackjack_gui.engine.rules import Rules
from blackjack_gui.solver import memo
from blackjack_gui.solver.memo import LastingMemo
from blackjack_gui.solver.solve import Problem, Solver


def test_effects_that_share_their_work_equal_separate_solves():
    """The number of decks changes the chances of suits, and more hands outgrow the shared shoe."""
    rules = Rules(spanish_bonuses=True, max_hands=2)
    changes = [("decks", 1), ("max_hands", 5), ("max_hands", 4), ("dealer_22_pushes", True)]
    changes += [("blackjack_pays", "6:5"), ("hit_soft_17", False), ("spanish_deck", True)]
    before = Solver(Problem(rules)).mean()
    apart = [100 * (before - Solver(Problem(rules.changed(*each))).mean()) for each in changes]
    shared = [effect.change_percent for effect in questions.effects(rules, changes)]
    assert shared == pytest.approx(apart, abs=1e-10)


def test_a_lasting_memo_keeps_the_latest_that_it_has_room_for(monkeypatch):
    kept, one, two, three = LastingMemo(), *(Rulebook(Rules(decks=n)) for n in (1, 2, 3))
    first, second = kept.shoe(one, None), kept.copy().shoe(two, None)
    monkeypatch.setattr(memo, "_MOST_SHOE_BYTES", first.bytes + second.bytes)
    assert kept.shoe(two, None) is second and kept.shoe(one, None) is first
    kept.shoe(three, None)
    assert kept.shoe(one, None) is first and kept.shoe(two, None) is not second
