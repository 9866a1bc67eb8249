"""A sentence or two on the idea behind each kind of rule."""

from ...engine.hand import Action
from ...engine.rulebook import Rulebook
from ...strategy.free_plays import FREE_HAND, free_plays, is_free
from ...strategy.ladder import Rung

_IDEAS = {
    Action.STAND: "If you bust you lose at once, so let a weak dealer take that risk.",
    Action.HIT: "Some hands look finished, but gain from another card.",
    Action.DOUBLE: "Doubling buys just one card, with a second bet where that pays.",
    Action.SPLIT: "Split when two fresh starts are worth more than the pair’s total.",
    Action.SURRENDER: "Give a hand up only when playing on would cost more.",
}
_WHEN_FREE = {
    Action.DOUBLE: "The house puts up the second bet, and you get just one card.",
    Action.SPLIT: "The house puts up the bet on the new hand, and you keep what it wins.",
}


def idea_of(rulebook: Rulebook, rung: Rung) -> str:
    free = f" {FREE_HAND} Losing it costs you nothing." * rung.clauses[0].rows[0].free
    return _idea(rulebook, rung) + free


def _idea(rulebook: Rulebook, rung: Rung) -> str:
    action, free = rung.clauses[0].action, free_plays(rulebook.rules)
    if action not in free:
        return _IDEAS[action]
    if any(is_free(rulebook, cell.row, action) for cell in rung.cells):
        return f"{free[action]} {_WHEN_FREE[action]}"
    return f"{_IDEAS[action]} Here that bet is your own."
