"""A line to remember each kind of rule by. None names a hand to play, so each is true anywhere."""

from collections.abc import Sequence

from ...engine.cards import ACE
from ...engine.hand import Action
from ...strategy.clauses import Clause
from ...strategy.rows import Kind

_START = "When no other rule applies, play like the dealer."
_MOST_LINES = 2
_BY_PLAY = {
    Action.STAND: "The likelier the dealer is to bust, the sooner you stand.",
    Action.HIT: "A risky card is worth taking when standing loses even more.",
    Action.DOUBLE: "A double is one card, for twice the bet.",
    Action.SPLIT: "A good split trades one hand for two better starts.",
    Action.SURRENDER: "Surrender is for the few hands that cost over half a bet to play.",
}
_SOFT = {
    Action.HIT: "One card cannot bust a soft hand.",
    Action.DOUBLE: "Some soft hands double against a weak dealer, as one card cannot bust them.",
}


def memory_line(clauses: Sequence[Clause]) -> str:
    return " ".join([*dict.fromkeys(map(_line, clauses))][:_MOST_LINES]) or _START


def _line(clause: Clause) -> str:
    row, play = clause.rows[0], clause.action
    if row.kind is Kind.RESCUE:
        return "A rescue gives up one bet to save the other."
    if row.free:
        return "A free hand risks none of your money, so only a win counts."
    if row.cards:
        return "Where extra cards can earn a prize, count your cards as well as your total."
    if play is Action.SPLIT and ACE in (each.value for each in clause.rows):
        return "Two aces together make 12, but apart each starts at 11."
    return _SOFT[play] if row.kind is Kind.SOFT and play in _SOFT else _BY_PLAY[play]
