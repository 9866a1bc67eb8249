"""A sentence or two on the idea behind each kind of rule."""

from ...engine.hand import Action
from ...engine.rulebook import Rulebook
from ...strategy.free_plays import FREE_HAND, free_plays, is_free
from ...strategy.ladder import Rung
from ...strategy.rows import Kind

_IDEAS = {
    Action.STAND: "The dealer busts most often from a 4, 5 or 6. If you bust first, you lose.",
    Action.HIT: "Some hands look finished, but gain from another card.",
    Action.DOUBLE: "To double is to put out a second bet, and take exactly one more card.",
    Action.SPLIT: "To split is to play a pair as two hands, with a second bet.",
    Action.SURRENDER: "To surrender is to give up your first two cards, and half your bet.",
}
_RESCUE = "To rescue is to give up a hand after doubling, and take back the second bet."
_LONG_HAND = "In this game, the number of cards that you hold can change the best play."
_WHEN_FREE = {
    Action.DOUBLE: "The house puts up the second bet, and you get just one card.",
    Action.SPLIT: "The house puts up the bet on the new hand, and you keep what it wins.",
}


def idea_of(rulebook: Rulebook, rung: Rung) -> str:
    free = f" {FREE_HAND} Losing it costs you nothing." * rung.clauses[0].rows[0].free
    return _idea(rulebook, rung) + free


def _idea(rulebook: Rulebook, rung: Rung) -> str:
    action, free = rung.clauses[0].action, free_plays(rulebook.rules)
    row = rung.clauses[0].rows[0]
    if row.kind is Kind.RESCUE:
        return _RESCUE
    if row.cards:
        return _LONG_HAND
    if action not in free:
        two_cards = action is Action.DOUBLE and not rulebook.rules.double_any_cards
        return _IDEAS[action] + " You cannot double after a hit." * two_cards
    if any(is_free(rulebook, cell.row, action) for cell in rung.cells):
        return f"{free[action]} {_WHEN_FREE[action]}"
    return f"{_IDEAS[action]} Here that bet is your own."
