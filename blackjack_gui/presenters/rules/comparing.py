"""The games that are side by side on the rules screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...analysis.analyst import Analyst
from ...analysis.jobs import Job, SolveJob
from ...counting.price import Price
from ...engine.limits import Limits
from ...engine.notation.presets import PRESETS, Preset
from ...engine.rules import Rules
from ...engine.venue import Venue
from ...play.draft import fresh_shoe
from ...play.pricing import Pricing
from ...strategy.comparison import (
    FEWEST_GAMES,
    MOST_GAMES,
    Comparison,
    PlayDifference,
    differing_rules,
)
from ...strategy.solution import SolvedGame


class ComparedGames:
    def __init__(self, analyst: Analyst, pricing: Pricing, limits: Callable[[], Limits]) -> None:
        """`limits` are the table's, which a game without its own would be played under."""
        self._analyst, self._pricing, self._limits = analyst, pricing, limits
        self._started_with: Preset | None = None
        self._set_games([])

    @property
    def venues(self) -> list[Venue]:
        return [replace(each, limits=each.limits or self._limits()) for each in self._venues]

    @property
    def wanted(self) -> list[Job[Any]]:
        return [*self._solves, *(job for v in self._venues for job in self._pricing.wanted(v))]

    @property
    def can_add(self) -> bool:
        return len(self.games) < MOST_GAMES

    @property
    def can_remove(self) -> bool:
        return len(self.games) > FEWEST_GAMES

    @property
    def unsolvable(self) -> bool:
        return any(map(self._analyst.failed, self.wanted))

    @property
    def plays(self) -> list[PlayDifference] | None:
        """The cells that the games play differently, or None until every game is solved."""
        solved = tuple(filter(None, map(self._analyst.answer, self._solves)))
        return _compared(solved).cells if len(solved) == len(self.games) else None

    def prices(self, bet: int) -> list[Price | None]:
        return [self._pricing.flat(venue, bet) for venue in self.venues]

    def start_with(self, edited: Preset, at_table: Preset) -> None:
        """Newly edited rules come first, and the other games stay."""
        if edited == self._started_with:
            return
        self._started_with = edited
        others = [game for game in self.games[1:] if game.rules != edited.rules]
        spare = (game for game in (at_table, *PRESETS) if game.rules != edited.rules)
        self._set_games([edited, *(others or [next(spare)])])

    def clear(self) -> None:
        self._started_with = None
        self._set_games([])

    def put(self, place: int, game: Preset) -> None:
        """Replace the game in this place or, just past the last, add one."""
        self._set_games([*self.games[:place], game, *self.games[place + 1 :]])

    def put_line(self, place: int, line: str) -> Preset:
        self.put(place, game := Preset.from_line(line))
        return game

    def remove(self, place: int) -> None:
        self._set_games([*self.games[:place], *self.games[place + 1 :]])

    def _set_games(self, games: Sequence[Preset]) -> None:
        rules: list[Rules] = [game.rules for game in games]
        self.games, self.rules = games, differing_rules(rules)
        self._venues = [game.venue for game in games]
        self._solves = [SolveJob(fresh_shoe(each)) for each in rules]


@lru_cache(maxsize=1)
def _compared(solved: tuple[SolvedGame, ...]) -> Comparison:
    return Comparison(*zip(*((s.rules, s.edge_percent, s.chart) for s in solved), strict=True))
