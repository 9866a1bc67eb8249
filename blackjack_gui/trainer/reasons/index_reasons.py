"""Why an index play is right: the index, and the count."""

from ...counting.index_plays.indices import Index
from ...counting.typed_numbers import count_text
from ...engine.hand import Action
from ...engine.plurals import listed
from ...strategy.clauses import EXTRAS, plays_before
from ...strategy.rows import INSURANCE
from ..brevity import fitting
from ..grading.grades import Advice
from ..grading.standards import CountIndices
from .verdicts import doing

_LEAST_GAIN = 0.005  # cents on the dollar


def index_rule(advice: Advice, standard: CountIndices, rival: Action | None) -> str:
    """Quote the index that settled the play, after any that ruled out the rival first."""
    play = standard.play
    earlier = [
        index
        for index in play.indices
        if index.cell.up == advice.cell.up
        and rival in play.plays
        and rival not in play.by.actions
        and rival in index.actions
    ]
    first, *others = (*earlier[:1], play.by)
    return " ".join([_index_words(advice, first), *(f"If not, {i.advice}." for i in others)])


def index_cause(advice: Advice, standard: CountIndices, rival: Action | None, said: str) -> str:
    """State the count, worked out if there is room after what is said, and excuse a fair play."""
    reading, other, remark = standard.reading, rival or next(iter(advice.values)), ""
    if rival and (fair := standard.count_that_allows(advice.situation, rival)) is not None:
        remark = f" A fair estimate could make it {count_text(fair)}."
    elif other is not advice.best and not advice.grade(other).loss:
        gain = 100 * (advice.values[other] - advice.values[advice.best])
        better = "better" if gain >= _LEAST_GAIN else "just as good"
        remark = f" At this table {doing(advice, other)} is {better}, so either will do."
    return fitting(said, f"{reading.working}{remark}", f"{reading.stated}.{remark}")


def _index_words(advice: Advice, index: Index) -> str:
    """Name the hand too, and any play that would come before the index if it were allowed."""
    at = f"{index.play} at a count of {count_text(index.index)} or above"
    plays = f"{at}, otherwise {index.otherwise}"
    if index.cell == INSURANCE:
        return f"{plays.capitalize()}."
    chart, legal = advice.standard.solved.chart, (*advice.situation.legal, *index.actions)
    before = [plays_before(chart, index.cell, action) for action in index.actions]
    closed = [p for p in EXTRAS if p not in legal and all(p in each for each in before)]
    opening = f"If you cannot {listed(closed, 'or')}" if closed else "With"
    return f"{opening} {index.cell}, {plays}."
