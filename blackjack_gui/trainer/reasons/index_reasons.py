"""Why an index play is right: the index, and the count."""

from ...counting.indices import Index
from ...counting.typed_numbers import count_text
from ...engine.hand import Action
from ...strategy.clauses import DOING
from ...strategy.rows import INSURANCE
from ..grading.grades import Advice
from ..grading.standards import CountIndices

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
    return " ".join(_index_words(advice, index) for index in (*earlier[:1], play.by))


def index_cause(advice: Advice, standard: CountIndices, rival: Action | None) -> str:
    """State the count, and add a remark if the values favour another play."""
    working, other = standard.reading.working, rival or next(iter(advice.values))
    if rival and (fair := standard.count_that_allows(advice.situation, rival)) is not None:
        close = f"A fair look at the tray could make it {count_text(fair)}, so either will do."
        return f"{working} {close}"
    if other is advice.best or advice.grade(other).loss:
        return working
    doing = "declining" if advice.best is Action.INSURE else DOING[other]
    gain = 100 * (advice.values[other] - advice.values[advice.best])
    better = f"better, by {gain:.2f}¢ on the dollar" if gain >= _LEAST_GAIN else "just as good"
    return f"{working} At this table {doing} is {better}, so either will do."


def _index_words(advice: Advice, index: Index) -> str:
    if index.cell == INSURANCE or index.cell.row == advice.cell.row:
        return f"{index.advice.capitalize()}."
    return f"As {index.cell.row}, {index.advice}."
