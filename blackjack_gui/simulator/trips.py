"""Simulate trips, by stringing together shoes that were really played.

Shoes are independent, so a trip may draw them at random from a pool, at one step a shoe. What a
pool gets most wrong is its mean, which a long trip would multiply; so its shoes are weighted until
it has the mean that is already known. Each pool is new, and their scatter gives the margins.
"""

import time
from collections.abc import Generator
from contextlib import closing
from math import hypot, sqrt
from typing import NamedTuple
from zlib import crc32

import numpy as np

from ..counting.ramp import Ramp
from ..counting.risk import Winnings
from ..counting.trips import PERCENTILES, Fan, Trip, TripResult
from ..engine.settlement import TENTHS
from ..strategy.hands import Floats
from . import kernels as k
from . import readers
from .devices import Device
from .logs import Logging, chunks_of, key_of
from .statistics import Z_95, t_95
from .tables import Tables

_POOL_STREAMS, _POOL_TRIPS = 4, 1500
_LEAST_POOLS, _WEIGHED_POOLS, _POOLS_A_REPORT = 32, 16, 8
_FAN_POINTS, _FAN_PATHS, _FAN_TRIPS = 60, 12, 6000
_NEVER_SEEN = 3  # at 95%, the most times in a run that something which never came could be due
_SLACK = 1e-6  # of a tenth, for the rounding of fractional bets
_LEAST_WEIGHT = 0.2
_SHORT_TRIP = 2 * readers.LEAST_BLOCK
_LONG_TRIP, _LEAST_POOL_TRIPS = 10_000, 50  # longer trips are dear, so a pool makes fewer
_TRAVELLING = 2


class _Means(NamedTuple):
    """Over one pool's trips, in units."""

    ruined: float
    ahead: float
    variance: float
    start: float  # what a trip makes beyond its rounds times the mean


class Bettor(NamedTuple):
    pages: Tables
    cut: int
    counts: range  # all that can come; just one for a flat bettor
    ramp: Ramp
    winnings: Winnings


def simulate_trips(
    bettor: Bettor, trip: Trip, precision: float, seed: int | None, device: Device
) -> Generator[TripResult, None, None]:
    """Better and better results, until ruin is known to `precision`, in points."""
    started, (pages, cut, counts, ramp, winnings) = time.perf_counter(), bettor
    counted = len(counts) > 1  # a flat bettor's start is too small to simulate
    weighed = _WEIGHED_POOLS * _POOL_STREAMS * counted
    logging = Logging(pages, key_of(seed, _TRAVELLING), cut, weighed=weighed)
    traveller = _Traveller(trip, ramp, counts, winnings.mean)
    sums, squares = np.zeros((2, len(_Means._fields)))
    paths: list[Floats] = []
    fan, start, start_margin = None, 0.0, 0.0
    with closing(device.log(logging, chunks_of(_POOL_STREAMS), traveller.travel)) as pools:
        for number, (means, traced) in enumerate(pools, 1):
            sums, squares = sums + means, squares + np.square(means)
            if sum(map(len, paths)) < _FAN_TRIPS and not fan:
                paths.append(traced)
            if number % _POOLS_A_REPORT:
                continue
            fan = fan or _fan(trip, traveller.points, np.concatenate(paths))
            scatter = np.sqrt(np.maximum(squares - sums**2 / number, 0) / number / (number - 1))
            found, margins = _Means(*sums / number), _Means(*scatter * t_95(np.array(number - 1)))
            trips, (ruin_doubt, ahead_doubt) = number * traveller.trips, trip.doubts(winnings)
            ruin_margin = _margin(found.ruined, margins.ruined, trips)
            allowed = sqrt(max(precision**2 - ruin_doubt**2, precision**2 / 4))
            progress = min(1, number / _LEAST_POOLS, (allowed / ruin_margin) ** 2)
            if counted and number <= _WEIGHED_POOLS:
                start, start_margin = found.start, margins.start
            yield TripResult(
                trip=trip,
                winnings=winnings,
                ramp=ramp,
                start=float(start),
                start_margin=float(start_margin),
                standard_deviation=trip.bet * sqrt(found.variance),
                ahead_percent=float(100 * found.ahead),
                ahead_margin_percent=hypot(_margin(found.ahead, margins.ahead, trips), ahead_doubt),
                ruin_percent=float(100 * found.ruined),
                ruin_margin_percent=hypot(ruin_margin, ruin_doubt),
                trips=trips,
                seconds=time.perf_counter() - started,
                progress=float(progress),
                fan=fan,
            )
            if progress >= 1:
                return


