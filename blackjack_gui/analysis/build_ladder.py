"""Put a chart's rules in order of value, and price each rung. Importing this loads numba."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from math import inf

from ..engine.rules import Rules
from ..solver.chart_prices import ChartPrices
from ..solver.kernels import Policy
from ..solver.solve import Problem, Solver
from ..strategy.chart import Chart
from ..strategy.clauses import in_words, title_of
from ..strategy.ladder import START, Ladder, Rung
from ..strategy.partial_chart import PlayRule, Pupil

MOST_RULES = 16  # any more share the last rung


def ladder_of(rules: Rules) -> Ladder:
    basic = Solver(Problem(rules))
    chart, prices = basic.chart, ChartPrices(basic)
    pupil = Pupil(chart)
    start = _Step(prices, pupil, prices.policy(pupil.plays), ())
    order = list(_by_value(start, pupil.to_learn()))
    last = MOST_RULES - 1
    rest = order[last:] if len(order) > MOST_RULES else []
    steps = [start]
    for rule in order[: len(order) - len(rest)]:
        steps.append(steps[-1].then(rule))
        _move_last_rule_down(steps)
    if rest:
        steps.append(steps[-1].then(tuple(clause for rule in rest for clause in rule)))
    rungs = [_rung(chart, start, start, "Play like the dealer", START)]
    for before, step in pairwise(steps):
        if is_the_rest := bool(rest) and step is steps[-1]:
            words = "The fine points", f"Learn the rest of the chart: {len(rest)} smaller rules."
        else:
            words = title_of(step.rule), in_words(step.rule)
        rungs.append(replace(_rung(chart, before, step, *words), is_the_rest=is_the_rest))
    return Ladder(rules, tuple(rungs))


class _Step:
    """A step is a pupil who has just learnt a rule."""

    def __init__(self, prices: ChartPrices, pupil: Pupil, policy: Policy, rule: PlayRule) -> None:
        self.prices, self.pupil, self.policy, self.rule = prices, pupil, policy, rule

    @cached_property
    def edge_percent(self) -> float:
        return -100 * self.prices.price(self.policy)

    def policy_with(self, rule: PlayRule) -> Policy:
        return self.prices.policy(self.pupil.changes(rule), self.policy)

    def then(self, rule: PlayRule) -> "_Step":
        pupil = copy(self.pupil)
        pupil.learn(rule)
        return _Step(self.prices, pupil, self.policy_with(rule), rule)


def _by_value(step: _Step, rules: list[PlayRule]) -> Iterator[PlayRule]:
    """Yield the rules greedily by gain, with splits valued as the full chart plays them.

    Rules for different cells hardly affect each other's gains, so of those only the one that leads
    is valued again; and any that gained nothing, as a rescue does until there is a double.
    """
    chart = step.policy_with(tuple(clause for rule in rules for clause in rule))
    estimate = step.prices.estimator(chart)
    gains = dict.fromkeys(rules, inf)
    reach = {rule: set(step.pupil.changes(rule)) for rule in rules}
    for _ in range(MOST_RULES):
        now, fresh = estimate(step.policy), set()
        while gains and (rule := max(gains, key=gains.__getitem__)) not in fresh:
            gains[rule] = estimate(step.policy_with(rule)) - now
            fresh.add(rule)
        if not gains:
            return
        del gains[rule]
        gains |= {other: inf for other in gains if reach[other] & reach[rule] or not gains[other]}
        step = step.then(rule)
        yield rule
    yield from sorted(gains, key=gains.__getitem__, reverse=True)


def _move_last_rule_down(steps: list[_Step]) -> None:
    """Move the last rule down for as long as exact prices say that it gains more there."""
    for place in range(len(steps) - 1, 1, -1):
        before, first, second = steps[place - 2 : place + 1]
        if first.edge_percent - second.edge_percent <= before.edge_percent - first.edge_percent:
            return
        sooner = before.then(second.rule)
        if sooner.edge_percent >= first.edge_percent:
            return
        steps[place - 1], second.rule = sooner, first.rule


def _rung(chart: Chart, before: _Step, step: _Step, title: str, words: str) -> Rung:
    plays = {cell: step.pupil.plays[cell] for cell in chart.cells}
    wrong = frozenset(cell for cell in plays if not step.pupil.is_right(cell, plays[cell]))
    printed = {cell: each.as_printed for cell, each in plays.items()}
    gain = before.edge_percent - step.edge_percent
    return Rung(title, words, step.rule, step.edge_percent, gain, printed, wrong)
