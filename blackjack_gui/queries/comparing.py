"""Solves and prices venues to set them side by side. Importing this loads numba."""

from collections import deque
from collections.abc import Sequence
from numbers import Integral
from typing import Any, NamedTuple

from ..analysis import questions
from ..analysis.checks import Run
from ..analysis.jobs import venue_run
from ..counting.bankroll.bet_plans import BetPlan, ranked
from ..counting.count import why_not_count
from ..counting.price import Price
from ..engine.errors import InputError, check_numbers
from ..engine.limits import HIGHEST_LIMIT
from ..engine.money import dollars
from ..engine.venue import Venue
from ..solver.solve import Problem, Solver
from ..strategy.comparison import Comparison, check_count
from .typed_bets import TypedBets


class PricedComparison(NamedTuple):
    games: Comparison
    prices: tuple[Price, ...]
    plans: tuple[BetPlan | str, ...] = ()  # with a bankroll: each game's, or why it has none

    @property
    def best_first(self) -> dict[int, BetPlan]:
        """The plans of the games that can be counted, in rank order, by each game's number."""
        counted = {n: plan for n, plan in enumerate(self.plans) if not isinstance(plan, str)}
        return {number: counted[number] for number in ranked(counted)}

    def as_dict(self) -> dict[str, Any]:
        shown = self.games.as_dict()
        for game, price in zip(shown["games"], self.prices, strict=True):
            game |= {
                "name": price.venue.name,
                "table_edge_percent": price.edge_percent,
                "bet": round(price.unit / 100),
                "rounds_per_hour": price.rounds_per_hour,
                "cost_an_hour": -round(price.hourly) / 100,
            }
        for game, plan in zip(shown["games"], self.plans, strict=False):
            game |= (
                {"bets": None, "note": plan} if isinstance(plan, str) else {"bets": plan.as_dict()}
            )
        for rank, number in enumerate(self.best_first, 1):
            shown["games"][number]["rank"] = rank
        return shown


def compare(venues: Sequence[Venue], bet: int, bets: TypedBets | None = None) -> PricedComparison:
    """Each venue is priced at this bet in dollars, or at the limit that it is beyond. With `bets`,
    each that can be counted gets its ramp too."""
    check_count(len(venues))
    check_numbers(Integral, bet=bet)
    if not 1 <= bet <= HIGHEST_LIMIT:
        raise InputError(f"the bet must be 1 to {HIGHEST_LIMIT:,} dollars")
    requests = [why_not_count(v.rules, v.players) or bets.at(v) for v in venues] if bets else []
    plans = tuple(each if isinstance(each, str) else each.answer(Run()) for each in requests)
    edges, charts, prices = [], [], []
    for venue in venues:
        solver = Solver(Problem(venue.rules))
        edges.append(edge := -100 * solver.mean())
        charts.append(solver.chart)
        if venue.rules.cut_card:
            run = venue_run(venue.rules, venue.players, all_cores=True)
            edge = deque(questions.estimates(solver.plan(), run), maxlen=1)[0].edge_percent
        prices.append(Price.of_flat_bet(venue, dollars(venue.nearest_bet(bet)), edge))
    rules = tuple(venue.rules for venue in venues)
    return PricedComparison(Comparison(rules, tuple(edges), tuple(charts)), tuple(prices), plans)
