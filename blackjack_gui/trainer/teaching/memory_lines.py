"""A line to remember each kind of rule by. Each gives a reason, so it is true at any table."""

from collections.abc import Sequence

from ...engine.cards import ACE
from ...engine.hand import Action
from ...strategy.clauses import Clause
from ...strategy.rows import Kind

_START = "When no other rule applies, play like the dealer."
_MOST_LINES = 2
_BY_PLAY = {
    Action.STAND: "A weak dealer may bust, so do not bust first.",
    Action.HIT: "A hand that will probably lose as it is has little to lose by drawing.",
    Action.DOUBLE: "When one card is likely to win it, put more money on it.",
    Action.SPLIT: "A split trades one hand for two better starts.",
    Action.SURRENDER: "When a hand is nearly hopeless, save half the bet.",
}
_SOFT = {
    Action.HIT: "One card cannot bust a soft hand.",
    Action.DOUBLE: "A soft hand can press a weak dealer, as one card cannot bust it.",
}


def memory_line(clauses: Sequence[Clause]) -> str:
    return " ".join([*dict.fromkeys(map(_line, clauses))][:_MOST_LINES]) or _START


def _line(clause: Clause) -> str:
    row, play = clause.rows[0], clause.action
    if row.kind is Kind.RESCUE:
        return "A double that draws badly can still get its second bet back."
    if row.free:
        return "A free hand risks none of your money, so only a win counts."
    if row.cards:
        return "Where extra cards can earn a prize, count your cards as well as your total."
    if play is Action.SPLIT and ACE in (each.value for each in clause.rows):
        return "Two aces together make 12, but apart each starts at 11."
    return _SOFT[play] if row.kind is Kind.SOFT and play in _SOFT else _BY_PLAY[play]
