"""The rules screen: the rules being edited, their files, and what they cost."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...analysis.side_bets import SideBetsJob
from ...counting.price import Price
from ...engine.limits import Limits
from ...engine.notation.presets import Preset, Region, by_place
from ...engine.notation.shorthand import shorthand
from ...engine.rules import RULES, Rules, Value
from ...engine.venue import Pace, Venue
from ...formats.reading.rules import read_rules_file
from ...play.application import Application
from ...play.draft import Change, Draft
from ...play.named_tables import Listed as Listed
from ...storage import played_tables
from ...storage import presets as rules_files
from ...storage.settings.values import USUAL_LIMITS
from ...strategy.chart import Chart
from ...strategy.comparison import PlayDifference, play_difference
from ...strategy.estimates import Curve, Estimate
from ..base import Presenter
from .comparing import ComparedGames
from .counter_ranking import CounterRanking
from .rule_groups import COMMON, LIMITS, RuleGroup, groups, options_of, unusual_keys


class RulesTab(StrEnum):
    EDGE = "Edge"
    PLOTS = "Plots"
    COMPARE = "Compare"
    SIDE_BETS = "Side bets"


class Edge(NamedTuple):
    """The house edge in percent. It is negative where the player has the edge."""

    best: float  # simulated with the cut card once that has started, and otherwise exact
    fresh_shoe: float
    price: Price | None  # it waits for the edge with the cut card


class RulesPresenter(Presenter):
    longest_name = rules_files.MOST_NAME

    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self.tab, self._pricing = RulesTab.EDGE, application.pricing
        self.ranking = CounterRanking(application, lambda: self.comparing.games)
        self.comparing: ComparedGames = ComparedGames(
            application.analyst, application.pricing, lambda: application.settings.limits
        )
        self.open_group: RuleGroup | None = None
        self.presets: list[Listed] = []  # by place
        self.presets_open = self.details_open = False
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
    def venue(self) -> Venue:
        return self._draft.venue

    @property
    def preset(self) -> Preset | None:
        """The preset that the edited rules and limits amount to, if any."""
        return self._preset_for(self.venue)

    @property
    def line(self) -> str:
        return shorthand(self.rules)

    @property
    def at_table(self) -> Rules:
        """The rules of the table's next round."""
        return self._application.next_venue.rules

    @property
    def edited(self) -> bool:
        return self.venue != self._application.next_venue

    @property
    def unusual(self) -> set[str]:
        """The keys of the rules that differ from the default."""
        usual_limits = self.limits == self._table_limits == USUAL_LIMITS
        return unusual_keys(self.rules) | (set() if usual_limits else {LIMITS})

    @property
    def further_keys(self) -> list[str]:
        """The keys shown after the common rules: the open group's, and any that are unusual. A rule
        that was just put back stays, so that it does not vanish from under the pointer."""
        grouped, kept = groups(), self.unusual | self._touched
        opened = grouped.pop(self.open_group) if self.open_group else []
        return [*opened, *(key for keys in grouped.values() for key in keys if key in kept)]

    @property
    def saved_files(self) -> dict[str, Path]:
        return rules_files.saved_preset_files(self._application.store.folder)

    @property
    def effects(self) -> dict[Change, float]:
        return self._draft.effects

    @property
    def unsolvable(self) -> bool:
        return self._draft.unsolvable

    @property
    def bet(self) -> int:
        """The user's flat bet in dollars, before it is held to any table's limits."""
        return self.settings.trip_bet

    @property
    def edge(self) -> Edge | None:
        if not (solved := self._draft.solved):
            return None
        venue, fresh = self.venue, solved.edge_percent
        price = self._pricing.flat(venue, self.bet)
        return Edge(price.edge_percent if price else fresh, fresh, price)

    @property
    def estimates(self) -> Sequence[Estimate]:
        return self._draft.estimates

    @property
    def curve(self) -> Curve | None:
        return self._draft.curve

    @property
    def differences(self) -> list[PlayDifference] | None:
        """The cells that differ, each with the play at the table and under the edited rules."""
        ours, theirs = self._application.solved, self._draft.solved
        return _differences(ours.chart, theirs.chart) if ours and theirs else None

    def listed_edge(self, listed: Listed) -> float | None:
        return self._pricing.edge_percent(listed.venue)

    def enter(self) -> None:
        self._application.named_tables.read_again()
        saved = [each.preset for each in self._application.named_tables.listed]
        every = by_place([*saved, *self._played_before(saved)])
        self.presets = [Listed.of(preset) for games in every.values() for preset in games]
        self._touched = set()
        self.show(self.tab)

    def wanted(self) -> Sequence[Job[Any]]:
        """An open list's jobs come before those of the tab under it."""
        shown = self.presets if self.presets_open else ()
        listed = [job for each in shown for job in self._pricing.wanted(each.venue)]
        if self.tab is RulesTab.COMPARE:
            ranks = self.ranking.is_shown
            return [*listed, *(self.ranking.wanted() if ranks else self.comparing.wanted)]
        if self.tab is RulesTab.SIDE_BETS:
            return [SideBetsJob.for_shoe_of(self.rules), *self._draft.wanted([], curve=False)]
        in_view = self._in_view()
        offered = () if self.presets_open else _each_changed(self.rules, in_view)
        return [
            *listed,
            *self._draft.wanted(in_view, curve=self.tab is RulesTab.PLOTS),
            *self._draft.spare_time_jobs(self.pointed, offered),
        ]

    def show(self, tab: RulesTab) -> None:
        self.tab = tab
        if tab is RulesTab.COMPARE:
            self.comparing.start_with(
                self._named(self.venue, "Your own rules"),
                self._named(self._application.next_venue, "Your table"),
            )

    def compare_with_table(self) -> None:
        self.comparing.clear()
        self.show(RulesTab.COMPARE)

    def forget_opened(self) -> None:
        """Let the table's own name stand for its rules, in place of the last preset opened."""
        self._opened = []

    def toggle_details(self) -> None:
        self.details_open = not self.details_open

    def toggle(self, group: RuleGroup) -> None:
        self.open_group, self._touched = None if group is self.open_group else group, set()

    def change(self, key: str, value: Value) -> None:
        self._draft.change(key, value)
        self._touched.add(key)

    def change_limits(self, limits: Limits) -> None:
        self._draft.limits = limits
        self._touched.add(LIMITS)

    def change_pace(self, pace: Pace) -> None:
        self._draft.pace = pace

    def set_bet(self, amount: int) -> None:
        self._application.change_flat_bet(amount, self.limits)

    def take(self, rules: Rules, limits: Limits | None = None, pace: Pace | None = None) -> None:
        """Edit these rules. Limits or a pace that are not given are the table's."""
        draft, self._touched = self._draft, set()
        draft.rules, draft.limits, draft.pace = rules, limits, pace
        self.show(self.tab)

    def take_line(self, line: str) -> Preset:
        game = Preset.from_line(line)
        self.take(game.rules, game.limits or self._draft.limits, self._draft.pace)
        return game

    def read_file(self, path: Path) -> Preset:
        return read_rules_file(path)

    def take_preset(self, preset: Preset) -> None:
        self._opened = [] if preset.place is Region.PLAYED else [Listed.of(preset)]
        self.take(preset.rules, preset.limits, preset.pace)

    def is_saved(self, name: str) -> bool:
        return rules_files.is_saved(self._application.store.folder, name)

    def save(self, name: str) -> None:
        saved = self._application.named_tables.save(name, self.venue)
        self._opened = [Listed.of(saved)]
        if not self.edited:
            self.save_settings(replace(self.settings, table_name=saved.name))
        self.enter()

    def play(self) -> bool:
        """Take the venue to the table. Return False if its rules wait for the round to end."""
        self._application.play_edited_rules(preset.name if (preset := self.preset) else "")
        return self._application.sitting.next_rules is None

    @property
    def _draft(self) -> Draft:
        return self._application.draft

    @property
    def _table_limits(self) -> Limits:
        return self.settings.limits

    def _played_before(self, presets: Sequence[Preset]) -> list[Preset]:
        """Return the tables that were kept, and any other rules that the history has rounds of."""
        application = self._application
        kept = played_tables.kept(application.store.folder)
        known = {self.at_table, *(each.rules for each in (*presets, *kept))}
        recorded = dict.fromkeys(rules for _, rules in application.recorder.tallies.results)
        here = replace(application.next_venue, name="")
        return [
            *(each for each in kept if replace(each.venue, name="") != here),
            *(
                Preset(shorthand(rules), "From your history", rules.as_dict(), Region.PLAYED)
                for rules in recorded
                if rules not in known
            ),
        ]

    def _in_view(self) -> tuple[Change, ...]:
        rules, keys = self.rules, (key for key in (*COMMON, *self.further_keys) if key in RULES)
        shown = [(key, value) for key in keys for value in options_of(key)[0]]
        if key := self.values_open:
            shown += [(key, value) for value in options_of(key)[1]]
        return tuple((key, value) for key, value in shown if value != getattr(rules, key))

    def _preset_for(self, venue: Venue) -> Preset | None:
        return self._application.named_tables.preset_for(venue, self._opened)

    def _named(self, venue: Venue, otherwise: str) -> Preset:
        preset = self._preset_for(venue) or Preset("", otherwise, venue.rules.as_dict())
        limits = None if venue.limits == self._table_limits == USUAL_LIMITS else venue.limits
        return preset._replace(limits=limits, pace=venue.pace)


@lru_cache(maxsize=1)
def _each_changed(rules: Rules, changes: tuple[Change, ...]) -> list[Rules]:
    return [rules.changed(*change) for change in changes]


@lru_cache(maxsize=1)
def _differences(ours: Chart, theirs: Chart) -> list[PlayDifference]:
    return [play_difference((ours, theirs), cell) for cell in ours.differences(theirs)]
