"""Build the kernel's tables for a counter, whose moves and values depend on the count."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import log

import numpy as np

from ..counting.by_count import CardCounter
from ..counting.conventions import Rounding
from ..counting.count import Count
from ..counting.faults import Faults
from ..counting.index_plays.indices import Indices, cells_covering
from ..engine.cards import ACE, TEN, VALUES
from ..engine.hand import Action, Shape
from ..engine.insurance import insurance_value
from ..engine.settlement import TENTHS
from ..strategy.chart import Chart
from ..strategy.plan import Plan
from ..strategy.rows import INSURANCE
from . import kernels as k
from .moves import CountChoice, Legal, Move, Moves
from .tables import Tables, add_values, build_tables

# How rich each page's shoe is: its mean tag, in deviations of a tag below a full shoe's. A
# hundredth is about 0.45 of a Hi-Lo true count.
_PAGES = (-0.08, 0.01, 0.07, 0.13, 0.21)
_REDEALS = (0, 0, 3, 6, 8)  # by page
_ROOM_TO_RESPLIT = 0.15  # tens soon fill the spot, and bring the count down
_TYPICAL_DEPTH = 0.7  # of the way to the cut card, where the large bets are
_ROUNDINGS = {Rounding.FLOOR: k.FLOOR, Rounding.TRUNCATE: k.TRUNCATE, Rounding.ROUND: k.NEAREST}


class CountedMoves(Moves):
    """These moves follow the plan, except where an index applies."""

    def __init__(self, plan: Plan, chart: Chart, indices: Indices) -> None:
        self._chart, self._indices = chart, indices
        self._turning_points = cache(self._find_turning_points)
        super().__init__(plan, with_cash=True)

    def opening(self, first: int, second: int, up: int) -> tuple[Move, int]:
        """Return the opening of a hand that has declined any early surrender."""
        hand = Shape.of((first, second))
        return self._first_move(hand, first, second, up), self._to_check(hand, up)

    def answer(self, first: int, second: int, up: int) -> Move:
        hand = Shape.of((first, second))
        early = self._rulebook.asks_early_surrender(hand, up)
        decide = partial(self._indices.decide, self._chart, hand, up)

        def at(count: int) -> Move:
            if early and decide((Action.SURRENDER, Action.DECLINE), count)[0] is Action.SURRENDER:
                return self._start(hand, Action.SURRENDER, first, second, up)
            return (
                decide((Action.INSURE, Action.DECLINE), count)[0] if up == ACE else Action.DECLINE
            )

        points = [index.index for index in self._indices.of_cell(INSURANCE)] * (up == ACE)
        return _by_count([*points, *self._turning_points(hand, up) * early], at)

    def _choose(
        self, hand: Shape, up: int, legal: Legal, usual: Action, make: Callable[[Action], Move]
    ) -> Move:
        if len(legal) == 1 or not (points := self._turning_points(hand, up)):
            return make(usual)
        decide = partial(self._indices.decide, self._chart, hand, up, legal)
        return _by_count(points, lambda count: make(decide(count).action))

    def _find_legal(self, hand: Shape, up: int) -> Legal:
        choices = super()._find_legal(hand, up)
        early = self._rulebook.asks_early_surrender(hand, up)
        return tuple(play for play in choices if not (early and play is Action.SURRENDER))

    def _find_turning_points(self, hand: Shape, up: int) -> list[int]:
        cells = cells_covering(self._chart, self._chart.cell_of(hand, up))
        return [index.index for cell in cells for index in self._indices.of_cell(cell)]


def _by_count(points: Sequence[int], at: Callable[[int], Move]) -> Move:
    """Return a move that acts as `at(count)`, which changes only at these points."""
    move = last = at(min(points, default=0) - 1)
    for point in sorted(set(points)):
        if (found := at(point)) != last:
            move, last = CountChoice(point, found, move), found
    return move


def counted_pages(plan: Plan, chart: Chart, counter: CardCounter, players: int) -> Tables:
    """Return a page of tables for each band of shoes, from the poorest. Each has the values of its
    band's mean shoe, as the counter would play it: the large bets leave most of the noise."""
    rules, count = plan.rules, counter.at(plan.rules)
    tables = build_tables(plan, plan, players, CountedMoves(plan, chart, counter.indices))
    _add_count(tables.game, count)
    pages = paged(tables, len(_PAGES))
    tags, full = np.array(count.betting_tags), np.array(rules.shoe_counts)
    shares = full / full.sum()
    centred = tags - shares @ tags
    deviation, seen = np.sqrt(shares @ centred**2), int(_TYPICAL_DEPTH * rules.cut_card)
    for page, richness in enumerate(_PAGES):
        mean_shoe = np.maximum(shares * (1 - richness * centred / deviation), 0)
        mean_shoe /= mean_shoe.sum()
        running = count.running((full - mean_shoe * (rules.shoe_size - seen)).tolist())
        game, moves = (each.view(np.recarray)[page] for each in pages)
        game.usual_count = count.of(running, seen)
        add_values(game, moves, mean_shoe, _ROOM_TO_RESPLIT)
        game.richest = 2 * (shares @ tags - deviation * np.mean(_PAGES[page : page + 2]))
    return pages


def _add_count(game: k.Game, count: Count) -> None:
    rules, size = count.rules, count.rules.shoe_size
    game.counts, game.red_sevens = True, count.system.red_sevens
    game.tags[: k.CARDS] = [2 * tag for tag in count.system.tags]
    game.start = 2 * count.running(rules.shoe_counts)
    game.deck, game.divides = len(rules.deck), count.is_true
    game.judged[: size + 1] = [count.cards_left(size - left) for left in range(size + 1)]
    game.rounding = _ROUNDINGS[count.conventions.rounding]
    game.ace_weight = 2 * count.conventions.ace_side_count
    game.betting_tags[: k.CARDS] = [2 * tag for tag in count.betting_tags]
    game.insurance = [round(TENTHS * insurance_value(card == TEN)) for card in VALUES]


def with_spots_and_leaving(pages: Tables, counter: CardCounter, entries: int = 1) -> Tables:
    """Return the same tables on a counter's spots. Each leaving is logged as so many entries."""
    games = pages.game.copy()
    for count, spots in counter.spots:
        games["more_spots"][:, k.FARTHEST_COUNT + count :] = spots - 1
    if counter.leaving:
        games["leaves"], games["leave_at"] = True, counter.leaving.at
        games["leave_entries"] = entries
    return Tables(games, pages.moves)


def with_redeals(pages: Tables) -> Tables:
    """Return the same tables, set to deal the rounds of rich shoes several times over. Those have
    the large bets, so a few more of them do as much for a margin as many more shoes."""
    games = pages.game.copy()
    games["redeals"] = _REDEALS
    return Tables(games, pages.moves)


def with_faults(pages: Tables, faults: Faults) -> Tables:
    """Return the same tables for a counter who slips in the running count and misjudges the tray.
    For one key, all such tables deal the same shoes."""
    games = pages.game.copy()
    games["errs"], games["slips_a_card"] = True, faults.slips_per_deck / games["deck"]
    games["slip_tail"] = 1 / log(1 - 1 / faults.slip_size) if faults.slip_size > 1 else 0
    games["tray_bias"] = faults.tray_bias * games["deck"]
    games["tray_deviation"] = faults.tray_deviation * games["deck"]
    return Tables(games, pages.moves)


def paged(tables: Tables, pages: int = 1) -> Tables:
    games, moves = np.zeros(pages, k.GAME), np.zeros((pages, len(tables.moves)), k.MOVE)
    games[:], moves[:] = tables
    return Tables(games, moves)
