"""Simulate a plan: its edge at one cut card, or at all of them."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import count, islice
from math import ceil, sqrt

import numpy as np

from ..engine.settlement import TENTHS
from ..strategy.estimates import Curve, Estimate, Position
from ..strategy.hands import Floats
from ..strategy.plan import Plan
from . import kernels as k
from .devices import Device, Processor, check_against_processor
from .moves import Moves
from .statistics import LAST_ROUND, control_rounds, edge_and_margin, estimate_of, plain_edge
from .tables import build_tables, new_record, sums_size

_STREAM_ROUNDS = 2_000
_CHUNK_STREAMS = 50
_LEAST_ROUNDS = 1_000_000  # for the figures that have no luck subtracted
_PILOT_CARDS = 100_000
_LEAST_CHUNKS_A_PASS, _MOST_CHUNKS_A_PASS = 2, 16  # of the cut-card curve
_ENDING_SPREAD = 0.2  # times √rounds, how far a shoe's rounds are from their mean
_DEEP_ENDINGS = 8  # where the last rounds are many, they are so noisy that these still pay
_FORK_SHARE = 0.7  # a round with its luck weighed is dearer than one without


class Simulation:
    def __init__(
        self,
        plan: Plan,
        seed: int | None = None,
        device: Device | None = None,
        players: int = 1,
        others: Plan | None = None,
        own: Moves | None = None,
    ) -> None:
        """The user is the last of the `players`, and the rest follow the `others` plan."""
        self._plan, self._rules, self._device = plan, plan.rules, device or Processor()
        self._key = int(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0])
        self.tables = build_tables(plan, others or plan, players, own)
        self._size, self._players = int(self.tables.game.shoe_size), players
        self._cards_a_round = float(self._size) if self._rules.infinite else self._pilot()
        if not isinstance(self._device, Processor):
            trial = self.schedule(forking=True)
            trial.key = 0
            check_against_processor(self._device, self.tables, trial)

    def edge(
        self, precision: float, rounds: int | None = None, *, plain: bool = False
    ) -> Generator[Estimate, None, None]:
        """Yield ever better estimates, until so many rounds are played or the margin is met."""
        started = time.perf_counter()
        schedule = self.schedule(forking=rounds is None, plain=plain)
        streams = ceil(rounds / _CHUNK_STREAMS / _STREAM_ROUNDS) if rounds else _CHUNK_STREAMS
        sums, chunks = np.zeros(sums_size(schedule)), _chunks(min(streams, _CHUNK_STREAMS))
        with closing(self._device.play(self.tables, schedule, chunks)) as parts:
            for part in parts:
                sums += part
                edge, margin = map(float, self.read(sums, schedule))
                progress = sums[k.PLAIN + k.ROUNDS] / (rounds or _LEAST_ROUNDS)
                if not rounds:
                    progress = min(progress, (precision / max(margin, precision)) ** 2)
                yield estimate_of(sums, edge, margin, time.perf_counter() - started, progress)
                if progress >= 1:
                    return

    def curve(self, precision: float) -> Generator[Curve, None, None]:
        """Yield the edge at every cut card. Each pass deals for the places not yet precise."""
        exact = Position(0, -100 * self._plan.mean, 0.0)
        if self._rules.infinite:
            yield Curve((exact,), 1.0)
            return
        cuts, chunks = range(1, self._size + 1), _chunks(_CHUNK_STREAMS)
        controls = np.array([self._control(cut) for cut in cuts])
        # Once the shoe has no room for more control rounds, there is far more noise, but forks pay.
        deep = controls == controls[-1]
        shoes, moments = np.zeros(len(cuts)), np.zeros((len(cuts), k.MOMENTS))
        shoes_wanted = 0.0
        # Passes grow with the run, so that a card has enough to do and reports stay few.
        for longest in count(_LEAST_CHUNKS_A_PASS):
            schedule = self._schedule(cuts, forking=bool(deep[cuts[0] - 1]))
            wanted = max(ceil(shoes_wanted / schedule.shoes / _CHUNK_STREAMS), _LEAST_CHUNKS_A_PASS)
            length = min(wanted, longest, _MOST_CHUNKS_A_PASS)
            for sums in self._device.play(self.tables, schedule, islice(chunks, length)):
                shoes[cuts[0] - 1 : cuts[-1]] += sums[k.SHOES]
                moments[cuts[0] - 1 : cuts[-1]] += sums[k.LUCKLESS :].reshape(-1, k.MOMENTS)
            edges, margins = edge_and_margin(shoes, moments, controls * self._plan.mean * TENTHS)
            worst = max(margins.max(), precision)
            found = map(Position, count(1), edges.tolist(), margins.tolist())
            yield Curve((exact, *found), float((precision / worst) ** 2))
            if worst <= precision:
                return
            lagging = 1 + np.flatnonzero((margins > precision) & (deep == deep[margins.argmax()]))
            cuts = range(lagging[0], lagging[-1] + 1)
            shoes_wanted = shoes[margins.argmax()] * ((worst / precision) ** 2 - 1)

    def schedule(self, *, forking: bool, plain: bool = False) -> k.Schedule:
        """Return the schedule for the table's cut card. Having none is like having one at 1."""
        cut = max(1, self._rules.cut_card)
        schedule = self._schedule(range(cut, cut + 1), forking=forking)
        if plain:
            schedule.controls[cut], schedule.endings = k.MOST_ROUNDS, 0
        elif not self._rules.cut_card:  # the control would just hand back the exact figure
            schedule.controls[cut], schedule.endings = 0, 1
        return schedule

    def read(self, sums: Floats, schedule: k.Schedule) -> tuple[Floats, Floats]:
        """Return the edge and its margin, from the sums for one cut card."""
        if not schedule.endings:
            return plain_edge(sums)
        known = int(schedule.controls[schedule.last_cut]) * self._plan.mean * TENTHS
        return edge_and_margin(sums[..., k.SHOES], sums[..., k.LUCKLESS :], known)

    def _schedule(self, cuts: range, *, forking: bool) -> k.Schedule:
        """Only the rounds after the fork hold any noise, so about half the time goes on them."""
        schedule, rounds = new_record(k.SCHEDULE), self._rounds_a_shoe(cuts[-1])
        schedule.key, schedule.first_cut, schedule.last_cut = self._key, cuts[0], cuts[-1]
        schedule.controls[cuts[0] : cuts[-1] + 1] = [self._control(cut) for cut in cuts]
        shared = self._control(cuts[0])
        ending = abs(rounds - shared) + _ENDING_SPREAD * sqrt(rounds)
        endings = max(1 + round(shared / ending * _FORK_SHARE), min(shared, _DEEP_ENDINGS))
        schedule.endings = endings if forking else 1
        schedule.shoes = ceil(_STREAM_ROUNDS / rounds)
        return schedule

    def _pilot(self) -> float:
        """Measure the cards that a round takes, on fixed shuffles so all seeds share a schedule."""
        schedule = new_record(k.SCHEDULE)
        schedule.first_cut = schedule.last_cut = self._size
        schedule.controls[self._size], schedule.shoes = k.MOST_ROUNDS, _PILOT_CARDS // self._size
        (sums,) = Processor(1).play(self.tables, schedule, [range(1)])
        return float(self._size / (sums[k.PLAIN + k.ROUNDS] / sums[k.SHOES] - LAST_ROUND))

    def _rounds_a_shoe(self, cut: int) -> float:
        return max(1, cut / self._cards_a_round + LAST_ROUND)

    def _control(self, cut: int) -> int:
        return control_rounds(cut, self._size, self._cards_a_round, self._players)


def _chunks(streams: int) -> Iterator[range]:
    return (range(first, first + streams) for first in count(0, streams))
