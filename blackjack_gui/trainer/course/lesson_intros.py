"""The sentences that open a lesson, which give the idea behind its rules."""

from collections.abc import Sequence

from ...engine.hand import Action
from ...engine.rulebook import Rulebook
from ...strategy.free_plays import FREE_HAND, free_plays, is_free
from ...strategy.ladder import Rung

_MOST_IDEAS = 2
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


def idea_of(rulebook: Rulebook, rungs: Sequence[Rung]) -> str:
    ideas = [_idea(rulebook, rung) for rung in rungs[:_MOST_IDEAS]]
    if any(rung.clauses[0].rows[0].free for rung in rungs):
        ideas.append(f"{FREE_HAND} Losing it costs you nothing.")
    return " ".join(dict.fromkeys(ideas))


def _idea(rulebook: Rulebook, rung: Rung) -> str:
    action, free = rung.clauses[0].action, free_plays(rulebook.rules)
    if action not in free:
        return _IDEAS[action]
    if any(is_free(rulebook, cell.row, action) for cell in rung.cells):
        return f"{free[action]} {_WHEN_FREE[action]}"
    return f"{_IDEAS[action]} Here that bet is your own."
