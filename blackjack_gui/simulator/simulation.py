"""Simulate a plan: its edge at one cut card, or at all of them."""

import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count, cycle
from math import ceil, sqrt

import numpy as np

from ..engine.settlement import TENTHS
from ..strategy.estimates import Curve, Estimate, Position
from ..strategy.hands import Ints
from ..strategy.plan import Plan
from . import kernels as k
from .chunks import in_order
from .kernels import Schedule, Shoes
from .machine import build_machine
from .statistics import edge_and_margin

_ROUNDS = k.PLAIN + k.ROUNDS  # among the sums, the rounds really played
_CHUNK_ROUNDS = 1_000_000
_ROUNDS_BETWEEN_CHECKS = 500_000  # of the margin; half as many where forks double the work
_CHUNK_CARDS = 1_500_000  # of the cut-card curve
_CHUNKS_A_PASS = 16
_ENDLESS_DECKS, _ENDLESS_CUT = 20, 600  # with cards put back, these stand in for an infinite shoe
_CARDS_SPREAD = 1.35  # standard deviation of the cards that a round takes


class Simulation:
    def __init__(self, plan: Plan, seed: int | None = None, threads: int | None = None) -> None:
        self._plan, self._threads = plan, threads
        self._entropy = np.random.SeedSequence(seed).entropy
        self._rules = plan.rules
        if plan.rules.infinite:
            self._rules = replace(plan.rules, decks=_ENDLESS_DECKS, cut_card=_ENDLESS_CUT)
        self.machine = build_machine(plan)
        size = self._rules.shoe_size
        pilot = self.chunk(Schedule(size, 0, 0, 1), 10_000, 0)
        self._cards_a_round = size / (pilot[_ROUNDS] / pilot[k.SHOES] - 0.5)

    def edge(self, precision: float, rounds: int | None = None) -> Generator[Estimate, None, None]:
        """Better and better estimates, until so many rounds are played or the margin is met."""
        started = time.perf_counter()
        schedule = self.schedule(forking=rounds is None)
        chunks = ceil(rounds / _CHUNK_ROUNDS) if rounds else 0
        size = (
            ceil(rounds / chunks) if rounds else _ROUNDS_BETWEEN_CHECKS // min(2, schedule.endings)
        )
        sums = np.zeros(k.SUMS, np.int64)
        numbers = range(1, chunks + 1) if rounds else count(1)
        with closing(in_order(partial(self.chunk, schedule, size), numbers, self._threads)) as done:
            for part in done:
                sums += part
                known = schedule.endings * schedule.control * self._plan.mean * TENTHS
                edge, margin = map(float, edge_and_margin(sums, k.CONTROLLED, known))
                progress = (
                    sums[_ROUNDS] / rounds if rounds else (precision / max(margin, precision)) ** 2
                )
                yield _estimate(sums, edge, margin, time.perf_counter() - started, float(progress))
                if progress >= 1:
                    return

    def curve(self, precision: float) -> Generator[Curve, None, None]:
        """The edge at every cut card. Early cuts need far more shoes than late ones, so a pass
        deals only to the last position that is not yet precise, or by turns among the least so."""
        exact = Position(0, -100 * self._plan.mean, 0.0)
        if self._plan.rules.infinite:
            yield Curve((exact,), 1.0)
            return
        depth = self._rules.shoe_size
        controls = np.array([self._control(cut) for cut in range(depth + 1)], np.int64)
        sums = np.zeros((depth + 1, k.PLAIN), np.int64)
        for first, share_of_worst in zip(count(1, _CHUNKS_A_PASS), cycle((0.8, 0))):
            work = partial(self._curve_chunk, controls[: depth + 1])
            sums[: depth + 1] += sum(
                in_order(work, range(first, first + _CHUNKS_A_PASS), self._threads)
            )
            known = controls[1:] * self._plan.mean * TENTHS
            edges, margins = edge_and_margin(sums[1:], k.CONTROLLED, known)
            worst = max(margins.max(), precision)
            found = map(Position, count(1), edges.tolist(), margins.tolist())
            yield Curve((exact, *found), float((precision / worst) ** 2))
            if worst <= precision:
                return
            depth = 1 + int(np.flatnonzero(margins > max(precision, share_of_worst * worst))[-1])

    def schedule(self, *, forking: bool) -> Schedule:
        """Nearly all the noise that the control leaves is in a shoe's last rounds. So when only the
        margin counts, half the time goes on playing those again from a fork shortly before."""
        cut = self._rules.cut_card
        if not self._plan.rules.cut_card:  # the control would just hand back the exact figure
            return Schedule(cut, 0, 0, 1)
        control = self._control(cut)
        spread = round(2 * _CARDS_SPREAD * sqrt(control))
        fork = max(0, min(cut, round(control * self._cards_a_round)) - spread)
        endings = 1 + fork // (cut - fork + spread + 10) if forking else 1
        return Schedule(cut, control, fork if endings > 1 else 0, endings)

    def shoes(self, chunk: int) -> Shoes:
        seed = np.random.SeedSequence(self._entropy, spawn_key=(chunk,))
        return k.new_shoes(self._rules.shoe_counts, int(not self._plan.rules.infinite), seed)

    def chunk(self, schedule: Schedule, rounds: int, number: int) -> Ints:
        sums = np.zeros(k.SUMS, np.int64)
        k.play(self.machine, self.shoes(number), schedule, rounds, sums)
        return sums

    def _curve_chunk(self, controls: Ints, number: int) -> Ints:
        shoes, sums = self.shoes(number), np.zeros((len(controls), k.PLAIN), np.int64)
        batches = ceil(_CHUNK_CARDS / k.LANES / (len(controls) + 10))
        k.play_every_cut(self.machine, shoes, controls, batches, np.zeros_like(shoes.trace), sums)
        return sums

    def _control(self, cut: int) -> int:
        """About the rounds that a shoe plays, but so few that it all but never runs out first."""
        rounds = max(1, round(cut / self._cards_a_round + 0.42))
        while (
            rounds * self._cards_a_round + 4.5 * _CARDS_SPREAD * sqrt(rounds) + 10
            > self._rules.shoe_size
        ):
            rounds -= 1
        return rounds


def _estimate(sums: Ints, edge: float, margin: float, seconds: float, progress: float) -> Estimate:
    plain, plain_margin = map(float, edge_and_margin(sums, k.PLAIN, 0.0))
    rounds, squares, wins, pushes = sums[[_ROUNDS, k.SQUARES, k.WINS, k.PUSHES]].tolist()
    return Estimate(
        edge_percent=edge,
        margin_percent=margin,
        plain_edge_percent=plain,
        plain_margin_percent=plain_margin,
        rounds=rounds,
        seconds=seconds,
        standard_deviation=sqrt(squares / rounds / TENTHS**2 - (plain / 100) ** 2),
        win_percent=100 * wins / rounds,
        push_percent=100 * pushes / rounds,
        loss_percent=100 * (rounds - wins - pushes) / rounds,
        signature=int(sums[k.PLAIN + k.PROFIT_SQUARED]),
        progress=min(1.0, progress),
    )
