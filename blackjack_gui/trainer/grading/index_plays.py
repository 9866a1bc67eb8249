"""Holds what the count says of one decision, which is stored so that it can be graded again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...counting.index_plays.computed_indices import ComputedIndices, IndexChoice
from ...counting.index_plays.count_values import CountValues
from ...counting.index_plays.indices import Index, Indices, Ruling, cells_covering
from ...engine.cards import UPCARDS
from ...engine.hand import Action, Question
from ...engine.situation import Situation
from ...strategy.chart import Chart
from ...strategy.rows import INSURANCE
from ..counting.readings import Reading


class CountStudy(NamedTuple):
    """The indices and the values by count that grade one system at one table."""

    indices: ComputedIndices
    values: CountValues


@dataclass(frozen=True)
class IndexPlay:
    """A decision that one of the player's indices settles."""

    indices: Indices  # those for this hand, against any upcard
    by: Index
    plays: frozenset[Action]  # each is right at some count
    values: Mapping[Action, float] = field(hash=False)  # of the legal plays, at this count


@dataclass(frozen=True)
class CountCall:
    reading: Reading
    choice: IndexChoice = None  # which indices the player uses; kept only while pending
    is_pending: bool = False  # until the indices for these rules are worked out
    play: IndexPlay | None = None  # None leaves the hand to the chart
    # Such a hand's values at this count, kept only if some play beats the chart's.
    values: Mapping[Action, float] | None = field(default=None, hash=False)
    splits_tens: bool = True  # part of the choice

    def settled(self, study: CountStudy, chart: Chart, now: Situation) -> "CountCall":
        if not self.is_pending:
            return self
        chosen = study.indices.chosen(self.choice, splits_tens=self.splits_tens)
        return call_for(self.reading, chosen, study.values, chart, now)

    def is_count_error(self, error: Action) -> bool:
        """A play that no count would make right is a chart error, whatever the hand."""
        return self.play is not None and error in self.play.plays


def call_for(
    reading: Reading, chosen: Indices, by_count: CountValues, chart: Chart, now: Situation
) -> CountCall:
    indices = _for_hand(chosen, chart, now)
    action, by = ruling_at(reading.count, indices, chart, now)
    values = _values(by_count, chart, now, by, reading.count)
    if not (by and values):
        beats_chart = values and max(values.values()) > values[action]
        return CountCall(reading, values=values if beats_chart else None)
    edge_counts = [index.index + step for index in indices for step in (-1, 0)]
    plays = frozenset(ruling_at(count, indices, chart, now).action for count in edge_counts)
    return CountCall(reading, play=IndexPlay(indices, by, plays, values))


def ruling_at(count: int, indices: Indices, chart: Chart, now: Situation) -> Ruling:
    return indices.decide(chart, now.shape, now.up.value, now.legal, count)


def _for_hand(indices: Indices, chart: Chart, now: Situation) -> Indices:
    if now.question is Question.INSURANCE:
        return Indices(tuple(indices.of_cell(INSURANCE)))
    cells = (c for up in UPCARDS for c in cells_covering(chart, chart.cell_of(now.shape, up)))
    return Indices(tuple(index for cell in cells for index in indices.of_cell(cell)))


def _values(
    by_count: CountValues, chart: Chart, now: Situation, by: Index | None, count: int
) -> dict[Action, float]:
    """Return the plays' values, from the index's own cell if it has them all, so the two agree."""
    hand, up = now.shape, now.up.value
    early = now.question is Question.EARLY_SURRENDER
    plays = chart.rulebook.choices(hand, up) if early else now.legal
    own = INSURANCE if now.question is Question.INSURANCE else chart.cell_of(hand, up)
    cells = (by.cell, own) if by else (own,)
    values = next(filter(None, (by_count.values_at(cell, count, plays) for cell in cells)), {})
    if early and values:
        return {
            Action.SURRENDER: values.pop(Action.SURRENDER),
            Action.DECLINE: max(values.values()),
        }
    return values
