"""A counter's tables, ranked by what the best ramp wins at each for one bankroll and risk."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ...analysis.jobs import Job
from ...counting.bankroll.bet_plans import BetPlan, ranked
from ...counting.count import why_not_count
from ...engine.notation.presets import PRESETS, Preset
from ...engine.venue import Venue
from ...play.application import Application
from ..base import Presenter
from ..cached import CachedValue

MOST_TABLES = 12


class RankedTable(NamedTuple):
    game: Preset
    venue: Venue
    plan: BetPlan | None
    why_not: str | None = None  # if it cannot be counted


class CounterRanking(Presenter):
    def __init__(self, application: Application, compared: Callable[[], Sequence[Preset]]) -> None:
        """The games that are side by side are ranked too, ahead of the saved ones if room lacks."""
        super().__init__(application)
        self._compared, self.is_chosen = compared, True
        self._venues = CachedValue(self._list_venues)

    @property
    def is_offered(self) -> bool:
        return self.settings.counting

    @property
    def is_shown(self) -> bool:
        return self.is_offered and self.is_chosen

    @property
    def left_out(self) -> int:
        return max(0, len(self._games) - MOST_TABLES)

    @property
    def tables(self) -> list[RankedTable]:
        """The best first, then those still being worked out, then those that cannot be counted."""
        planner, settings, tables = self._application.bet_planner, self.settings, []
        for game, venue in self._games[:MOST_TABLES]:
            why_not = why_not_count(venue.rules, venue.players)
            plan = (
                None if why_not else planner.best(venue, settings.count_setup, settings.bet_terms)
            )
            tables.append(
                RankedTable(game, venue, plan if plan and not plan.is_estimate else None, why_not)
            )
        order = ranked({place: each.plan for place, each in enumerate(tables) if each.plan})
        rest = sorted(
            (each for each in tables if not each.plan), key=lambda each: bool(each.why_not)
        )
        return [*(tables[place] for place in order), *rest]

    @property
    def failed(self) -> bool:
        return any(map(self._application.analyst.failed, self.wanted()))

    def wanted(self) -> Sequence[Job[Any]]:
        planner, settings = self._application.bet_planner, self.settings
        return [
            job
            for _, venue in self._games[:MOST_TABLES]
            if not why_not_count(venue.rules, venue.players)
            for job in planner.wanted(venue, settings.count_setup, settings.bet_terms)
        ]

    @property
    def _games(self) -> list[tuple[Preset, Venue]]:
        return self._venues.given(
            self._compared(), self._application.named_tables.listed, self.settings.limits
        )

    def _list_venues(self) -> list[tuple[Preset, Venue]]:
        """A table without limits of its own has those of the table that is being played."""
        saved = [game for game, _ in self._application.named_tables.listed if game not in PRESETS]
        games: dict[Venue, Preset] = {}
        for game in (*self._compared(), *saved):
            games.setdefault(
                replace(game.venue, limits=game.limits or self.settings.limits, name=""), game
            )
        return [(game, venue) for venue, game in games.items()]
