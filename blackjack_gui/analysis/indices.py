"""Compute a count's indices and values at a table. The solver is imported only when needed."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from ..counting.conventions import USUAL_CONVENTIONS, Conventions
from ..counting.count import Count, why_not_count
from ..counting.index_plays.choose_indices import PlayWinnings
from ..counting.index_plays.computed_indices import ComputedIndices
from ..counting.index_plays.count_values import ACTIONS, CountValues
from ..counting.index_plays.decisions import IndexedHand, decisions_under
from ..counting.index_plays.index_sets import IndexSet
from ..counting.index_plays.mean_shoes import MeanShoes
from ..counting.ratings import SystemsReport, rate
from ..counting.systems import SYSTEMS, System
from ..engine.cards import ACE, VALUES
from ..engine.hand import ANSWERS, PLAYS, Action, Question
from ..engine.insurance import chance_of_a_ten, insurance_value
from ..engine.rules import Rules
from ..engine.settlement import Outcome
from ..strategy.chart import Chart
from ..strategy.hands import Floats
from ..strategy.rows import INSURANCE, Cell
from .jobs import Job

_REMEMBERED, _MOST_THREADS = 8, 3
_Solved = TypeVar("_Solved")


@dataclass(frozen=True)
class IndicesJob(Job[ComputedIndices]):
    system: System
    conventions: Conventions = USUAL_CONVENTIONS

    def run(self) -> Generator[ComputedIndices, None, None]:
        count = Count(self.system, self.rules, self.conventions)
        yield ComputedIndices() if why_not_count(self.rules) else computed_indices(count)


@dataclass(frozen=True)
class CountValuesJob(Job[CountValues]):
    """This job has no answer at a table that cannot be counted."""

    system: System
    conventions: Conventions = USUAL_CONVENTIONS

    def run(self) -> Generator[CountValues, None, None]:
        if not why_not_count(self.rules):
            count = Count(self.system, self.rules, self.conventions)
            yield _indices_and_values(_for_plays(count))[1]


@dataclass(frozen=True)
class SystemsJob(Job[SystemsReport]):
    own: tuple[System, ...] = ()

    def run(self) -> Generator[SystemsReport, None, None]:
        yield rate_systems(self.rules, self.own)


def rate_systems(rules: Rules, own: Sequence[System] = ()) -> SystemsReport:
    return rate(rules, effects_of_removal(rules), [*dict.fromkeys([*SYSTEMS.values(), *own])])


@lru_cache(maxsize=_REMEMBERED)
def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """Return the player's gain in points from one card out, ace to ten, with the chart refitted."""
    from ..solver.known_shoe import KnownShoeSolver
    from ..solver.memo import Memo
    from ..solver.solve import Problem, Solver

    if rules.infinite:
        return (0.0,) * len(VALUES)
    memo, shoes = Memo(), np.array(rules.shoe_counts) - np.eye(len(VALUES))
    full = Solver(Problem(rules), memo).mean()

    def gain(shoe: list[float]) -> float:
        return 100 * (KnownShoeSolver(rules, shoe, memo).mean() - full)

    return tuple(_solve_each(gain, shoes))


def computed_indices(count: Count) -> ComputedIndices:
    return _indices_and_values(_for_plays(count))[0]


def play_winnings(count: Count, staked: Callable[[int], float] | None = None) -> PlayWinnings:
    """Return what each play wins for a player who has so many units `staked` at each count."""
    return _by_count(count, staked)[0]


def _for_plays(count: Count) -> Count:
    """Return the count without its side count of aces, which changes no play."""
    return replace(count, conventions=replace(count.conventions, ace_side_count=0))


@lru_cache(maxsize=_REMEMBERED)
def _indices_and_values(count: Count) -> tuple[ComputedIndices, CountValues]:
    winnings, values = _by_count(count)
    best = winnings.best_indices()
    named = {name: winnings.indices_for(name.plays, best) for name in IndexSet}
    return ComputedIndices(best, named), values


