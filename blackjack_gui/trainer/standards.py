"""What a decision is held to. A grade, its reason and its strip of chart all come from one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from ..engine.cards import RANKS, Card
from ..engine.hand import Action
from ..engine.situation import Counts, ShoeAsSeen, Situation
from ..strategy.solution import SolvedGame
from ..strategy.values import HandValues


class StandardName(StrEnum):
    CHART = "chart"
    EXACT = "exact"
    SHOE = "shoe"


@dataclass(frozen=True)
class Standard:
    """Unless it says otherwise: the best play for the very cards, from a fresh shoe."""

    solved: SolvedGame
    name: ClassVar[StandardName]
    has_rows: ClassVar[bool] = True  # whether the same hand is always played the same way

    def values_of(self, now: Situation, up: int) -> HandValues:
        """Suits count, so that a hand that a bonus makes better played otherwise is no error."""
        upcard = now.up if up == now.up.value else Card(RANKS[up - 1], now.up.suit)
        return self.solved.exact.values_of_suited(now.cards, upcard, now.stake)

    def ranking(self, now: Situation, up: int) -> Sequence[Action]:
        """Every play of this hand against that upcard, the one to make first."""
        return self.values_of(now, up).ranking

    def unseen(self, now: Situation) -> Counts:
        """The cards that the values suppose are left."""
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
    """The best play for the cards that have not been seen."""

    values: HandValues = field(hash=False)  # of the one hand that it is asked about
    name = StandardName.SHOE
    has_rows = False

    def values_of(self, now: Situation, up: int) -> HandValues:
        return self.values

    def unseen(self, now: Situation) -> Counts:
        return now.shoe.unseen(self.solved.rules)

    def shoe_for_insurance(self, now: Situation) -> ShoeAsSeen:
        return now.shoe


def fresh_shoe_standard(name: StandardName, solved: SolvedGame) -> Standard:
    return {StandardName.CHART: PrintedChart, StandardName.EXACT: ExactCards}[name](solved)
