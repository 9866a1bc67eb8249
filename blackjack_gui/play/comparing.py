"""The games that are side by side on the rules screen."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..analysis.analyst import Analyst
from ..analysis.jobs import SolveJob
from ..engine.money import Cents, dollars
from ..engine.presets import PRESETS, Preset
from ..engine.rules import Rules
from ..engine.shorthand import read_shorthand
from ..strategy.comparison import (
    FEWEST_GAMES,
    MOST_GAMES,
    Comparison,
    PlayDifference,
    differing_rules,
)
from ..strategy.solution import SolvedGame
from .draft import fresh_shoe, hourly_cost


class Price(NamedTuple):
    edge_percent: float  # from a fresh shoe
    bet: Cents  # the player's own, or the limit that it is beyond
    hourly: float  # its cost, in cents


class Comparing:
    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst
        self._started_with: Preset | None = None
        self._take([])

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
        """None until every game is solved."""
        solved = tuple(filter(None, map(self._analyst.answer, self.wanted)))
        return _compared(solved).cells if len(solved) == len(self.games) else None

    def prices(self, bet: Cents, rounds_an_hour: int) -> list[Price | None]:
        prices: list[Price | None] = []
        for game, solved in zip(self.games, map(self._analyst.answer, self.wanted), strict=True):
            allowed = dollars(game.limits.nearest(bet // dollars(1))) if game.limits else bet
            edge = solved.edge_percent if solved else 0
            price = Price(edge, allowed, hourly_cost(edge, allowed, rounds_an_hour))
            prices.append(price if solved else None)
        return prices

    def start_with(self, edited: Preset, at_table: Preset) -> None:
        """Newly edited rules come first, and the other games stay."""
        if edited == self._started_with:
            return
        self._started_with = edited
        others = [game for game in self.games[1:] if game.rules != edited.rules]
        spare = (game for game in (at_table, *PRESETS) if game.rules != edited.rules)
        self._take([edited, *(others or [next(spare)])])

    def clear(self) -> None:
        self._started_with = None
        self._take([])

    def put(self, place: int, game: Preset) -> None:
        """In place of the game there or, just past the last, as a further one."""
        self._take([*self.games[:place], game, *self.games[place + 1 :]])

    def put_line(self, place: int, line: str) -> None:
        self.put(place, Preset("", " ".join(line.split()), read_shorthand(line)))

    def remove(self, place: int) -> None:
        self._take([*self.games[:place], *self.games[place + 1 :]])

    def _take(self, games: Sequence[Preset]) -> None:
        rules: list[Rules] = [game.rules for game in games]
        self.games, self.rules = games, differing_rules(rules)
        self.wanted = [SolveJob(fresh_shoe(each)) for each in rules]


@lru_cache(maxsize=1)
def _compared(solved: tuple[SolvedGame, ...]) -> Comparison:
    return Comparison(*zip(*((s.rules, s.edge_percent, s.chart) for s in solved), strict=True))
