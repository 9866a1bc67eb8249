import ast
from pathlib import Path
from random import Random

import pytest

import blackjack_gui
from blackjack_gui.engine.cards import VALUES
from blackjack_gui.engine.hand import DRAWING_PLAYS, ONE_BET, Action, Shape
from blackjack_gui.engine.rulebook import Rulebook
from blackjack_gui.engine.rules import RULES, Rules
from tests.figures import random_rules

THE_SHOE_AND_THE_SPLIT_LIMIT = {"decks", "cut_card", "max_hands"}


def rules_named_in(source):
    """As attributes, keywords or strings."""
    nodes = list(ast.walk(ast.parse(source)))
    named = {getattr(node, field, None) for node in nodes for field in ("attr", "arg")}
    named |= {node.value for node in nodes if isinstance(node, ast.Constant)}
    return named & set(RULES) - THE_SHOE_AND_THE_SPLIT_LIMIT


@pytest.mark.parametrize("layer", ["solver", "simulator", "strategy"])
def test_only_the_engine_reads_a_rule(layer):
    assert rules_named_in("f(r.charlie, surrender=d['hit_soft_17'], decks=1)") == {
        *("charlie", "surrender", "hit_soft_17")
    }
    files = list((Path(blackjack_gui.__file__).parent / layer).rglob("*.py"))
    found = {path.name: rules_named_in(path.read_text(encoding="utf-8")) for path in files}
    assert len(files) > 3
    assert {name: keys for name, keys in found.items() if keys} == {}


def paid(rulebook, hand, up):
    return [(chance, rulebook.pay(each, up)) for chance, each in rulebook.by_suits(hand)]


@pytest.mark.parametrize("seed", range(25))
def test_a_state_forgets_nothing_that_matters(seed):
    rulebook, chance = Rulebook(random_rules(seed)), Random(seed)
    alike = Rulebook(rulebook.played_like)
    for _ in range(200):
        first, up, hands = chance.choice(VALUES), chance.choice(VALUES), chance.choice([1, 1, 2])
        stake = chance.choice([ONE_BET, rulebook.new_hand_stake(first)]) if hands > 1 else ONE_BET
        hand = Shape.of([first, chance.choice(VALUES)], hands, stake)
        state, like = rulebook.state(hand), rulebook.canonical_upcard(up)
        while True:
            choices = rulebook.choices(hand, up)
            assert [choices] == rulebook.choices_by_upcard(state, [like])
            assert (alike.choices(hand, up), alike.state(hand)) == (choices, rulebook.state(hand))
            assert paid(rulebook, hand, up) == paid(rulebook, rulebook.ending(state), like)
            if choices == (Action.STAND,) or hand.surrendered:
                break
            action = chance.choice(
                [a for a in choices if a not in (Action.STAND, Action.SPLIT)] or [None]
            )
            if action is None:
                break
            hand, state = rulebook.after(hand, action), rulebook.after(state, action)
            if action in DRAWING_PLAYS:
                card = min(chance.choice(VALUES), chance.choice(VALUES))
                hand, state = hand.plus(card), rulebook.state(state.plus(card))


def test_the_usual_game_tells_long_hands_apart_only_by_their_total():
    state = Rulebook(Rules()).state
    assert state(Shape.of([10, 2, 4])) == state(Shape.of([8, 1, 2, 2, 3]))
