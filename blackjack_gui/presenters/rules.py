"""The rules screen: the rules being edited, their files, and what they cost."""

from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..analysis.jobs import Job
from ..analysis.listed_edges import ListedEdgesJob
from ..analysis.side_bets import SideBetsJob
from ..engine.limits import Limits
from ..engine.money import Cents, dollars
from ..engine.presets import PRESETS, Preset, by_place
from ..engine.rules import RULES, Rules, Value
from ..engine.shorthand import read_shorthand, shorthand
from ..play.application import Application
from ..play.comparing import Comparing
from ..play.draft import Change, Draft, fresh_shoe, hourly_cost, options_of
from ..play.rule_groups import COMMON, LIMITS, Group, groups, unusual_keys
from ..storage import rules_files
from ..storage.settings import Settings
from ..strategy.chart import Chart
from ..strategy.comparison import PlayDifference, play_difference
from ..strategy.estimates import Curve, Estimate
from .base import Presenter

_USUAL_LIMITS = Limits(Settings.min_bet, Settings.max_bet)


class Tab(StrEnum):
    EDGE = "Edge"
    PLOTS = "Plots"
    COMPARE = "Compare"
    SIDE_BETS = "Side bets"


class Edge(NamedTuple):
    """In percent, and the house's unless negative."""

    best: float  # simulated with the cut card once that has started, and otherwise exact
    fresh_shoe: float
    bet: Cents  # a round, at the table
    rounds_an_hour: int

    @property
    def hourly(self) -> float:
        return hourly_cost(self.best, self.bet, self.rounds_an_hour)


class Listed(NamedTuple):
    preset: Preset
    rules: Rules
    fresh_shoe: Rules


