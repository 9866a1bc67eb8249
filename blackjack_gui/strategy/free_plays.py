"""Describe the doubles and splits that the house pays for in Free Bet."""

from functools import lru_cache

from ..engine.cards import UPCARDS
from ..engine.hand import Action, Shape
from ..engine.rulebook import Rulebook
from ..engine.rules import Rules
from .clauses import DOING, hands_named
from .rows import MAIN_ROWS, Kind, Row

FREE_HAND = "A free hand is the new hand of a free split: the house has put up its bet."


def is_free(rulebook: Rulebook, row: Row, action: Action) -> bool:
    """Return True if the row's shortest hands may make the play without adding their own money."""
    soft = row.kind is Kind.SOFT
    hand = Shape(row.value - 10 * soft, soft, row.cards or 2)
    if row.kind is Kind.PAIR:
        hand = Shape.of((row.value, row.value))
    if row.kind is Kind.RESCUE or action not in rulebook.choices(hand, UPCARDS[0]):
        return False
    if action is Action.SPLIT:
        return not rulebook.new_hand_stake(hand.pair).own
    return action is Action.DOUBLE and rulebook.after(hand, action).stake.own == hand.stake.own


@lru_cache(maxsize=4)
def free_plays(rules: Rules) -> dict[Action, str]:
    """Return a sentence for each play that is ever free: `Splitting any pair but 10s is free.`"""
    rulebook, sentences = Rulebook(rules), {}
    for action, kinds in ((Action.DOUBLE, (Kind.HARD, Kind.SOFT)), (Action.SPLIT, (Kind.PAIR,))):
        free = [row for row in MAIN_ROWS if is_free(rulebook, row, action)]
        groups = [rows for kind in kinds if (rows := [row for row in free if row.kind is kind])]
        if groups:
            longer = groups[0][0]._replace(cards=3)
            short = "" if is_free(rulebook, longer, action) else "two-card "
            hands = " and ".join(map(hands_named, groups))
            sentences[action] = f"{DOING[action].capitalize()} {short}{hands} is free."
    return sentences
