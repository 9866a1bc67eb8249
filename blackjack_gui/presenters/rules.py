"""The rules screen: the rules being edited, their files, and what they cost."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..analysis.jobs import Job
from ..engine.money import Cents, dollars
from ..engine.presets import PRESETS, Preset
from ..engine.rules import Rules, Value
from ..engine.shorthand import read_shorthand, shorthand
from ..play.application import Application
from ..play.draft import ROUNDS_AN_HOUR, Draft, house_edge
from ..storage import rules_files
from ..strategy.chart import Chart
from ..strategy.estimates import Curve, Estimate
from ..strategy.rows import Cell
from .base import Presenter

_differing = lru_cache(maxsize=1)(Chart.differences)


class Edge(NamedTuple):
    """In percent, and the house's unless negative."""

    best: float  # simulated with the cut card once that has started, and otherwise exact
    fresh_shoe: float
    bet: Cents  # a round, at the table

    @property
    def hourly(self) -> float:
        """In cents."""
        return self.best / 100 * self.bet * ROUNDS_AN_HOUR


class Differences(NamedTuple):
    at_table: Chart
    edited: Chart
    cells: Sequence[Cell]


class RulesPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.presets: list[Preset] = []
        self._opened: list[Preset] = []  # the last file, which has a name without being saved

    @property
    def rules(self) -> Rules:
        return self._draft.rules

    @property
    def title(self) -> str | None:
        known = [*self._opened, *reversed(self.presets)]
        return next((preset.title for preset in known if preset.rules == self.rules), None)

    @property
    def line(self) -> str:
        return shorthand(self.rules)

    @property
    def at_table(self) -> Rules:
        """Those of the next round."""
        sitting = self._application.sitting
        return sitting.next_rules or sitting.rules

    @property
    def saved_files(self) -> dict[str, Path]:
        return rules_files.saved_preset_files(self._application.store.folder)

    @property
    def effects(self) -> dict[tuple[str, Value], float]:
        return self._draft.effects

    @property
    def unsolvable(self) -> bool:
        return self._draft.unsolvable

    @property
    def edge(self) -> Edge | None:
        application, solved = self._application, self._draft.solved
        percent = house_edge(application.analyst, self.rules, solved)
        if solved is None or percent is None:
            return None
        bet = sum(application.sitting.bets.amounts) or dollars(application.settings.min_bet)
        return Edge(percent, solved.edge_percent, bet)

    @property
    def estimates(self) -> Sequence[Estimate]:
        return self._draft.estimates

    @property
    def curve(self) -> Curve | None:
        return self._draft.curve

    @property
    def differences(self) -> Differences | None:
        ours, theirs = self._application.solved, self._draft.solved
        if not (ours and theirs):
            return None
        return Differences(ours.chart, theirs.chart, _differing(ours.chart, theirs.chart))

    def enter(self) -> None:
        self.presets = [*PRESETS, *rules_files.saved_presets(self._application.store.folder)]

    def wanted(self) -> Sequence[Job[Any]]:
        return self._draft.wanted

    def change(self, key: str, value: Value) -> None:
        self._draft.change(key, value)

    def take(self, rules: Rules) -> None:
        self._draft.rules = rules

    def take_line(self, line: str) -> None:
        self.take(Rules(**read_shorthand(line)))

    def open_file(self, path: Path) -> None:
        preset = rules_files.read_rules_file(path)
        self._opened = [preset]
        self.take(preset.rules)

    def is_saved(self, name: str) -> bool:
        return rules_files.is_saved(self._application.store.folder, name)

    def save(self, name: str) -> None:
        self._application.store.save_preset(name, self.rules)
        self.enter()

    def play(self) -> bool:
        """Takes the rules to the table. False if they must wait for the round to end."""
        self._application.play.change_rules(self.rules)
        return self._application.sitting.next_rules is None

    @property
    def _draft(self) -> Draft:
        return self._application.draft