class _Traveller:
    def __init__(self, trip: Trip, ramp: Ramp, counts: range, mean: float) -> None:
        self._rounds, self._lowest, self._mean = trip.rounds, counts.start, TENTHS * mean
        self._bets = np.array([ramp.bet(count) for count in counts], float)
        self._ruin = TENTHS * (1 - trip.units) - _SLACK
        self.trips = max(
            _LEAST_POOL_TRIPS, _POOL_TRIPS * _LONG_TRIP // max(_LONG_TRIP, trip.rounds)
        )
        self.points = np.unique(np.linspace(0, trip.rounds, _FAN_POINTS + 1).round().astype(int))

    def travel(self, logs: k.Log) -> tuple[_Means, Floats]:
        """One pool's trips: their means, and their paths in units."""
        steps = np.empty(logs.size, readers.STEP)
        blocks = np.zeros(logs.size // readers.LEAST_BLOCK + 1, readers.BLOCK)
        blocks = blocks[: readers.cut_blocks(logs, self._bets, self._lowest, steps, blocks)]
        beyond = blocks["net"] - self._mean * blocks["rounds"]
        tilt = beyond.sum() / (beyond @ beyond or 1)
        weights = np.maximum(1 - tilt * beyond, _LEAST_WEIGHT)
        blocks["weight"] = weights / weights.max()
        endings = np.empty(self.trips, readers.ENDING)
        paths = np.empty((self.trips, len(self.points) - 1))
        random = np.uint64(crc32(logs[0, :64].tobytes()))  # so that the pool fixes its trips
        readers.make_trips(
            steps, blocks, self._rounds, random, endings, paths, self.points[1:], self._ruin
        )
        ruined, mean = endings["lowest"] < self._ruin, self._mean
        if self._rounds <= _SHORT_TRIP:
            start = endings["luckless"] - mean * self._rounds
        else:  # by Wald's identity, a trip that finished its last block would make just the mean
            start = mean * endings["rounds_to_come"] - endings["luckless_to_come"]
        ahead, variance = ~ruined & (endings["net"] > _SLACK), endings["net"].var(ddof=1)
        if self._rounds > _LONG_TRIP:  # its first and last shoes no longer matter
            variance = self._rounds * (weights @ beyond**2) / (weights @ blocks["rounds"])
        means = _Means(ruined.mean(), ahead.mean(), variance / TENTHS**2, start.mean() / TENTHS)
        return means, paths


def _margin(share: float, by_scatter: float, trips: int) -> float:
    """In points, and never less than if the trips had nothing in common."""
    alone = Z_95 * sqrt(share * (1 - share) / trips)
    return float(100 * max(by_scatter, alone, _NEVER_SEEN / trips))


def _fan(trip: Trip, points: Floats, nets: Floats) -> Fan:
    paths = np.maximum(trip.bankroll + trip.bet / TENTHS * np.insert(nets, 0, 0, axis=1), 0)
    ranked = np.lexsort((paths.sum(axis=1), paths[:, -1]))
    shown = ranked[((np.arange(_FAN_PATHS) + 0.5) * len(paths) / _FAN_PATHS).astype(int)]
    return Fan(tuple(points.tolist()), np.percentile(paths, PERCENTILES, axis=0), paths[shown])