class _SolvedShoes(NamedTuple):
    """These are the decisions' values in a system's tilted shoes, whatever the conventions."""

    chart: Chart
    kinds: list[IndexedHand]
    chances: Floats  # [decision]
    cards: Floats  # this, `values` and `advantages` are as `MeanShoes.by_count` takes them
    values: Floats
    advantages: Floats


def _by_count(
    count: Count, staked: Callable[[int], float] | None = None
) -> tuple[PlayWinnings, CountValues]:
    count.check()
    chart, kinds, chances, cards, values, advantages = _solved_shoes(count.rules, count.system)
    counts, weights, means, advantage = MeanShoes(count).by_count(cards, values, advantages, staked)
    by_cell: dict[Cell, dict[tuple[Action, ...], Floats]] = {}
    for number in np.argsort(-chances).tolist():
        by_cell.setdefault(kinds[number].cell, {})[kinds[number].legal] = means[number]
    winnings = means * (chances[:, None] * weights)[..., None]
    return PlayWinnings(chart, kinds, counts, winnings), CountValues(counts, advantage, by_cell)


@lru_cache(maxsize=_REMEMBERED)
def _solved_shoes(rules: Rules, system: System) -> _SolvedShoes:
    from ..solver.known_shoe import KnownShoeSolver
    from ..solver.memo import Memo
    from ..solver.solve import Problem, Solver

    memo = Memo()
    chart, shoes = Solver(Problem(rules), memo).chart, MeanShoes(Count(system, rules)).shoes
    met = decisions_under(chart)

    def solve(shoe: list[float]) -> tuple[float, Floats, Floats]:
        solver = KnownShoeSolver(rules, shoe, memo)
        table = solver.value_table()
        blackjack = dict.fromkeys(table.by_stake, table.dealer[..., Outcome.BLACKJACK, None])
        return solver.mean(), met.means(table.by_stake), met.means(blackjack)

    advantages, plays, blackjacks = zip(*_solve_each(solve, shoes), strict=True)
    chance, cards, insuring = _insurance(rules, shoes)
    kinds = [*met.kinds, IndexedHand(INSURANCE, ANSWERS[Question.INSURANCE])]
    values = np.zeros((len(kinds), len(shoes), len(ACTIONS)))
    values[:-1, :, : len(PLAYS)] = np.stack(plays, axis=1)
    values[-1, :, ACTIONS.index(Action.INSURE)] = insuring
    # Values are given that the dealer's check found nothing, which makes those decisions rarer.
    ended = np.zeros((len(kinds), len(shoes), 1))
    ended[:-1] = np.stack(blackjacks, axis=1) * met.after_check[:, None, None]
    chances = np.append(met.chances, chance) * (1 - ended.mean(axis=(1, 2)))
    cards, values = np.vstack([met.cards, cards]), (values + ended) / (1 - ended)
    return _SolvedShoes(chart, kinds, chances, cards, values, np.array(advantages))


def _solve_each(solve: Callable[[list[float]], _Solved], shoes: Floats) -> list[_Solved]:
    """Solve each shoe, only a few at once, since a solve holds tens of megabytes."""
    from ..simulator.chunks import cores, in_order

    return list(in_order(solve, shoes.tolist(), min(cores(), _MOST_THREADS)))


def _insurance(rules: Rules, shoes: Floats) -> tuple[float, Floats, list[float]]:
    """Return how often insurance is offered, the mean cards then out, and its EV in each shoe."""
    ace = np.eye(len(VALUES))[ACE - 1]
    cards = ace + 2 * (rules.shoe_counts - ace) / (rules.shoe_size - 1)
    values = [insurance_value(chance_of_a_ten(unseen)) for unseen in (shoes - cards).tolist()]
    return rules.shoe_counts[ACE - 1] / rules.shoe_size, cards, values