class RulesPresenter(Presenter):
    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.tab, self.comparing = Tab.EDGE, Comparing(application.analyst)
        self.open_group: Group | None = None
        self.presets: list[Listed] = []  # by place
        self.presets_open = False
        self.values_open: str | None = None  # the rule whose rarer values are being listed
        self.pointed: Rules | None = None  # those that a click or a key would now choose
        self._opened: list[Listed] = []  # the last file, which has a name without being saved
        self._touched: set[str] = set()

    @property
    def rules(self) -> Rules:
        return self._draft.rules

    @property
    def limits(self) -> Limits:
        return self._draft.limits or self._table_limits

    @property
    def preset(self) -> Preset | None:
        """The one that the edited rules and limits amount to."""
        return self._preset_for(self.rules, self.limits)

    @property
    def line(self) -> str:
        return shorthand(self.rules)

    @property
    def at_table(self) -> Rules:
        """Those of the next round."""
        sitting = self._application.sitting
        return sitting.next_rules or sitting.rules

    @property
    def edited(self) -> bool:
        return (self.rules, self.limits) != (self.at_table, self._table_limits)

    @property
    def unusual(self) -> set[str]:
        """The keys that differ from the default."""
        usual_limits = self.limits == self._table_limits == _USUAL_LIMITS
        return unusual_keys(self.rules) | (set() if usual_limits else {LIMITS})

    @property
    def further_keys(self) -> list[str]:
        """Beyond the common rules: the open group, and whatever is unusual in the others. A rule
        that was just put back stays, so that it does not vanish from under the pointer."""
        grouped, kept = groups(), self.unusual | self._touched
        opened = grouped.pop(self.open_group) if self.open_group else []
        return [*opened, *(key for keys in grouped.values() for key in keys if key in kept)]

    @property
    def saved_files(self) -> dict[str, Path]:
        return rules_files.saved_preset_files(self._application.store.folder)

    @property
    def preset_edges(self) -> dict[Rules, float]:
        """Those known so far, by `Listed.fresh_shoe`."""
        return self._application.analyst.answer(self._edges_job) or {}

    @property
    def effects(self) -> dict[Change, float]:
        return self._draft.effects

    @property
    def unsolvable(self) -> bool:
        return self._draft.unsolvable

    @property
    def bet(self) -> Cents:
        """A round at the table."""
        return sum(self._application.sitting.bets.amounts) or dollars(self._table_limits.min_bet)

    @property
    def edge(self) -> Edge | None:
        solved = self._draft.solved
        percent = self._application.house_edge(self.rules, solved)
        if solved is None or percent is None:
            return None
        spots = filter(None, self._application.sitting.bets.amounts)
        bet = sum(self.limits.nearest(amount // dollars(1)) for amount in spots)
        staked = dollars(bet or self.limits.min_bet)
        return Edge(percent, solved.edge_percent, staked, self.rounds_an_hour)

    @property
    def estimates(self) -> Sequence[Estimate]:
        return self._draft.estimates

    @property
    def curve(self) -> Curve | None:
        return self._draft.curve

    @property
    def differences(self) -> list[PlayDifference] | None:
        """The play at the table, and then under the edited rules."""
        ours, theirs = self._application.solved, self._draft.solved
        return _differences(ours.chart, theirs.chart) if ours and theirs else None

    def enter(self) -> None:
        saved = rules_files.saved_presets(self._application.store.folder)
        self.presets = [
            _listed(p) for games in by_place([*PRESETS, *saved]).values() for p in games
        ]
        self._touched = set()
        self.show(self.tab)

    def wanted(self) -> Sequence[Job[Any]]:
        """What an open list shows comes before what lies under it."""
        listed: list[Job[Any]] = [self._edges_job] * self.presets_open
        if self.tab is Tab.COMPARE:
            return [*listed, *self.comparing.wanted]
        if self.tab is Tab.SIDE_BETS:
            return [SideBetsJob.for_shoe_of(self.rules), *self._draft.wanted([], curve=False)]
        in_view = self._in_view()
        presets = [each.rules for each in self.presets]
        offered = presets if self.presets_open else _each_changed(self.rules, in_view)
        return [
            *listed,
            *self._draft.wanted(in_view, curve=self.tab is Tab.PLOTS),
            *self._draft.ahead(self.pointed, offered),
        ]

    def show(self, tab: Tab) -> None:
        self.tab = tab
        if tab is Tab.COMPARE:
            self.comparing.start_with(
                self._named(self.rules, self.limits, "Your own rules"),
                self._named(self.at_table, self._table_limits, "Your table"),
            )

    def compare_with_table(self) -> None:
        self.comparing.clear()
        self.show(Tab.COMPARE)

    def toggle(self, group: Group) -> None:
        self.open_group, self._touched = None if group is self.open_group else group, set()

    def change(self, key: str, value: Value) -> None:
        self._draft.change(key, value)
        self._touched.add(key)

    def change_limits(self, **changes: int) -> None:
        self._draft.limits = Limits(**asdict(self.limits) | changes)
        self._touched.add(LIMITS)

    def take(self, rules: Rules, limits: Limits | None = None) -> None:
        self._draft.rules, self._draft.limits, self._touched = rules, limits, set()
        self.show(self.tab)

    def take_line(self, line: str) -> None:
        self.take(Rules(**read_shorthand(line)), self._draft.limits)

    def read_file(self, path: Path) -> Preset:
        return rules_files.read_rules_file(path)

    def take_preset(self, preset: Preset) -> None:
        self._opened = [_listed(preset)]
        self.take(preset.rules, preset.limits)

    def is_saved(self, name: str) -> bool:
        return rules_files.is_saved(self._application.store.folder, name)

    def save(self, name: str) -> None:
        store = self._application.store
        path = store.save_preset(name, self.rules, self.limits)
        self._opened = [_listed(self.read_file(path))]
        self.enter()

    def play(self) -> bool:
        """Takes the rules and limits to the table. False if they wait for the round to end."""
        self._application.play_edited_rules()
        return self._application.sitting.next_rules is None

    @property
    def _draft(self) -> Draft:
        return self._application.draft

    @property
    def _table_limits(self) -> Limits:
        settings = self._application.settings
        return Limits(settings.min_bet, settings.max_bet)

    @property
    def _edges_job(self) -> ListedEdgesJob:
        first, *others = (listed.fresh_shoe for listed in self.presets)
        return ListedEdgesJob(first, tuple(others))

    def _in_view(self) -> tuple[Change, ...]:
        rules, keys = self.rules, (key for key in (*COMMON, *self.further_keys) if key in RULES)
        shown = [(key, value) for key in keys for value in options_of(key)[0]]
        if key := self.values_open:
            shown += [(key, value) for value in options_of(key)[1]]
        return tuple((key, value) for key, value in shown if value != getattr(rules, key))

    def _preset_for(self, rules: Rules, limits: Limits) -> Preset | None:
        alike = (each.preset for each in (*self._opened, *self.presets) if each.rules == rules)
        return next((preset for preset in alike if preset.limits in (None, limits)), None)

    def _named(self, rules: Rules, limits: Limits, otherwise: str) -> Preset:
        preset = self._preset_for(rules, limits) or Preset("", otherwise, rules.as_dict())
        return preset if limits == _USUAL_LIMITS else preset._replace(limits=limits)


def _listed(preset: Preset) -> Listed:
    return Listed(preset, preset.rules, fresh_shoe(preset.rules))


@lru_cache(maxsize=1)
def _each_changed(rules: Rules, changes: tuple[Change, ...]) -> list[Rules]:
    return [rules.changed(*change) for change in changes]


@lru_cache(maxsize=1)
def _differences(ours: Chart, theirs: Chart) -> list[PlayDifference]:
    return [play_difference((ours, theirs), cell) for cell in ours.differences(theirs)]
