"""Another game's play for a hand, for the drill on where two games differ."""

from typing import NamedTuple

from ...engine.hand import Action, Shape
from ...engine.situation import Situation
from ...strategy.chart import Chart


class OtherGame(NamedTuple):
    title: str
    chart: Chart

    def play(self, now: Situation) -> Action:
        return _play(self.chart, now.shape, now.up.value)

    def differs(self, ours: Chart, hand: Shape, up: int) -> bool:
        """True if the other game has this hand too, and plays it differently."""
        theirs = self.chart.has(ours.cell_of(hand, up).row)
        return theirs and _play(self.chart, hand, up) is not _play(ours, hand, up)


def _play(chart: Chart, hand: Shape, up: int) -> Action:
    return chart.play(hand, up, chart.rulebook.choices(hand, up))
