"""The standards that a decision is graded against: the chart, the cards, the shoe or the count."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import ClassVar

from ...engine.cards import RANKS, Card
from ...engine.hand import Action
from ...engine.situation import Counts, ShoeAsSeen, Situation
from ...strategy.solution import SolvedGame
from ...strategy.values import HandValues
from ..counting.readings import Reading
from .index_plays import CountCall, IndexPlay, ruling_at


class StandardName(StrEnum):
    CHART = "chart"
    EXACT = "exact"
    SHOE = "shoe"
    COUNT = "count"


@dataclass(frozen=True)
class Standard:
    """The base standard is the best play for the exact cards, from a fresh shoe."""

    solved: SolvedGame
    call: CountCall | None = field(default=None, kw_only=True)  # a counter's, with no index for it
    name: ClassVar[StandardName]
    has_rows: ClassVar[bool] = True  # whether the same hand is always played the same way

    @property
    def for_counter(self) -> bool:
        return self.call is not None

    def values_of(self, now: Situation, up: int) -> HandValues:
        """Return the plays' values with suits, so that playing for a suited bonus is no error."""
        upcard = now.up if up == now.up.value else Card(RANKS[up - 1], now.up.suit)
        return self.solved.exact.values_of_suited(now.cards, upcard, now.stake)

    def ranking(self, now: Situation, up: int) -> Sequence[Action]:
        """Return every play of this hand against that upcard, best first."""
        return self.values_of(now, up).ranking

    def best_of(self, now: Situation, up: int, plays: Collection[Action]) -> Action:
        return next(action for action in self.ranking(now, up) if action in plays)

    def allows(self, now: Situation, action: Action, *, no_worse: bool) -> bool:
        """True if this play, though not the best, is no error."""
        return no_worse

    def unseen(self, now: Situation) -> Counts:
        """Return the cards that the values assume are left."""
        return now.alone.unseen(self.solved.rules)

    def shoe_for_insurance(self, now: Situation) -> ShoeAsSeen:
        """One hole card serves every spot, so its chance takes in all the cards on the table."""
        return now.shoe.off_the_top

    def insures(self, value: float) -> bool:
        return value > 0


class ExactCards(Standard):
    name = StandardName.EXACT


class PrintedChart(Standard):
    name = StandardName.CHART

    def ranking(self, now: Situation, up: int) -> Sequence[Action]:
        chart = self.solved.chart
        return chart.ranking(chart.cell_of(now.shape, up))

    def insures(self, value: float) -> bool:
        return False


@dataclass(frozen=True)
class ExactShoe(Standard):
    """The standard of the best play, given the cards that have not been seen."""

    values: HandValues = field(hash=False)  # of the one hand that it is asked about
    name = StandardName.SHOE
    has_rows = False

    def values_of(self, now: Situation, up: int) -> HandValues:
        return self.values

    def unseen(self, now: Situation) -> Counts:
        return now.shoe.unseen(self.solved.rules)

    def shoe_for_insurance(self, now: Situation) -> ShoeAsSeen:
        return now.shoe


@dataclass(frozen=True)
class CountIndices(Standard):
    """The standard of the player's indices at the current count. It serves for one decision."""

    reading: Reading
    play: IndexPlay
    name = StandardName.COUNT

    def best_of(self, now: Situation, up: int, plays: Collection[Action]) -> Action:
        chart, count = self.solved.chart, self.reading.count
        return self.play.indices.in_cell(chart, chart.cell_of(now.shape, up), plays, count).action

    def insures(self, value: float) -> bool:
        return self.play.by.at(self.reading.count) is Action.INSURE

    def allows(self, now: Situation, action: Action, *, no_worse: bool) -> bool:
        return no_worse or self.count_that_allows(now, action) is not None

    def count_that_allows(self, now: Situation, action: Action) -> int | None:
        """Return a count that makes this play right, if a fair look at the tray could give one."""
        chart, indices = self.solved.chart, self.play.indices
        fair = self.reading.fair_counts
        return next((c for c in fair if ruling_at(c, indices, chart, now).action is action), None)


def standard_for(name: StandardName, solved: SolvedGame, call: CountCall | None) -> Standard:
    """Return the count's standard if an index settles the decision, and otherwise the one named."""
    if call and call.play:
        return CountIndices(solved, call.reading, call.play)
    return replace(fresh_shoe_standard(name, solved), call=call)


def fresh_shoe_standard(name: StandardName, solved: SolvedGame) -> Standard:
    return {StandardName.CHART: PrintedChart, StandardName.EXACT: ExactCards}[name](solved)
