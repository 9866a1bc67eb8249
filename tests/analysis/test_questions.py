import pytest

from blackjack_gui.analysis import questions
from blackjack_gui.engine.rulebook import Rulebook
from blackjack_gui.engine.rules import RULES, Rules
from blackjack_gui.solver import memo
from blackjack_gui.solver.memo import LastingMemo
from blackjack_gui.solver.solve import Problem, Solver
from blackjack_gui.strategy.strategies import Strategy
from tests.figures import random_rules, seeds


def test_effects_that_share_their_work_equal_separate_solves():
    """The number of decks changes the chances of suits, and more hands outgrow the shared shoe."""
    rules = Rules(spanish_bonuses=True, max_hands=2)
    changes = [("decks", 1), ("max_hands", 5), ("max_hands", 4), ("dealer_22_pushes", True)]
    changes += [("blackjack_pays", "6:5"), ("hit_soft_17", False), ("spanish_deck", True)]
    before = Solver(Problem(rules)).mean()
    apart = [100 * (before - Solver(Problem(rules.changed(*each))).mean()) for each in changes]
    shared = [effect.change_percent for effect in questions.effects(rules, changes)]
    assert shared == pytest.approx(apart, abs=1e-10)


@pytest.mark.parametrize("seed", seeds(12, usual=3))
def test_one_memo_serves_games_that_differ_only_in_what_it_forgets(seed):
    rules, kept = random_rules(seed), LastingMemo()
    strategy = [Strategy.BASIC, Strategy.HAND, Strategy.FIRST_TWO][seed % 3]
    Solver(Problem(rules, strategy), kept).mean()
    for key in "blackjack_pays", "blackjack_wins_ties", "surrender":
        others = [value for value in RULES[key].options if value != getattr(rules, key)]
        rules = rules.changed(key, others[seed % len(others)])
    shared, apart = (Solver(Problem(rules, strategy), each) for each in (kept, None))
    assert shared.mean_by_opening() == pytest.approx(apart.mean_by_opening(), abs=1e-14)


def test_a_lasting_memo_keeps_the_latest_that_it_has_room_for(monkeypatch):
    kept, one, two, three = LastingMemo(), *(Rulebook(Rules(decks=n)) for n in (1, 2, 3))
    first, second = kept.shoe(one, None), kept.copy().shoe(two, None)
    monkeypatch.setattr(memo, "_MOST_SHOE_BYTES", first.cached_bytes + second.cached_bytes)
    assert kept.shoe(two, None) is second and kept.shoe(one, None) is first
    kept.shoe(three, None)
    assert kept.shoe(one, None) is first and kept.shoe(two, None) is not second
