"""Another game's play for a hand, for the drill on where two games differ."""

from typing import NamedTuple

from ..engine.hand import Action
from ..engine.situation import Situation
from ..strategy.chart import Chart


class OtherGame(NamedTuple):
    title: str
    chart: Chart

    def play(self, now: Situation) -> Action:
        return _play(self.chart, now)

    def differs(self, ours: Chart, now: Situation) -> bool:
        return self.play(now) is not _play(ours, now)


def _play(chart: Chart, now: Situation) -> Action:
    return chart.play(now.shape, now.up.value, chart.rulebook.choices(now.shape, now.up.value))
